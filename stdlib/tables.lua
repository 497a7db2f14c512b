-- A game's tables of numbers, which are TOML files that anyone may correct.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local stand_ins = require "stdlib.stand_ins"
local text = require "stdlib.text"

local tables = {}

---What a value must be: a Lua type, "any", "integer", "count" (a whole number from 0 up), or a table that says more.
---@alias Shape string|ShapeParts

---@class ShapeParts
---@field fields table<string, Shape>? Named fields. A final "?" marks one that may be left out.
---@field each Shape? A table with any names, and such a value for each.
---@field list Shape?
---@field or_list boolean? A lone item is a list of one.
---@field one_of string[]?
---@field matching string? A pattern for a text.
---@field called string? What such a text is.

local LARGEST_NUMBER = 1e6

local WANTED = { string = "text in quotes", count = "a whole number from 0 up", boolean = "true or false" }
WANTED.integer, WANTED.table = "a whole number", "a list or a table"

---Stops with an error about one value of a file.
---@param path (string|integer)[] The file, then the keys that lead to the value.
---@param template string
---@param ... any
---@return any never
function tables.fail(path, template, ...)
  local where = path[2] and ("At %s: "):format(table.concat(path, ".", 2)) or ""
  local line = core.line_in_toml(tostring(path[1]), lists.map(table.move(path, 2, #path, 1, {}), tostring))
  error(("%s%s: %s%s"):format(path[1], line and ":" .. line or "", where, template:format(...)), 0)
end

---Takes the mark `stand_in` off a table, and notes it for the card.
---@param value table
---@param path string[]
local function note_stand_in(value, path)
  local mark = value.stand_in
  value.stand_in = nil
  if not mark then return end
  if mark ~= true and not (type(mark) == "table" and mark[1]) then
    tables.fail(lists.with(path, "stand_in"), "Expected true or a list of fields, but got %s.", text.describe(mark))
  end
  for _, key in ipairs(mark ~= true and mark or {}) do
    if type(key) ~= "string" or value[key] == nil then
      local hint = core.hint(tostring(key), lists.keys(value))
      tables.fail(lists.with(path, "stand_in"), "There is no field '%s' here.%s", tostring(key), hint)
    end
  end
  local entry = path[2] and (type(path[#path]) == "string" and path[#path] or value.name or table.concat(path, " ", 2))
  stand_ins.add { file = path[1], entry = entry and tostring(entry), keys = mark ~= true and mark or nil }
end

---@param value any
---@param shape Shape
---@param path string[]
---@return any value
local function conform(value, shape, path)
  if shape == "any" then return value end
  if type(shape) == "table" and type(value) == "table" then note_stand_in(value, path) end
  if type(shape) == "string" then
    local is_whole = type(value) == "number" and value % 1 == 0
    local fits = is_whole and (shape == "integer" or shape == "count" and value >= 0) or type(value) == shape
    if not fits then
      tables.fail(path, "Expected %s, but got %s.", WANTED[shape] or text.a(shape), text.describe(value))
    end
    if type(value) == "number" and not (math.abs(value) <= LARGEST_NUMBER) then
      tables.fail(path, "%s is too large. A number may be a million at most.", tostring(value))
    end
  elseif shape.matching then
    if not conform(value, "string", path):find(shape.matching) then
      tables.fail(path, "Expected %s, but got '%s'.", shape.called, value)
    end
  elseif shape.one_of then
    if not table.find(shape.one_of, conform(value, "string", path)) then
      tables.fail(path, "'%s' is not known here.%s", value, core.hint(value, shape.one_of))
    end
  elseif shape.each or shape.list then
    if shape.or_list and type(value) ~= "table" then value = { value } end
    for key, item in pairs(conform(value, "table", path)) do
      if type(key) ~= (shape.list and "number" or "string") then
        tables.fail(path, shape.list and "Expected a list in [ ]." or "Expected names, each with `=` and a value.")
      end
      value[key] = conform(item, shape.each or assert(shape.list), lists.with(path, key))
    end
  else
    local names = {}
    for key, field_shape in pairs(shape.fields) do
      local name = key:match "[^?]*"
      table.insert(names, name)
      if conform(value, "table", path)[name] ~= nil then
        value[name] = conform(value[name], field_shape, lists.with(path, name))
      end
    end
    for key in pairs(value) do
      if not table.find(names, key) then
        tables.fail(lists.with(path, key), "There is no field '%s'.%s", key, core.hint(tostring(key), names))
      end
    end
    for _, name in ipairs(names) do
      if value[name] == nil and shape.fields[name] then tables.fail(path, "The field '%s' is missing.", name) end
    end
  end
  return value
end

---Reads a TOML file and checks its shape.
---@param file string
---@param shape Shape
---@return any contents
---@return string name The file's name for messages.
function tables.read(file, shape)
  checks.at_top "tables.read"
  local contents, name = core.read_toml(file)
  return conform(contents, shape, { name }), name
end

---Reads what a contract names: one of the game's files in a folder, or a TOML file beside the contract.
---@param folder string Such as "scripts/GAME/boards".
---@param name string
---@param shape Shape
---@param what string What such a file holds, such as "map".
---@param bundled string[] The names to suggest.
---@return any contents
---@return string name
function tables.read_named(folder, name, shape, what, bundled)
  local path = name:find "%.toml$" and "./" .. name or ("%s/%s.toml"):format(folder, text.slug(name))
  if not name:find "%.toml$" and not core.exists(path) then
    local own = ('For one of your own, give its file\'s name, such as "%s.toml".'):format(text.slug(name))
    checks.fail("There is no %s '%s': no file %s was found.%s %s", what, name, path, core.hint(name, bundled), own)
  end
  return tables.read(path, shape)
end

return tables
