-- A draft for one Beast against hunters who share a hand: it keeps a card of each pack, and they get the leavings.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local sharing = require "beast.shared.scripted_hunters.sharing"
local solo_draft = require "beast.shared.solo_draft"
local wording = require "beast.rules.wording"

local dealing = {}

---@class Pack
---@field draw integer How many cards the Beast sees. It keeps one.
---@field give integer How many of the others go to the hunters, at random. The Beast gets the rest after the draft.

---@return Piece
local function drafter() return figures.players("beast")[1] end

---@param name "drawn"|"set aside"
---@return Pile
local function pile_of(name)
  local full_name = "action cards " .. name
  return core.pile(full_name) or core.add_pile(full_name, drafter().team)
end

---The draft begins.
local drafting = events.new("drafting", { fields = {} })

step "Deal" { run = solo_draft.shuffle }

step "Draft" { run = function() events.raise(drafting, {}) end }

step "Draw a pack" {
  ---@param count integer
  run = function(count)
    for _ = 1, count do
      core.draw(piles.deck "action", pile_of "drawn")
    end
  end,
}

step "Keep a card" {
  run = function()
    local me = drafter()
    local query = { kind = "draft", text = "Draft: keep which card?", label = wording.label, seen_by = me.team }
    query.options = core.cards(pile_of "drawn")
    core.move_card(asking.ask(me, query), me.hand)
  end,
}

step "Give the hunters their cards" {
  ---@param count integer
  run = function(count)
    local holder, given = sharing.holder(), {}
    for nth = 1, count do
      given[nth] = core.draw(pile_of "drawn", holder and holder.hand or piles.discards "action")
    end
    core.log("The hunters get {1}.", given)
    piles.move_all(pile_of "drawn", pile_of "set aside")
  end,
}

step "Close the draft" {
  run = function()
    piles.move_all(pile_of "set aside", drafter().hand)
    piles.move_all(piles.deck "action", piles.unused())
  end,
}

---@param pack Pack
---@return string
local function describe(pack)
  checks.fields(pack, { draw = "number", give = "number" }, "A pack")
  local left = checks.count(pack.draw, "`draw`") - 1 - checks.count(pack.give, "`give`")
  if left < 0 then checks.fail("A pack of %d is too small to keep 1 and give %d.", pack.draw, pack.give) end
  local given = left > 0 and "%d at random, and gets the rest once the draft is over" or "%d"
  return ("draws %d, keeps 1 and gives the hunters " .. given):format(pack.draw, pack.give)
end

---Sets the packs of the draft, in order: `dealing.draft { { draw = 3, give = 2 } }`.
---@param packs Pack[]
function dealing.draft(packs)
  rule("At dawn the Beast " .. table.concat(lists.map(packs, describe), "; then ")) {
    after = drafting,
    run = function()
      for _, pack in ipairs(packs) do
        schedule("Draw a pack", pack.draw)
        schedule "Keep a card"
        schedule("Give the hunters their cards", pack.give)
      end
      schedule "Close the draft"
    end,
  }
end

return dealing
