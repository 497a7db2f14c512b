contract {
  game = "beast",
  number = 35,
  title = "Raze a Region",
  map = "Northern Expanse",
  beast = "Bolgin",
  kind = "classic",
}

local prizes = require "beast.shared.prizes"

setup {
  beast = { grudges(2), summon(2) },
  each_hunter = { grudges(2), may(add_one(watchtower, within(2, settlement))) },
}

---@param zone string
---@return Condition
local function razed(zone)
  local traces = number_of(either(settler, watchtower):at(zone)) + number_of(settlement:at(zone))
  return at_most(0, traces:called("traces of people in " .. zone))
end
local fjord_is_empty = there_is_no(settler:at "Ghastvik Fjord")

beast_wins { all_of(razed "Vildmark", fjord_is_empty), all_of(razed "New Elda", fjord_is_empty) }
hunters_win { dead(the_beast) }

first_night {
  beast = { needs = killed(1, farmer), gets = { summon(2), talents(1) } },
  each_hunter = {
    needs = either(none_dead(settler:from "Ghastvik Fjord"), dealt(1, the_beast)),
    gets = { may(prizes.watchtower_within(2, any_place)) },
  },
}
second_night {
  beast = { needs = all_of(killed(1, noble), killed(1, farmer)), gets = { summon(3), grudges(2), talents(1) } },
  each_hunter = {
    needs = at_least(1, number_of(watchtower)),
    gets = { may(add_one(farmer, location_with(watchtower))) },
  },
}
final_night { winner = hunters }

ruling "Traces of people are settlers, watchtowers and settlements."
ruling "Bolgin needs a razed zone and an empty Fjord at once."
ruling "On night 1 the farmer is the one who started on Ghastvik Fjord, and the 2 steps are counted from the hunter."
ruling "Night 2's bare watchtower means that one stands on the map. The farmers are new ones."
