-- Reading a hidden Beast's row of movement cards from its trails, one card at a time.
-- A trail stands for one visit to its location. It is explored once the card that ended the visit is face up.

local core = require "stdlib.core"
local display = require "stdlib.display"
local events = require "stdlib.events"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"

local trail_reading = {}

---@class Piece
---@field explored boolean For a trail: the card by which the Beast left it is face up.

things.fields("piece", { explored = false })

---@param quarry Piece
---@param nth integer
---@return string?
local function face_up(quarry, nth) return (quarry.turned_up or {})[tostring(nth)] end

---@param quarry Piece
---@param place Place
---@return boolean
local function is_unexplored_marker(quarry, place)
  local nth = 1
  while face_up(quarry, nth) == "stay" do
    nth = nth + 1
  end
  return place == quarry.last_seen and not face_up(quarry, nth)
end

---@param quarry Piece
---@param place Place
---@return Piece?
local function unexplored_token(quarry, place)
  return lists.find(core.pieces_in(place, "trail"), function(it) return it.owner == quarry and not it.explored end)
end

---Whether a location has an unexplored trail of a hidden Beast. Its marker is a trail too.
---@param quarry Piece
---@param place Place
---@return boolean
function trail_reading.is_unexplored(quarry, place)
  return quarry.hidden and (is_unexplored_marker(quarry, place) or unexplored_token(quarry, place) ~= nil)
end

---Where the Beast stands revealed, or else its latest trail that is still unexplored.
---@param quarry Piece
---@return Place
function trail_reading.latest(quarry)
  local found = core.recorded "trail_found"
  for nth = #found, 1, -1 do
    if found[nth].of == quarry and unexplored_token(quarry, found[nth].at) then return found[nth].at end
  end
  return quarry.last_seen
end

---The first face-down card that was laid on a place. Everyone learns that no earlier one was.
---@param quarry Piece
---@param place Place
---@return integer?
local function first_card_on(quarry, place)
  local _, path = core.walk(quarry)
  local elsewhere = lists.without(core.places(), place)
  for nth = 1, #path do
    if not face_up(quarry, nth) then
      local is_here = (path[nth - 1] or quarry.last_seen) == place
      core.confine(quarry, is_here and { place } or elsewhere, true, nth - 1)
      if is_here then return nth end
    end
  end
  return nil
end

---Puts down the trail that a card leads to. One that lies there already is put down anew, to make it the latest.
---@param quarry Piece
---@param place Place
local function lay_trail(quarry, place)
  local news = #core.uncover(quarry, { place })
  local known = news == 0 and unexplored_token(quarry, place)
  if known then core.destroy(known) end
  for _ = 1, known and 1 or news do
    events.raise(trail_found, { of = quarry, at = place })
  end
end

---Turns up the first face-down card that a hidden Beast laid on the reader's location, and puts
---a trail where it leads. If there is no such card and the Beast is there, it is revealed.
---@param me Piece
---@param quarry Piece
---@param cause Cause
function trail_reading.examine(me, quarry, cause)
  local here = me.at
  core.log("{1} examines the trail on {2}.", me, here)
  local nth = first_card_on(quarry, here)
  if not nth then
    if hiding.is_on(quarry, { here }) then hiding.reveal(quarry, cause.name) end
    return
  end
  local token = not is_unexplored_marker(quarry, here) and unexplored_token(quarry, here)
  local exit = hiding.turn_up_card(quarry, nth)
  if exit == "stay" then return end
  if token then token.explored = true end
  lay_trail(quarry, assert(core.exit(here, exit)))
end

display.panel("Trails", function()
  return lists.map(lists.filter(core.pieces "beast", function(it) return it.hidden end), function(quarry)
    local open = lists.filter(core.places(), function(place) return trail_reading.is_unexplored(quarry, place) end)
    local words = ("latest on %d; unexplored on %s"):format(
      trail_reading.latest(quarry).number,
      text.list(lists.map(open, function(place) return place.number end))
    )
    local shown = lists.map(lists.keys(quarry.turned_up or {}), tonumber)
    table.sort(shown)
    return { text = shown[1] and ("%s; cards face up: %s"):format(words, text.list(shown)) or words }
  end)
end)

return trail_reading
