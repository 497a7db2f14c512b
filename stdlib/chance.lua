-- Chance as a question. In a game on a real board, each draw and roll is asked of someone who sees it.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

---@class Game
---@field at_table boolean? The cards and dice are real ones.

things.fields("game", { at_table = false })

local draw, roll_die = core.draw, core.roll

---@param seats Seat[]
---@return Seat?
local function first_player(seats)
  return lists.find(seats, function(seat) return not seat.scripted end)
end

---@param from Pile
---@param to Pile
---@param back string?
---@param shown_to Audience?
---@return Card?
local function draw_by_name(from, to, back, shown_to)
  if not game.at_table then return draw(from, to, back, shown_to) end
  local witnesses = core.seats_in(shown_to, to, from)
  local witness = first_player(witnesses)
  -- The menu has all that the pile may hold for all that the witness knows, so it gives nothing away.
  local names = witness and core.suspects(from, witness, back) or {}
  local words = ("Which card came from the pile “%s” to “%s”?"):format(from.name, to.name)
  while names[1] do
    local name =
      asking.ask(witness, { kind = "chance", text = words, options = names, seen_by = witnesses, public = true })
    local card = draw(from, to, back, shown_to, name)
    if card then return card end
    words = ("%s has been named as drawn already. Which card came from the pile “%s”?"):format(name, from.name)
    names = lists.without(names, name)
  end
  return draw(from, to, back, shown_to)
end

---@param die string
---@param faces integer
---@param seen_by Audience
---@return integer
local function roll_by_number(die, faces, seen_by)
  local witness = game.at_table and first_player(core.seats_in(seen_by))
  if not witness then return roll_die(die, faces, seen_by) end
  local options = {}
  for face = 1, faces do
    options[face] = face
  end
  local words = ("Roll or draw lots for “%s”: which number from 1 to %d?"):format(die, faces)
  local face =
    asking.ask(witness, { kind = "chance", text = words, options = options, seen_by = seen_by, public = true })
  return roll_die(die, faces, seen_by, face)
end

core.draw, core.roll = draw_by_name, roll_by_number
