contract { game = "beast", number = 115, title = "Mother Bolgin", kind = "teams", players = { 2, 3, 4 } }

local every_upgrade = require("beast.shared.prizes").every_upgrade
local partisan = require "beast.shared.partisan"
local teams = require "beast.shared.teams"

local intruder_seat, mother_seat = seat "beast" { beast }, seat "bolgin" { beast, team = "family" }
local guardian = { hunter, team = "family" }
seating { intruder_seat, seat "family" { beast, hunter, hunter } }
seating { intruder_seat, mother_seat, seat "hunter1" { hunter, hunter, team = "family" } }
seating { intruder_seat, mother_seat, seat "hunter1"(guardian), seat "hunter2"(guardian) }
teams.show()
always_play("beast2", "Bolgin")
draft { players = 2, deal = 6, aside = 1 }
draft { players = 3, deal = 4, aside = 1 }

local mother, raaga = named "Bolgin", named "Raaga"
local intruder = beast:except(mother):called("the Beast", "the Beast")
local kin = teams.own(either(hunter, mother)):called "hunter or Bolgin"

setup {
  { to = intruder, gets = { grudges(3), random_talents(2) } },
  { to = intruder, gets = only_if(opposite(you_are(raaga)):called "you are not Raaga", free_upgrade(4)) },
  { to = raaga, gets = { every_upgrade, each(mother, unlock "Withering Maw"):called "Bolgin unlocks Withering Maw" } },
}

side_wins "The Beast" { who = intruder, dead(mother), there_is_no(settler:called "living settler") }
side_wins "Bolgin's family" { who = mother, dead(intruder) }

rule "Bolgin takes a wound whenever a settler dies" { after = death { of = settler }, to = mother, gets = { suffer(1) } }
rule "Bolgin never hides, and so leaves no trail" {
  forbid(secret_move { by = mother }),
  forbid(marker_as_trail { of = mother }),
}
rule "Bolgin's family does not attack its own" {
  forbid(attack { target = friend }),
  when = function(it) return (it.by.controller or it.by).team == "family" end,
}
rule "On Bolgin's cards, “hunter” means nobody" { forbid(counts_as_hunter { piece = friend }) }
drop_rule "Reactions may be played on either side's turn"

partisan.upgrades { settlers = settler }
card "Ensnare" { hunter = raid_hand(rival, ability_card) }
card "Grapeshot" { gets = hurt_every(1, teams.opposing(summons):nearby()) }
card "Hunter's Bell" { gets = in_any_order(move(1), pick(1, kin:nearby(), heal(1))) }
card "Hunter's Rest" { gets = { grudges(1), each(either(kin, settler):nearby(), heal(1)) } }
rule "Refuge heals Bolgin too" {
  after = turn_start { by = mother },
  when = all_of(there_is(watchtower:here()), there_is(hunters:where(has_upgrade "Refuge"))),
  gets = { heal(1) },
}

step "Raaga's talents" {
  text = "along with the upgrades, Raaga may buy random talents for 3 grudges each",
  before = "Upgrades",
  run = function()
    local buyer = raaga:first()
    while buyer and value_of(grudges_held, buyer) >= 3 and confirm(buyer, "buy a random talent for 3 grudges?") do
      give(buyer, for_grudges(3, random_talents(1)))
    end
  end,
}

local mother_wounds = total(wounds, mother):called "wounds on Bolgin"
local barely_hurt = at_most(2, mother_wounds)

first_night {
  { to = intruder, gets = { ancient_power(1), grudges(2), move_up_to(2) } },
  each_hunter = { needs = all_of(none_dead(settler), barely_hurt), gets = { grudges(2), move_up_to(1) } },
}
second_night {
  { to = intruder, gets = { talents(1), move_up_to(3), turn_every(noble, farmer) } },
  each_hunter = { needs = all_of(barely_hurt, dealt(1, intruder)), gets = { grudges(2), items(1), move_up_to(1) } },
}
third_night {
  { to = intruder, gets = { grudges(2), move_up_to(4), talents(1) } },
  each_hunter = {
    needs = all_of(at_most(3, mother_wounds), dealt(2, intruder)),
    gets = { grudges(2), heal(1), items(1), move_up_to(2) },
  },
}
final_night { winner = hunters:called("Bolgin's family", "Bolgin's family") }

ruling "Our addition: Bolgin is played like any Beast, on the hunters' team, and takes her turn after the Beast's."
ruling "Our addition: the map, the two hunters and the drafts."
ruling "Each Beast, Bolgin included, drafts 4 action cards, and each hunter 3. Reactions are played only on an opponent's turn."
ruling "Otherwise “the Beast” is never Bolgin. She and the hunters start with nothing, and she gets no rewards."
ruling "Every settler is infected. The poison is the final night: it deals no damage before then."
ruling "The Beast's rewards name no condition, so it always earns them. The hunters need both of theirs."
ruling "The Beast chooses its 4 upgrades, and they are free."
