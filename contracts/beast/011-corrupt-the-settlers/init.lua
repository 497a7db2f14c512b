contract { game = "beast", number = 11, title = "Corrupt the Settlers", kind = "teams", players = 4 }

local endings = require "stdlib.endings"
local influence = require "influence"
local prizes = require "beast.shared.prizes"
local spoils = require "spoils"
local teams = require "beast.shared.teams"
local unplayed_side = require "beast.shared.unplayed_side"

local free_settlers = unplayed_side.side "free settlers"

seating {
  seat "beast1" { beast, team = "sun" },
  seat "beast2" { beast, team = "moon" },
  seat "hunter1" { hunter, team = "sun" },
  seat "hunter2" { hunter, team = "moon" },
}
teams.show()
draft { deal = 3 }
step "Divide the grudges" {
  text = "each team starts with 4, shared as it likes",
  after = "Place the hunters",
  run = function() give(beast, prizes.divide_grudges(teams.own(figure), 4)) end,
}

local zone_is_empty = condition(
  "all the animals of one zone are dead",
  function() return not animal:from("Barum"):first() or not animal:from("Vildmark"):first() end
)
local goals = { at_least(5, influence.points), all_of(zone_is_empty, influence.is_greatest), checked = day_end }
you_win(goals)
free_settlers.wins(goals)

option "stalemate" { text = "Our addition: the day that ends a stalled game, or 0 for none", default = 0, for_bots = 25 }
rule "The side with the most influence wins as the day ends that the option stalemate names" {
  after = day_end,
  when = function() return game.options.stalemate > 0 and game.round == game.options.stalemate end,
  run = function()
    local sides = beast:keep(game.order) --[[@as any[] ]]
    table.insert(sides, free_settlers.seat())
    endings.award(ranked { most(influence.points) }, sides, "the stalemate day has come")
  end,
}

rule "A farmer gives 1 influence, and a noble 2" { influence.worth { of = noble, is = 2 } }
rule "The least bid is 4 for a farmer and 6 for a noble. Taking one from the other team needs a higher bid than theirs" {
  influence.least_bid { of = farmer, is = 4 },
  influence.least_bid { of = noble, is = 6 },
}
action "Corrupt" { who = hunter, when = influence.can_corrupt, gets = influence.corrupt }
rule "The first to corrupt a settler each day gains an ancient power" {
  after = influence.corruption,
  when = at_most(1, today(influence.corruptions)),
  gets = { ancient_power(1) },
}
action "Exchange" { when = spoils.may_meet, gets = spoils.exchange }

rule "Settlers cannot be attacked or hurt" { forbid(attack { target = settler }), forbid(damage { to = settler }) }
rule "Hunters may attack animals, and earn their bounty" {
  allow(attack { by = hunter, target = animal }),
  bounty { by = hunter, victim = animal, is = printed_bounty },
}

require "seeking"

drop_rule "A Beast that kills a hunter steals a random action card"
rule "Killing a player gives all their grudges and one of their action cards at random, and no bounty" {
  before = death { of = figure },
  run = spoils.loot,
  bounty { victim = figure, is = 0 },
}
rule "A dead Beast loses what a dead hunter loses" {
  after = death { of = beast },
  run = function(it)
    give(it.of, discard_hand)
    it.of.grudges, it.of.powers = 0, 0
  end,
}

local corrupted, free = teams.own(settler), settler:that("is free", function(it) return not it.team end)
rule "A dead Beast returns at night to one of its team's settlers, or if it has none to a free one" {
  return_place { of = beast, is = function(it) return location_with(corrupted:first(it.of) and corrupted or free) end },
}

require "nights"
no_final_night { text = "None: the days go on until an ending is met." }

hint "A bid takes 4 grudges" { by = hunter, wants = at_least(4, grudges_held), worth = 30 }
hint "Unless the farmer is bought on day 1, the free settlers win" {
  by = hunter,
  wants = there_is(farmer:here()),
  when = at_most(0, influence.corruptions),
  worth = 60,
}

ruling "Our addition: the map, and two teams of a Beast and a hunter. The Beasts take their turns first."
ruling "The faction that nobody plays is the free settlers. They start with 5 influence, so they win unless one is bought on day 1."
ruling "A team can do that at once: its hunter takes all 4 grudges, and starts with the farmer in Vintervik."
ruling "A tie for the most influence is a draw, and at night gives no rewards. An animal counts for the zone it started in."
ruling "Both players of a team get its reward, even one who is dead. That one cannot move, and so takes the grudges."
ruling "A summon's kill counts as its Beast's. A dead Beast's summons stay. Hunters do not attack each other."
ruling "An exchange takes only the turn of the player who starts it, and tells everyone that the Beast is nearby."
ruling "As usual, hunters and settlers uncover the trails of both Beasts, and a trap springs only on the opposing Beast."
