-- Locations that a side can claim, and holds until another does.

local aims = require "stdlib.bots.aims"
local checks = require "stdlib.checks"
local contracts = require "stdlib.contracts"
local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local patterns = require "stdlib.patterns"
local rules = require "stdlib.rules"
local text = require "stdlib.text"
local things = require "stdlib.things"

local claims = {}

---What standing on a location that it could claim is worth to a bot. A win is worth 100.
local USUAL_WORTH = 15

---@class ClaimableParts
---@field on Filter|string|integer|(string|integer)[] The locations.
---@field by Filter? Who can claim one, with `.take` too. By default, any Beast or hunter.
---@field after (Pattern|Event|false)? Whoever acts then, standing there in the open, claims it. By default, `turn_end`. With `false`, only the effect `.take` does.
---@field costs integer? Claiming one is then a choice, and costs so many grudges.
---@field gets (Effect|Effect[])? For whoever claims one.
---@field plural string?
---@field glyph string? One character, for the map.
---@field icon string? For the scene, as named at game-icons.net.
---@field flavour string?

---@class Claimable
---@field places Filter All of them.
---@field yours Filter Those that your team holds.
---@field theirs Filter Those that another team holds.
---@field unclaimed Filter
---@field take Effect Claim the one that you stand on. That shows where you are.

---@type table<string, { field: string, where: string, places: Filter, glyph: string, icon: string, gets: Effect? }>
local by_name = {}

---@param team string|false
---@return string
local function colour_of(team) return team == "hunters" and "orange" or team and "purple" or "grey" end

function claim.happens(it)
  local kind = by_name[it.what]
  it.at[kind.field] = (it.by.controller or it.by).team
  core.log("{1} claims the {2} on {3}.", it.by, it.what, it.at)
  if kind.gets then kind.gets.run(it.by.owner or it.by, { name = it.what }) end
end

---@param name string
---@param open Filter
---@param by Filter
---@return Effect
local function taking(name, open, by)
  return effects.new {
    text = ("claim the %s on your location"):format(name),
    on_map = true,
    possible = function(me) return by.test(me, me) and (me.hidden or open.test(me.at, me)) end,
    run = function(me, cause)
      if not by.test(me, me) or not disclose(me, function(spot) return open.test(spot, me) and true end) then
        return false
      end
      hiding.is_near(me, me.at, 0)
      return events.raise(claim, { by = me, at = me.at, what = name, with = cause.name })
    end,
  }
end

---@param name string
---@param parts ClaimableParts
---@param moment Pattern?
---@return Line[]
local function lines_of(name, parts, moment)
  local it, who = by_name[name], text.capital(text.a((parts.by or figure).one))
  local how = moment and ("by standing there in the open at each %s"):format(tostring(moment))
    or "where a card or an action says so"
  local price = parts.costs and ", for " .. text.some(parts.costs, "grudge") or ""
  return {
    { lead = "Where:", text = it.where },
    { text = ("%s claims one %s%s. Their side holds it until another claims it."):format(who, how, price) },
    it.gets and { lead = "For claiming one:", text = it.gets.text },
  }
end

---Declares locations that a side can claim: `local shrines = claimable "shrine" { on = either(7, 22) }`. Then
---`number_of(shrines.yours)` counts yours. It also has the filters `.places`, `.theirs` and `.unclaimed`, and the effect
---`.take`.
---@param name string
---@return fun(parts: ClaimableParts): Claimable
function claimable(name)
  checks.at_top "claimable"
  checks.sort(name, "string", "`claimable`")
  return function(parts)
    local sorts = {
      on = "filter|string|number|table",
      costs = "number",
      by = "filter",
      after = "pattern|event|boolean",
      gets = "effect|table",
    }
    sorts.plural, sorts.glyph, sorts.icon, sorts.flavour = "string", "string", "string", "string"
    checks.fields(parts, sorts, "`claimable`")
    checks.once(("the claimable '%s'"):format(name), "Give this one another name.")
    checks.declare("claimable", name)
    checks.declare("cause", name)
    local field, many, by =
      "holder of " .. name, parts.plural or name .. "s", filters.from(parts.by or figure, "piece", "`by`")
    local on = checks.sort_of(parts.on) == "table" and either(table.unpack(parts.on --[[@as table]])) or parts.on
    local where = filters.from(on, "place", "`on`")
    local places = where:called(name, many)
    things.fields("place", { [field] = false })
    local gets = parts.gets and effects.from(parts.gets, "`gets`")
    by_name[name] = {
      field = field,
      where = filters.each_of(where),
      places = places,
      glyph = parts.glyph or "⚑",
      icon = parts.icon or "flying-flag",
      gets = gets,
    }

    local yours = places:where(function(it, you) return you and it[field] == you.team end)
    local unclaimed, open = places:where(function(it) return not it[field] end), places:except(yours)
    local take = taking(name, open, by)
    if parts.costs then take = for_grudges(checks.count(parts.costs, "`costs`"), take) end
    local moment = parts.after ~= false and patterns.from(parts.after or turn_end, "`after`") or nil
    if moment and not moment.subject.actor then
      checks.fail("Nobody acts in `%s`, so nobody could claim.", moment.subject.name)
    end
    if moment then
      rules.define_unlisted("Claiming " .. many, {
        after = moment,
        when = function(_, me) return me and me.team and me.at and not me.hidden end,
        run = function(_, me) effects.perform(take, me, { name = name, optional = parts.costs ~= nil }) end,
      })
    end
    local arrived, claimants = standing_on(open), by:revealed()
    aims.add_source(function(to)
      for _, it in ipairs(claimants:all()) do
        if it.seat then aims.add(to, it, arrived, USUAL_WORTH, true) end
      end
    end)
    display.look(name, { icon = by_name[name].icon, flavour = parts.flavour })
    contracts.add_part(text.capital(name), function() return lines_of(name, parts, moment) end)
    return {
      places = places,
      yours = yours:called(name .. " held", many .. " held"),
      theirs = open:except(unclaimed):called(name .. " of another side", many .. " of another side"),
      unclaimed = unclaimed:called("unclaimed " .. name, "unclaimed " .. many),
      take = take,
    }
  end
end

---@param name string
---@param where Place
---@return string
local function state_of(name, where)
  local holder = where[by_name[name].field]
  return ("%s (%s)"):format(name, holder and "held by " .. holder or "unclaimed")
end

---What the scene shows on a location.
---@param where Place
---@return Badge[]
function claims.badges(where)
  local badges = {}
  for _, name in ipairs(lists.keys(by_name)) do
    local it = by_name[name]
    badges[#badges + 1] = it.places.test(where)
        and { name = state_of(name, where), icon = it.icon, colour = colour_of(where[it.field]) }
      or nil
  end
  return badges
end

---What the map of a terminal shows.
---@return { place: Place, symbol: string, colour: string?, name: string }[]
function claims.marks()
  local marks = {}
  for _, name in ipairs(lists.keys(by_name)) do
    local it = by_name[name]
    for _, where in ipairs(it.places:all()) do
      table.insert(
        marks,
        { place = where, symbol = it.glyph, colour = colour_of(where[it.field]), name = state_of(name, where) }
      )
    end
  end
  return marks
end

display.panel("Claims", function()
  return lists.map(
    claims.marks(),
    function(it) return { lead = it.place.number .. ":", text = it.name, colour = it.colour } end
  )
end)

return claims
