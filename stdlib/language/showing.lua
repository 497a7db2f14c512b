-- The words for what a contract shows: its story, the look of things, and panels.

local checks = require "stdlib.checks"
local contracts = require "stdlib.contracts"
local display = require "stdlib.display"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"

---Adds a paragraph to the story at the top of the contract's card.
---@param words string
function story(words)
  checks.at_top "story"
  table.insert(contracts.story, checks.sort(words, "string", "`story`"))
end

---Sets how all that has this name looks, such as a piece, a card, a mark or a counter: `look "pawn" { icon = "crown" }`.
---@param name string
---@return fun(parts: LookParts)
function look(name)
  checks.at_top "look"
  checks.sort(name, "string", "`look`")
  return function(parts)
    display.check_look(checks.sort(parts, "table", "A look"))
    display.look(name, parts)
  end
end

---@class PanelParts
---@field says fun(it: any): string|number|string[]|nil Its line or lines. It sees only what the viewer may see.
---@field each Filter? It has a line for each of these, and `says` gives what follows the name.

---@param it Piece|Place
---@param which Filter
---@return string
local function lead_of(it, which)
  if which.class == "place" or it.seat or not it.at then return tostring(it) .. ":" end
  return ("%s on %d:"):format(it.name, it.last_seen.number)
end

---Adds a panel beside the map, which is left out while it has nothing to say:
---`panel "Wounded" { each = pawn, says = function(it) return it.wounds end }`.
---@param title string
---@return fun(parts: PanelParts)
function panel(title)
  checks.at_top "panel"
  checks.sort(title, "string", "`panel`")
  return function(parts)
    checks.fields(parts, { says = "function", each = "filter" }, "A panel")
    local says, which = checks.sort(parts.says, "function", "A panel's `says`"), parts.each
    display.panel(title, function()
      if not which then
        local said = says() or {}
        return lists.map(
          type(said) == "table" and said or { said },
          function(line) return { text = tostring(line) } end
        )
      end
      local lines = {}
      for _, it in ipairs(filters.members(which)) do
        local said = says(it)
        lines[#lines + 1] = said and { lead = lead_of(it, which), text = tostring(said) } or nil
      end
      return lines
    end)
  end
end
