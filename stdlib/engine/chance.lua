-- Chance as a question. In a game on a real board, each draw and roll is asked of someone who sees it.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

---@class Game
---@field at_table boolean? The cards and dice are real ones.

---Private.
---@class Seat
---@field makes_up boolean It is a bot's, which has no real cards or dice, so the program draws and rolls for it.

things.fields("game", { at_table = false })
things.fields("seat", { makes_up = false })

---The host gives this answer for a bot.
---@type Option
local MADE_UP = { id = "(made up)", is_unlisted = true }

local draw, roll_die = core.draw, core.roll

---@param seats Seat[]
---@return Seat?
local function first_player(seats)
  return lists.find(seats, function(seat) return not (seat.scripted or seat.makes_up) end)
    or lists.find(seats, function(seat) return not seat.scripted end)
end

---@param witness Seat
---@param words string
---@param outcomes any[]
---@param seen_by Audience
---@return any outcome Nil if the program is to decide.
local function ask_outcome(witness, words, outcomes, seen_by)
  if not outcomes[2] then return outcomes[1] end
  local options = lists.with(outcomes, MADE_UP)
  local outcome = asking.ask(witness, { kind = "chance", text = words, options = options, seen_by = seen_by })
  if witness.makes_up ~= (outcome == MADE_UP) then witness.makes_up = outcome == MADE_UP end
  return outcome ~= MADE_UP and outcome or nil
end

---A player has drawn a real card that the program had dealt to a bot. This takes it back from the bot's hidden pile.
---@param name string
---@param pile Pile
---@return boolean
local function give_back(name, pile)
  local unreal = lists.filter(core.seats(), function(seat) return seat.scripted or seat.makes_up end)
  local may = checks.is_strict or lists.find(unreal, function(seat) return seat.makes_up end) ~= nil
  return may and core.give_back(name, pile, unreal)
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
  -- The menu lists every card that the witness cannot rule out, so it gives nothing away.
  local names = witness and core.suspects(from, witness, back) or {}
  local words = ("Which card came from the pile “%s” to “%s”?"):format(from.name, to.name)
  while names[1] do
    local name = ask_outcome(witness --[[@as Seat]], words, names, witnesses)
    local card = draw(from, to, back, shown_to, name) or give_back(name, from) and draw(from, to, back, shown_to, name)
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
  return roll_die(die, faces, seen_by, ask_outcome(witness, words, options, seen_by))
end

core.draw, core.roll = draw_by_name, roll_by_number
