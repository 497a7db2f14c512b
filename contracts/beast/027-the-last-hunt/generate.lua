-- Where new pieces appear and loose ones wander, by the movement deck.

local cast = require "cast"
local contracts = require "stdlib.contracts"
local data = require "beast.data"
local deck = require "deck"
local deputies = require "beast.shared.deputies"
local quarry = require "quarry"

local generate = {}

local CAUSE = { name = "Generate" }

---@type Bag
local summon_bag

-- House rules may add Beasts, with summons or without.
contracts.when_loaded(function()
  local counts = {}
  for _, printed in pairs(data.characters.beast) do
    if printed.summon then counts[printed.summon.kind] = printed.summon.count end
  end
  summon_bag = bag "summon bag"(counts)
end)

local shunned_by_summons = either(cast.ruins, location_with(watchtower))
local shunned_by_prey = either(shunned_by_summons, location_with(summons))
local shunned_at_setup = either(shunned_by_prey, location_with(cast.prey))

---@param from Place
function generate.summon(from)
  local kind = summon_bag:draw()
  if kind then create(named(kind), deck.follow(from, shunned_by_summons), CAUSE, quarry.beast()) end
end

---@param kind Filter An animal, a settler or an ally.
---@param from Place
function generate.prey(kind, from)
  local where = deck.follow(from, shunned_by_prey)
  if kind == cast.ally then return deputies.enlist(kind, where, cast.hero(), CAUSE) end
  create(kind, where, CAUSE)
end

---Moves a piece by one card.
---@param it Piece
---@param cause Cause
function generate.wander(it, cause)
  local to = deck.send(it, is(it, summons) and shunned_by_summons or shunned_by_prey)
  if to then send(it, to, cause) end
end

step "Generate" {
  text = "a piece is generated where 2 movement cards lead, and a card is drawn again if it has no road or reverses "
    .. "the last. The game starts with a watchtower from each town but Lovar's Harbour, no two together",
  after = "Change the board",
  run = function()
    for _, ruin in ipairs(cast.ruins:except("Lovar's Harbour"):all()) do
      local where
      repeat
        where = deck.follow(ruin)
      until not pieces_on(where, watchtower)[1]
      create(watchtower, where, CAUSE)
    end
  end,
}

step "Elusive folk" {
  text = "a card carries any piece but a watchtower straight on past towns and watchtowers, and an ally, settler or "
    .. "animal past summons too. The game starts with 4 settlers and 3 animals, each generated from a different town "
    .. "at random, and these also jump over one another",
  after = "Generate",
  run = function()
    local towns = cast.ruins:all()
    for _, kind in ipairs { farmer, farmer, farmer, farmer, sheep, sheep, sheep } do
      local ruin = table.remove(towns, roll(#towns))
      create(kind, deck.follow(ruin, shunned_at_setup), CAUSE)
    end
    deck.shuffle()
  end,
}

rule "The summons of all Beasts share one bag, and are drawn at random. One that dies goes back in" {
  after = death { of = summons },
  run = function(it) summon_bag:add(it.of.kind) end,
}

ruling "A card with no road is drawn again for a wandering piece too, and so is one whose road ends during a jump."
ruling "No source counts the movement cards by direction. The deck has 10 of each and one No Movement, and is shuffled when it runs out. A piece that no card could move stays where it is."
ruling "The text does not say where dead summons go, so they return to their bag. An empty bag gives nothing. Allies, settlers and animals never run out."

return generate
