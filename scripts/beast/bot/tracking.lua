-- Where a hidden enemy is likely to be. The clues say where it can be. Of those places it prefers the ones near its
-- own targets, and away from the hunters.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local rules = require "stdlib.rules"
local things = require "stdlib.things"

local tracking = {}

---Private.
---@class Game
---@field shunned Place[] Where the hunters stood when a Beast last moved.

things.fields("game", { shunned = {} })

-- Where they stand now says nothing, since they have walked after it.
rules.define_unlisted("The bots note where the hunters stood", {
  after = move { by = beast },
  run = function() game.shunned = core.places_of "hunter" end,
})

---The attraction of a place that leads to no target.
local ANYWHERE = 0.1

---@param study Study
---@param hidden Piece
---@param attraction number[]
---@param own Weights
---@return Place[] places
---@return number[] chances
---@return integer[] numbers Those of the places.
function tracking.chances(study, hidden, attraction, own)
  local places, chances, total, number_of = core.possible_places(hidden), core.walks_to(hidden), 0, study.numbers
  local from, laid, shyness = number_of[hidden.last_seen], core.hidden_steps(hidden), own.shyness
  local drawn, common, further = own.drawn_to_targets, own.common_walks, 1 + own.further
  local shunned, numbers = lists.map(game.shunned, function(place) return number_of[place] end), table.create(#places)
  for nth = 1, #places do
    local number, steps, gap = number_of[places[nth]], study.steps[places[nth]], math.huge
    for watcher = 1, #shunned do
      gap = math.min(gap, steps[shunned[watcher]] or gap)
    end
    local here, distance = attraction[number] or 0, steps[from] or 0
    local chance = (ANYWHERE + here * here) ^ drawn * chances[nth] ^ common * further ^ distance * (shyness[gap] or 1)
    chances[nth], numbers[nth] = distance == laid and chance * own.straight or chance, number
    total = total + chances[nth]
  end
  for nth = 1, #chances do
    chances[nth] = chances[nth] / total
  end
  return places, chances, numbers
end

return tracking
