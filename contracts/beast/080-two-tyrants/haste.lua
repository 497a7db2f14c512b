-- The extra step that each card with a move gives its player.

local lists = require "stdlib.lists"
local prizes = require "beast.shared.prizes"
local things = require "stdlib.things"
local walking = require "beast.rules.walking"

---@class Piece
---@field hasty_cards string[] The cards that it is playing, and whose extra step it has yet to take.

things.fields("piece", { hasty_cards = {} })

---The card that gives this move an extra step, if one does. A card that Deceive copies is played as a part of it.
---@param it { by: Piece, with: string? }
---@return string?
local function card_behind(it)
  local is_by_card = it.with and things.defaults("card", it.with)
  return lists.find(it.by.hasty_cards, function(name) return name == it.with or is_by_card and name == "Deceive" end)
end

---@param it table A `move`.
local function lengthen(it)
  local name, me, printed = card_behind(it), it.by, 0
  if not name then return end
  walking.finish_with(it, function() printed = it.steps end)
  prizes.extra_step(it)
  walking.finish_with(it, function()
    if it.steps > printed then me.hasty_cards = lists.without(me.hasty_cards, name) end
  end)
end

---Runs both before and after a card. A trap is left out, since its name is a secret.
---@param it table A `play`.
local function note_card(it)
  local me, card = it.by, it.card
  if rawget(it, "name_noted") then
    me.hasty_cards = lists.without(me.hasty_cards, it.name_noted)
  elseif not rawget(it, "has_begun") and card.colour ~= "trap" then
    it.name_noted, me.hasty_cards = card.name, lists.with(me.hasty_cards, card.name)
  end
  it.has_begun = true
end

rule "A Beast or hunter who moves by a card that they play may go one step further, once for each card" {
  before = { play, move { by = figure } },
  after = play,
  run = function(it)
    if is(it, move) then return lengthen(it) end
    note_card(it)
  end,
}
