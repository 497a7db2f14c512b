-- A draft for one Beast against hunters who share a hand. It keeps a card of each pack, and they get some of the rest.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local sharing = require "beast.shared.scripted_hunters.sharing"
local solo_cards = require "beast.shared.solo_cards"
local wording = require "beast.rules.wording"

local dealing = {}

---@class Pack
---@field draw integer How many cards the Beast sees. It keeps one.
---@field give integer How many of the others go to the hunters. The Beast sets the rest aside until after the draft.

---@return Piece
local function drafter() return figures.players("beast")[1] end

---@param name "turned down"|"set aside"
---@return Pile
local function pile_of(name)
  local full_name = "action cards " .. name
  return decks.pile(full_name, drafter().team)
end

step "Deal" { run = solo_cards.shuffle }

step "Keep a card" {
  ---@param size integer
  run = function(size)
    local pack = { size = size, words = "keep which card?", leftovers = pile_of "turned down", in_secret = true }
    solo_cards.keep_some(drafter(), pack)
  end,
}

step "Set a card aside" {
  run = function()
    local me = drafter()
    local query = { kind = "draft", label = wording.label, seen_by = me.team, public = true }
    query.text = "set which card aside for yourself? (the hunters get the rest)"
    query.options = core.distinct(core.cards(pile_of "turned down"))
    local card = asking.ask(me, query)
    if not card then return end
    core.move_card(card, pile_of "set aside")
    core.tell(me.team, "{1} sets {2} aside.", me, card)
  end,
}

-- This is a separate step because what it shows depends on secret cards. It must end before the next question.
step "Give the hunters their cards" {
  ---@param count integer
  run = function(count)
    local holder, given = sharing.holder(), {}
    for nth = 1, count do
      given[nth] = core.draw(pile_of "turned down", holder and holder.hand or piles.discards "action")
    end
    core.log("The hunters get {1}.", given)
  end,
}

step "Close the draft" {
  run = function()
    decks.move_all(pile_of "set aside", drafter().hand)
    decks.move_all(piles.deck "action", piles.unused())
  end,
}

---@param pack Pack
---@return integer
local function set_aside(pack) return pack.draw - 1 - pack.give end

---@param pack Pack
---@return string
local function describe(pack)
  local given = set_aside(pack) > 0 and "%d of its choice, and gets the rest once the draft is over" or "%d"
  return ("draws %d, keeps 1 and gives the hunters " .. given):format(pack.draw, pack.give)
end

---Sets the packs of the draft, in order: `dealing.draft { { draw = 3, give = 2 } }`.
---@param packs Pack[]
function dealing.draft(packs)
  step "Draft" {
    text = "The Beast " .. table.concat(lists.map(packs, describe), "; then "),
    run = function()
      for _, pack in ipairs(packs) do
        schedule("Keep a card", pack.draw)
        for _ = 1, set_aside(pack) do
          schedule "Set a card aside"
        end
        schedule("Give the hunters their cards", pack.give)
      end
      schedule "Close the draft"
    end,
  }
end

return dealing
