-- Bags that tokens are drawn from at random. A token is a name, and everyone may know what is left.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local bags = {}

---@class TokenBag
---@field name string
---@field field string The field of `game` that holds what is left.
---@field full string[]
local TokenBag = {}
TokenBag.__index = TokenBag

---@type TokenBag[]
local all = {}

---Declares a bag, with how many of each token it starts with: `bags.new("gem bag", { ruby = 2, jet = 5 })`.
---@param name string
---@param counts table<string, integer>
---@return TokenBag
function bags.new(name, counts)
  local bag = setmetatable({ name = name, field = "bag " .. name, full = {} }, TokenBag)
  for _, token in ipairs(lists.keys(counts)) do
    for _ = 1, checks.count(counts[token], "A bag") do
      table.insert(bag.full, token)
    end
  end
  things.fields("game", { [bag.field] = bag.full })
  table.insert(all, bag)
  return bag
end

---Inside a function, how many tokens are left.
---@return integer
function TokenBag:size() return #game[self.field] end

---Inside a function, takes a token out at random, if any is left.
---@return string?
function TokenBag:draw()
  local left = table.clone(game[self.field])
  if not left[1] then return core.log("The {1} is empty.", self.name) end
  local token = table.remove(left, core.roll(self.name, #left, true))
  game[self.field] = left
  return token
end

---Inside a function, puts a token in.
---@param token string
function TokenBag:add(token) game[self.field] = lists.with(game[self.field], token) end

---Inside a function, takes one such token out, if there is one.
---@param token string
function TokenBag:remove(token)
  local left = table.clone(game[self.field])
  local position = table.find(left, token)
  if position then table.remove(left, position) end
  game[self.field] = left
end

---Inside a function, makes it as it was at the start.
function TokenBag:refill() game[self.field] = self.full end

display.panel("Left to draw", function()
  local sizes = lists.map(all, function(bag) return ("%s %d"):format(bag.name, bag:size()) end)
  return { { text = table.concat(sizes, ", ") } }
end)

return bags
