-- What the workshop's board editor is told of a game's files of boards.

local contracts = require "stdlib.contracts"
local display = require "stdlib.display"
local lists = require "stdlib.lists"

---How a game's board is written. The file has a list `places`, each with a `number`, a `column`, a `row`, perhaps a `name`,
---the number that each exit leads to, and perhaps the exits that are `one_way`.
---@class BoardPlan
---@field file string The board that the contract is played on.
---@field exits { name: string, column: integer, row: integer }[] Each with the way that it points.
---@field ground { key: string, choices: string[] } A place has one or more of these.
---@field piece { key: string, choices: string[] } A place may have one of these.
---@field region { key: string, list: string, note: string } A place lies in one or more of the file's `list`, each of which has a `name` and a `note`.
---@field marked string[] The file's keys that each hold the number of one place.

---@param field { key: string, choices: string[] }
---@return table
local function with_looks(field)
  local function choice(name)
    local look = display.looks[name] or {}
    return { name = name, icon = look.icon, colour = look.colour, shape = look.shape }
  end
  return { key = field.key, choices = lists.map(field.choices, choice) }
end

---@return table?
return function()
  local describe = contracts.loaded.ruleset.board
  if not describe then return nil end
  local plan = table.clone(describe()) --[[@as table]]
  plan.ground, plan.piece = with_looks(plan.ground), with_looks(plan.piece)
  return plan
end
