-- The rewards.

local quarry = require "beast.shared.lone_quarry"
local track = require "track"

local damage_today = counter "damage to the Beast today"
local found_today = counter("times revealed today"):unlisted()

rule "The nights ask what the hunters have done that day" {
  after = { damage { to = the_beast }, reveal },
  when = function() return game.phase == "day" end,
  run = function(it)
    local amount = rawget(it, "amount")
    if amount then return damage_today:add(amount) end
    found_today:add(1)
  end,
}
step "Forget the day" {
  before = "Next round",
  run = function()
    damage_today:add(-damage_today:value())
    found_today:add(-found_today:value())
  end,
}

local was_found = condition("being revealed today", function() return found_today:value() > 0 end)
local was_not_found = condition("not being revealed today", function() return found_today:value() == 0 end)
local is_barely_hurt = condition("you took less than 2 damage today", function() return damage_today:value() < 2 end)
local has_bled = condition("a hunter who has taken 3 damage", function()
  for _, it in ipairs(hunters:all()) do
    if holds(at_least(3, quarry.damage_taken), it) then return true end
  end
  return false
end)

local digest = effect("heal 1 for each 2 health on your board", function(me, cause)
  local healed = math.min(me.wounds, math.floor(track.larder:value() / 2))
  track.larder:add(-2 * healed)
  give(me, heal(healed), cause)
end)

---@param turns integer
---@return Effect[]
local function rampage(turns)
  local take_turns = effect(turns == 1 and "take a turn" or ("take %d turns"):format(turns), function()
    for _ = 1, turns do
      schedule "The Beast's turn"
    end
  end)
  return { track.expose, take_turns }
end

---An effect for a team: one hunter gets this, or an ancient power.
---@param prize Effect
local function one_hunter(prize) return pick(1, hunter, one_of(prize, ancient_power(1))) end

first_night {
  beast = { needs = damage_today:reaches(1), gets = { digest } },
  each_hunter = { needs = damage_today:reaches(1), gets = { grudges(1) } },
}
second_night {
  beast = { needs = was_found, gets = { digest, only_if(is_barely_hurt, rampage(1)) } },
  each_hunter = { needs = at_most(0, number_of(summons)), team_gets = one_hunter(grudges(3)) },
}
third_night {
  beast = { needs = was_not_found, gets = { digest, only_if(is_barely_hurt, rampage(2)) } },
  each_hunter = { needs = at_most(1, deaths(settler)), gets = { grudges(2) }, team_gets = one_hunter(items(3)) },
}
fourth_night {
  beast = { needs = was_not_found, gets = rampage(2) },
  each_hunter = { needs = has_bled, gets = { grudges(2), ancient_power(1) } },
}
final_night { winner = the_beast }

ruling "Health that has healed the Beast leaves its board. A Beast that escapes in its first turn of a night has no second."
