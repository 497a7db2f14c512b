-- The monster's turn: a card picks its target, moves it, and strikes.

local ailments = require "siege.rules.ailments"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local events = require "stdlib.events"
local grid = require "siege.rules.grid"
local lists = require "stdlib.lists"
local monster = require "siege.rules.monster"
local moving = require "siege.rules.moving"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local things = require "stdlib.things"

local behaviours = {}

---@class Game
---@field turns_left integer The hunters' turns before the monster acts again.
---@field card_limit integer How many cards each of those turns may play face up.
---@field omens string[] What has been done to the monster's next turn: "rampage", "misread" or "pinned".

things.fields("game", { turns_left = 0, card_limit = 0, omens = {} })

ruling "The monster turns to its target and charges in a straight line, but only until its attack reaches the target. Threat only breaks a tie in distance."

option "tracking" { text = "how well the monster was tracked", choices = { "low", "high" }, default = "low" }

step "Shuffle the behaviours" {
  run = function()
    local copies = {}
    for name, printed in pairs(monster.printed.behaviours) do
      copies[name] = (printed.tracking or game.options.tracking) == game.options.tracking and 1 or 0
    end
    decks.fill(core.add_pile("behaviour deck", false), "behaviour", copies)
    core.add_pile("behaviour discards", true)
  end,
}

---@param omen "rampage"|"misread"|"pinned"
function behaviours.foretell(omen) game.omens = lists.with(game.omens, omen) end

---@param omen string
---@return Condition
function behaviours.foretold(omen)
  return condition(omen, function() return table.find(game.omens, omen) end)
end

---@param card Card|table
---@return string
function behaviours.describe(card)
  local move = card.move > 0 and (", moves %d"):format(card.move) or ""
  local harm =
    table.concat(lists.extend({ card.damage .. " " .. (card.element or "damage") }, { card.ailment or nil }), " and ")
  local retreat = card.retreat > 0 and (", then backs away %d"):format(card.retreat) or ""
  local strike = ("%s to the %s within %d (dodge %d)"):format(harm, text.list(card.arcs), card.range, card.dodge)
  local window = ("%s of %s"):format(text.count(card.turns, "turn"), text.count(card.cards, "card"))
  return ("faces the %s hunter%s, %s%s; grants %s"):format(card.target, move, strike, retreat, window)
end

---@param card Card
---@return Piece
local function target_of(card)
  local from, sign = game.monster.at, card.target == "closest" and 1 or -1
  local tied = lists.all_lowest(core.pieces "prey", function(prey) return sign * grid.distance(from, prey.at) end)
  return (lists.best(tied, function(prey) return questions.answer(threat, { of = prey }) end))
end

---@param card Card|table
---@param place Place
---@param centre Place
---@param facing string
---@return boolean
function behaviours.reaches(card, place, centre, facing)
  return grid.distance(centre, place) <= card.range and grid.is_in_arcs(place, card.arcs, centre, facing)
end

---The nodes that the monster charges through. It stops at the edge, or once its attack reaches the target.
---@param card Card|table
---@param steps integer
---@param target Place
---@return Place[] path
---@return string facing
function behaviours.charge(card, steps, target)
  local at, path = game.monster.at, {}
  local facing = at == target and game.monster.facing or grid.facing(at, target)
  while #path < steps and core.exit(at, facing) and not behaviours.reaches(card, target, at, facing) do
    at = assert(core.exit(at, facing))
    path[#path + 1] = at
  end
  return path, facing
end

---@param by Piece
---@param to Place
---@return boolean moved
local function tread(by, to)
  if not events.raise(arrival, { of = by, at = to }) then return false end
  for _, shoved in ipairs(core.pieces_in(to, "hunter")) do
    moving.step(shoved, "The monster shoves you. Land where?")
  end
  return true
end

function behaviour.happens(it)
  local by, card, target = it.by, it.card, target_of(it.card)
  local steps = math.max(0, questions.answer(monster_move, { by = by, card = card }))
  local path, facing = behaviours.charge(card, card.retreat > 0 and 0 or steps, target.at)
  by.facing = facing
  core.log("{1} faces {2}, towards {3}.", by, facing, target)
  for _, to in ipairs(path) do
    if not tread(by, to) then break end
  end
  local nodes = lists.filter(
    core.within(by.at, card.range),
    function(place) return behaviours.reaches(card, place, by.at, facing) end
  )
  events.raise(monster_attack, { by = by, card = card, nodes = nodes })
  for _ = 1, card.retreat > 0 and steps or 0 do
    local behind = core.exit(by.at, grid.opposite(facing))
    if not behind or not tread(by, behind) then break end
  end
end

rule "A rampage grants the hunters no turn" { hunter_turns { is = 0 }, when = behaviours.foretold "rampage" }

step "Monster's turn" {
  run = function()
    local by, deck, discards = game.monster, decks.pile "behaviour deck", decks.pile "behaviour discards"
    game.round = game.round + 1
    for _, omen in ipairs(game.omens) do
      if omen == "misread" then core.log("{1} is discarded unplayed.", decks.draw(deck, discards, discards)) end
    end
    local card = assert(decks.draw(deck, discards, discards))
    core.log("{1} uses {2}.", by, card)
    events.raise(behaviour, { by = by, card = card })
    game.turns_left = math.max(0, questions.answer(hunter_turns, { by = by, card = card }))
    game.card_limit, game.omens = card.cards, nil
    events.raise(turn_end, { by = by })
    ailments.wear_off(by)
  end,
}

return behaviours
