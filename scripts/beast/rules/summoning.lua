-- Summons: placing one, or activating them all.

local asking = require "stdlib.asking"
local board = require "beast.rules.board"
local characters = require "beast.rules.characters"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local menus = require "stdlib.menus"
local pieces = require "beast.words.pieces"
local questions = require "stdlib.questions"
local supplies = require "beast.rules.supplies"
local text = require "stdlib.text"
local things = require "stdlib.things"

local summoning = {}

local RANGE = 2
summoning.RANGE = RANGE

---@class Piece
---@field special Effect A summon's own action.
---@field activation Effect

things.fields("piece", { special = false, activation = false })

---Gives a Beast's kind of summon another action of its own, as `summon_kind` does.
---@param character string
---@param action_name string
---@param action Effect|Effect[]
---@return Filter
function summoning.kind(character, action_name, action)
  local kind = assert(things.defaults("piece", character)).summon_kind
  return summon_kind(kind) { action = action_name, gets = action }
end

---An effect for a summon: move 1, attack, or use its own action.
activate = effects.new {
  text = "act",
  gist = { deed = "act" },
  asks = true,
  on_map = true,
  run = function(me, cause)
    local it = { by = me, with = cause.name }
    return events.raise(activation, it) and it.has_acted
  end,
}

function activation.happens(it)
  it.has_acted = it.by.activation.run(it.by, { name = it.with or nil, optional = true }) ~= false
end

---An effect for a summon: use its own action.
---@param name string What the card calls it.
---@return Effect
function summoning.special(name)
  return effects.new {
    text = name,
    asks = true,
    on_map = true,
    run = function(me, cause, chosen) return me.special.run(me, cause, chosen) end,
  }
end

