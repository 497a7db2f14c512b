-- Numbers that no source gave. A TOML table marks its own: `stand_in = true` for all that it holds, or a list of
-- its keys. The card lists the marks, so a corrected number leaves the card when its mark is deleted.

local checks = require "stdlib.checks"
local lists = require "stdlib.lists"

local stand_ins = {}

---@alias StandIn { file: string, entry: string?, keys: string[]? }

---@type StandIn[]
local marks = {}

---@type fun(mark: StandIn): boolean
stand_ins.matters = function() return true end

---Has the card list only the marked entries that pass this test, such as those that the contract makes use of.
---@param matters fun(mark: StandIn): boolean
function stand_ins.list_only(matters) stand_ins.matters = matters end

---@type string[]
local notes = {}

---Names something that was guessed because no source gave it. It is printed with the contract.
---@param words string
function stand_in(words)
  checks.at_top "stand_in"
  table.insert(notes, checks.sort(words, "string", "`stand_in`"))
end

---@param mark StandIn
function stand_ins.add(mark) table.insert(marks, mark) end

---@param mark StandIn
---@return string
local function words_for(mark)
  local keys = mark.keys and table.concat(mark.keys, ", ")
  return mark.entry and keys and ("%s (%s)"):format(mark.entry, keys) or mark.entry or keys or "all of it"
end

---@return Section
function stand_ins.section()
  local by_file = {}
  for _, mark in ipairs(lists.filter(marks, stand_ins.matters)) do
    by_file[mark.file] = lists.with(by_file[mark.file] or {}, words_for(mark))
  end
  local lines = lists.map(notes, function(note) return { text = note } end)
  if next(by_file) then
    local advice = "No source gave what follows. If you own the game, `huntmaster export` writes the files to correct."
    table.insert(lines, { text = advice })
  end
  for _, file in ipairs(lists.keys(by_file)) do
    table.sort(by_file[file])
    table.insert(lines, { lead = file:match "[^/\\]*$" .. ":", text = table.concat(by_file[file], "; ") })
  end
  return { title = "Stand-ins", lines = lines }
end

return stand_ins
