-- Marks that the Beast lays on its face-down movement cards. Everyone sees which card has one, but not where it led.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"
local trails = require "beast.rules.trails"

local footsteps = require "footsteps"

local marks = {}

---@class TerritoryMark
---@field footstep Footstep
---@field lies "card"|"map"|"box"

---@class (partial) Piece
---@field marks TerritoryMark[] All that it has made in the game.
---@field is_mark boolean

things.fields("piece", { marks = {}, is_mark = false })

local shunned = memory "the habitat that cannot be marked"

---@param me Piece
---@param nth integer
---@param changes table
local function update(me, nth, changes)
  local all, laid = table.clone(me.marks), table.clone(me.marks[nth])
  for field, value in pairs(changes) do
    laid[field] = value
  end
  all[nth] = laid
  me.marks = all
end

---On the map a mark is a trail token without an owner, so cards count it and a reveal leaves it.
---@param me Piece
---@param nth integer
---@param spot Place
local function put_on_map(me, nth, spot)
  local token = core.add_piece("trail", spot)
  token.is_mark, token.name, token.glyph = true, "mark", "!"
  update(me, nth, { footstep = spot, lies = "map" })
end

---@param me Piece
---@param watched Place[]
local function find(me, watched)
  for nth, laid in ipairs(watched[1] and me.marks or {}) do
    local card = laid.lies == "card" and footsteps.card(me, laid.footstep)
    local spot = card and footsteps.place(me, laid.footstep)
    if spot and table.find(watched, spot) then
      core.confine(me, { spot }, true, card --[[@as integer]])
      announce("The mark on movement card {1} is found on {2}.", card, spot)
      put_on_map(me, nth, spot)
    elseif card then
      core.confine(me, lists.filter(core.places(), function(it) return not table.find(watched, it) end), true, card)
    end
  end
end
trails.also_find(find)

rule "A mark goes from its card to its location when that is found, as a trail is, or when the Beast is revealed" {
  after = reveal,
  run = function(it)
    for nth, laid in ipairs(it.of.marks) do
      local is_shown = laid.lies == "card" and not footsteps.card(it.of, laid.footstep)
      local spot = is_shown and footsteps.place(it.of, laid.footstep)
      if spot then
        announce("A mark of {1} lies on {2}.", it.of, spot)
        put_on_map(it.of, nth, spot)
      end
    end
  end,
}

rule "Marks are removed only when the day ends" {
  after = day_end,
  run = function()
    for _, token in ipairs(trail:all()) do
      if token.is_mark then core.destroy(token) end
    end
    for _, me in ipairs(beast:all()) do
      for nth in ipairs(me.marks) do
        update(me, nth, { lies = "box" })
      end
    end
  end,
}

---@param me Piece
---@return TerritoryMark[]
local function in_play(me)
  return lists.filter(me.marks, function(laid) return laid.lies ~= "box" end)
end

---@param me Piece
---@param allowed Place[]
local function lay_mark(me, allowed)
  disclose(me, function(spot) return table.find(allowed, spot) ~= nil end)
  for _, laid in ipairs(in_play(me)) do
    local card = footsteps.card(me, laid.footstep)
    if card then core.apart(me, card, core.hidden_steps(me)) end
  end
  me.marks = lists.with(me.marks, { footstep = footsteps.now(me), lies = "card" })
  announce("{1} puts a mark on movement card {2}.", me, core.hidden_steps(me))
  find(me, trails.watched(me))
end

local shunned_habitat = any_place:where(function(spot, me) return shunned:value(me) and spot[shunned:value(me)] end)
local markable = any_place:except(either(settlement, shunned_habitat))

---Inside a function, the Beast may put a mark on its last movement card. It is asked wherever it stands, so that
---being asked tells nothing.
---@param me Piece
---@return boolean marked
function marks.offer(me)
  if not me.hidden then return false end
  local allowed, is_new = markable:all(me), true
  for _, laid in ipairs(in_play(me)) do
    if laid.lies == "map" then allowed = lists.without(allowed, laid.footstep) end
    is_new = is_new and footsteps.place(me, laid.footstep) ~= me.at
  end
  local can = is_new and table.find(allowed, me.at) ~= nil
  if not asking.confirm(me, { kind = "mark", text = "mark this location, and end your turn?" }, can) then
    return false
  end
  lay_mark(me, allowed)
  return true
end

---An effect: choose one of these habitats, in the open. You cannot mark it.
---@param habitats string[]
---@return Effect
function marks.shun_one_of(habitats)
  return effect(("choose a habitat that you cannot mark (%s)"):format(text.list(habitats, "or")), function(me)
    local habitat = asking.ask(me, { kind = "habitat", text = "Which habitat will you not mark?", options = habitats })
    shunned:set(habitat, me)
    announce("{1} will not mark {2}.", me, habitat)
  end)
end

---An amount: how many marks you have made in the game.
marks.made = amount("marks made", function(me) return #me.marks end):called("mark made", "marks made")

panel "Marks" {
  says = function()
    local me, lines = the_beast:first(), {}
    if not me then return nil end
    local today = lists.map(in_play(me), function(laid)
      local card, spot = footsteps.card(me, laid.footstep), footsteps.place(me, laid.footstep)
      local number = spot and tostring(spot.number) or "?"
      return card and ("%s (card %d)"):format(number, card) or number
    end)
    if today[1] then table.insert(lines, "Today: " .. table.concat(today, ", ")) end
    if shunned:value(me) then table.insert(lines, ("%s cannot mark %s"):format(me.name, shunned:value(me))) end
    return lines
  end,
}

return marks
