-- Where new pieces appear and loose ones wander, by the movement deck.

local absent = require "beast.shared.absent_beast"
local board = require "beast.rules.board"
local cast = require "cast"
local jumping = require "beast.rules.jumping"
local movement = require "beast.shared.lone_movement_cards"
local stand_ins = require "beast.shared.stand_ins"

local generate = {}

local CARDS = 2
local CAUSE = { name = "Generate" }

local deck = movement.deck { each_direction = 10, no_movement = 1 }
local summon_bag = bag("summon bag")(absent.summon_counts)

---@param which Filter
---@return Filter
local function holding(which)
  return any_place:that("holds " .. which.many, function(it) return pieces_on(it, which)[1] end)
end

local shunned_by_summons = either(cast.ruins, holding(watchtower))
local shunned_by_prey = either(shunned_by_summons, holding(summons))
local shunned_at_setup = either(shunned_by_prey, holding(cast.prey))

---@param from Place
function generate.summon(from)
  local kind = summon_bag:draw()
  if kind then board.add(kind, deck:follow(from, CARDS, shunned_by_summons), absent.beast(), CAUSE) end
end

---@param kind Filter An animal, a settler or an ally.
---@param from Place
function generate.prey(kind, from)
  local where = deck:follow(from, CARDS, shunned_by_prey)
  if kind == cast.ally then return stand_ins.enlist(kind, where, cast.hero(), CAUSE) end
  give(cast.hero(), add(1, kind, where), CAUSE)
end

---Moves a piece by one card.
---@param it Piece
---@param cause Cause
function generate.wander(it, cause)
  local skipped = shunned_by_prey
  if is(it, summons) then skipped = shunned_by_summons end
  local to = deck:send(it, skipped)
  if to then jumping.jump(it, to, cause) end
end

step "Generate" {
  text = "a piece is generated where 2 movement cards lead, and a card is drawn again if it has no road or reverses "
    .. "the last. The game starts with a watchtower from each town but Lovar's Harbour, no two together",
  after = "Change the board",
  run = function()
    for _, town in ipairs(cast.ruins:except("Lovar's Harbour"):all()) do
      local where
      repeat
        where = deck:follow(town, CARDS)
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
      local town = table.remove(towns, roll(#towns))
      give(cast.hero(), add(1, kind, deck:follow(town, CARDS, shunned_at_setup)), CAUSE)
    end
    deck:shuffle()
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
