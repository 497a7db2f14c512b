-- The Fire Traps, which hunters craft and hide in sheep.

local card_reserve = require "beast.shared.card_reserve"

local belly = require "belly"

local TRAP = "Fire Trap"
local poisoned = piece "poisoned sheep" { like = sheep, glyph = "p", colour = "green", plural = "poisoned sheep" }
local bait = sheep:except(poisoned):called("sheep", "sheep")

local function set_aside() card_reserve.gather(TRAP) end

step "Set the toxic traps aside" { before = "Open the markets", run = set_aside }
step "Take the toxic traps back" { before = "Turn up the markets", run = set_aside }
rule "The 3 Fire Traps are the toxic traps, and never go into the item deck" {
  before = gain { deck = "item" },
  run = set_aside,
}

local can_craft = condition(
  "you are on a forest, hold 2 cards and a toxic trap is spare",
  function(me) return is(me.at, forest) and me.hand.size >= 2 and #card_reserve.spare(TRAP) > #poisoned:all() end
)
local take_a_trap = fetch_card(TRAP, "item discards", "reserve"):called "gain a Fire Trap"

action "Craft" {
  who = hunter,
  when = can_craft,
  gets = { discard(2), lay_token("caves", your_location), take_a_trap },
}

card(TRAP) {
  colour = "blue",
  cost = 0,
  only_when = there_is(bait):called "an unpoisoned sheep is on the map",
  gets = turn_one(bait, poisoned),
}

rule "When Bolgin swallows a poisoned sheep she regurgitates: 2 on swamp, 3 on forest or caves, 4 on a settlement" {
  after = kill { by = the_beast, victim = poisoned },
  run = function(it)
    give(it.victim, become(sheep))
    belly.regurgitate(it.by, it.at)
  end,
}

ruling "Crafting takes a whole turn. Setting the trap costs no grudge, and poisons one sheep, for all to see."
ruling "The trap goes where its sheep goes, and is spare again once that is dead. The sheep may come up again, unpoisoned."
