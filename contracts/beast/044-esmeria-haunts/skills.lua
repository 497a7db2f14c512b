-- Esmeria's card and upgrades that were written for hunters.

local fear = require "fear"
local harm = require "beast.rules.harm"

card "Deceive" { gets = take_unused_action }

upgrade "Mesmerise" {
  now = effect("haunt a settler of your choice", function(me, cause)
    local victim = ask(me, "haunt whom?", fear.unhaunted)
    if victim then harm.slay(victim, me, cause.name) end
  end),
}

---@param spot Place
---@return Piece[]
local function animals_near(spot)
  return animal:that("is near", function(it) return steps_between(spot, it.at) <= 1 end):all()
end

local town_with_animals = settlement:that("has an animal nearby", function(it) return animals_near(it)[1] end)

upgrade "Sinister Act" {
  now = effect(
    "kill an animal nearby any settlement, and deal 1 damage to each settler in that settlement",
    function(me, cause)
      local spot = ask(me, "frighten which settlement?", town_with_animals)
      if not spot then return end
      harm.slay(ask(me, "kill which animal?", animals_near(spot)), me, cause.name)
      for _, witness in ipairs(fear.unhaunted:at(spot):all()) do
        harm.deal(witness, 1, me, cause.name)
      end
    end
  ),
}

upgrade "Endless Struggle" {
  text = "you have 2 more changelings, and summon twice when you buy this",
  supply { of = "summon", owner = you, plus = 2 },
  now = summon(2),
}

local last_used = counter("day of True Instinct"):unlisted()

upgrade "True Instinct" { text = "once a day, you may take a discarded action card" }

action "True Instinct" {
  takes = "nothing",
  when = all_of(
    has_upgrade "True Instinct",
    condition("it is unused today", function() return last_used:value() < game.round end)
  ),
  gets = effect(take_discarded_action.text, function(me, cause)
    last_used:add(game.round - last_used:value())
    give(me, take_discarded_action, cause)
  end),
}

ruling "Mesmerise and Sinister Act work once, when bought. Sinister Act's animal may lie in any direction."
ruling "Endless Struggle's two summons are both new tokens and two summon symbols."
