-- Searches and turned-up movement cards spare a player's own Beast. These words make them reach it too.

local core = require "stdlib.core"
local effects = require "stdlib.effects"
local hiding = require "beast.rules.hiding"
local questions = require "stdlib.questions"

local impartial = {}

local own_hidden = beast:that("", friend.test):hidden()

---For the `run` of a rule after a `search`: it also reveals the searcher's own Beast, if that is there.
---@param it { by: Piece, at: Place, with: string? }
function impartial.search(it)
  for _, quarry in ipairs(own_hidden:except(you):all(it.by)) do
    if hiding.is_on(quarry, { it.at }) then hiding.reveal(quarry, it.with or nil) end
  end
end

---An effect: turn up the latest movement card of any hidden Beast, your own only if you wish.
impartial.turn_up = effects.new {
  text = "turn up the last movement card of each Beast",
  gain = true,
  run = function(me, cause)
    turn_up(1).run(me, cause)
    local cards = questions.answer(how_many, { by = me, with = cause.name, what = "cards", printed = 1 })
    for _, quarry in ipairs(own_hidden:all(me)) do
      local last = core.hidden_steps(quarry)
      for nth = confirm(me, "turn up your own Beast's too?") and math.max(1, last - cards + 1) or last + 1, last do
        hiding.turn_up_card(quarry, nth)
      end
    end
  end,
}

return impartial
