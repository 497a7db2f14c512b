-- Bags that tokens are drawn from at random. A token is a name, and everyone may know what is left.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

---@class Bag
---@field name string
---@field package field string The field of `game` that holds what is left.
---@field package full string[]
local Bag = { sort = "bag" }
Bag.__index = Bag
Bag.__tostring = function(self) return self.name end
checks.strict(Bag, {})

---@type Bag[]
local all = {}

---@return Line[]
local function sizes()
  return { { text = table.concat(lists.map(all, function(it) return ("%s %d"):format(it.name, it:size()) end), ", ") } }
end

---Declares a bag, with how many of each token it starts with: `local gems = bag "gem bag" { ruby = 2, jet = 5 }`.
---@param name string
---@return fun(counts: table<string, integer>): Bag
function bag(name)
  checks.at_top "bag"
  checks.sort(name, "string", "`bag`")
  return function(counts)
    checks.once(("the bag '%s'"):format(name), "Give this one another name.")
    if checks.is_strict and checks.sort(counts, "table", "A bag")[1] ~= nil then
      checks.fail "A bag takes a number for each token, as in: { ruby = 2, jet = 5 }"
    end
    local declared = setmetatable({ name = name, field = "bag " .. name, full = {} }, Bag)
    for _, token in ipairs(lists.keys(checks.sort(counts, "table", "A bag"))) do
      for _ = 1, checks.count(counts[token], "A bag") do
        table.insert(declared.full, token)
      end
    end
    things.fields("game", { [declared.field] = declared.full })
    table.insert(all, declared)
    display.panel("Left to draw", sizes)
    return declared
  end
end

---Inside a function, how many tokens are left, or how many of one name.
---@param token string?
---@return integer
function Bag:size(token)
  return token and lists.sum(game[self.field], function(left) return left == token end) or #game[self.field]
end

---Inside a function, takes a token out at random, if any is left.
---@return string?
function Bag:draw()
  local left = table.clone(game[self.field])
  if not left[1] then return core.log("The {1} is empty.", self.name) end
  local token = table.remove(left, core.roll(self.name, #left, true))
  game[self.field] = left
  return token
end

---Inside a function, puts a token in.
---@param token string
function Bag:add(token) game[self.field] = lists.with(game[self.field], token) end

---Inside a function, takes one such token out, if there is one.
---@param token string
function Bag:remove(token)
  local left = table.clone(game[self.field])
  local position = table.find(left, token)
  if position then table.remove(left, position) end
  game[self.field] = left
end

---Inside a function, makes it as it was at the start.
function Bag:refill() game[self.field] = self.full end
