-- Hunters that hold no cards, and still get the use of some.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local playing = require "beast.rules.playing"

local handless = {}

---@return Pile
local function set_aside() return core.pile "abilities set aside" or core.add_pile("abilities set aside", true) end

---An effect for `setup`: your abilities leave your hand for good.
handless.set_abilities_aside = effect("hold no cards", function(me) piles.move_all(me.hand, set_aside(), "ability") end)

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

---An effect: take this trap from the items and set it for nothing, face up. It must be your team's first.
---@param name string
---@param zone string
---@param habitat string
---@return Effect
function handless.set_trap(name, zone, habitat)
  checks.name("card", checks.sort(name, "string", "`set_trap`"))
  checks.name("zone", checks.sort(zone, "string", "`set_trap`"))
  checks.name("habitat", checks.sort(habitat, "string", "`set_trap`"))
  return effect(("set a %s on %s in %s"):format(name, habitat, zone), function(me)
    local card, serial, pile_name = spare_item(name), game.traps_set + 1, "traps of " .. me.team
    if not card then return false end
    local lies_on = core.add_secret("habitat of trap " .. serial)
    core.set_secret(lies_on, habitat, { habitat }, true)
    core.move_card(card, core.pile(pile_name) or core.add_pile(pile_name, true), true)
    card.serial, game.traps_set = serial, serial
    game.traps = lists.with(game.traps, { serial = serial, zone = zone, setter = me, lies_on = lies_on })
    core.log("{1} sets {2} on {3} in {4}.", me, card, habitat, zone)
  end)
end

return handless
