-- What places are worth: to stand on, to bring a piece to, and to transform. The study supposes each in turn.
-- Most contracts' goals have nothing to do with places, and then none of this runs.

local actions = require "beast.rules.actions"
local aims = require "stdlib.bots.aims"
local core = require "stdlib.core"
local events = require "stdlib.events"
local habitats = require "beast.rules.habitats"
local lists = require "stdlib.lists"
local probing = require "beast.bot.probing"
local suppose = require "stdlib.bots.suppose"

local spots = {}

---@alias Worths table<Place, number> A place that is missing is worth nothing.

local PROBE = { name = "Setup" }
local NEGLIGIBLE = 0.3

---An action that can be taken only on some places is probably there for a reason.
local CURIOSITY = 3

---Keeps what stands out from the worth that most places have.
---@param found number[] In the order of the places.
---@return Worths?
local function outstanding(found)
  local sorted, kept = table.clone(found), nil
  table.sort(sorted)
  local usual = sorted[math.ceil(#sorted / 2)]
  for nth, place in ipairs(core.places()) do
    if math.abs(found[nth] - usual) > NEGLIGIBLE then
      kept = kept or {}
      kept[place] = found[nth] - usual
    end
  end
  return kept
end

---@param to Worths?
---@param more Worths?
---@return Worths?
local function sum(to, more)
  if not to then return more end
  for place, worth in pairs(more or {}) do
    to[place] = (to[place] or 0) + worth
  end
  return to
end

---One piece of each kind that can be moved. A kind of summon that is not out yet is made up.
---@return { kind: string, piece: Piece?, owner: Piece? }[]
local function movers()
  local found, seen = {}, {}
  for _, piece in ipairs(core.pieces "being") do
    if not seen[piece.kind] then found[#found + 1] = { kind = piece.kind, piece = piece } end
    seen[piece.kind] = true
  end
  for _, owner in ipairs(core.pieces "summon_kind") do
    if not seen[owner.summon_kind] then found[#found + 1] = { kind = owner.summon_kind, owner = owner } end
  end
  return found
end

---@param study Study
---@param open Aim[]
local function probe_standing(study, open)
  for _, mover in ipairs(movers()) do
    local piece, owner = mover.piece, mover.owner
    local function make_up()
      if not owner then return end
      piece = core.add_piece(mover.kind, nil)
      piece.owner, piece.team = owner, owner.team
    end
    local function on_each_place()
      return lists.map(core.places(), function(place)
        core.put(piece --[[@as Piece]], place)
        return aims.progress(open)
      end)
    end
    local progress = suppose("", make_up, on_each_place)
    for team, view in pairs(progress and study.teams or {}) do
      view.spots[mover.kind] = outstanding(lists.map(progress, function(it) return aims.lead(it, team) end))
    end
  end
end

---@param study Study
---@param me Piece
---@param deed fun(place: Place)
---@return number[]
local function on_each_place(study, me, deed)
  return lists.map(core.places(), function(place)
    return probing.gain(study, me, function() deed(place) end)
  end)
end

---@param study Study
---@param me Piece
---@return Worths?
local function probe_arriving(study, me)
  local from = me.at
  return outstanding(on_each_place(study, me, function(place)
    core.put(me, from)
    if place ~= from then events.raise(arrival, { of = me, from = from, at = place }) end
  end))
end

---@param study Study
---@param me Piece
---@param it Action
---@return Worths?
local function probe_action(study, me, it)
  local function where_it_is_open()
    return lists.map(core.places(), function(place)
      core.put(me, place)
      return it.when.holds(me)
    end)
  end
  local is_open = suppose(me.team, function() end, where_it_is_open)
  if not is_open or not table.find(is_open, true) or not table.find(is_open, false) then return nil end
  local found = {}
  for nth, place in ipairs(core.places()) do
    local gain = is_open[nth]
      and probing.gain(study, me, function()
        core.put(me, place)
        it.gets.run(me, { name = it.name })
      end)
    found[nth] = gain and gain >= 0 and gain + CURIOSITY or 0
  end
  return outstanding(found)
end

---@param study Study
---@param me Piece
---@param is_open_ended boolean
local function probe_figure(study, me, is_open_ended)
  local view, kind = study.teams[me.team], me.kind
  if probing.has_own_rules(arrival) then view.spots[kind] = probe_arriving(study, me) or view.spots[kind] end
  for _, it in ipairs(actions.all) do
    if it.when and it.name ~= "Trade" and (not it.who or it.who.test(me, me)) then
      view.spots[kind] = sum(view.spots[kind], probe_action(study, me, it))
    end
  end
  if view.grounds[me.habitat] == nil and (is_open_ended or probing.has_own_rules(transform, habitat_change)) then
    local function transform_it(place) habitats.transform(me, { place }, PROBE) end
    view.grounds[me.habitat] = outstanding(on_each_place(study, me, transform_it)) or false
  end
end

---@param study Study
function spots.probe(study)
  local open = lists.filter(study.aims, function(aim) return aim.is_open_ended end)
  if open[1] then probe_standing(study, open) end
  for _, me in ipairs(core.pieces "figure") do
    if study.teams[me.team] and not me.seat.scripted then probe_figure(study, me, open[1] ~= nil) end
  end
end

return spots
