-- The words that put pieces on the map, and take them off.

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local peering = require "stdlib.peering"
local pieces = require "beast.words.pieces"
local text = require "stdlib.text"

---Inside a function, brings a new piece of this kind onto a location, and gives it. A summon needs its owner.
---@param kind Filter
---@param where Place
---@param cause (Cause|string)?
---@param owner Piece?
---@return Piece
function create(kind, where, cause, owner)
  local name = kind == summons and owner and owner.summon_kind or pieces.kind_of(kind, "`create`")
  return board.add(name, checks.sort(where, "place", "`create`"), owner, effects.cause_from(cause))
end

---An effect: new pieces appear on each such location, as in `add(2, farmer, 19)`.
---@param count integer
---@param kind Filter
---@param where Filter|Place|string|integer
---@return Effect
function add(count, kind, where)
  local name, places = pieces.kind_of(kind, "`add`"), filters.from(where, "place", "`add`")
  local these = text.some(checks.count(count, "`add`"), kind.one, kind.many)
  return effects.new {
    text = ("put %s on %s"):format(these, filters.each_of(places)),
    for_nobody = true,
    run = function(me, cause)
      for _, place in ipairs(peering.picked(me, places)) do
        for _ = 1, count do
          board.add(name, place, nil, cause)
        end
      end
    end,
  }
end

---An effect: choose such a location, and a new piece of this kind appears there.
---@param kind Filter
---@param where Filter
---@return Effect
function add_one(kind, where)
  local name, places = pieces.kind_of(kind, "`add_one`"), filters.from(where, "place", "`add_one`")
  local words = ("put %s where?"):format(text.a(name))
  return effects.new {
    text = ("put %s on %s"):format(text.a(name), text.a(places.one)),
    asks = true,
    run = function(me, cause)
      local spot = choosing.one(me, places:all(me), words, cause, places.reach)
      return spot ~= nil and board.add(name, spot, nil, cause)
    end,
  }
end

---An effect: all such pieces leave the game. They do not count as dead.
---@param which Filter
---@return Effect
function remove_every(which)
  which = filters.from(which, "piece", "`remove_every`")
  return effects.new {
    text = "remove every " .. which.one,
    for_nobody = true,
    run = function(me)
      for _, found in ipairs(peering.picked(me, which)) do
        core.put(found, nil)
      end
      core.log("Every {1} is removed.", which.one)
    end,
  }
end
