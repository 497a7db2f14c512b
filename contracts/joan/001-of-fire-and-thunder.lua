contract {
  game = "joan",
  number = 1,
  title = "Of Fire and Thunder",
  map = "Sacred Glade",
  rounds = { 4, 1 },
  currency = "legend",
  author = "Mythic Games",
}

local conditions = require "stdlib.conditions"
local display = require "stdlib.display"

local lithuanians = side "Lithuanians" {
  forces = {
    ["Grove"] = { "Sacred Tree", "Lithuanian Hero", "3 Forest Striders" },
    ["North-east Wood"] = { "Soothsayer" },
    ["East Farm"] = { "Apothecary", "Pikemen with Pavise", "Forest Striders" },
    ["West Farm"] = { "Farmer", "Pikemen with Pavise" },
    ["West Wood"] = { "Bonesetter" },
    ["East Meadow"] = { "Guide" },
    ["North Meadow"] = { "2 Mounted Lancers" },
    ["North Field"] = { "2 Tatar Archers" },
  },
  reserve = { "Perkunas" },
  rally = from_the_map "lithuanian_rally",
}
local teutons = side "Teutons" {
  forces = {
    ["South Camp"] = { "Winrich von Kniprode", "Mounted Teutonic Knights", "Teutonic Knights" },
    ["South-east Field"] = { "Mounted Teutonic Knights", "2 Teutonic Sergeants" },
    ["South-west Field"] = { "Mounted Teutonic Knights", "2 Teutonic Sergeants", "Teutonic Knights" },
    ["South Meadow"] = { "Teutonic Hero", "Teutonic Knights" },
  },
  rally = from_the_map "teutonic_rally",
}

local perkunas, winrich = named "Perkunas", named "Winrich von Kniprode"
local offerings = counter "Civilians in the Glade"
local loot = token "Loot" { glyph = "$", colour = "yellow", value = from_the_map "loot" }
display.look("Loot", { icon = "swap-bag" })
display.look("sacred glade", { icon = "holy-oak" })
local felled_trees = conditions.tally(felling, "tree destroyed", "trees destroyed", function() return true end)
local is_summoned = offerings:reaches(3)
local is_absent = condition("Perkunas not summoned", function() return not holds(is_summoned) end)

rewards { unit, named("Teutonic Knights", "Mounted Teutonic Knights"), character }

step "Hide the loot" {
  after = "Deploy the forces",
  run = function()
    add_token(loot, place "Ruins")
    add_token(loot, place "Shrine")
  end,
}

rule "No Teuton enters the Glade" { forbid(arrival { of = teutons, at = "Glade" }) }

rule "The Civilians have no powers, and there is no Discussion" {
  forbid(using_powers { of = civilian }),
  forbid(discussion),
}

rule "A Civilian who enters the Glade leaves play for a Legend token; the third brings Perkunas and an order" {
  -- The whole group arrives first, or its last units would overfill the Glade after Perkunas.
  after = group_arrival { at = "Glade" },
  run = function(it, player)
    local pilgrims, god = civilian:keep(it.units), waiting_in("reserve", perkunas)[1]
    for _, pilgrim in ipairs(pilgrims) do
      remove_from_game(pilgrim)
      offerings:add(1)
      give(player, resources(1))
    end
    if not (god and holds(is_summoned)) then return end
    while room_in(it.at) < god.size do
      disrupt(ask(player, "Who makes room for Perkunas?", units_in(it.at)))
    end
    send(god, it.at)
    give(player, orders(1))
  end,
}

rule "A destroyed Civilian earns the Teutons a Legend token" {
  after = destruction { victim = civilian },
  to = teutons.player,
  gets = resources(1),
}

rule "The first Teuton in the Ruins or the Shrine takes the XP there" {
  after = arrival { of = teutons, at = area_of(loot) },
  run = function(it, me)
    local found = pieces_on(it.at, loot)[1]
    remove_from_game(found)
    give(me, xp(found.value))
  end,
}

---@param me Piece
---@return Place[]
local function ways_out(me)
  return any_area:that("is open", function(area) return can_enter(me, area) end):keep(neighbours(me.at))
end

action "Set a fire" {
  who = teutons,
  gets = pick("leave Fire in your area, and move to the next", ways_out, function(area, me)
    add_token(fire, me.at)
    send(me, area, "move")
  end),
}

action "Fervour" {
  who = teutons.player,
  takes = "player",
  xp = 2,
  when = condition("you have an Activation order", function(me) return me.activations > 0 end),
  gets = { orders(-1), orders(1, "charge") },
}

intrigue "Green Thumb" { of = lithuanians, costs = 2, gets = put_token(tree, forest, 2) }
intrigue "Nature's Madness" {
  of = lithuanians,
  costs = 1,
  timing = "attack",
  with = named "Sacred Tree",
  ranged = false,
  gets = extra_dice(from_the_map "natures_madness"),
}
intrigue "Knowing the Terrain" {
  of = lithuanians,
  costs = 1,
  gets = shift(allied(civilian), area_of(named "Lithuanian Hero"):called "the Lithuanian Hero's area"),
}

local beside_winrich = any_area
  :that("", function(area)
    local he = winrich:all()[1]
    return he and hexes_between(he.at, area) == 1
  end)
  :called "area of a hex next to Winrich's"

intrigue "Burn the Heathens" { of = teutons, costs = 1, gets = put_token(fire, next_to(allied_area)) }
intrigue "Charge!" { of = teutons, costs = 2, gets = one_of(orders(1, "charge"), orders(1)) }
intrigue "Follow the Grandmaster" {
  of = teutons,
  costs = 2,
  gets = shift_all(beside_winrich, area_of(winrich):called "the area of Winrich"),
}

wins(teutons) {
  all_of(destroyed(3, civilian), is_absent),
  out_of_action(1, perkunas),
  at_least(8, felled_trees),
}
wins_at_the_end(lithuanians) {
  at_least(1, number_of(perkunas:called "Perkunas on the map")),
  out_of_action(2, character:of(teutons)),
}
otherwise(teutons)

ruling "If both sides meet a condition at the end, the Lithuanians win."
ruling "A tree that the Sacred Tree uses up counts as destroyed, and planting one undoes no loss."
ruling "Every forest of this map has a tree at setup, so Green Thumb may pick any two."
ruling "If the Glade is too full for Perkunas, units there go to the infirmary to make room."
ruling "A Civilian counts however they enter the Glade, even by a Push."
ruling "The Sacred Tree and Perkunas are Characters."
stand_in "Which currency the special rules use, the orders that Charge! gives, and who plays first."

heading "The Civilians make for the Glade" { by = civilian, to = "Glade", worth = 4 }
heading "Perkunas stays out of reach" { by = perkunas, to = "Grove", worth = 2 }
heading "The Teutons hunt the Civilians and their god" {
  by = teutons,
  to = area_of(either(civilian, perkunas)),
  worth = 0.5,
}
hint "Each offering counts" { by = lithuanians.player, wants = is_summoned, worth = 60 }
hint "Fire in a forest burns trees" {
  by = teutons.player,
  wants = at_least(4, number_of(fire:at(area_of(tree)))),
  worth = 30,
}
