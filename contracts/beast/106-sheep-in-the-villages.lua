contract { game = "beast", number = 106, title = "Sheep in the Villages", map = "Drenched Lands" }

local escorting = require "beast.shared.escorting"
local reviving = require "beast.shared.reviving"

local village = town:called "village"
local all_summons =
  per(summons_left, place_summons(1, your_habitat)):called "place all your summons on your habitat, anywhere"

setup {
  board = {
    remove_every(sheep),
    add(6, sheep, "Vintervik"),
    add(6, sheep, "Ghastvik Fjord"),
    add(5, sheep, "Tiveden"),
    turn_every(farmer, noble),
  },
  beast = { grudges(5), all_summons },
  each_hunter = { random_items(2) },
}

beast_wins { dead(17, sheep) }
hunters_win { all_of(dead(the_beast), there_is_no(summons)) }

local LEADERLESS = { name = "Leaderless summons", optional = true }

---@param me Piece
local function direct_summons(me)
  local held = cards_of(me.hand, action_card)
  if not your_summons:first(me) or not held[1] then return end
  local paid = choose_card(me, held, "discard which card to activate them all?", LEADERLESS)
  if not paid then return end
  discard_card(paid)
  announce("{1} discards {2}.", me, paid)
  game.passes, game.active = 0, me
  give(me, activate_summons, LEADERLESS.name)
  game.active = nil
end

step "Turn" {
  text = "a dead Beast places no summons, but its player may discard an action card to activate those that are left",
  ---@param player Piece
  run = function(player)
    if player.dead then return direct_summons(player) end
    if not trigger(turn_start, { by = player }) then return end
    schedule("Choose what to do", { red = 0, blue = 0 })
    schedule "End the turn"
  end,
}

local summons_killed = counter "summons killed"
local hunter_of_yours = hunter:where(function(it, me) return it.seat == assert(me).seat end)

rule "The hunters keep count of the summons that they kill" {
  after = kill { victim = summons },
  gets = summons_killed:up(1),
}
rule "A dead hunter does not return at night, and a player with no living hunter does not draft" {
  forbid(return_place { of = hunter }),
  forbid(draft_circle { of = hunter:where(there_is_no(hunter_of_yours)) }),
}
rule "A hunter who flees may then have one noble search and attack, or move up to 2" {
  allow(attack { by = noble, target = either(beast, summons) }),
  after = act { by = hunter, action = "Flee" },
  gets = { may(order_one(noble, one_of({ search(), attack() }, move_up_to(2)))) },
}
rule "On night 1's move, each noble may carry one sheep" {
  after = arrival { of = noble, with = "Reward" },
  run = escorting.may_carry(1, sheep, hunters),
}

---@param spot Place
local function reinforce_village(spot)
  local question = ("return on %s, in place of a noble?"):format(spot.name)
  for _, fallen in ipairs(reviving.fallen(hunter)) do
    if confirm(fallen, question) then return reviving.revive(fallen, spot) end
  end
  create(noble, spot, "Reward")
end

-- Reinforcements come only once. With every hunter dead, both the rule below and the first hunter to return would give
-- them.
local reinforced = counter("reinforcements"):unlisted()
local reinforce = effect("put a noble on each village, or a dead hunter in its place", function()
  if reinforced:value() > 0 then return end
  reinforced:add(1)
  for _, spot in ipairs(village:all()) do
    reinforce_village(spot)
  end
end)

rule "The hunters can earn night 2's reward even if all of them are dead" {
  allow(reward { to = hunters, night = 2 }),
  after = reward { to = hunters, night = 2 },
  when = there_is_no(hunter),
  gets = { reinforce },
}

local empty_village = village:except(location_with(sheep)):called("village with no sheep", "villages with no sheep")

first_night {
  beast = { needs = dead(4, sheep), gets = { ancient_power(1), grudges(2) } },
  each_hunter = { needs = at_most(4, deaths(sheep)), gets = { grudges(2) }, team_gets = { lead_every(noble, 3) } },
}
second_night {
  beast = { needs = at_least(1, number_of(empty_village)), gets = { ancient_power(2), grudges(3) } },
  each_hunter = { needs = killed(3, summons), team_gets = { reinforce } },
}
final_night { winner = hunters }

ruling "17 sheep do not divide by 3, so Tiveden has one fewer. The villages are the 3 printed settlements."
ruling "The fleeing hunter may command any noble, however far away. A noble's kills count for the hunters."
ruling "With exactly 4 sheep dead, both sides earn night 1's reward. A noble carries one sheep at a time."
ruling "Our addition: the text does not say how summons act once the Beast is dead, so its player drafts and takes turns for them."
