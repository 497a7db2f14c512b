-- The extra step that each card with a move gives its player.

local prizes = require "beast.shared.prizes"

local hasty_cards = memory "cards being played whose extra step is yet to be taken"

---@param me Piece
---@return string[]
local function hasty_cards_of(me) return table.clone(hasty_cards:value(me) or {}) end

---@param me Piece
---@param name string
local function strike_off(me, name)
  local names = hasty_cards_of(me)
  local position = table.find(names, name)
  if position then table.remove(names, position) end
  hasty_cards:set(names, me)
end

---The card that gives this move an extra step, if one does. A card that Deceive copies is played as a part of it.
---@param it table A `move`.
---@return string?
local function card_behind(it)
  local is_by_upgrade = table.find(it.by.upgrades, it.with)
  for _, name in ipairs(hasty_cards_of(it.by)) do
    if name == it.with or name == "Deceive" and not is_by_upgrade then return name end
  end
  return nil
end

---@param it table A `move`.
local function lengthen(it)
  local name, printed = card_behind(it), 0
  if not name then return end
  finish_move_with(it, function() printed = it.steps end)
  prizes.extra_step(it)
  finish_move_with(it, function()
    if it.steps > printed then strike_off(it.by, name) end
  end)
end

-- A trap is left out, since its name is a secret.
local open_play = play { card = any_card:except(trap_card) }

rule "A Beast or hunter who moves by a card that they play may go one step further, once for each card" {
  before = { open_play, move { by = figure } },
  run = function(it, me)
    if is(it, move) then return lengthen(it) end
    local names = hasty_cards_of(me)
    table.insert(names, it.card.name)
    hasty_cards:set(names, me)
  end,
}
rule "An extra step that is not taken is lost once the card is over" {
  after = open_play,
  run = function(it, me) strike_off(me, it.card.name) end,
}
