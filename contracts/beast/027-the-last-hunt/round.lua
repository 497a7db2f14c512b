-- Dawn, day and night.

local cast = require "cast"
local clock = require "clock"
local generate = require "generate"
local hunting = require "summons"
local solo_cards = require "beast.shared.solo_cards"

local LIVING_WORLD = { name = "Living world" }

---The `run` of a step in which each such piece moves, oldest first, each in a step of its own.
---@param which Filter
---@return fun()
local function moving(which)
  return function()
    for _, it in ipairs(which:all()) do
      schedule("One piece moves", it)
    end
  end
end

step "Dawn" {
  parts = {
    "Begin the day",
    "Feral hostility",
    "Summons move",
    "Allies withdraw",
    "Settlers and animals move",
    "Draft",
    "After the draft",
  },
}

local can_bear_it = condition("you would survive it", function(me) return me.wounds + 1 < me.printed_health end)
local hostility = only_if(all_of(at_least(4, number_of(summons)), can_bear_it), suffer(1))

step "Feral hostility" {
  text = "at dawn, with 4 or more summons on the map, the Hunter takes a wound, unless it would be the last",
  to = cast.the_hunter,
  gets = hostility,
}
step "Summons move" {
  text = "next, each summon within 2 steps of a hunter or settler steps towards the closest. It prefers the Hunter, "
    .. "then allies, then settlers, and the player breaks ties. Any other summon moves by a card",
  run = moving(summons),
}
step "Allies withdraw" {
  text = "next, every ally leaves the map",
  to = cast.the_hunter,
  gets = only_if(there_is(cast.ally), remove_every(cast.ally)),
}
step "Settlers and animals move" { text = "next, each moves by a card", run = moving(either(settler, animal)) }
step "Draft" {
  text = "draw 5 action cards, then 4, then 3, each time keeping one and discarding the rest",
  to = cast.the_hunter,
  gets = solo_cards.keep_one_each { piles = { 5, 4, 3 }, discard_rest = true },
}

step "One piece moves" {
  ---@param it Piece
  run = function(it)
    if not it.at then return end
    if is(it, summons) then return hunting.prowl(it, LIVING_WORLD) end
    generate.wander(it, LIVING_WORLD)
  end,
}

drop_rule "Only a player with the fewest action cards may pass"

step "Night" {
  text = "there are no rewards. Discard all action cards and items, take back the abilities, and buy upgrades",
  parts = { "Nightfall", "Reset the hands", "Discard the items", "Upgrades", "They are everywhere", "Time passes" },
}
step "Discard the items" {
  run = function()
    for _, item in ipairs(cards_of(cast.hero().hand, item_card)) do
      discard_card(item)
      announce("{1} discards {2}.", cast.hero(), item)
    end
  end,
}

local new_summon = effect("generate a summon", function(me) generate.summon(me.at) end)
local harassment = in_your_zone(only_if(at_most(1, number_of(summons:at(your_zone))), new_summon))

step "They are everywhere" {
  text = "next, with fewer than 2 summons in the Hunter's zone, one is generated from the Hunter's location",
  to = cast.the_hunter,
  gets = harassment,
}
step "Time passes" {
  text = "last, a token of the reserve leaves the game. When the reserve first runs out, the settlement tokens "
    .. "outside the towns come back to it, and the player replaces them with a habitat that the Beast does not prefer",
  run = function()
    announce "A settlement token leaves the reserve for good."
    clock.tick()
  end,
}

ruling "The 4 action cards that the draft leaves are the unused ones. The day lasts until the Hunter passes, even with cards in hand."
