-- Dawn, day and night.

local cast = require "cast"
local clock = require "clock"
local generate = require "generate"
local hunting = require "summons"
local lone_hand = require "beast.shared.lone_hand"

local LIVING_WORLD = { name = "Living world" }

---A step that gives the Hunter an effect.
---@param name string
---@param what Effect
local function hunter_step(name, what)
  step(name) { run = function() give(cast.hero(), what, { name = name }) end }
end

---A step in which each such piece moves, oldest first, each in a step of its own.
---@param name string
---@param which Filter
local function moving_step(name, which)
  step(name) {
    run = function()
      for _, it in ipairs(which:all()) do
        schedule("One piece moves", it)
      end
    end,
  }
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

hunter_step("Feral hostility", only_if(all_of(at_least(4, number_of(summons)), can_bear_it), suffer(1)))
moving_step("Summons move", summons)
hunter_step("Allies withdraw", only_if(at_least(1, number_of(cast.ally)), remove_every(cast.ally)))
moving_step("Settlers and animals move", either(settler, animal))
hunter_step("Draft", lone_hand.draft { 5, 4, 3 })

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
  parts = { "Nightfall", "Reset the hands", "Discard the items", "Upgrades", "They are everywhere", "Time passes" },
}

-- The clock ends the game, so even the last night is played.
step "Nightfall" {
  run = function()
    game.phase = "night"
    announce("Night {1} falls.", game.round)
  end,
}

local new_summon = effect("generate a summon", function(me) generate.summon(me.at) end)

hunter_step("Discard the items", lone_hand.discard_every(item_card))
hunter_step("They are everywhere", in_your_zone(only_if(at_most(1, number_of(summons:at(your_zone))), new_summon)))
step "Time passes" {
  run = function()
    announce "A settlement token leaves the reserve for good."
    clock.tick()
  end,
}

ruling "Dawn, 1: with 4 or more summons on the map, the Hunter takes a wound, unless it would be the last."
ruling "Dawn, 2: each summon within 2 steps of a hunter or settler steps towards the closest, preferring the Hunter, then allies, then settlers; the player breaks ties. Any other summon moves by a card. Then allies leave, and each settler and animal moves by a card. A card with no road is drawn again."
ruling "Dawn, 3: draw 5 action cards, then 4, then 3, each time keeping one and discarding the rest. The other 4 are unused."
ruling "Day: the Hunter takes turns until passing, and may pass with cards in hand."
ruling "Night: no rewards. Discard all action cards and items, take back the abilities, and buy upgrades. With fewer than 2 summons in the Hunter's zone, one is generated from the Hunter's location. Then a token of the reserve leaves the game."
