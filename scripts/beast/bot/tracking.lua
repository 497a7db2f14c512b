-- Where a hidden enemy is likely to be. The clues say where it can be. Of those places it prefers the ones near its
-- own targets, and away from the hunters.

local core = require "stdlib.core"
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
---@param attraction Worths
---@param own Weights
---@return Place[] places
---@return number[] chances
function tracking.chances(study, hidden, attraction, own)
  local places, chances, total = core.possible_places(hidden), core.walks_to(hidden), 0
  local from, laid, shunned, shyness = hidden.last_seen, core.hidden_steps(hidden), game.shunned, own.shyness
  local drawn, common, further = own.drawn_to_targets, own.common_walks, 1 + own.further
  for nth, place in ipairs(places) do
    local steps, here, gap = study.steps[place], attraction[place] or 0, math.huge
    for _, watcher in ipairs(shunned) do
      gap = math.min(gap, steps[watcher] or gap)
    end
    local distance = steps[from] or 0
    local chance = (ANYWHERE + here * here) ^ drawn * chances[nth] ^ common * further ^ distance * (shyness[gap] or 1)
    chances[nth] = distance == laid and chance * own.straight or chance
    total = total + chances[nth]
  end
  for nth, chance in ipairs(chances) do
    chances[nth] = chance / total
  end
  return places, chances
end

return tracking
