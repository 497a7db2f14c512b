contract { game = "beast", number = 4, title = "Three Trackers", map = "Drenched Lands", kind = "solo", players = 1 }

require "beast.shared.mesmerised_hunters"
local automata = require "beast.shared.automata"
local handless_hunters = require "beast.shared.handless_hunters"
local scripted_traps = require "beast.shared.scripted_traps"
local solo_cards = require "beast.shared.solo_cards"
local trail_reading = require "trail_reading"

setup { beast = { grudges(2) } }

beast_wins { dead(3, settler) }
hunters_win { dead(the_beast) }

rule "Each hunter has 3 health" { health { of = hunter, is = 3 } }
rule "The draft: four times, the Beast sees 2 action cards and keeps one. The other leaves the game" {
  before = dawn,
  to = beast,
  gets = solo_cards.keep_one_each { piles = { 2, 2, 2, 2 }, remove_rest = true },
}
rule "A dead hunter returns to the settlement that is closest to the latest trail, or to the revealed Beast" {
  return_place {
    of = hunter,
    is = function(_, usual)
      local closest = automata.closest(usual:all(), trail_reading.latest(the_beast:first()))
      return usual:that("is closest", function(it) return table.find(closest, it) end)
    end,
  },
}

---Takes one step towards the closest goal. Between equal ways, a movement card picks the axis.
---@param me Piece
---@param goals Place[]
---@param cause Cause
local function approach(me, goals, cause)
  local exits = automata.exits_towards(me, goals)
  while exits[2] do
    local drawn = automata.draw_card(me)
    local nth = drawn ~= "stay" and (table.find(exits, drawn) or table.find(exits, automata.OPPOSITE[drawn]))
    if nth then exits = { exits[nth] } end
  end
  automata.step(me, exits[1], cause)
end

local hunt = handless_hunters.play "Hunt"
local in_sight = either(beast:revealed(), summons)

---One of a hunter's two actions.
---@param me Piece
---@param cause Cause
local function pursue(me, cause)
  local quarry = the_beast:first()
  if in_sight:here():first(me) then return hunt.run(me, cause) end
  if trail_reading.is_unexplored(quarry, me.at) then return trail_reading.examine(me, quarry, cause) end
  local distractions = {}
  if not is(me.at, on_trail) and not is(quarry, beast:revealed():nearby(), me) then
    for nth, it in ipairs(summons:nearby():all(me)) do
      distractions[nth] = it.at
    end
  end
  approach(me, distractions[1] and distractions or { trail_reading.latest(quarry) }, cause)
end

action "Pursue" {
  who = hunter,
  gets = effect(
    "twice, do the first that applies. With the revealed Beast or a summon here, play Hunt. On an unexplored trail, "
      .. "examine it. On no trail, step to a nearby summon unless the revealed Beast is nearby. Otherwise, step towards "
      .. "the revealed Beast or the latest trail",
    function(me, cause)
      pursue(me, cause)
      pursue(me, cause)
    end
  ),
}

rule "Hunt searches first, and then attacks the Beast rather than a summon" {
  before = decision { with = "Hunt" },
  run = function(it)
    it.choice = it.options[1]
    for _, option in ipairs(it.options) do
      if is(option, beast) then it.choice = option end
    end
  end,
}
rule "Settlers man watchtowers" { allow(manning { by = settler }) }

card "Deceive" { gets = one_of(move(1), attack()) }

---@param pile_name string
---@return Card?
local function fire_trap_in(pile_name) return cards_of(pile_name, "Fire Trap")[1] end

local vildmarker = settler:from "Vildmark"
local set_fire_trap = effect("set a Fire Trap face up in Vildmark, with settlement as its habitat", function(me)
  local spare = fire_trap_in "item discards" or fire_trap_in "item market" or fire_trap_in "item deck"
  if not spare then return false end
  scripted_traps.set(me, "Vildmark", "settlement", spare)
  announce("{1} sets {2} on settlement in Vildmark.", me, spare)
end)

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { summon(1) } },
  each_hunter = { needs = none_dead(vildmarker), team_gets = set_fire_trap },
}
second_night {
  beast = { needs = dead(1, vildmarker), gets = { ancient_power(1) } },
  each_hunter = { needs = dead(2, settler), team_gets = each(settler, build_watchtower) },
}
final_night { winner = hunters }

ruling "Examining turns up the first face-down card laid on that location, and puts a trail where it leads. With no such card, the Beast is there and is revealed."
ruling "A trail is unexplored until the card that left it is face up. The Beast's marker is the first trail, and hunters and settlers uncover others as usual."
ruling "The latest trail is the last one put down that is still unexplored. Of several found together, it is the one with the highest number."
ruling "A hunter examines an older trail too, if it is unexplored. A hunter who stands with the hidden Beast must find it before attacking."
ruling "Between equal ways a hunter draws a movement card, not an action card: north or south means vertically, east or west horizontally. The five cards are equally likely."
ruling "A card is drawn again if it is No Movement or its axis has no way. If its axis has two, its own direction counts. Equally close settlements are drawn by lot."
ruling "Removed cards stay out on later days, so day 3 drafts from the last 8. The copy effect is Deceive, and Wildmark is Vildmark."
