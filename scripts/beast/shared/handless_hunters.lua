-- Requiring it seats three scripted hunters against a lone Beast. They hold no cards, and still get the use of some.
-- The contract gives them an action, and the Beast a draft.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local laid = require "beast.shared.laid_traps"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local playing = require "beast.rules.playing"

local handless = {}

---@return Pile
local function set_aside() return decks.pile("abilities set aside", true) end

seating { seat "beast" { beast }, seat "hunters" { hunter, hunter, hunter, scripted = true } }
drop_step "Deal"
drop_step "Draft"

step "Set the hunters' abilities aside" {
  after = "Choose characters",
  run = function()
    for _, me in ipairs(hunter:keep(game.order)) do
      decks.move_all(me.hand, set_aside(), "ability")
    end
  end,
}

local empty_settlement = settlement:that("has no hunter", function(it) return core.count_in(it, "hunter") == 0 end)

rule "The game runs three hunters, who hold no cards. One starts on each settlement" {
  start_place { of = hunter, is = empty_settlement },
}
rule "The hunters never pass. When the Beast does, the day is over at once" {
  forbid(act { by = hunter, action = "Pass" }),
  after = act { by = beast, action = "Pass" },
  run = function() game.passes = #game.order end,
}

ruling "The hunters act in seat order after each turn of the Beast. While one lives, the Beast may pass only with no action card left."

---An effect: play an ability that you have set aside, and set it aside again. Others can react to it as usual.
---@param name string
---@return Effect
function handless.play(name)
  checks.name("card", checks.sort(name, "string", "`play`"))
  return effect("play " .. name, function(me)
    local card = lists.find(core.cards(set_aside()), function(it) return it.name == name and it.owner == me end)
    if not card then return false end
    playing.play(me, card)
    core.move_card(card, set_aside())
  end)
end

---A copy that nobody holds, from the face-up cards if there is one.
---@param name string
---@return Card?
local function spare_item(name)
  local spare = {}
  for _, source in ipairs { piles.discards "item", piles.market "item", piles.deck "item" } do
    lists.extend(spare, core.cards(source))
  end
  return lists.find(spare, function(card) return card.name == name end)
end

---An effect: take this trap from the items and set it for nothing, face up.
---@param name string
---@param zone string
---@param habitat string
---@return Effect
function handless.set_trap(name, zone, habitat)
  checks.name("card", checks.sort(name, "string", "`set_trap`"))
  checks.name("zone", checks.sort(zone, "string", "`set_trap`"))
  checks.name("habitat", checks.sort(habitat, "string", "`set_trap`"))
  return effect(("set a %s on %s in %s"):format(name, habitat, zone), function(me)
    local card = spare_item(name)
    if not card then return false end
    laid.face_up(me, card, zone, habitat)
    core.log("{1} sets {2} on {3} in {4}.", me, card, habitat, zone)
  end)
end

return handless
