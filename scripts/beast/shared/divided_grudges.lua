-- Grudges that a team shares out as it likes.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local text = require "stdlib.text"

local divided_grudges = {}

---@param decider Piece
---@param taker Piece
---@param left integer
---@param cause Cause
---@return integer
local function ask_share(decider, taker, left, cause)
  local options = {}
  for count = 0, left do
    local label = text.count(count, "grudge")
    options[count + 1] = { id = "give-" .. count, label = label, count = count, declines = count == 0 }
  end
  local words = ("%s to divide: how many for %s?"):format(text.count(left, "grudge"), taker.name)
  local query = { kind = "share", text = choosing.text, words = words, cause = cause, options = options, public = true }
  return asking.ask(decider, query).count
end

---An effect: these figures divide so many grudges. The first names each share, and the last gets what is left.
---@param takers Filter
---@param count integer
---@return Effect
function divided_grudges.among(takers, count)
  takers = filters.from(takers, "piece", "`among`")
  return effects.new {
    text = ("%s divide %s as they like"):format(takers.many, text.some(checks.count(count, "`among`"), "grudge")),
    asks = true,
    for_nobody = true,
    run = function(me, cause)
      local all, left = takers:all(me), count
      for nth, taker in ipairs(all) do
        local share = nth == #all and left or ask_share(all[1], taker, left, cause)
        figures.earn(taker, share)
        left = left - share
      end
    end,
  }
end

return divided_grudges
