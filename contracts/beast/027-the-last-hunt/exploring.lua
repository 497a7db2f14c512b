-- What a hunter finds where a move ends.

local cast = require "cast"
local clock = require "clock"
local endings = require "stdlib.endings"
local generate = require "generate"
local ground_icons = require "beast.shared.ground_icons"
local quarry = require "quarry"
local trails = require "trails"

---A hunter looks over a location for signs of the Beast.
local exploring = event "exploring"

local being_explored = memory "being explored"

local search_once, search_twice = trails.search(1), trails.search(2)
local one_power, one_wound = ancient_power(1), suffer(1)

---The Hunter gets what is found, even if an ally explored.
---@param what Effect
---@param name string
local function reap(what, name)
  give(cast.hero(), what, name)
  endings.judge_now()
end

---@return boolean
local function draws_red() return quarry.draw_abilities(1) == 1 end

local remove_three = pick(3, summons, effect("be removed", remove_from_game))
local banish = effect(
  "remove up to 3 summons from the game",
  function(me, cause) give(me, remove_three, { name = cause.name, optional = true }) end
)
local recover = heal_fully:called "heal all wounds"

---The rewards, by how many of the two cards are red.
local MYSTERIES = {
  [0] = one_of(recover, grudges(3)),
  [1] = one_of(trails.search(3), items(2)),
  [2] = one_of(ancient_power(2), banish),
}

local uncovered = any_place:that("has no token", function(it) return not it.token end)
local hunting_grounds = uncovered:at(ground_icons.printed_with(sheep))
local allies = uncovered:at(ground_icons.printed_with(boar))
local mysterious_lands = uncovered:at(ground_icons.printed_with(bear))
local ruins = uncovered:at(cast.ruins)

ground_icons.show {
  { name = "hunting grounds", glyph = "h", on = hunting_grounds },
  { name = "allies", glyph = "a", on = allies },
  { name = "mysterious lands", glyph = "m", on = mysterious_lands },
  { name = "ancestral ruins", glyph = "r", on = ruins },
}
look "hunting grounds" { icon = "deer-track" }
look "allies" { icon = "three-friends" }
look "mysterious lands" { icon = "fog" }
look "ancestral ruins" { icon = "ancient-ruins" }

local moments = { move { by = hunter } }
for _, jump in ipairs { "Adapt", "Hidden Passage", "Hunter's Passage", "Watchtower Passage" } do
  table.insert(moments, arrival { of = hunter, with = jump })
end

rule "Where a move or jump ends, the Hunter or ally explores the habitat and then the icon, and lays a settlement token from the reserve if none is there. A token hides all that is printed" {
  after = moments,
  run = function(_, explorer)
    local where = explorer.at
    -- What is found may move the hunter away and back, which must not explore the place again.
    if not where or being_explored:value(where) then return end
    being_explored:set(true, where)
    trigger(exploring, { by = explorer, at = where })
    clock.mark(where)
    being_explored:set(nil, where)
  end,
}

rule "Exploring a watchtower, in place of all else: search twice, and it is removed" {
  instead_of = exploring { at = location_with(watchtower) },
  run = function(it)
    reap(search_twice, "Watchtower")
    remove_from_game(pieces_on(it.at, watchtower)[1])
  end,
}

rule "Exploring forest, swamp or caves: search if the Beast prefers it, and otherwise generate a summon" {
  after = exploring { at = either(forest, swamp, caves) },
  run = function(it)
    if is(it.at, quarry.habitat) then return reap(search_once, "The Beast's habitat") end
    generate.summon(it.at)
  end,
}

rule "Exploring a sheep icon, hunting grounds: draw one of the Beast's 4 abilities. Red, search; blue, generate an animal" {
  after = exploring { at = hunting_grounds },
  run = function(it)
    if draws_red() then return reap(search_once, "Hunting grounds") end
    generate.prey(sheep, it.at)
  end,
}

rule "Exploring a boar icon, allies: draw an ability. Red, generate an ally; blue, generate a settler" {
  after = exploring { at = allies },
  run = function(it) generate.prey(draws_red() and cast.ally or farmer, it.at) end,
}

rule "Exploring a bear icon, mysterious lands: draw two abilities. Red and blue, search 3 times or gain 2 items; both red, gain 2 ancient powers or remove up to 3 summons; both blue, heal fully or gain 3 grudges" {
  after = exploring { at = mysterious_lands },
  run = function() reap(MYSTERIES[quarry.draw_abilities(2)], "Mysterious lands") end,
}

rule "Exploring a town, ancestral ruins: gain an ancient power, and draw an ability. Red, the explorer takes a wound" {
  after = exploring { at = ruins },
  run = function(_, explorer)
    reap(one_power, "Ancestral ruins")
    if draws_red() then give(explorer, one_wound, "Ancestral ruins") end
  end,
}

ruling "A habitat token's own habitat is explored. A town's sign counts as an icon, so a token or a watchtower hides its ruins."
ruling "Summons that mysterious lands remove come off the map, are no kills, and never return."
ruling "A location that is only passed through is not explored, nor is one to which a summon drags a hunter."
