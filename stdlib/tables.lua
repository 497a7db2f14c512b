-- A game's tables of numbers, which are TOML files that anyone may correct.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

local tables = {}

---What a value must be. A text is a Lua type, or "count" for a whole number from 0 up. A table says more:
---`fields` for named fields, where a final "?" marks one that may be left out, `each` for the items of a
---list or table, `one_of` for a choice of words, and `or_list` to take a lone item as a list of one.
---@alias Shape string|{ fields: table<string, Shape>?, each: Shape?, one_of: string[]?, or_list: boolean? }

local WANTED = { string = "text in quotes", count = "a whole number from 0 up", boolean = "true or false" }

---@param path string[] The file, then the keys that lead to the value.
---@param template string
---@param ... any
function tables.fail(path, template, ...)
  local where = path[2] and (", at %s"):format(table.concat(path, ".", 2)) or ""
  error(("%s%s: %s"):format(path[1], where, template:format(...)), 0)
end

---@param value any
---@param shape Shape
---@param path string[]
---@return any value
local function conform(value, shape, path)
  if type(shape) == "string" then
    local fits = shape == "count" and type(value) == "number" and value >= 0 and value % 1 == 0 or type(value) == shape
    if not fits then
      tables.fail(path, "Expected %s, but got %s.", WANTED[shape] or text.a(shape), text.describe(value))
    end
  elseif shape.one_of then
    if not table.find(shape.one_of, conform(value, "string", path)) then
      tables.fail(path, "'%s' is not known here.%s", value, core.hint(value, shape.one_of))
    end
  elseif shape.each then
    if shape.or_list and type(value) ~= "table" then value = { value } end
    for key, item in pairs(conform(value, "table", path)) do
      value[key] = conform(item, shape.each, lists.with(path, key))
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
        tables.fail(path, "There is no field '%s'.%s", key, core.hint(tostring(key), names))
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

return tables
