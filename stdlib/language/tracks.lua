-- Tracks: counters with a top, and with thresholds that each give something once.

local asking = require "stdlib.asking"
local aims = require "stdlib.bots.aims"
local checks = require "stdlib.checks"
local contracts = require "stdlib.contracts"
local core = require "stdlib.core"
local counters = require "stdlib.language.counters"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local endings = require "stdlib.endings"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

---What the next threshold is worth to a bot that would gain by it. A win is worth 100.
local USUAL_WORTH = 15

---@class TrackParts
---@field per ("team"|"piece")? Each has its own. By default, all share one.
---@field start integer? By default, 0.
---@field top integer? It goes no higher. By default, it has no limit.
---@field icon string? For the scene, as named at game-icons.net.
---@field flavour string?
---@field [integer] { at: integer, gets: Effect|Effect[], to: Filter? } A threshold. Its effects go to whoever moved the track there, or to `to`, which is read for them: `friend` is their whole team.

---@alias Threshold { at: integer, gets: Effect, to: Filter?, text: string }

---@param given table
---@param parts TrackParts
---@return Threshold
local function threshold_from(given, parts)
  checks.fields(given, { at = "number", gets = "effect|table", to = "filter" }, "A threshold")
  local at, gets = checks.count(given.at, "A threshold's `at`"), effects.from(given.gets, "A threshold's `gets`")
  if at <= (parts.start or 0) or at > (parts.top or at) then
    checks.fail("The track can never rise to %d. A threshold lies above its `start`, and not above its `top`.", at)
  end
  local to = given.to and filters.from(given.to, "piece", "`to`")
  return {
    at = at,
    gets = gets,
    to = to,
    text = ("for %s, %s"):format(to and filters.each_of(to) or "whoever moves it there", gets.text),
  }
end

---@param it Threshold
---@param mover Piece?
---@param name string
local function pay(it, mover, name)
  if not (it.to or mover or it.gets.for_nobody) then
    checks.fail("Nobody has moved '%s' to %d, so that threshold needs `to`.", name, it.at)
  end
  for _, recipient in ipairs(it.to and it.to:all(mover) or { mover or false }) do
    it.gets.run(recipient or nil, { name = name })
  end
end

---The pieces that stand for those who have a marker on the track.
---@param per string?
---@return Piece[]
local function runners(per)
  local found = {}
  for _, it in ipairs(core.all_pieces "seat") do
    local is_known = per ~= "piece" and lists.find(found, function(other) return other.seat.team == it.seat.team end)
    found[#found + 1] = not is_known and it or nil
  end
  return found
end

---Shows the next threshold among the goals, and has bots work towards one that gives to whoever reaches it.
---@param it Counter
---@param coming fun(piece: Piece?): Threshold?
local function show_progress(it, coming)
  endings.show_goals(function()
    local goals = {}
    for _, piece in ipairs(it.scope and runners(it.scope) or { false }) do
      local ahead = coming(piece or nil)
      local side = not piece and "All"
        or it.scope == "team" and text.capital(asking.seat_of(piece).team)
        or tostring(piece)
      goals[#goals + 1] = ahead and endings.goal(side, ahead.text, it:reaches(ahead.at), piece or nil)
    end
    return goals
  end)
  aims.add_source(function(to)
    for _, piece in ipairs(runners(it.scope or nil)) do
      local ahead = coming(piece)
      if ahead and not ahead.to then aims.add(to, piece, it:reaches(ahead.at), USUAL_WORTH, true) end
    end
  end)
end

---@param parts TrackParts
---@param thresholds Threshold[]
---@return Line[]
local function lines_of(parts, thresholds)
  local whose = parts.per and "on which each " .. parts.per .. " has a marker" or "that all share"
  local top = parts.top and (", and goes up to %d"):format(parts.top) or ""
  local lines = { { text = ("A track %s. It starts at %d%s."):format(whose, parts.start or 0, top) } }
  for _, it in ipairs(thresholds) do
    table.insert(lines, { lead = ("On first reaching %d:"):format(it.at), text = it.text })
  end
  return lines
end

---Declares a counter that never falls below 0, and whose thresholds each give something the first time that they are
---reached: `local fame = track "fame" { per = "team", top = 6, { at = 3, gets = move(1) } }`.
---@param name string
---@return fun(parts: TrackParts): Counter
function track(name)
  checks.at_top "track"
  checks.sort(name, "string", "`track`")
  return function(parts)
    local sorts = { "table", per = "string", start = "number", top = "number", icon = "string", flavour = "string" }
    checks.fields(parts, sorts, "A track")
    if parts.per and parts.per ~= "team" and parts.per ~= "piece" then
      checks.fail('`per` takes "team" or "piece", not \'%s\'.', parts.per)
    end
    local start, top = checks.count(parts.start or 0, "`start`"), parts.top and checks.count(parts.top, "`top`")
    local declared, highest = counter(name), counter("highest " .. name):unlisted()
    for _, it in ipairs { declared, highest } do
      if parts.per then it["per_" .. parts.per](it) end
      it:starting_at(start)
    end
    local thresholds = lists.map(parts, function(given) return threshold_from(given, parts) end)
    table.sort(thresholds, function(one, other) return one.at < other.at end)
    checks.declare("cause", name)
    declared.top = top

    function declared.on_change(wanted, piece)
      local value, best = math.max(0, math.min(wanted, top or wanted)), highest:value(piece)
      if value == declared:value(piece) then return end
      counters.store(declared, value, piece)
      counters.announce(declared, piece)
      highest:set(math.max(best, value), piece)
      for _, it in ipairs(thresholds) do
        if best < it.at and it.at <= value then pay(it, piece, name) end
      end
    end

    show_progress(declared, function(piece)
      return lists.find(thresholds, function(it) return it.at > highest:value(piece) end)
    end)
    display.look(name, { icon = parts.icon, flavour = parts.flavour })
    contracts.add_part(text.capital(name), function() return lines_of(parts, thresholds) end)
    return declared
  end
end
