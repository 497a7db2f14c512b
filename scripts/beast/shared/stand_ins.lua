-- Stand-ins: lesser hunters that have no turn, and play a leader's cards from their own location.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local rules = require "stdlib.rules"
local upgrades = require "beast.rules.upgrades"

local stand_ins = {}

---Declares a kind of stand-in, and gives the filter for it. It counts as a hunter, but is no figure.
---@param name string
---@param parts { health: integer, glyph: string, plural: string? }
---@return Filter
function stand_ins.kind(name, parts)
  local defaults = { being = true, hunter = true, person = true, role = "hunter", habitat = "settlement" }
  defaults.printed_health, defaults.glyph, defaults.colour = parts.health, parts.glyph, "cyan"
  return pieces.kind(name, defaults, parts.plural)
end

---Inside a function, brings one onto the map. It shares the leader's cards and grudges.
---@param kind Filter
---@param where Place
---@param leader Piece
---@param cause Cause
function stand_ins.enlist(kind, where, leader, cause)
  -- It must be able to act before any rule hears of it.
  local added = core.add_piece(pieces.kind_of(kind, "`enlist`"), where)
  added.origin, added.seat, added.team = where, leader.seat, leader.team
  added.hand, added.spent, added.purse = leader.hand, leader.spent, leader
  core.log("{1} appears on {2}.", added, where)
  events.raise(placement, { of = added, at = where, with = cause.name })
end

---For a rule before `play` or `act`: the leader may have a stand-in do it, with the leader's upgrades.
---@param it { by: Piece }
---@param cause Cause
function stand_ins.offer(it, cause)
  local leader = it.by
  local others = lists.filter(core.pieces "hunter", function(other) return other.purse == leader end)
  local actor = choosing.one(leader, lists.extend({ leader }, others), "who does it?", { name = cause.name })
  if not actor or actor == leader then return end
  core.log("{1} on {2} stands in for {3}.", actor, actor.at, leader)
  it.by, actor.upgrades = actor, leader.upgrades
  for _, name in ipairs(leader.upgrades) do
    if upgrades.by_name[name].is_rule and rules.is_personal(name) then rules.switch(name, actor, true) end
  end
end

return stand_ins
