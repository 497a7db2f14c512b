contract { game = "beast", number = 13, title = "Wandering Settlers", map = "Drenched Lands", kind = "solo", players = 1 }

local solo_cards = require "beast.shared.solo_cards"
local solo_settlers = require "beast.shared.solo_settlers"

setup {
  board = { remove_every(settler), add(1, farmer, settlement), add(1, noble, settlement) },
  beast = { random_talents(1) },
}

beast_wins { dead(6, settler) }
solo_settlers.side.wins { dead(the_beast) }

rule "The Beast is always revealed" { forbid(secret_move) }

rule "Our addition: at dawn, the Beast keeps one action card of 4, then of 3, of 2 and of 1" {
  before = dawn,
  to = beast,
  gets = solo_cards.keep_one_each { piles = { 4, 3, 2, 1 } },
}

rule "There are no hunters. After each red card every farmer acts, and after each blue card every noble. On day 3 all act after either" {
  after = play,
  run = function(it) solo_settlers.rouse(game.round == 3 and settler or it.card.colour == "red" and farmer or noble) end,
}

local threat = either(beast, summons)
local threat_here = threat:here()
local closest_threat = threat:nearby():with_least(function(it, me) return steps_between(me.at, it.at) end)
local is_feared = has_upgrade "Fear the Night"

---One of some threats. The Beast comes before a summon, and chooses among its summons.
---@param me Piece
---@param among Filter
---@return Piece?
local function target_of(me, among)
  local threats = among:all(me)
  return beast:keep(threats)[1] or choose_one(game.order[1], threats, "which summon is attacked?")
end

rule(
  "A settler that acts with the Beast or a summon nearby moves onto the closest and attacks it, the Beast on a tie. "
    .. "Any other draws a movement card, and takes one step that way. Against Mara's Fear the Night every settler "
    .. "draws, and attacks only where it ends up"
) {
  allow(attack { by = settler }),
  after = solo_settlers.action,
  run = function(_, me)
    local target = not holds(is_feared, game.order[1]) and target_of(me, closest_threat)
    if target then
      send(me, target.at)
    else
      solo_settlers.wander(me)
      target = target_of(me, threat_here)
    end
    if target then strike(me, target) end
  end,
}

local worst = counter("most wounds on the Beast"):unlisted()

rule "For the settlers' rewards, it is enough that the Beast has had the wounds at some time" {
  before = heal { of = beast },
  run = function(it) worst:set(math.max(it.of.wounds, worst:value())) end,
}

for number = 1, 2 do
  local is_hurt = condition(
    number == 1 and "a wound on the Beast" or "2 wounds on the Beast",
    function() return game.order[1] and math.max(game.order[1].wounds, worst:value()) >= number end
  )
  solo_settlers.side.reward(number, { needs = is_hurt, gets = turn_one(farmer, noble) })
end
final_night { winner = solo_settlers.side.as_winner, day = 3 }

ruling "No map is printed, and neither has six settlers. We use Drenched Lands, with a farmer and a noble on each settlement."
ruling "The settlers use the movement cards and trail tokens, so the Beast never hides. It has no No Movement, and Amass has no reveal to answer."
ruling "Settlers answer each card before the next is played. Fleeing resolves no card, so none acts. The Beast may pass at any time, which ends the day."
ruling "A settler's attack deals 1 damage. The Beast chooses which farmer becomes a noble."
ruling "The Beast's rewards are blank, so it gets none, even for the 3 nobles that night 2 names."

require "advanced"
require "beasts"
