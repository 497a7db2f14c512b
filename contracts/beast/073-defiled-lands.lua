contract {
  game = "beast",
  number = 73,
  title = "Defiled Lands",
  map = "Drenched Lands",
  kind = "rival beasts",
  players = 2,
}

local final_verdict = require "beast.shared.final_verdict"
local last_alive = require "beast.shared.last_alive"
local unplayed_side = require "beast.shared.unplayed_side"

seating { beast_seat(1), beast_seat(2) }
draft { deal = 4 }
setup { board = { turn_every(farmer, noble) } }

local humans = unplayed_side.side "humans"
local level = condition("the Beasts have killed equally many settlers", function()
  local score = kills(settler)
  return value_of(score, game.order[1]) == value_of(score, game.order[2])
end)

you_win { killed(3, noble), last_alive.is_you }
humans.wins { dead(2, beast) }
humans.wins { all_of(final_verdict.is_last_day, level), checked = day_end }

local KEEN = "With the first reward, you can attack a hidden Beast"
local BROOD = "With the second reward, you may summon whenever a summon of yours dies"

rule(KEEN) { switched = true, allow(blind_attack { by = you }), allow(affecting_hidden { by = you }) }
rule(BROOD) { switched = true, after = death { of = your_summons }, gets = { may(summon(1)) } }
rule "At night nobody wins before the humans have struck all their blows" {
  forbid(ending_at_once),
  when = function() return game.phase == "night" end,
}

local expand = effect("each noble turns a nearby location into a settlement, which gets a farmer", function(_, cause)
  for nth, lord in ipairs(noble:all()) do
    local wild = nearby:except(settlement):all(lord)
    local question = ("Where does the noble on %s settle?"):format(tostring(lord.at))
    unplayed_side.settle(
      ask(game.order[(nth - 1) % 2 + 1], question, wild[1] and wild or nearby:all(lord)),
      { farmer },
      cause
    )
  end
end)

---@param spot Place
---@return Piece[]
local function settlers_around(spot)
  return settler:where(function(it) return steps_between(it.at, spot) <= 1 end):all()
end

---@param which Filter
---@return Effect
local function mob(which)
  return effect("each settler deals 1 damage to every nearby " .. which.one, function(_, cause)
    -- All blows are counted first, since a death can bring new summons or move old ones.
    local blows = {}
    for nth, target in ipairs(which:all()) do
      local count = disclose(target, function(spot) return #settlers_around(spot) end)
      -- Naming the dealer would tell more of where a hidden piece is.
      local dealer = not target.hidden and settlers_around(target.at)[1] or nil
      blows[nth] = { target = target, count = count, dealer = dealer }
    end
    for _, it in ipairs(blows) do
      if it.count > 0 then deal_damage(it.target, it.count, it.dealer, cause) end
    end
  end)
end

first_night { each_beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { grudges(1), switch_on(KEEN) } } }
humans.reward(1, { gets = { expand, mob(summons) } })
second_night { each_beast = { needs = killed(1, noble), gets = { switch_on(BROOD) } } }
humans.reward(2, { gets = { expand, turn_every(farmer, noble) } })
third_night { each_beast = { needs = dealt(1, rival), gets = { ancient_power(1) } } }
humans.reward(3, { gets = { expand, mob(either(summons, beast)), turn_every(farmer, noble) } })
final_night { winner = ranked { most(kills(settler)) } }

ruling "The text gives the last night both to the Beast with more settlers killed and to the humans. They win a tie."
ruling "The humans' rewards need nothing, and follow the Beasts'. The farmers that have just come strike too."
ruling "Blows from several settlers add up. A hidden Beast says how many reach it, and stays hidden."
ruling "If the settlers kill one Beast, the other wins. If they kill both, the humans do."
ruling "The Beasts choose for the nobles in turn. A noble settles where there is no settlement yet, if it can."
ruling "Both Beasts start on the centre and draft 4 cards. Only settlers uncover trails, and on cards nobody is a “hunter”."
ruling "An attack finds a hidden Beast only within its range. With nothing else there, it is lost on a wrong guess."
