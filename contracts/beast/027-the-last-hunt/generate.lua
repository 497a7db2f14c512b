-- Where new pieces appear and loose ones wander, by the movement deck.

local board = require "beast.rules.board"
local cast = require "cast"
local data = require "beast.data"
local deck = require "deck"
local deputies = require "beast.shared.deputies"
local jumping = require "beast.rules.jumping"
local quarry = require "quarry"

local generate = {}

local CAUSE = { name = "Generate" }

local boxed_summons = {}
for _, printed in pairs(data.characters.beast) do
  local its_own = assert(printed.summon)
  boxed_summons[its_own.kind] = its_own.count
end

local summon_bag = bag("summon bag")(boxed_summons)

local shunned_by_summons = either(cast.ruins, location_with(watchtower))
local shunned_by_prey = either(shunned_by_summons, location_with(summons))
local shunned_at_setup = either(shunned_by_prey, location_with(cast.prey))

---@param from Place
function generate.summon(from)
  local kind = summon_bag:draw()
  if kind then board.add(kind, deck.follow(from, shunned_by_summons), quarry.beast(), CAUSE) end
end

---@param kind Filter An animal, a settler or an ally.
---@param from Place
function generate.prey(kind, from)
  local where = deck.follow(from, shunned_by_prey)
  if kind == cast.ally then return deputies.enlist(kind, where, cast.hero(), CAUSE) end
  give(cast.hero(), add(1, kind, where), CAUSE)
end

---Moves a piece by one card.
---@param it Piece
---@param cause Cause
function generate.wander(it, cause)
  local skipped = shunned_by_prey
  if is(it, summons) then skipped = shunned_by_summons end
  local to = deck.send(it, skipped)
  if to then jumping.jump(it, to, cause) end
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
      give(cast.hero(), add(1, watchtower, where), CAUSE)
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
      give(cast.hero(), add(1, kind, deck.follow(ruin, shunned_at_setup)), CAUSE)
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
