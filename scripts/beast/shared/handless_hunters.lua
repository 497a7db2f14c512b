-- Hunters who hold no cards, but can still play abilities that are set aside. Requiring it seats three of them,
-- scripted, against a lone Beast, and drops the draft. The contract gives them an action, and the Beast its action
-- cards.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local lists = require "stdlib.lists"
local playing = require "beast.rules.playing"

local handless_hunters = {}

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

local empty_settlement = settlement:except(location_with(hunter))

rule "The game runs three hunters, who hold no cards. One starts on each settlement" {
  start_place { of = hunter, is = empty_settlement },
}
rule "The hunters never pass. When the Beast does, the day is over at once" {
  forbid(act { by = hunter, action = "Pass" }),
  after = act { by = beast, action = "Pass" },
  run = function() game.passes = #game.order end,
}

ruling "The hunters act after each turn of the Beast. While one lives, the Beast may pass only with no action card left."

---An effect: play an ability that you have set aside, and set it aside again. Others can react to it as usual.
---@param name string
---@return Effect
function handless_hunters.play(name)
  checks.name("card", checks.sort(name, "string", "`play`"))
  return effect("play " .. name, function(me)
    local card = lists.find(core.cards(set_aside()), function(it) return it.name == name and it.owner == me end)
    if not card then return false end
    playing.play(me, card)
    core.move_card(card, set_aside())
  end)
end

return handless_hunters
