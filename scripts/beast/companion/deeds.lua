-- What a player can tell the companion, as the options of a menu.

local answers = require "beast.companion.answers"
local asking = require "stdlib.asking"
local board = require "beast.rules.board"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local data = require "beast.data"
local events = require "stdlib.events"
local harm = require "beast.rules.harm"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"
local walking = require "beast.rules.walking"

local deeds = {}

---@class Deed: Option
---@field run fun(me: Piece)
---@field is_open (fun(me: Piece): any)?

---Each part of a deed may be skipped, so a wrong tap commits nobody.
deeds.FREELY = { optional = true }
local FREELY = deeds.FREELY

local NO_MAT = { abilities = {}, upgrades = {} }

deeds.ANY_DISTANCE = { steps = 12, up_to = true, is_open_ended = true }

---@param name string
---@param words string
---@param run fun(me: Piece)
---@param is_open (fun(me: Piece): any)?
---@return Deed
function deeds.new(name, words, run, is_open)
  local id = text.slug(name)
  return { id = id, verb = id, brief = name, label = ("%s: %s"):format(name, words), run = run, is_open = is_open }
end

---@param me Piece
---@param words string
---@param choices any[]
---@return any
function deeds.pick(me, words, choices) return asking.offer(me, { kind = "choice", text = words, options = choices }) end

---What a figure's mat says. A contract may have given it the other role, or no mat at all.
---@param me Piece
---@return { abilities: string[], upgrades: table<string, integer> }
function deeds.printed(me) return data.characters.beast[me.kind] or data.characters.hunter[me.kind] or NO_MAT end

---@param me Piece
---@return Piece[]
local function others_in_sight(me)
  return lists.filter(core.pieces(), function(it) return it ~= me and not it.hidden and it.kind ~= "trail" end)
end

---@param me Piece
---@param moved Piece
local function put_anywhere(me, moved)
  answers.after_looking(moved, function() jumping.choose(moved, core.places(), "to where?", FREELY, me) end)
end

local BY_ROAD, STRAIGHT = "Along the roads", "Straight to a location"

---@param me Piece
local function move_another(me)
  local movable = lists.filter(others_in_sight(me), function(it) return not core.is(it, "beast") end)
  local moved = choosing.one(me, movable, "move which piece?", FREELY)
  if not moved then return end
  local how = deeds.pick(me, "How does it get there?", { BY_ROAD, STRAIGHT })
  if how == STRAIGHT then put_anywhere(me, moved) end
  if how == BY_ROAD then
    answers.after_looking(moved, function() walking.go(moved, deeds.ANY_DISTANCE, FREELY, me) end)
  end
end

---@return string[]
local function plain_kinds()
  return lists.filter(things.names "piece", function(name)
    local printed = assert(things.defaults("piece", name))
    return not printed.figure and not printed.summon and name ~= "trail"
  end)
end

---@param me Piece
local function add_piece(me)
  local kind = deeds.pick(me, "What comes onto the map?", lists.extend(plain_kinds(), { me.summon_kind or nil }))
  local where = kind and choosing.one(me, core.places(), "on which location?", FREELY)
  if where then board.add(kind, where, kind == me.summon_kind and me or nil, FREELY) end
end

---@param me Piece
local function change_piece(me)
  local changeable = lists.filter(others_in_sight(me), function(it) return not core.is(it, "figure") end)
  local changed = choosing.one(me, changeable, "which piece changes?", FREELY)
  local into = changed and deeds.pick(me, "What does it become?", lists.without(plain_kinds(), changed.kind))
  if into then events.raise(change, { of = changed, into = into }) end
end

---Takes a piece off the map, if the player names one.
---@param me Piece
---@param candidates Piece[]
---@param killer Piece?
function deeds.name_the_dead(me, candidates, killer)
  local victim = choosing.one(me, candidates, "who dies, if anyone?", FREELY)
  if not victim then return end
  if core.is(victim, "being") then return harm.slay(victim, killer, nil) end
  remove_from_game(victim)
end

---@param me Piece
local function lay_a_token(me)
  local where = choosing.one(me, core.places(), "on which location?", FREELY)
  local habitat = where and deeds.pick(me, "Which habitat?", table.clone(data.HABITATS))
  if where and habitat then lay_token(habitat, where).run(me, FREELY) end
end

deeds.jump = deeds.new("Jump", "go straight to a location, in the open", function(me) put_anywhere(me, me) end)

deeds.transform = deeds.new(
  "Transform",
  "your location, into a settlement or the Beast's habitat",
  function(me) transform(your_location).run(me, FREELY) end
)

---What anyone may have to do to the board, whichever card or rule says so.
---@type Deed[]
deeds.for_anyone = {
  deeds.new("Move a piece", "a hunter, settler, animal or summon", move_another),
  deeds.new(
    "Remove a piece",
    "it dies or leaves the map",
    function(me) deeds.name_the_dead(me, lists.extend(others_in_sight(me), { not me.hidden and me or nil })) end
  ),
  deeds.new("Add a piece", "on any location", add_piece),
  deeds.new("Change a piece", "such as a noble into a farmer", change_piece),
  deeds.new("Change a habitat", "a token on any location", lay_a_token),
}

---A deed for an upgrade that changes the companion's answers, offered to its character until it has been bought.
---@param name string
---@return Deed
function deeds.unlocking(name)
  local function run(me) events.raise(purchase, { by = me, upgrade = name, paid = 0 }) end
  local function is_open(me) return deeds.printed(me).upgrades[name] and not table.find(me.upgrades, name) end
  return deeds.new(name, "you have bought this upgrade, which changes who finds trails", run, is_open)
end

return deeds
