contract {
  game = "beast",
  number = 51,
  title = "Last Beast in the Lands",
  map = "Drenched Lands",
  kind = "rival beasts",
  players = { 2, 3 },
}

local core = require "stdlib.core"
local homing = require "homing"
local prizes = require "beast.shared.prizes"
local reserve = require "reserve"
local rivals = require "beast.shared.rivals"

seating { beast_seat(1), beast_seat(2) }
seating { beast_seat(1), beast_seat(2), beast_seat(3) }
draft { deal = 4 }

setup {
  each_beast = { summon(2), grudges(1), random_talents(1) },
  each_hunter = { grudges(3), buy_upgrade(4) },
}

local living_beast = beast:at(any_place):called "living Beast"
local hidden_rival, rival_here = rival:hidden(), rival:here()
local fighter = either(beast, summons)

local last_beast = condition(
  "you are the last Beast, and with 3 players have more than 1 health left",
  function(me) return not me.dead and not rival:first(me) and (game.players == 2 or value_of(health_left, me) > 1) end
)

beast_wins { last_beast, checked = death { of = beast } }
hunters_win { dead(3, beast) }

rule "Five talents lie face up" { market_size { deck = "talent", is = 5 } }

-- Finding a rival

rule "Summons uncover the trails of rival Beasts, as hunters do" {
  allow(finding_trails { by = summons, of = rival }),
  allow(manning { by = summons }),
}
rule "A Beast that is revealed uncovers its rivals' trails on every nearby location" {
  after = reveal,
  run = function(_, me)
    if not me.at then return end
    disclose(me, function(spot) return spot end)
    local watched = nearby:all(me)
    for _, quarry in ipairs(rival:all(me)) do
      for _, place in ipairs(quarry.hidden and core.uncover(quarry, watched) or {}) do
        if quarry.hidden then trigger(trail_found, { of = quarry, at = place }) end
      end
    end
  end,
}
rule "Summons cannot attack a Beast" { forbid(attack { by = summons, target = beast }) }

local POUNCE = "A Beast that searches in this way attacks a rival that is there. If there is none, the attack is lost"

rule "A Beast or summon may use an attack to search its location for a hidden rival" {
  allow(blind_attack { by = fighter }),
  before = attack_start { by = fighter },
  when = function(it) return hidden_rival:first(it.by) end,
  run = function(it, me)
    if not confirm(me, "search here for a hidden rival, in place of an ordinary attack?") then return end
    give(me, { reveal(), search() }, it.with)
    if is(me, beast) and rival_here:first(me) then return give(me, switch_on(POUNCE)) end
    cancel(it)
  end,
}
rule(POUNCE) {
  switched = true,
  once = true,
  forbid(attack { by = you, target = being:except(rival_here) }),
  before = attack { by = you },
  run = function(it) announce("{1} has caught {2}.", it.by, it.target) end,
}

-- Running away

rule "A Beast that an attack wounds may flee up to 2 steps. If it does, an attacking Beast steals a grudge from it" {
  after = attack { target = living_beast },
  when = function(it) return it.amount > 0 end,
  run = function(it)
    give(it.target, move_up_to(2), "Flee")
    -- It was attacked in the open, so it is hidden only if it has laid a card.
    if not it.target.hidden or not is(it.by, beast) or value_of(grudges_held, it.target) == 0 then return end
    announce("{1} steals a grudge from {2}.", it.by, it.target)
    give(it.target, lose_grudges(1))
    give(it.by, grudges(1))
  end,
}
rule "A Beast's last summon does not die. It runs a shortest way towards its Beast, and stops within 2 steps of it" {
  instead_of = death { of = summons },
  when = function(it) return #your_summons:all(it.of.owner) == 1 end,
  gets = { homing.run_home },
}

-- The fallen

step "Set the hunters aside" {
  after = "Choose characters",
  run = function()
    if game.players == 3 then reserve.set_aside() end
  end,
}
rule "With 3 players, the first whose Beast dies returns at once as a hunter, who plays alone" {
  after = death { of = beast },
  when = function() return game.players == 3 and #living_beast:all() == 2 end,
  gets = { reserve.return_as_hunter },
}
rule "A dead Beast's summons leave the map, and it loses all that it held" {
  after = death { of = beast },
  gets = { rivals.lose_everything },
}
rule "The second player whose Beast dies is out of the game" {
  draft_circle { of = beast:except(living_beast), is = false },
}

-- The nights

---The conditions for first and second place among the living Beasts. Those that tie share a place.
---@param measure Amount
---@return Condition first
---@return Condition second
local function places_by(measure)
  local leader = beast:with_most(measure)
  local runner_up = beast:except(leader):with_most(measure)
  return at_nightfall(you_are(leader):called("the most " .. measure.many)),
    at_nightfall(you_are(runner_up):called("the second most " .. measure.many))
end

local first_place, second_place =
  beast:called("first place", "first place"), beast:called("second place", "second place")
local richest, second_richest = places_by(grudges_held)
local deadliest, second_deadliest = places_by(kills(settler))

first_night {
  { to = first_place, needs = richest, gets = { summon(1), talents(1) } },
  { to = second_place, needs = second_richest, gets = { summon(1) } },
}
second_night {
  { to = first_place, needs = deadliest, gets = { ancient_power(1), summon(1) } },
  { to = second_place, needs = second_deadliest, gets = { summon(1), must(prizes.repopulate(settler)) } },
}

final_night { winner = ranked { among = living_beast, fewest(wounds), most(kills(settler)) } }

ruling "All Beasts start on the centre, play in seat order, and draft 4 cards each, as a Beast usually does."
ruling "A last Beast with 1 health wins only by living to the last night, even if it heals. Its death is the hunter's win."
ruling "Only a living Beast can win on the last night."
ruling "The two reward columns are for the first and second living Beast, and never for the hunter."
ruling "Beasts that tie share a place, even on 0, and the next best is second. A tie on the last night is a draw."
ruling "A new settler comes to the town of a dead one, and has its rank. A Beast that searches is revealed, even if it misses."
ruling "The hunter is any that its player chooses, starts on any settlement, and keeps the Beast's turn and action cards."
ruling "On cards, “hunter” means only that hunter. A revealed rival can be attacked without a search."
ruling "A Beast that is found uncovers trails just as one that shows itself does. Summons cannot attack each other."
ruling "A fleeing Beast lays movement cards as usual. It may flee from the hunter too, who steals nothing."
ruling "The last summon stops on its habitat if its way has any in range, and uncovers trails at each step."
ruling "A last polyp that bursts does its damage, and runs home too."
