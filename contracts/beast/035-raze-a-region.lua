contract {
  game = "beast",
  number = 35,
  title = "Raze a Region",
  map = "Northern Expanse",
  beast = "Bolgin",
  kind = "classic",
}

local distant_towers = require "beast.shared.distant_towers"

---@param spot Place
---@param other Place
---@return boolean
local function is_close(spot, other) return steps_between(other, spot) <= 2 end

local near_you = any_place:that("is within 2 steps", function(spot, me) return me and is_close(spot, me.at) end)
local near_a_settlement = any_place:that("is within 2 steps of a settlement", function(spot)
  return settlement:that("is close", function(town) return is_close(spot, town) end):all()[1]
end)
local with_a_tower = any_place:that("has a watchtower", function(spot) return watchtower:at(spot):all()[1] end)

---@param what string
---@param where Filter
---@param put_on fun(spot: Place): Effect
---@return Effect
local function may_place(what, where, put_on)
  return may(effect(("place %s on a %s"):format(what, where.one), function(me, cause)
    local spot = ask(me, ("Place %s where?"):format(what), where:all(me))
    if spot then give(me, put_on(spot), { name = cause.name }) end
  end))
end

setup {
  beast = { grudges(2), summon(2) },
  each_hunter = { grudges(2), may_place("a watchtower", near_a_settlement, distant_towers.build_on) },
}

---@param zone string
---@return Condition
local function razed(zone)
  local traces = number_of(either(settler, watchtower):at(zone)) + number_of(settlement:at(zone))
  traces.one, traces.many = "trace of people in " .. zone, "traces of people in " .. zone
  return at_most(0, traces)
end
local fjord_is_empty = at_most(0, number_of(settler:at "Ghastvik Fjord"))

beast_wins { all_of(razed "Vildmark", fjord_is_empty), all_of(razed "New Elda", fjord_is_empty) }
hunters_win { dead(the_beast) }

first_night {
  beast = { needs = killed(1, farmer), gets = { summon(2), talents(1) } },
  each_hunter = {
    needs = either(none_dead(settler:from "Ghastvik Fjord"), dealt(1, the_beast)),
    gets = { may_place("a watchtower", near_you, distant_towers.build_on) },
  },
}
second_night {
  beast = { needs = all_of(killed(1, noble), killed(1, farmer)), gets = { summon(3), grudges(2), talents(1) } },
  each_hunter = {
    needs = at_least(1, number_of(watchtower)),
    gets = { may_place("a farmer", with_a_tower, function(spot) return add(1, farmer, spot) end) },
  },
}
final_night { winner = hunters }

ruling "Traces of people are settlers, watchtowers and settlements."
ruling "Bolgin needs a razed zone and an empty Fjord at once."
ruling "On night 1 the farmer is the one who started on Ghastvik Fjord, and the 2 steps are counted from the hunter."
ruling "Night 2's bare watchtower means that one stands on the map. The farmers are new ones."
