-- Reading a hidden Beast's row of movement cards from its trails, one card at a time.
-- A trail stands for one visit to its location. It is explored once the card that ended the visit is face up.

local core = require "stdlib.core"
local hiding = require "beast.rules.hiding"

local trail_reading = {}

local explored = mark("explored"):unlisted()
local unexplored_trail = trail:of(you):except(explored.pieces)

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
local function unexplored_token(quarry, place) return unexplored_trail:keep(pieces_on(place), quarry)[1] end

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
  local elsewhere = any_place:except(place):all()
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
    trigger(trail_found, { of = quarry, at = place })
  end
end

---Turns up the first face-down card that a hidden Beast laid on the reader's location, and puts
---a trail where it leads. If there is no such card and the Beast is there, it is revealed.
---@param me Piece
---@param quarry Piece
---@param cause Cause
function trail_reading.examine(me, quarry, cause)
  local here = me.at
  announce("{1} examines the trail on {2}.", me, here)
  local nth = first_card_on(quarry, here)
  if not nth then
    if hiding.is_on(quarry, { here }) then give(quarry, reveal(), cause) end
    return
  end
  local token = not is_unexplored_marker(quarry, here) and unexplored_token(quarry, here)
  local exit = hiding.turn_up_card(quarry, nth)
  if exit == "stay" then return end
  if token then explored:set(token, true) end
  lay_trail(quarry, assert(road_from(here, exit)))
end

---@param quarry Piece
---@return string
local function summary(quarry)
  local open, shown = {}, {}
  for _, spot in ipairs(any_place:all()) do
    if trail_reading.is_unexplored(quarry, spot) then table.insert(open, spot.number) end
  end
  for nth = 1, value_of(movement_cards_laid, quarry) do
    if face_up(quarry, nth) then table.insert(shown, nth) end
  end
  local words = ("latest on %d; unexplored on %s"):format(trail_reading.latest(quarry).number, table.concat(open, ", "))
  return shown[1] and ("%s; cards face up: %s"):format(words, table.concat(shown, ", ")) or words
end

panel "Trails" { each = beast:hidden(), says = summary }

return trail_reading
