-- What the parts of the scene share: looks by name, and badges from the state.

local core = require "stdlib.core"
local counters = require "stdlib.language.counters"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local marks = require "stdlib.language.marks"
local memories = require "stdlib.language.memories"

local looks = {}

---Gives a look the parts that it lacks, from the first of these names that has them.
---@param look Look
---@param name string?
---@param other_name string?
---@return any look
function looks.by_name(look, name, other_name)
  local first, second = display.looks[name or ""], display.looks[other_name or ""]
  look.icon = look.icon or first and first.icon or second and second.icon or nil
  look.colour = look.colour or first and first.colour or second and second.colour or nil
  look.shape = look.shape or first and first.shape or second and second.shape or nil
  look.scenery = look.scenery or first and first.scenery or second and second.scenery or nil
  return look
end

---@param badges Badge[]
---@return Badge[]
function looks.of_badges(badges)
  return lists.map(badges, function(it)
    local badge = { name = it.name, value = it.value, of = it.of, icon = it.icon, colour = it.colour }
    return looks.by_name(badge, it.name)
  end)
end

---@param thing Thing
---@return Badge[] stored The tags and the numbers other than 0 that have been set on it.
---@return Badge[] marks A contract's marks and counters.
function looks.stored_badges(thing)
  local stored, marked, names, values = {}, {}, core.stored(thing)
  for nth, value in ipairs(values) do
    local is_mark, listed_as = marks.in_field(names[nth])
    local counted = counters.in_field(names[nth])
    if counted then
      marked[#marked + 1] = not counted.is_unlisted and { name = counted.name, value = value } or nil
    elseif is_mark then
      marked[#marked + 1] = value and listed_as and { name = listed_as } or nil
    elseif (value == true or type(value) == "number" and value ~= 0) and not memories.fields[names[nth]] then
      table.insert(stored, { name = names[nth], value = value ~= true and value or nil })
    end
  end
  return stored, marked
end

---Lets the game and then the contract change a look.
---@generic T
---@param class string
---@param thing any
---@param look T
---@param name string?
---@return T
function looks.refined(class, thing, look, name)
  for _, refine in ipairs(display.refiners[class]) do
    refine(thing, look, name)
  end
  return look
end

return looks
