-- Shortcuts: steps between places that no road joins. No movement card can show one, so it is taken in the open.

local core = require "stdlib.core"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local menus = require "stdlib.menus"
local questions = require "stdlib.questions"
local walking = require "beast.rules.walking"

local shortcuts = {}

---Whether one step of a move can lead `from` a place to the place `at` without a road. A hidden piece is revealed
---where it lands: `allow(shortcuts.shortcut { by = beast, from = swamp, at = swamp })`.
shortcuts.shortcut = questions.new("shortcut", {
  fields = { by = "piece", from = "place", at = "place", with = "cause" },
  actor = "by",
  usually = false,
})

---@param option Option
---@return string
local function label(option) return "Shortcut, in the open, to " .. menus.labels.place(option.place) end

---@param move table
---@param to Place
---@return boolean
local function take(move, to)
  core.log("{1} takes a shortcut.", move.by)
  jumping.jump(move.by, to, move.cause)
  return true
end

---@param move table
---@param roads Option[]
---@return Leap[]
local function shortcuts_open(move, roads)
  local mover, from, found = move.by, move.by.at, {}
  for _, to in ipairs(core.places()) do
    if
      to ~= from
      and questions.answer(shortcuts.shortcut, { by = mover, from = from, at = to, with = move.with })
      and questions.answer(arrival, { of = mover, from = from, at = to, with = move.with })
      and not lists.find(roads, function(road) return road.place == to end)
    then
      table.insert(found, { verb = "shortcut", place = to, label = label, seen_by = true, take = take })
    end
  end
  return found
end
walking.add_leaps(shortcuts_open)

return shortcuts
