-- What a hunter finds where a move ends.

local absent = require "beast.shared.absent_beast"
local cast = require "cast"
local clock = require "clock"
local generate = require "generate"
local ground = require "beast.shared.ground_icons"
local orders = require "beast.shared.piece_orders"
local trails = require "trails"

local search_once, search_twice = trails.search(1), trails.search(2)
local one_power, one_wound = ancient_power(1), suffer(1)

---Whoever explores, the Hunter reaps it.
---@param what Effect
---@param name string
local function reap(what, name)
  give(cast.hero(), what, { name = name })
  absent.judge()
end

---@return boolean
local function draws_red() return absent.draw_abilities(1) == 1 end

local remove_three = pick(3, summons, effect("be removed", remove_from_game))
local banish = effect(
  "remove up to 3 summons from the game",
  function(me, cause) give(me, remove_three, { name = cause.name, optional = true }) end
)
local recover = effect("heal all wounds", function(me, cause) give(me, heal(me.wounds), cause) end)

---By how many of the two cards are red.
local MYSTERIES = {
  [0] = one_of(recover, grudges(3)),
  [1] = one_of(trails.search(3), items(2)),
  [2] = one_of(ancient_power(2), banish),
}

local uncovered = any_place:that("has no token", function(it) return not it.token end)

---@class Sight: GroundIcon
---@field resolve fun(where: Place, explorer: Piece)

---What an icon does, until a token covers it. No location has two.
---@type Sight[]
local SIGHTS = {
  {
    name = "hunting grounds",
    glyph = "h",
    on = uncovered:at(ground.printed_with(sheep)),
    resolve = function(where)
      if draws_red() then return reap(search_once, "Hunting grounds") end
      generate.prey(sheep, where)
    end,
  },
  {
    name = "allies",
    glyph = "a",
    on = uncovered:at(ground.printed_with(boar)),
    resolve = function(where)
      if draws_red() then return generate.prey(cast.ally, where) end
      generate.prey(farmer, where)
    end,
  },
  {
    name = "mysterious lands",
    glyph = "m",
    on = uncovered:at(ground.printed_with(bear)),
    resolve = function() reap(MYSTERIES[absent.draw_abilities(2)], "Mysterious lands") end,
  },
  {
    name = "ancestral ruins",
    glyph = "r",
    on = uncovered:at(cast.ruins),
    resolve = function(_, explorer)
      reap(one_power, "Ancestral ruins")
      if draws_red() then give(explorer, one_wound, { name = "Ancestral ruins" }) end
    end,
  },
}
ground.show(SIGHTS)

local wilds = either(forest, swamp, caves)

---@param where Place
---@param explorer Piece
local function resolve(where, explorer)
  local tower = orders.on(where, watchtower)[1]
  if tower then
    reap(search_twice, "Watchtower")
    return remove_from_game(tower)
  end
  if is(where, absent.habitat) then
    reap(search_once, "The Beast's habitat")
  elseif is(where, wilds) then
    generate.summon(where)
  end
  for _, sight in ipairs(SIGHTS) do
    if is(where, sight.on) then sight.resolve(where, explorer) end
  end
end

local moments = { move { by = hunter } }
for _, jump in ipairs { "Adapt", "Hidden Passage", "Hunter's Passage", "Watchtower Passage" } do
  table.insert(moments, arrival { of = hunter, with = jump })
end

rule "Where a move or jump ends, the Hunter or ally explores, and then lays a settlement token from the reserve if none is there" {
  after = moments,
  run = function(_, explorer)
    local where = explorer.at
    if not where then return end
    ground.visit(where, function()
      resolve(where, explorer)
      clock.mark(where)
    end)
  end,
}

ruling "Exploring, first the habitat: search in the Beast's own, and in any other of forest, swamp and caves generate a summon. Then the icon, by the colour of one of the Beast's 4 ability cards, drawn at random."
ruling "Sheep icon, hunting grounds: red, search; blue, generate an animal. Boar icon, allies: red, generate an ally; blue, generate a settler."
ruling "Bear icon, mysterious lands, with two cards: red and blue, search 3 times or gain 2 items; both red, gain 2 ancient powers or remove up to 3 summons; both blue, heal fully or gain 3 grudges."
ruling "A town is ancestral ruins: gain an ancient power, and on red the explorer takes a wound. A watchtower is explored in place of all else, even ruins: search twice, and it is removed."
ruling "A token hides all that is printed, but its own habitat counts. The centre has nothing to explore. Removed summons come off the map, are no kills, and never return."
ruling "A location that is only passed through is not explored, nor is one to which a summon drags a hunter."
