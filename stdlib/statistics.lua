-- What a game counts for the reports of `sim`. No rule can read any of it, so it may hold secrets.

local core = require "stdlib.core"

local statistics = {}

statistics.round_name = "round"

---Says what the reports call a round, such as "day".
---@param name string
function statistics.call_rounds(name) statistics.round_name = name end

---The endings that a game can come to, so that a report can name those that none did.
---@type string[]
statistics.endings = {}

---Names an ending that only a rule brings about, so that a report can say if no game came to it.
---@param label string
---@return string label
function statistics.declare_ending(label)
  if not table.isfrozen(statistics.endings) and not table.find(statistics.endings, label) then
    table.insert(statistics.endings, label)
  end
  return label
end

---@param label string
function statistics.ended_by(label) core.statistic("ending", label, true) end

---Counts the game for a character, as a win if the seat's team wins.
---@param character string
---@param seat Seat
function statistics.played_as(character, seat) core.statistic("character", character, seat) end

---Counts one chance for something to happen, in a row of the table with this title.
---@param title string
---@param row string
---@param happened boolean
function statistics.rate(title, row, happened) core.statistic(title, row, happened) end

---Counts a place on the heat map with this title.
---@param title string
---@param place Place
function statistics.heat(title, place) core.statistic("heat", title, place) end

return statistics
