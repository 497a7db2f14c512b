-- Pieces that stand on a stack of grudges, which is their health. Each starts on one from the supply.

local core = require "stdlib.core"
local display = require "stdlib.display"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"

local bases = {}

---@class (partial) Piece
---@field base integer The grudges under it.

things.fields("piece", { base = 1 })

---For a rule: the health of such pieces is their `base`. A panel shows each.
---@param which Filter
---@return Pattern
function bases.as_health(which)
  display.panel("Bases", function()
    return lists.map(which:all(), function(it)
      local lead = ("%s on %d:"):format(it.name, it.at.number)
      return { lead = lead, text = text.count(it.base, "grudge") }
    end)
  end)
  return health { of = which, is = function(it) return it.of.base end }
end

---Inside a function, puts one more grudge under a piece, from a figure's purse or else from the supply.
---@param piece Piece
---@param payer Piece?
function bases.raise(piece, payer)
  if payer then figures.pay(payer, 1) end
  piece.base = piece.base + 1
  core.log("{1} on {2} now stands on {3} grudges.", piece, piece.at, piece.base)
end

---For the `run` of a rule after `damage`: a piece that survives loses grudges from its base in place of wounds.
---@param it { to: Piece }
function bases.wear_down(it)
  local piece = it.to
  if piece.at then
    piece.base, piece.wounds = piece.base - piece.wounds, 0
  end
end

return bases
