-- Habitat tokens.

local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local data = require "beast.data"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local supplies = require "beast.rules.supplies"
local text = require "stdlib.text"

local habitats = {}

---@return integer
local function tokens_in_use() return #core.places "token" end

function habitat_change.happens(it)
  local place = it.at
  it.cancelled = not place.token and supplies.left("habitat token", tokens_in_use) == 0
  if it.cancelled then return end
  for _, habitat in ipairs(data.HABITATS) do
    place[habitat] = habitat == it.into or nil
  end
  place.token = it.into
end

function transform.happens(it)
  local into, changed = (it.by.owner or it.by).habitat, {}
  for _, place in ipairs(it.places) do
    if events.raise(habitat_change, { by = it.by, at = place, into = into, with = it.with }) then
      changed[#changed + 1] = place
    end
  end
  it.places, it.cancelled = changed, not changed[1]
  if changed[1] then core.log("{1} transforms {2} into {3}.", it.by, changed, into) end
end

---Turns places into a piece's own habitat. The caller has dealt with what that tells of a hidden piece.
---@param me Piece
---@param places Place[]
---@param cause Cause
---@return boolean
function habitats.transform(me, places, cause)
  return events.raise(transform, { by = me, places = places, with = cause.name })
end

---@param me Piece
---@return string
local function giveaway(me) return me.hidden and "this shows where you are" or "into " .. (me.owner or me).habitat end

---@param where Filter|string|integer
function transform.effect(where)
  local places = filters.from(where, "place", "`transform`")
  return effects.new {
    text = ("transform %s%s"):format(places.one == places.many and "" or "every ", places.one),
    gist = { deed = "transform", where = places },
    on_map = true,
    hint = places.reach and giveaway or nil,
    run = function(me, cause)
      if places.reach then hiding.is_near(me, me.at, 0) end
      return habitats.transform(me, places:all(me), cause)
    end,
  }
end

---An effect: choose up to so many such locations, and transform them.
---@param count integer
---@param where Filter
---@return Effect
function transform_up_to(count, where)
  where = filters.from(where, "place", "`transform_up_to`")
  local these = text.some(checks.count(count, "`transform_up_to`"), where.one, where.many)
  local gist = { deed = "transform", where = where, most = count }
  return effects.new {
    text = (count > 1 and "transform up to " or "transform ") .. these,
    gist = gist,
    asks = true,
    on_map = true,
    run = function(me, cause)
      local chosen = {}
      local optional = { name = cause.name, optional = true }
      choosing.several(
        me,
        count,
        where,
        "transform which location?",
        optional,
        function(place) chosen = lists.with(chosen, place) end,
        gist
      )
      return chosen[1] ~= nil and habitats.transform(me, chosen, cause)
    end,
  }
end

---An effect: each such location gets a token of this habitat, whatever your own is, and nobody has transformed it.
---@param habitat Filter|string
---@param where Filter|Place|string|integer
---@return Effect
function lay_token(habitat, where)
  habitat = pieces.habitat_from(checks.sort(habitat, "string|filter", "`lay_token`"))
  local places = filters.from(where, "place", "`lay_token`")
  return effects.new {
    text = ("put %s token on %s"):format(text.a(habitat), filters.each_of(places)),
    for_nobody = true,
    run = function(me, cause)
      if places.reach then hiding.is_near(me, me.at, 0) end
      local covered = lists.filter(
        places:all(me),
        function(place) return events.raise(habitat_change, { at = place, into = habitat, with = cause.name }) end
      )
      if covered[1] then core.log("{1} token is laid on {2}.", text.capital(text.a(habitat)), covered) end
    end,
  }
end

return habitats
