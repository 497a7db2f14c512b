contract {
  game = "beast",
  number = 74,
  title = "Juggernaut",
  map = "Drenched Lands",
  kind = "teams",
  players = { 3, 4, 5, 6, 7 },
}

local card_reserve = require "beast.shared.card_reserve"
local prizes = require "beast.shared.prizes"
local rivals = require "beast.shared.rivals"

-- This module leaves the dead out of the draft.
require "beast.shared.last_alive"

for beasts = 2, 6 do
  local seats = {}
  for nth = 1, beasts do
    seats[nth] = seat("beast" .. nth) { beast, team = "beasts" }
  end
  table.insert(seats, seat "juggernaut" { hunter })
  seating(seats)
end
for players = 2, 7 do
  -- With 4 players, the base game's extra card for each Beast uses up the 15 exactly.
  draft { players = players, deal = math.min(4, math.floor(15 / players)), aside = players == 4 and 1 or nil }
end

setup {
  each_beast = { grudges(1) },
  each_hunter = { per(number_of(beast), grudges(2)), per(number_of(beast), items(2)) },
}
step "Arm the Juggernaut" {
  text = "once on the map, the hunter unlocks every upgrade",
  after = "Place the hunters",
  to = hunter,
  gets = prizes.every_upgrade,
}

beast_wins { there_is_no(settler:called "living settler") }
hunters_win { condition("every Beast is dead", function() return game.phase ~= "setup" and not beast:first() end) }

rule "The hunter is immortal, and takes no wounds" { forbid(damage { to = hunter }), forbid(death { of = hunter }) }
rule "Each of the hunter's attacks kills" {
  attack_damage { by = hunter, is = function(it) return it.target.printed_health end },
}
rule "A dead Beast is out of the game, with its summons and all that it held" {
  after = death { of = beast },
  gets = rivals.lose_everything,
}

step "Hold Rush back" { text = "it is in no draft", before = "Deal", run = function() card_reserve.gather "Rush" end }
step "Hand Rush over" {
  text = "the hunter gains it once each dawn is over",
  after = "After the draft",
  to = hunter,
  gets = fetch_card("Rush", "reserve"),
}

first_night {
  each_beast = { needs = dead(1, settler), gets = { grudges(2) } },
  each_hunter = { needs = none_dead(settler), gets = { fetch_card "Wolfsbane" } },
}
second_night {
  each_beast = { needs = dead(1, settler), gets = { summon(1) } },
  each_hunter = { needs = dead(1, beast), gets = { gain_ability() } },
}
final_night { winner = hunters }

ruling "The Beasts are one team, and start on the centre. They take their turns in seat order, and the hunter goes last."
ruling "Our addition: there are 2 to 6 Beasts, and the drafts share 15 cards among the living."
ruling "A dead Beast's player still wins with the team. The hunter's first items are gained as usual, from the market or the deck."
ruling "A blow is an attack, so a trap or Grapeshot deals its usual damage."
ruling "One dead settler earns the Beasts both nights' rewards."
ruling "Wolfsbane comes from the discards, the market or the deck. The new ability may be a second Hunt or Track."
