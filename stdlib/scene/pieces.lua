-- The pieces and the players of the scene.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local looks = require "stdlib.scene.looks"
local places = require "stdlib.scene.places"

local pieces = {}

---Owners may form a circle, so only so many are followed.
local MOST_OWNERS = 8

---@param piece Piece
---@return string?
local function seat_name(piece)
  for _ = 1, MOST_OWNERS do
    if core.class_of(piece.seat) == "seat" then return piece.seat.name end
    if core.class_of(piece.owner) ~= "piece" then break end
    piece = piece.owner --[[@as Piece]]
  end
  return nil
end

---@param piece Piece
---@param turned_up table<string, string>
---@return table
local function hidden_walk(piece, turned_up)
  local moves, exits, path = {}, core.walk(piece)
  for nth = 1, core.hidden_steps(piece) do
    moves[nth] =
      { exit = exits and exits[nth] or turned_up[tostring(nth)], is_public = turned_up[tostring(nth)] ~= nil }
  end
  return { last_seen = piece.last_seen.number, steps = #moves, moves = moves, path = path and places.numbers(path) }
end

---@param piece Piece
---@return table?
local function shown(piece)
  local stored, marks = looks.stored_badges(piece)
  local look = looks.refined("piece", piece, { badges = stored, is_shown = true })
  if not look.is_shown then return nil end
  looks.by_name(look, piece.name, piece.kind)
  local holder = piece.inside
  return {
    id = core.piece_id(piece),
    name = piece.name,
    kind = piece.kind,
    owner = seat_name(piece),
    icon = look.icon,
    colour = look.colour or piece.colour or nil,
    shape = look.shape,
    health = look.health,
    badges = looks.of_badges(lists.extend(table.clone(look.badges), marks)),
    place = piece.at and piece.at.number,
    inside = holder and holder.name,
    hidden = piece.hidden and hidden_walk(piece, look.turned_up or {}) or nil,
  }
end

---@return table[]
function pieces.all()
  local all = {}
  for _, piece in ipairs(core.all_pieces()) do
    all[#all + 1] = shown(piece)
  end
  return all
end

---@param thing Piece|Seat
---@return PlayerLook
local function stored_look(thing)
  local look = { piles = {}, upgrades = {} }
  look.numbers = lists.filter(looks.stored_badges(thing), function(it) return it.value end)
  local names, values = core.stored(thing)
  for nth, value in ipairs(values) do
    if core.class_of(value) == "pile" then look.piles[names[nth]] = value end
  end
  return look
end

---@param seat Seat
---@param piece Piece?
---@param active any
---@return table
local function player(seat, piece, active)
  local look = stored_look(piece or seat)
  if piece then
    look.character = piece.name
    looks.by_name(looks.refined("player", piece, look), look.character, piece.kind)
  end
  return {
    seat = seat.name,
    team = seat.team,
    piece = piece and core.piece_id(piece),
    character = look.character,
    icon = look.icon,
    colour = look.colour or piece and piece.colour or nil,
    shape = look.shape,
    half = look.half,
    is_active = active == (piece or seat),
    numbers = looks.of_badges(look.numbers),
    piles = lists.map(
      lists.keys(look.piles),
      function(role) return { role = role, name = look.piles[role].name, size = look.piles[role].size } end
    ),
    upgrades = look.upgrades,
  }
end

---One for each piece that has a seat, and one for each seat that has no such piece.
---@return table[]
function pieces.players()
  local names, values = core.stored(game --[[@as any]])
  local players, all, active = {}, core.all_pieces(), values[table.find(names, "active") or 0]
  for _, seat in ipairs(core.seats()) do
    local own = lists.filter(all, function(piece) return piece.seat == seat end)
    for nth = 1, math.max(1, #own) do
      table.insert(players, player(seat, own[nth], active))
    end
  end
  return players
end

return pieces
