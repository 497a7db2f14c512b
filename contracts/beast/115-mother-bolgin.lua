contract { game = "beast", number = 115, title = "Mother Bolgin", kind = "teams", players = { 2, 3, 4 } }

local endings = require "stdlib.endings"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local partisan = require "beast.shared.partisan"
local prizes = require "beast.shared.prizes"
local rewards = require "beast.rules.rewards"
local teams = require "beast.shared.teams"

local intruder_seat, mother_seat = seat "beast" { beast }, seat "bolgin" { beast, team = "family" }
seating { intruder_seat, seat "family" { beast, hunter, hunter } }
seating { intruder_seat, mother_seat, seat "hunter1" { hunter, hunter, team = "family" } }
seating {
  intruder_seat,
  mother_seat,
  seat "hunter1" { hunter, team = "family" },
  seat "hunter2" { hunter, team = "family" },
}
teams.show()
always_play("beast2", "Bolgin")
draft { players = 2, deal = 6, aside = 1 }
draft { players = 3, deal = 4, aside = 1 }

local mother = beast:that("", function(it) return it.kind == "Bolgin" end):called("Bolgin", "Bolgin")
local intruder = beast:except(mother):called("the Beast", "the Beast")
local is_raaga = condition("you are Raaga", function(me) return me.kind == "Raaga" end)
local kin = teams.own(either(hunter, mother)):called "hunter or Bolgin"

-- The key `beast` would mean Bolgin too. The hunters get a key as well, so that their rewards still come second.
rewards.add_recipient { key = "intruder", title = "The Beast", role = "beast", among = intruder }
rewards.add_recipient { key = "each_guardian", title = "Each hunter", role = "hunter" }

local arm_both = effect("unlock every upgrade (and Bolgin unlocks Withering Maw)", function(me)
  give(me, prizes.every_upgrade)
  give(mother, unlock "Withering Maw")
end)
setup {
  intruder = {
    grudges(3),
    random_talents(2),
    only_if(condition("you are not Raaga", function(me) return me.kind ~= "Raaga" end), free_upgrade(4)),
    only_if(is_raaga, arm_both),
  },
}

---@param side string
---@param leader Filter
---@param parts EndingParts
local function side_wins(side, leader, parts)
  endings.add(side, function() return leader:keep(game.order) end, parts, "side_wins")
end

side_wins("The Beast", intruder, { dead(mother), at_most(0, number_of(settler:called "living settler")) })
side_wins("Bolgin's family", mother, { dead(intruder) })

rule "Bolgin takes a wound whenever a settler dies" { after = death { of = settler }, to = mother, gets = { suffer(1) } }
rule "Bolgin never hides, and so leaves no trail" {
  forbid(secret_move { by = mother }),
  forbid(marker_as_trail { of = mother }),
}
rule "Bolgin's family does not attack its own" {
  forbid(attack { target = friend }),
  when = function(it) return (it.by.controller or it.by).team == "family" end,
}
rule "On Bolgin's cards, “hunter” means nobody" { forbid(counts_as_hunter { piece = friend }) }
drop_rule "Reactions may be played on either side's turn"

partisan.upgrades { settlers = settler }
card "Ensnare" { hunter = raid_hand(rival, ability_card) }
card "Grapeshot" { gets = hurt_every(1, teams.opposing(summons):nearby()) }
card "Hunter's Bell" { gets = in_any_order(move(1), pick(1, kin:nearby(), heal(1))) }
card "Hunter's Rest" { gets = { grudges(1), each(either(kin, settler):nearby(), heal(1)) } }
local has_refuge = hunters:that("has Refuge", function(it) return table.find(it.upgrades, "Refuge") end)
rule "Refuge heals Bolgin too" {
  after = turn_start { by = mother },
  when = all_of(at_least(1, number_of(watchtower:here())), at_least(1, number_of(has_refuge))),
  gets = { heal(1) },
}

local buy_talents = effect("buy random talents", function(me, cause)
  while figures.grudges(me) >= 3 and confirm(me, "buy a random talent for 3 grudges?") do
    figures.pay(me, 3)
    give(me, random_talents(1), cause)
  end
end)
step "Raaga's talents" {
  text = "along with the upgrades, Raaga may buy random talents for 3 grudges each",
  before = "Upgrades",
  run = function() give(intruder, only_if(is_raaga, buy_talents)) end,
}

local mother_wounds = amount("wounds on Bolgin", function() return lists.sum(mother:all(), wounds.of) end)

first_night {
  intruder = { gets = { ancient_power(1), grudges(2), move_up_to(2) } },
  each_guardian = {
    needs = all_of(none_dead(settler), at_most(2, mother_wounds)),
    gets = { grudges(2), move_up_to(1) },
  },
}
second_night {
  intruder = { gets = { talents(1), move_up_to(3), turn_every(noble, farmer) } },
  each_guardian = {
    needs = all_of(at_most(2, mother_wounds), dealt(1, intruder)),
    gets = { grudges(2), items(1), move_up_to(1) },
  },
}
third_night {
  intruder = { gets = { grudges(2), move_up_to(4), talents(1) } },
  each_guardian = {
    needs = all_of(at_most(3, mother_wounds), dealt(2, intruder)),
    gets = { grudges(2), heal(1), items(1), move_up_to(2) },
  },
}
final_night { winner = hunters:called("Bolgin's family", "Bolgin's family") }

ruling "Our addition: Bolgin is played like any Beast, on the hunters' team, and takes her turn after the Beast's."
ruling "Our addition: the map, the two hunters and the drafts."
ruling "Each Beast, Bolgin included, drafts 4 action cards, and each hunter 3. Reactions are played only on an opponent's turn."
ruling "Otherwise “the Beast” is never Bolgin. She and the hunters start with nothing, and she gets no rewards."
ruling "Every settler is infected. The poison is the final night: it deals no damage before then."
ruling "The Beast's rewards name no condition, so it always earns them. The hunters need both of theirs."
ruling "The Beast chooses its 4 upgrades, and they are free."
