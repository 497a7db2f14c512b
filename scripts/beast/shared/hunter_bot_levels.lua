-- What the three levels of the Hunter Bots contract have in common. Requiring it seats three `scripted_hunters`.

require "beast.shared.scripted_hunters"

local hunter_bot_levels = {}

seating { seat "beast" { beast }, seat "hunters" { hunter, hunter, hunter, scripted = true } }

---Writes all four nights, which differ between the levels only in what each hunter gets.
---@param supplies Effect
function hunter_bot_levels.nights(supplies)
  first_night {
    beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { grudges(1), talents(1) } },
    each_hunter = { needs = none_dead(settler), gets = supplies },
  }
  second_night {
    beast = { needs = killed(1, noble), gets = { summon(1), talents(1) } },
    each_hunter = { needs = dealt(1, the_beast), gets = supplies },
  }
  third_night {
    beast = { needs = killed(2, noble), gets = { ancient_power(1), talents(1) } },
    each_hunter = { needs = at_most(0, today(deaths(hunter))), gets = supplies },
  }
  final_night { winner = hunters }
end

ruling "Our addition: the text only links to hunter bots on a forum, which we lack. The scripted hunters of contract 102 stand in, with all their rules."
ruling "There are three hunters, as usual on this map. Each starts on a random settlement."

return hunter_bot_levels
