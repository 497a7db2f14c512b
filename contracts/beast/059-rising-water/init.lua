contract {
  game = "beast",
  number = 59,
  title = "Rising Water",
  map = "Drenched Lands",
  beast = "Bolgin",
  hunters = { "Assar", "Grimgeir", "Helga", "Iona", "Krim" },
}

local automata = require "beast.shared.automata"
local fenced_board = require "beast.shared.fenced_board"

local water = require "water"

setup {
  board = {
    lay_token("swamp", water.shore),
    lay_token("swamp", "Tiveden"),
    lay_token("settlement", 24),
    lay_token("settlement", 5),
    fenced_board.shift(settler, "Ghastvik Fjord", 24),
    fenced_board.shift(settler, "Tiveden", 5),
    water.add,
  },
  beast = { grudges(1) },
  each_hunter = { grudges(1), random_items(1) },
}

beast_wins { killed(2, settler) }
hunters_win { dead(the_beast) }

rule "Only Bolgin can enter the water, and it cannot be transformed" {
  forbid(arrival { of = being:except(beast), at = water.stretch }),
  forbid(summon_place { at = water.stretch }),
  forbid(habitat_change { at = water.stretch }),
}
rule "Bolgin is revealed whenever she leaves the water" { after = hidden_step, run = water.surface }
card "Leap" { gets = water.leap }

require "tongue"

rule "At the end of day 1, Bolgin says whether she is in the water" {
  after = day_end,
  when = on_day(1),
  run = function()
    local is_wet = disclose(the_beast:first(), function(spot) return is(spot, water.stretch) end)
    announce(is_wet and "Bolgin is in the water." or "Bolgin is not in the water.")
  end,
}

local in_the_water = standing_on(water.stretch):called "being in the water"
local near_a_settlement = at_least(1, number_of(settlement:nearby()))
local on_guard = hunter:that("is near a settlement", near_a_settlement)
local lead_one, lead_all = lead(1, settler, 1), lead_every(settler, 1)
local evacuate = effect(
  "move a settler 1, or every settler if both hunters earn this",
  function(me, cause) give(me, #on_guard:all() == 2 and lead_all or lead_one, cause) end
)

first_night {
  beast = { needs = at_nightfall(in_the_water), gets = { grudges(1), talents(1) } },
  each_hunter = { needs = at_nightfall(near_a_settlement), gets = { grudges(2), evacuate } },
}
second_night {
  beast = { needs = killed(1, settler), gets = { transform(water.above(1):called "second-row location") } },
  each_hunter = { needs = dealt(2, the_beast), gets = { grudges(1), items(1) } },
}
final_night { winner = hunters }

local steps_to_the_water = amount(
  "steps to the water",
  function(it) return automata.distance(it.at, water.stretch:all()) end
)
local inland = total(steps_to_the_water, settler)
hint "A settler is pulled to the water step by step" { by = beast, wants = at_most(0, inland), worth = 300 }

ruling "The Drenched Lands, or flooded lands, are the water below the map."
ruling "Each zone has its own water, so Bolgin leaves it in the zone where she entered."
ruling "For every range, such as a summon's or a watchtower's, the water is one step from its whole shore."
ruling "The bottom row, or shore, is the lowest location of each column, and the second row is the one above each."
ruling "The shore stays where it is when the second row is transformed."
ruling "A drowning is Bolgin's kill, and pays its bounty. Hunters cannot be pulled into the water."
ruling "A polyp's attack becomes a pull too. Pulling shows where Bolgin is, but does not reveal her."
ruling "A straight line keeps to one compass exit. From the water, it runs north from a shore location."
ruling "Hunters still heal each other. On night 1 each hunter is judged alone."
