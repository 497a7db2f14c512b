-- A hunter's cards: the hand, the stamina board, and the decks of damage.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local data = require "siege.data"
local decks = require "stdlib.decks"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local stamina = {}

local HUNTER = data.hunters.hunter

---@class Piece
---@field deck Pile A hunter's attack cards.
---@field discards Pile
---@field board Pile The stamina board.
---@field damage_deck Pile
---@field spent_damage Pile

---@class Card
---@field slot integer Its place on a stamina board, from the left.
---@field face_up boolean

things.fields("piece", { hand = false, deck = false, discards = false, board = false })
things.fields("piece", { damage_deck = false, spent_damage = false })
things.fields("card", { slot = 0, face_up = false })

---@param title string
---@param counts integer[]
---@return table<string, integer>
local function damage_cards(title, counts)
  local copies = {}
  for value, count in ipairs(counts) do
    copies[("%s %d"):format(title, value)] = count
    things.kind("card", ("%s %d"):format(title, value), { value = value })
  end
  return copies
end

local ELEMENTAL, WEAPONS = damage_cards("Elemental", data.hunters.elemental.cards), {}
for name, counts in pairs(data.hunters.weapons) do
  WEAPONS[name] = damage_cards("Damage", counts)
end

option "weapon" { text = "every hunter's damage deck", choices = lists.keys(WEAPONS), default = "starting" }

---@param me Piece
function stamina.refill(me)
  for _ = me.hand.size + 1, HUNTER.hand do
    decks.draw(me.deck, me.discards, me.hand)
  end
end

step "Shuffle the hunters' decks" {
  run = function()
    decks.fill(core.add_pile("elemental deck", false), "elemental", ELEMENTAL)
    core.add_pile("elemental discards", true)
    core.add_pile("drawn elemental cards", true)
    for _, me in ipairs(core.pieces "hunter") do
      local function own(name, is_open) return core.add_pile(("%s's %s"):format(me.name, name), is_open) end
      me.hand, me.deck, me.discards = own("hand", true), own("attack deck", false), own("discards", true)
      me.board, me.damage_deck = own("stamina board", true), own("damage deck", false)
      me.spent_damage = own("spent damage cards", true)
      decks.fill(me.deck, "attack", data.hunters.attacks)
      decks.fill(me.damage_deck, "damage", WEAPONS[game.options.weapon])
      stamina.refill(me)
    end
  end,
}

---@param me Piece
---@return integer
function stamina.free_slots(me) return HUNTER.stamina_slots - me.board.size end

---Whether a hunter can put a card on the stamina board.
---@param me Piece
---@return boolean
function stamina.can_play(me)
  return me.hand.size > 0 and stamina.free_slots(me) > 0 and not table.find(me.ailments, "sleep")
end

---@param me Piece
---@param card Card
---@param face_up boolean
function stamina.lay(me, card, face_up)
  core.move_card(card, me.board)
  card.slot, card.face_up = me.board.size, face_up
  core.log(face_up and "{1} plays {2}." or "{1} lays {2} face down.", me, card)
end

---@param card Card|table
---@return string
function stamina.numbers(card)
  local words = ("agility %d, range %d, draws %d"):format(card.agility, card.range, card.draws)
  if card.breaks > 0 then words = ("%s, break %d"):format(words, card.breaks) end
  return card.combo > 0 and ("%s, combo %d"):format(words, card.combo) or words
end

---@param card Card
---@return string
function stamina.describe(card) return ("%s: %s"):format(card.name, stamina.numbers(card)) end

---@param me Piece
---@param words string
---@param purpose string? The action that it pays for.
---@return Card
function stamina.choose(me, words, purpose)
  local query = { kind = "spend", text = words, label = stamina.describe, purpose = purpose, public = true }
  query.options = core.distinct(core.cards(me.hand))
  return asking.ask(me, query)
end

---@param me Piece
---@param purpose string?
---@return Card
function stamina.spend(me, purpose)
  local card = stamina.choose(me, "Lay which card face down?", purpose)
  stamina.lay(me, card, false)
  return card
end

---@param me Piece
function stamina.clear_last_slot(me)
  local last = lists.best(core.cards(me.board), function(card) return card.slot end)
  if last then core.move_card(last, me.discards) end
end

---@param drawn Card[]
---@return integer
local function total_of(drawn)
  core.log("The draw is {1}.", drawn)
  return lists.sum(drawn, function(card) return card.value end)
end

---Draws a hunter's own damage cards. Only sharpening brings the spent ones back.
---@param me Piece
---@param count integer
---@return integer total
function stamina.draw_damage(me, count)
  local drawn = {}
  for _ = 1, count do
    drawn[#drawn + 1] = core.draw(me.damage_deck, me.spent_damage)
  end
  return total_of(drawn)
end

---Draws from the shared deck. The cards are held apart, so that a reshuffle cannot bring one up twice.
---@param count integer
---@return integer total
function stamina.draw_elemental(count)
  local drawn, held, discards = {}, decks.pile "drawn elemental cards", decks.pile "elemental discards"
  for _ = 1, count do
    drawn[#drawn + 1] = decks.draw(decks.pile "elemental deck", discards, held)
  end
  decks.move_all(held, discards)
  return total_of(drawn)
end

return stamina
