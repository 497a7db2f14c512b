contract {
  game = "joan",
  number = 2,
  title = "The Battle of Streva",
  map = "Streva",
  rounds = { 1, 3, 1 },
  author = "Mythic Games",
}

local display = require "stdlib.display"

local teutons = side "Teutons" {
  forces = {
    ["West Field"] = { "Winrich von Kniprode", "Mounted Teutonic Knights" },
    ["West Bank"] = { "Teutonic Sergeants", "Pikemen with Pavise" },
    ["South-west Field"] = {
      "Teutonic Hero",
      "Teutonic Sergeants",
      "2 Teutonic Knights",
      "Mercenary Cavalry",
      "Pikemen with Pavise",
    },
    ["South Bank"] = { "Mounted Teutonic Knights", "Mercenary Cavalry" },
    ["Baggage Road"] = { "Wagon" },
  },
  rally = from_the_map "teutonic_rally",
}
local lithuanians = side "Lithuanians" {
  forces = {
    ["East Field"] = { "Narimantas", "Lithuanian Heavy Cavalry" },
    ["South-east Field"] = { "Lithuanian Heavy Cavalry" },
    ["Middle Wood"] = { "Manvydas", "Tatar Archers", "2 Light Infantry" },
    ["North-east Field"] = { "Mounted Lancers", "2 Light Infantry" },
    ["Middle Bank"] = { "Tatar Archers", "Mounted Lancers" },
    ["South-east Wood"] = { "3 Forest Striders" },
  },
  rally = from_the_map "lithuanian_rally",
}

local wagon, wagon_moves = named "Wagon", counter("moves of the Wagon"):unlisted()
display.look("exit", { icon = "exit-door" })
local SHEETS = {}
for strength, glyph in ipairs { "¹", "²", "³", "⁴", "⁵", "⁶" } do
  SHEETS[strength] = token("Ice " .. strength) { glyph = glyph, colour = "blue", value = strength }
  display.look("Ice " .. strength, { icon = "ice-cube" })
end
local ice = either(table.unpack(SHEETS)):called "Ice token"
local river = any_area:at("river"):called "river area"

---@param area Place
---@return integer?
local function strength_of(area)
  local sheet = pieces_on(area, ice)[1]
  return sheet and sheet.value
end

rewards { troop, either(character, wagon) }

step "Freeze the river" {
  after = "Deploy the forces",
  text = "each river area gets an Ice token, at random",
  run = function()
    local strengths = shuffled(from_the_map "ice")
    for nth, area in ipairs(river:all()) do
      if SHEETS[strengths[nth]] == nil then error "The map's `ice` needs a value from 1 to 6 for each river area." end
      add_token(SHEETS[strengths[nth]], area)
    end
  end,
}

rule "The ice ends a move" { allow(halting { at = river }) }

rule "Those who enter the river beyond what its Ice bears go to the infirmary" {
  after = group_arrival { at = river },
  run = function(it, player)
    local newcomers = unit:at(it.at):that("is new", function(who) return table.find(it.units, who) end)
    while #units_in(it.at) > strength_of(it.at) and newcomers:all()[1] do
      announce("The ice breaks in {1}.", it.at)
      disrupt(ask(player, "Who falls through the ice?", newcomers))
    end
  end,
}

rule "The Wagon moves at most twice a round" {
  forbid(move { by = wagon:that("has moved twice", function() return wagon_moves:value() >= 2 end) }),
  after = { move { by = wagon } },
  run = function() wagon_moves:add(1) end,
}
rule "The Wagon's moves are counted anew each round" {
  after = round_end,
  run = function() wagon_moves:add(-wagon_moves:value()) end,
}

rule "A Disrupt destroys the Wagon" {
  instead_of = disruption { victim = wagon },
  run = function(it) destroy(it.victim, it) end,
}

rule "A Teuton who enters the Exit escapes, and scores 1 as a troop, 2 as a Character and 4 as the Wagon" {
  after = arrival { of = teutons, at = "Exit" },
  run = function(_, me)
    remove_from_game(me)
    give(me, points(is(me, wagon) and 4 or is(me, character) and 2 or 1))
  end,
}

intrigue "Saint Mary be Blessed" {
  of = teutons,
  costs = 1,
  gets = pick("swap two Ice tokens", ice, function(one, me)
    local other, here = ask(me, "Swap it with which?", ice:except(one)), one.at
    move_token(one, other.at)
    move_token(other, here)
  end),
}
intrigue "Cavalry Breakthrough" { of = teutons, costs = 2, gets = orders(1, "charge") }
intrigue "Unstoppable" {
  of = teutons,
  costs = 2,
  timing = "defence",
  gets = cancel_results(3, from_the_map "unstoppable"),
}

local dry_ground =
  free_or_allied_area:except(river):called("free or allied area off the river", "free or allied areas off the river")

intrigue "Terrain Knowledge" { of = lithuanians, costs = 2, gets = put_token(rocks, dry_ground, 2) }
intrigue "Ambush" { of = lithuanians, costs = 3, gets = gather(named("Forest Striders", "Manvydas"), forest) }
intrigue "Comeback" { of = lithuanians, costs = 2, gets = { move_rally_point, rally(unit) } }

wins(teutons) { at_least(4, score) }
otherwise(lithuanians)

ruling "The Ice is tested however units enter, and only newcomers fall through. Swapping tokens sinks nobody."
ruling "Haste carries no unit over the river, since that would leave the Ice untested."
ruling "A Wagon that falls through the ice is destroyed."
ruling "The Lithuanians may stand in the Exit. A Teuton who is pushed into it escapes."
ruling "Ambush may come before any order of the turn, not only the first."
stand_in "The order that Cavalry Breakthrough gives, and who plays first."

heading "The Teutons run for the Exit" { by = teutons, to = "Exit", worth = 1 }
heading "Those who score most go first" { by = either(wagon, character:of(teutons)), to = "Exit", worth = 1.5 }
heading "The Lithuanians bar the way" { by = lithuanians, to = either(next_to "Exit", "Exit"), worth = 0.5 }
safe_capacity(strength_of)
