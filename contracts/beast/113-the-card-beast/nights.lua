-- The rewards.

local track = require "track"

local wounds_taken = damage_taken(you)
local reveals = tally("reveals", reveal { of = you }):called("reveal", "reveals")

local was_hurt = at_least(1, wounds_taken)
local is_barely_hurt = at_most(1, wounds_taken)
local was_found = at_least(1, reveals)
local was_not_found = at_most(0, today(reveals))
local has_bled = there_is(hunters:where(at_least(3, wounds_taken))):called "a hunter who has taken 3 damage"

local digest = effect(
  "heal 1 for each 2 health on your board",
  function(me, cause) give(me, heal(math.floor(track.larder:value() / 2)), cause) end
)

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
---@return Effect
local function one_hunter(prize) return pick(1, hunter, one_of(prize, ancient_power(1))) end

first_night {
  beast = { needs = was_hurt, gets = { digest } },
  each_hunter = { needs = dealt(1, the_beast), gets = { grudges(1) } },
}
second_night {
  beast = { needs = was_found, gets = { digest, only_if(is_barely_hurt, rampage(1)) } },
  each_hunter = { needs = there_is_no(summons), team_gets = one_hunter(grudges(3)) },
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

ruling "Nights 3 and 4 ask whether the Beast went unrevealed on that day. All else is counted for the whole game."
ruling "Only a revealed Beast takes a turn, so one that escapes in its first turn of a night has no second."
