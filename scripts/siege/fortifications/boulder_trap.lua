-- The boulder trap: a lever that plays the Suspended Boulder cards at will.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local works = require "siege.fortifications.works"

local BOULDER, TRAP = "Suspended Boulder", "the boulder trap"
checks.declare("cause", TRAP)

works.design {
  kind = "boulder trap",
  glyph = "t",
  at_setup = true,
  ruling = "A boulder from the trap still needs its roll of 1-3. Each of the two falls once, hit or miss, and spends no time card.",
  text = "a turn that ends on its lever plays a Suspended Boulder in place of a time card, and it cannot hurt the hunter",
  describe = function() return text.count(decks.pile("boulders").size, "boulder") end,
}

---Adds a boulder trap: `boulder_trap { at = node(6, 1) }`.
---@param parts FortificationParts
function boulder_trap(parts) works.plan("boulder trap", parts) end

step "Set the boulders aside" {
  before = "Deal the time deck",
  run = function()
    local aside = core.add_pile("boulders", true)
    if not works.is_wanted["boulder trap"] then return end
    for _, card in
      ipairs(lists.filter(core.cards(decks.pile "unused time cards"), function(it) return it.name == BOULDER end))
    do
      core.move_card(card, aside)
    end
  end,
}

rule "A turn that ends on the lever drops a boulder, while there is one" {
  instead_of = time_draw { by = works.crew_of "boulder trap" },
  when = function() return decks.pile("boulders").size > 0 end,
  run = function(_, me)
    local card = core.cards(decks.pile "boulders")[1]
    core.move_card(card, decks.pile "time discards")
    events.raise(time_card, { by = me, card = card, with = TRAP })
  end,
}

rule "A boulder from the trap never hurts a hunter" {
  instead_of = damage { target = hunter, with = TRAP },
  run = function(it) core.log("{1} steps clear of the boulder.", it.target) end,
}
