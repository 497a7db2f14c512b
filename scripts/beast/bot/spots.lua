-- What places are worth: to stand on, to bring a piece to, and to transform. The study probes each in turn.
-- Most contracts' goals have nothing to do with places, and then none of this runs.

local aims = require "stdlib.bots.aims"
local chains = require "beast.bot.chains"
local core = require "stdlib.core"
local events = require "stdlib.events"
local habitats = require "beast.rules.habitats"
local lists = require "stdlib.lists"
local policy = require "stdlib.bots.policy"
local probing = require "beast.bot.probing"

local spots = {}

---@alias Worths table<Place, number> A place that is missing is worth nothing.

---One kind of probe, over the whole map.
---@class Sweep
---@field worths Worths How far each place's worth is from the median, where that is not negligible.
---@field places Place[] The places that stood out at dawn, followed by one ordinary place to compare them with.

local PROBE = { name = "Setup" }
local NEGLIGIBLE = 0.3
local NOTHING = table.freeze { worths = table.freeze {}, places = table.freeze {} }

---Later in the day, a sweep is repeated only if so few places stood out.
local FEW = 9

---A bonus for the places where a restricted action can be taken, since such an action is probably useful.
local ACTION_BONUS = 3

---@param places Place[]
---@param found number[]
---@param usual number
---@return Worths
local function outstanding(places, found, usual)
  local worths = {}
  for nth, place in ipairs(places) do
    if math.abs(found[nth] - usual) > NEGLIGIBLE then worths[place] = found[nth] - usual end
  end
  return worths
end

