-- Deputies: lesser hunters that have no turn, and share a leader's cards and grudges. Requiring it changes nothing.

local core = require "stdlib.core"
local events = require "stdlib.events"
local pieces = require "beast.words.pieces"

local deputies = {}

---Declares a kind of deputy, and gives the filter for it. It counts as a hunter, but is no figure.
---@param name string
---@param parts { health: integer, glyph: string, plural: string? }
---@return Filter
function deputies.kind(name, parts)
  local defaults = { being = true, hunter = true, person = true, role = "hunter", habitat = "settlement" }
  defaults.printed_health, defaults.glyph, defaults.colour = parts.health, parts.glyph, "cyan"
  return pieces.kind(name, defaults, parts.plural)
end

---Inside a function, brings a deputy of this kind onto the map, for a leader.
---@param kind Filter
---@param where Place
---@param leader Piece
---@param cause Cause
function deputies.enlist(kind, where, leader, cause)
  -- Give it its seat and hand before the event is raised, since a rule on that event may have it act.
  local added = core.add_piece(pieces.kind_of(kind, "`enlist`"), where)
  added.origin, added.seat, added.team = where, leader.seat, leader.team
  added.hand, added.spent, added.purse = leader.hand, leader.spent, leader
  core.log("{1} appears on {2}.", added, where)
  events.raise(placement, { of = added, at = where, with = cause.name })
end

return deputies
