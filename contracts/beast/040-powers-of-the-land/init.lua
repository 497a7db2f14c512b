contract { game = "beast", number = 40, title = "Powers of the Land", map = "Northern Expanse", players = { 2, 3, 4 } }

local reviving = require "beast.shared.reviving"

local engraving = require "engraving"

local POWERS = 2
local power = piece "power" { health = 2, glyph = "P", icon = "rune-stone" }
local near_the_centre = add_one(power, within(5, the_centre))
local near_the_beast = add_one(power, within(5, you))

setup { beast = { grudges(3), buy_upgrade(1), engraving.from_deck(3, "talent") }, each_hunter = { grudges(1) } }

step "Raise the powers" {
  text = "once the hunters are placed, the Beast puts 2 powers within 5 steps of the centre",
  after = "Place the hunters",
  to = the_beast,
  gets = { near_the_centre, near_the_centre },
}

local anew = one_of(near_the_centre:called "near the centre", near_the_beast:called "near the Beast")
step "Restore the powers" {
  text = "as each night begins, the Beast puts every destroyed power within 5 steps of the centre or of itself",
  before = "Rewards",
  run = function()
    for _ = #power:all() + 1, POWERS do
      give(the_beast, anew, "A power returns")
    end
  end,
}

beast_wins { dead(3, settler) }
hunters_win { dead(the_beast), at_least(4, deaths(power)) }

rule "Only hunters attack powers" {
  allow(attack { by = hunter, target = power }),
  forbid(attack { by = beast, target = power }),
}
rule "A power has 2 health, or 3 with four players, and heals at night" {
  health { of = power, is = 3 },
  when = function() return game.players == 4 end,
}

local spoils = one_of(random_items(1), engraving.from_hand "item")

rule "A hunter who destroys a power gains a random item, or engraves one from their hand" {
  after = kill { by = hunter, victim = power },
  gets = may(spoils):titled "Power destroyed",
}
rule "When the Beast flees, it may move a power in place of itself" {
  before = move { by = the_beast, with = "Flee" },
  when = there_is(power),
  run = function(it)
    if not confirm(it.by, "move a power in place of yourself?") then return end
    cancel(it)
    give(it.by, order_one(power, move(1)), "Flee")
  end,
}
rule "A hunter who dies loses an ability of their choice for good" {
  after = death { of = hunter },
  gets = { engraving.lose_ability },
}

local expend = effect("expend a dead settler, which no longer counts as dead", function(me)
  local body = reviving.fallen(settler)[1]
  body.dead = false
  announce("{1} expends a dead {2}.", me, body.name)
end)

action "Expend" {
  who = the_beast,
  takes = "nothing",
  when = dead(settler),
  gets = { expend, one_of(engraving.from_hand "talent", random_talents(1)) },
}

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { engraving.from_deck(3, "talent") } },
  each_hunter = { needs = none_dead(settler), gets = { one_of(engraving.from_deck(1, "item"), grudges(2)) } },
}
second_night {
  beast = { needs = dead(1, settler), gets = { ancient_power(1), lead_every(power, 1) } },
  each_hunter = {
    needs = dealt(2, the_beast),
    team_gets = { one_of(turn_every(farmer, noble), each(hunter, random_items(1))) },
  },
}
final_night { winner = the_beast }

ruling "A card is engraved in the open, and keeps its cost."
ruling "On night 1 each hunter picks a reward. On night 2 they pick one together."
ruling "The summons' figures only stand in for the powers, so Silver Arrow, Grapeshot and Pursuit's ranged attack miss them."
ruling "The Beast expends settlers on its own turn, for free, whoever killed them."
ruling "The hunters' condition for night 1 has lost a word. We read it as no settler being dead."