---Inside a function, a Beast's summons on the map.
---@param owner Piece
---@return Piece[]
function summoning.of(owner)
  local all = core.pieces "summon"
  local own = table.create(#all)
  for nth = 1, #all do
    if all[nth].owner == owner then own[#own + 1] = all[nth] end
  end
  return own
end

---@param owner Piece
---@return integer
local function summons_in_use(owner) return #summoning.of(owner) end

---Inside a function, whether a Beast has a summon left to place.
---@param owner Piece
---@return boolean
function summoning.has_room(owner) return supplies.left("summon", summons_in_use, owner) > 0 end

---@param owner Piece
---@return Brood[]
local function broods_of(owner)
  local printed = characters.printed(owner.kind)
  return printed and printed.broods or {}
end

---"a wolf", or "a summon" for one that has several kinds.
---@param owner Piece
---@return string
local function a_summon_of(owner) return broods_of(owner)[2] and "a summon" or text.a(owner.summon_kind) end

---Has a player choose among several kinds of summon. Gives the one, and those on the map if they are all out.
---@param owner Piece
---@param cause Cause
---@param wanted string?
---@return string kind
---@return Piece[]? all_out
local function choose_kind(owner, cause, wanted)
  local broods = broods_of(owner)
  local names = lists.map(broods, function(brood) return brood.kind end)
  local query = { kind = "choice", text = choosing.text, words = "which summon?", cause = cause, options = names }
  local kind = wanted or asking.ask(owner, query)
  local out = lists.filter(summoning.of(owner), function(it) return it.kind == kind end)
  -- Whatever a rule adds to the supply may be of any kind.
  local extra = questions.answer(supply, { of = "summon", owner = owner }) - owner.summon_count
  local is_full = #out >= broods[table.find(names, kind)].count + math.max(0, extra) or not summoning.has_room(owner)
  return kind, is_full and (out[1] and out or summoning.of(owner)) or nil
end

---Places a summon. If all are out, one of them is taken up first.
---@param owner Piece
---@param place Place
---@param cause Cause
---@param wanted string? Its kind, if the owner has several and may not choose.
function summoning.place(owner, place, cause, wanted)
  local kind, all_out = owner.summon_kind, not summoning.has_room(owner) and summoning.of(owner) or nil
  if broods_of(owner)[2] then
    kind, all_out = choose_kind(owner, cause, wanted)
  end
  if all_out then
    local moved = choosing.one(owner, all_out, "all your summons are out: move which?", { name = cause.name })
    if not moved then return end
    core.log("{1} leaves {2}.", moved, moved.at)
    core.put(moved, nil)
  end
  board.add(kind, place, owner, cause)
end

---@param owner Piece
---@param cause Cause
local function activate_all(owner, cause)
  local waiting = summoning.of(owner)
  while waiting[1] do
    local next_up = choosing.one(owner, waiting, "which summon acts next?", { name = cause.name }, nil, activate.gist) --[[@as Piece]]
    activate.run(next_up, cause)
    waiting = lists.filter(waiting, function(it) return it ~= next_up and it.at end)
  end
end

---An effect: each of your summons acts, in the order that you choose.
activate_summons = effects.new {
  text = "activate all your summons",
  needs_summons = true,
  possible = function(me) return summoning.of(me)[1] end,
  run = activate_all,
}

---An amount: how many of your summons are not on the map.
summons_left = conditions.amount {
  one = "unused summon",
  many = "unused summons",
  of = function(you) return supplies.left("summon", summons_in_use, you) end,
}

local ACTIVATE = { id = "activate", verb = "activate", label = "Activate all your summons" }

---@param option Option
---@param query Query
---@return string
local function place_label(option, query)
  return ("Place %s on %s"):format(a_summon_of(query.who), menus.labels.place(option.place))
end

---Where a Beast may place a summon, as options. For a hidden one they are a secret.
---@param me Piece
---@return Option[]
function summoning.sites(me)
  local options, habitat = {}, me.habitat
  for _, place in ipairs(core.within(me.at, RANGE)) do
    local fits = core.is(place, habitat)
    if summon_place.is_adjusted then fits = questions.answer(summon_place, { by = me, at = place }) end
    if fits then options[#options + 1] = { place = place } end
  end
  return options
end

function summon.happens(it)
  local me, cause, options = it.by, it.cause, summoning.sites(it.by)
  if summoning.of(me)[1] then options[#options + 1] = ACTIVATE end
  local chosen = asking.offer(me, {
    kind = "summon",
    text = choosing.text,
    words = "summon",
    cause = cause,
    options = options,
    label = place_label,
    by_place = true,
    public = not me.hidden,
  }, not cause.optional)
  it.cancelled = not chosen
  if chosen == ACTIVATE then return activate_all(me, cause) end
  if not chosen then return end
  hiding.is_near(me, chosen.place, RANGE)
  summoning.place(me, chosen.place, cause)
end

---@param times integer
function summon.effect(times)
  return effects.new {
    text = checks.count(times, "`summon`") == 1 and "summon" or ("summon %d times"):format(times),
    gist = { deed = "summon", count = times },
    asks = true,
    on_map = true,
    run = function(me, cause)
      for _ = 1, me.summon_kind and times or 0 do
        if me.at then events.raise(summon, { by = me, with = cause.name, cause = cause }) end
      end
    end,
  }
end

---An effect: place so many summons on such locations, whatever their habitat and however far away.
---@param count integer
---@param where Filter|Place|string|integer
---@param kind Filter? Which of your kinds, if you have several. By default, you choose.
---@return Effect
function place_summons(count, where, kind)
  local name = kind and pieces.kind_of(kind, "`place_summons`")
  local these = text.some(checks.count(count, "`place_summons`"), name or "summon", kind and kind.many)
  local places = filters.from(where, "place", "`place_summons`")
  return effects.new {
    text = ("place %s on %s"):format(these, text.a(places.one)),
    needs_summons = true,
    asks = true,
    on_map = true,
    run = function(me, cause)
      local is_own = not name or lists.find(broods_of(me), function(brood) return brood.kind == name end)
      for _ = 1, me.summon_kind and is_own and count or 0 do
        local place = choosing.one(
          me,
          places:all(me),
          ("place %s where?"):format(name and text.a(name) or a_summon_of(me)),
          cause,
          places.reach
        )
        if place then summoning.place(me, place, cause, name) end
      end
    end,
  }
end

---A location of your own habitat.
your_habitat = filters.new {
  class = "place",
  one = "your habitat",
  many = "your habitat",
  test = function(place, you) return you and core.is(place, (you.owner or you).habitat) end,
}

return summoning
