-- A card in words, made from the effects that it runs.

local questions = require "stdlib.questions"
local text = require "stdlib.text"

local wording = {}

local MARKS = { red = "R", blue = "B", reaction = "X", trap = "T" }

---The terminal colour for each colour of card.
wording.COLOURS = { red = "red", blue = "blue", reaction = "yellow", trap = "magenta" }

---An effect as it reads for a target: "lose their next turn".
---@param given Effect
---@return string
function wording.for_another(given) return (given.text:gsub("%f[%w]your%f[%W]", "their")) end

---"[R] Charge". The mark shows the colour where a terminal cannot.
---@param name string
---@param card Card|table
---@return string
function wording.title(name, card) return ("[%s] %s"):format(MARKS[card.colour], name) end

---What it takes to play a card, and what it does.
---@param card Card|table A card, or what is printed on it.
---@param half string
---@return string
function wording.effect(card, half)
  local parts = {}
  if card.cost > 0 then table.insert(parts, "pay " .. card.cost) end
  if card.habitat then table.insert(parts, "on " .. card.habitat) end
  if card.only_when then table.insert(parts, "if " .. card.only_when.text) end
  local is_trap, effect = card.colour == "trap", tostring(card[half] or card.gets or "nothing")
  if is_trap then
    effect = (card.has_own_trigger and ("set face up; springs when %s: "):format(card.trigger) or "when it springs: ")
      .. effect
  elseif card.trigger then
    table.insert(parts, (card.colour == "reaction" and "when " or "also as a reaction when ") .. card.trigger)
  end
  return parts[1] and ("(%s) %s"):format(table.concat(parts, ", "), effect) or effect
end

---A card as one player would use it.
---@param card Card
---@param me Piece
---@return string
function wording.for_player(card, me)
  return ("%s: %s"):format(
    wording.title(card.name, card),
    wording.effect(card, questions.answer(card_half, { by = me }))
  )
end

---A menu's label for a bare card, or for an option with one.
---@param option Card|Option
---@param query Query
---@return string
function wording.label(option, query)
  return wording.for_player(type(option) == "table" and option.card or option --[[@as Card]], query.reader or query.who)
end

---The same, with the half that the other side would play, since what one passes on matters.
---@param option Card|Option
---@param query Query
---@return string
function wording.draft_label(option, query)
  local card = type(option) == "table" and option.card or option --[[@as Card]]
  local own = wording.label(option, query)
  if not (card.hunter and card.beast) then return own end
  local other = questions.answer(card_half, { by = query.reader }) == "beast" and "hunter" or "beast"
  return ("%s | %s: %s"):format(own, text.capital(other), card[other].text)
end

return wording
