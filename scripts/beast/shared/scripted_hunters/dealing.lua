-- A draft for one Beast against hunters who share a hand: it keeps a card of each pack, and they get the leavings.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local sharing = require "beast.shared.scripted_hunters.sharing"
local wording = require "beast.rules.wording"

local dealing = {}

---@class Pack
---@field draw integer How many cards the Beast sees. It keeps one.
---@field give integer How many of the others go to the hunters, at random. The Beast gets the rest after the draft.

---@param me Piece
---@param pack Pack
---@param aside Pile
local function draft_pack(me, pack, aside)
  local drawn = core.pile "drawn action cards" or core.add_pile("drawn action cards", me.team)
  for _ = 1, pack.draw do
    core.draw(piles.deck "action", drawn)
  end
  local query = { kind = "draft", text = "Draft: keep which card?", label = wording.label, seen_by = me.team }
  query.options = core.cards(drawn)
  core.move_card(asking.ask(me, query), me.hand)
  local holder, given = sharing.holder(), {}
  for nth = 1, pack.give do
    given[nth] = core.draw(drawn, holder and holder.hand or piles.discards "action")
  end
  core.log("The hunters get {1}.", given)
  piles.move_all(drawn, aside)
end

---@param pack Pack
---@return string
local function describe(pack)
  checks.fields(pack, { draw = "number", give = "number" }, "A pack")
  local left = checks.count(pack.draw, "`draw`") - 1 - checks.count(pack.give, "`give`")
  if left < 0 then checks.fail("A pack of %d is too small to keep 1 and give %d.", pack.draw, pack.give) end
  local aside = left > 0 and (", sets %d aside for itself"):format(left) or ""
  return ("draws %d, keeps 1%s and gives the hunters %d"):format(pack.draw, aside, pack.give)
end

---Replaces the draft with these packs, in order: `dealing.draft { { draw = 3, give = 2 } }`.
---@param packs Pack[]
function dealing.draft(packs)
  drop_step "Deal"
  drop_step "Draft"
  rule("In place of the draft, the Beast " .. table.concat(lists.map(packs, describe), "; then ")) {
    before = dawn,
    run = function()
      local me, deck = figures.players("beast")[1], piles.deck "action"
      local aside = core.pile "action cards set aside" or core.add_pile("action cards set aside", me.team)
      piles.move_all(piles.discards "action", deck)
      piles.move_all(piles.unused(), deck)
      for _, pack in ipairs(packs) do
        draft_pack(me, pack, aside)
      end
      piles.move_all(aside, me.hand)
      piles.move_all(deck, piles.unused())
    end,
  }
end

return dealing