---@param probe fun(places: Place[]): number[]?
---@return Sweep
local function sweep_the_map(probe)
  local places = core.places()
  local found = probe(places)
  if not found then return NOTHING end
  local sorted = table.clone(found)
  table.sort(sorted)
  local usual = sorted[math.ceil(#sorted / 2)]
  local worths = outstanding(places, found, usual)
  local notable = lists.filter(places, function(place) return worths[place] end)
  return { worths = worths, places = notable[1] and lists.with(notable, places[table.find(found, usual)]) or {} }
end

---@param was Sweep
---@param probe fun(places: Place[]): number[]?
---@param also Place[]? What to probe if nothing stood out before.
---@return Sweep
local function sweep_again(was, probe, also)
  local places = not was.places[1] and also or was.places
  local found = places[1] and #places <= FEW and probe(places)
  return found and { worths = outstanding(places, found, found[#found]), places = places } or was
end

---@alias Sweeper fun(name: string, probe: (fun(places: Place[]): number[]?), how: { also: Place[]?, is_fickle: boolean? }?): Worths

---@param study Study
---@param earlier Study? An earlier study of the same day.
---@return Sweeper
local function sweeper(study, earlier)
  return function(name, probe, how)
    local was = earlier and earlier.sweeps[name]
    -- Places can come to matter when the aims are new ones, or when the terms of an action are met.
    local is_comparable = earlier and #earlier.aims == #study.aims and not (how and how.is_fickle)
    study.sweeps[name] = study.sweeps[name]
      or probing.is_out_of_time() and (was or NOTHING)
      or was and is_comparable and sweep_again(was, probe, how and how.also)
      or sweep_the_map(probe)
    return study.sweeps[name].worths
  end
end

---@param to table<string, Worths>
---@param key string
---@param more Worths
local function add(to, key, more)
  for place, worth in pairs(more) do
    to[key] = to[key] or {}
    to[key][place] = (to[key][place] or 0) + worth
  end
end

---Gives each Beast one more summon, so that there is one to move.
local function make_up_summons()
  for _, owner in ipairs(core.pieces "summon_kind") do
    local made = core.add_piece(owner.summon_kind, owner.at)
    made.owner, made.team = owner, owner.team
  end
end

---For each kind of piece, one of them and the aims that look at where it stands.
---@param open Aim[]
---@return { kind: string, piece: Piece, aims: Aim[] }[]
local function movers(open)
  local found = {}
  core.pieces_read()
  for _, aim in ipairs(open) do
    aim.lacks(aim.you)
    for _, piece in ipairs((core.pieces_read())) do
      local mover = lists.find(found, function(other) return other.kind == piece.kind end)
      if not mover and piece.last_seen and core.is(piece, "being") then
        found[#found + 1] = { kind = piece.kind, piece = piece, aims = { aim } }
      elseif mover and mover.aims[#mover.aims] ~= aim then
        table.insert(mover.aims, aim)
      end
    end
    core.pieces_read()
  end
  return found
end

---@param study Study
---@param sweep Sweeper
---@param open Aim[]
local function probe_standing(study, sweep, open)
  for _, mover in ipairs(policy.suppose("", make_up_summons, function() return movers(open) end) or {}) do
    local progress = {}
    local function measure(places)
      for _, place in ipairs(places) do
        if probing.is_out_of_time() then return false end
        core.put(mover.piece, place)
        progress[place] = progress[place] or aims.progress(mover.aims)
      end
      return true
    end
    for team, team_study in pairs(study.teams) do
      local function probe(places)
        if not policy.suppose("", make_up_summons, function() return measure(places) end) then return nil end
        return lists.map(places, function(place) return aims.lead(progress[place], team) end)
      end
      add(team_study.spots, mover.kind, sweep(("%s stands, for %s"):format(mover.kind, team), probe))
    end
  end
end

---@param study Study
---@param me Piece
---@return fun(places: Place[]): number[]
local function arriving(study, me)
  local from = me.at
  return function(places)
    return lists.map(places, function(place)
      local function put() core.put(me, place) end
      local function arrive()
        core.put(me, from)
        events.raise(arrival, { of = me, from = from, at = place })
      end
      -- Subtract the worth of merely standing there, which `probe_standing` counts.
      local gain = probing.gain(study, me, arrive)
      return gain ~= 0 and gain - probing.gain(study, me, put) or 0
    end)
  end
end

---@param study Study
---@param me Piece
---@return fun(places: Place[]): number[]
local function waiting(study, me)
  return function(places)
    return lists.map(places, function(place)
      return select(3, probing.gain(study, me, function() core.put(me, place) end)) or 0
    end)
  end
end

---@param study Study
---@param me Piece
---@param it Action
---@return fun(places: Place[]): number[]?
local function acting(study, me, it)
  local function is_open_on(place)
    core.put(me, place)
    return it.when.holds(me)
  end
  return function(places)
    local is_open = policy.suppose(me.team, function() end, function() return lists.map(places, is_open_on) end)
    if not is_open or not table.find(is_open, false) then return nil end
    local found = {}
    for nth, place in ipairs(places) do
      local gain = is_open[nth]
        and probing.gain(study, me, function()
          core.put(me, place)
          it.gets.run(me, { name = it.name })
        end)
      found[nth] = gain and gain >= 0 and gain + ACTION_BONUS or 0
    end
    return found
  end
end

---@param study Study
---@param me Piece
---@return fun(places: Place[]): number[]?
local function transforming(study, me)
  ---The piece is put on the place first, since a goal may need it to stand on its new habitat.
  ---@param places Place[]
  ---@param place Place
  local function gain(places, place)
    local function stand() core.put(me, place) end
    local with = probing.gain(study, me, function()
      stand()
      habitats.transform(me, places, PROBE)
    end)
    return with ~= 0 and with - probing.gain(study, me, stand) or 0
  end
  return function(places)
    local prey = core.pieces "animal"[1]
    if #places > FEW and gain(places, prey and prey.at or me.at) == 0 then return nil end
    return lists.map(places, function(place) return core.is(place, me.habitat) and 0 or gain({ place }, place) end)
  end
end

---@param study Study
---@param sweep Sweeper
---@param me Piece
---@param is_open_ended boolean
local function probe_figure(study, sweep, me, is_open_ended)
  local team_study, who = study.teams[me.team], ("%s's %s"):format(me.team, me.role)
  if probing.has_own_rules(arrival) then
    add(team_study.spots, me.kind, sweep(who .. " arrives", arriving(study, me)))
  end
  if team_study.drift then add(team_study.spots, me.kind, sweep(who .. " waits", waiting(study, me))) end
  for _, it in ipairs(chains.actions_of(me)) do
    if it.when then
      add(
        team_study.spots,
        me.kind,
        sweep(("%s takes %s"):format(who, it.name), acting(study, me, it), { is_fickle = true })
      )
    end
  end
  if not team_study.grounds[me.habitat] and (is_open_ended or probing.has_own_rules(transform, habitat_change)) then
    local name = ("%s makes %s"):format(who, me.habitat)
    add(team_study.grounds, me.habitat, sweep(name, transforming(study, me), { also = study.contested }))
    study.contested = study.contested or study.sweeps[name].places[1] and study.sweeps[name].places
  end
end

---@param study Study
---@param earlier Study? An earlier study of the same day.
function spots.probe(study, earlier)
  local sweep = sweeper(study, earlier)
  local open = lists.filter(study.aims, function(aim) return not aim.changes_on end)
  for _, me in ipairs(core.pieces "figure") do
    if study.teams[me.team] and not me.seat.scripted then probe_figure(study, sweep, me, open[1] ~= nil) end
  end
  if open[1] then probe_standing(study, sweep, open) end
end

return spots
