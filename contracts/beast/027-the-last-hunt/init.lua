contract { game = "beast", number = 27, title = "The Last Hunt", map = "Northern Expanse", kind = "solo", players = 1 }

seating { hunter_seat(1), seat "beast" { beast, scripted = true } }

local automata = require "beast.shared.automata"

-- Rules are printed on the card in the order of these files, and those that answer one event run in it.
local cast = require "cast"
require "generate"
local trails = require "trails"
require "equipment"
require "summons"
require "specials"
require "company"
require "substitutions"
local clock = require "clock"
require "exploring"
require "round"

local bare_centre = effect("the centre loses its habitats", function()
  local centre = the_centre:first()
  for _, habitat in ipairs(habitats_of(centre)) do
    centre[habitat] = nil
  end
end)

setup {
  board = {
    remove_every(either(animal, settler):called "animal and settler"),
    bare_centre,
    refill "item",
  },
  each_hunter = { grudges(1), clock.wind },
}

drop_step "Place the Beasts"
drop_step "Opening moves"
drop_rule "A hunter starts on any settlement"
rule "The Hunter starts on the centre" { start_place { of = hunter, is = the_centre } }

rule "The player chooses the Beast, which never enters the map and takes no turns" {
  turn_order { is = function() return { cast.hero() } end },
  before = decision { kind = "character" },
  run = function(it) automata.hand_over(it, cast.hero(), "Choose the Beast to hunt") end,
}

local powers_held = amount("ancient powers", function(me) return me.powers end)

beast_wins {
  dead(cast.the_hunter),
  dead(4, either(settler, cast.ally):called("settler or ally", "settlers and allies, all told")),
  clock.has_run_out,
}
hunters_win { all_of(at_least(4, powers_held), trails.found:reaches(8), killed(3, summons)) }

drop_rule "Each ancient power that is spent adds 1 damage"
rule "There are 4 ancient powers" { supply { of = "ancient power", is = 4 } }

no_final_night { text = "none: the game lasts as long as the reserve of tokens" }

ruling "The text gives no title, so this one is taken from its rule for searching."
ruling "Ancient powers are never spent, since one wound kills any target."
