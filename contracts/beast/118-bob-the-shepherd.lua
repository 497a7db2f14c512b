contract { game = "beast", number = 118, title = "Bob the Shepherd", map = "Drenched Lands" }

local escorting = require "beast.shared.escorting"

local shepherd = piece "Bob" { like = farmer, glyph = "f" }
-- He is the only settler, so this finds him even if Heroic Speech has made him a noble.
local bob = settler:called("Bob", "Bob")
local guarded = location_with(watchtower)
local outskirts = within(1, "Vintervik")

setup {
  board = {
    remove_every(either(settler, bear)),
    remove_every(sheep:at(outskirts):called "sheep next to Vintervik"),
    add(1, watchtower, "Vintervik"),
  },
  beast = { grudges(1), talents(1) },
  each_hunter = { grudges(2), items(1) },
}

beast_wins { killed(9, sheep) }
hunters_win { dead(the_beast) }
hunters_win { at("Vintervik", 5, sheep), checked = day_end }

rule "The hunters start on Vintervik" { start_place { of = hunter, is = any_place:at "Vintervik" } }
rule "Hunters may attack boars, and a kill pays them what it pays the Beast" {
  allow(attack { by = hunter, target = boar }),
  bounty { by = hunter, victim = boar, is = printed_bounty },
}
rule "A hunter who plays a blue card may move one nearby sheep 1, before or after its effect"(
  escorting.before_or_after(play { by = hunter, card = blue_card }, lead(1, sheep:nearby(), 1))
)
rule "A hunter who plays a red action card may first move Bob 1" {
  before = play { by = hunter, card = red_action_card },
  gets = { may(lead(1, bob, 1)) },
}
rule "When Bob takes a step, the sheep that were nearby go with him" {
  after = arrival { of = bob },
  run = escorting.followed_by(sheep, 1),
}
rule "The Beast cannot attack a sheep that is nearby Bob" {
  forbid(attack { by = beast, target = sheep, at = within(1, bob) }),
}
rule "Where a watchtower stands, the Beast and its summons can attack nothing else" {
  forbid(attack { by = either(beast, summons), target = being:except(watchtower), at = guarded }),
}
rule "The Beast cannot enter a settlement that has a watchtower" {
  forbid(arrival { of = beast, at = settlement:at(guarded) }),
}

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { summon(1), grudges(2) } },
  each_hunter = {
    needs = at("Vintervik", 1, sheep),
    gets = { move_up_to(1) },
    team_gets = { add(1, shepherd, "Vintervik") },
  },
}
second_night {
  beast = { needs = either(killed(1, bob), killed(5, sheep)), gets = { transform "Vintervik", move_up_to(2) } },
  each_hunter = { needs = at("Vintervik", 3, sheep), gets = { grudges(2), items(1) } },
}
final_night { winner = hunters }

ruling "A blue card moves one sheep once, which must be nearby when it moves. A trap is no blue card."
ruling "Bob takes his step before the card's effect, and the hunter need not be with him."
ruling "Bob “defends” sheep by barring the Beast's own attacks on them. Summons can still attack them."
ruling "The sheep must go with Bob, and all end on his new location. None follows when he is pulled or carried."
ruling "Burst is no attack, so a watchtower shields nothing from it. A summon's kills count for the Beast."
ruling "Night 1 prints no number of sheep in Vintervik, so one is enough."
