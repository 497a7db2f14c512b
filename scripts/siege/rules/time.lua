-- The time deck. Its siege cards do not count as time: each is resolved when it is drawn, and another card is drawn.

local core = require "stdlib.core"
local data = require "siege.data"
local decks = require "stdlib.decks"
local endings = require "stdlib.endings"
local events = require "stdlib.events"
local monster = require "siege.rules.monster"
local questions = require "stdlib.questions"
local statistics = require "stdlib.statistics"
local things = require "stdlib.things"

local time = {}

---@class Game
---@field time_left integer The standard cards in the time deck.

---@class Card
---@field siege boolean It readies a fortification.

things.fields("game", { time_left = 0 })
things.fields("card", { siege = false })

local OUT_OF_TIME = statistics.declare_ending "The time has run out"

step "Gather the time cards" {
  run = function()
    decks.fill(core.add_pile("unused time cards", false), "time", data.time)
    core.add_pile("time deck", false)
    core.add_pile("time discards", true)
  end,
}

step "Deal the time deck" {
  run = function()
    local unused = decks.pile "unused time cards"
    game.time_left =
      math.max(0, math.min(unused.size, questions.answer(time_limit, { printed = monster.printed.time_limit })))
    for _ = 1, game.time_left do
      core.draw(unused, decks.pile "time deck")
    end
  end,
}

---Turns up cards as far as the next standard one, and returns that.
---@param me Piece
---@return Card?
function time.turn_up(me)
  while true do
    local card = core.draw(decks.pile "time deck", decks.pile "time discards")
    if not card then return nil end
    if not card.siege then
      game.time_left = game.time_left - 1
      return card
    end
    events.raise(time_card, { by = me, card = card })
  end
end

function time_draw.happens(it)
  local card = time.turn_up(it.by)
  if not card then return endings.finish_game({ game.monster }, OUT_OF_TIME) end
  events.raise(time_card, { by = it.by, card = card })
end

return time
