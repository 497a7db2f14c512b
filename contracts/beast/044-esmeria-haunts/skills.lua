-- Esmeria's card and upgrades that were written for hunters.

local fear = require "fear"

card "Deceive" { gets = take_unused_action }

upgrade "Mesmerise" {
  now = effect("haunt a settler of your choice", function(me, cause)
    local victim = ask(me, "haunt whom?", fear.unhaunted)
    if victim then put_to_death(victim, me, cause) end
  end),
}

local town_with_animals = settlement:at(within(1, animal))

upgrade "Sinister Act" {
  now = effect(
    "kill an animal nearby any settlement, and deal 1 damage to each settler in that settlement",
    function(me, cause)
      local spot = ask(me, "frighten which settlement?", town_with_animals)
      if not spot then return end
      put_to_death(ask(me, "kill which animal?", animal:at(within(1, spot))), me, cause)
      for _, witness in ipairs(fear.unhaunted:at(spot):all()) do
        deal_damage(witness, 1, me, cause)
      end
    end
  ),
}

upgrade "Endless Struggle" {
  text = "you have 2 more changelings, and summon twice when you buy this",
  supply { of = "summon", owner = you, plus = 2 },
  now = summon(2),
}

upgrade "True Instinct" { text = "once a day, you may take a discarded action card" }

action "True Instinct" {
  takes = "nothing",
  once_a = "day",
  when = has_upgrade "True Instinct",
  gets = take_discarded_action,
}

ruling "Mesmerise and Sinister Act work once, when bought. Sinister Act's animal may lie in any direction."
ruling "Endless Struggle's two summons are both new tokens and two summon symbols."
