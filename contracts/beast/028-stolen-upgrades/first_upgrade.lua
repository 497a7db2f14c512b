-- The hunter chooses an upgrade before a corner, and one that acts once would do nothing off the map.

local events = require "stdlib.events"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"

---@class (partial) Piece
---@field ordered { upgrade: string, paid: integer }? The purchase that waits until it is on the map.

things.fields("piece", { ordered = false })

rule "An upgrade that the hunter buys at setup, and that acts at once, waits until the hunter is on the map" {
  instead_of = purchase { by = hunter },
  when = function(it) return not it.by.at and upgrades.by_name[it.upgrade].now ~= nil end,
  run = function(it)
    it.by.ordered = { upgrade = it.upgrade, paid = it.paid }
    announce("{1} chooses {2}.", it.by, it.upgrade)
  end,
}

step "Deliver the first upgrade" {
  after = "Place the hunters",
  run = function()
    local buyer = hunter:all()[1]
    local ordered = buyer.ordered
    if not ordered then return end
    buyer.ordered = nil
    events.raise(purchase, { by = buyer, upgrade = ordered.upgrade, paid = ordered.paid })
  end,
}
