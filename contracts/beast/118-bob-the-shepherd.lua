contract { game = "beast", number = 118, title = "Bob the Shepherd", map = "Drenched Lands" }

local escorting = require "beast.shared.escorting"

local shepherd = piece "Bob" { like = farmer, glyph = "f", icon = "shepherds-crook" }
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

rule "The hunters start on Vintervik" { start_place { of = hunter, is = "Vintervik" } }
rule "Hunters may attack boars, and a kill pays them what it pays the Beast" {
  allow(attack { by = hunter, target = boar }),
  bounty { by = hunter, victim = boar, is = printed_bounty },
}

local blue_play = play { by = hunter, card = blue_card }
local startled = mark("startled"):unlisted()
local nearby_sheep = sheep:nearby()

rule "A hunter who plays a blue card startles the sheep that are nearby then" {
  before = blue_play,
  run = function(_, me)
    for _, lamb in ipairs(sheep:all()) do
      startled:set(lamb, is(lamb, nearby_sheep, me))
    end
  end,
}
rule "That hunter may move one of those sheep 1, before or after the card's effect"(
  escorting.before_or_after(blue_play, lead(1, startled.pieces:called("startled sheep", "startled sheep"), 1))
)
rule "A hunter who plays a red action card may first move Bob 1" {
  before = play { by = hunter, card = red_action_card },
  gets = { may(lead(1, bob, 1)) },
}
rule "Whatever moves Bob, the sheep that were nearby go with him" {
  after = arrival { of = bob },
  run = function(it)
    for _, lamb in ipairs(sheep:all()) do
      if steps_between(it.from, lamb.at) <= 1 then send(lamb, it.at, it.with) end
    end
  end,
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

ruling "A blue card moves one sheep once. A trap is no blue card."
ruling "Bob takes his step before the card's effect, and the hunter need not be with him."
ruling "Bob “defends” sheep by barring the Beast's own attacks on them. Summons can still attack them."
ruling "The sheep must go with Bob, and all end on his new location."
ruling "Burst is no attack, so a watchtower shields nothing from it. A summon's kills count for the Beast."
ruling "Night 1 prints no number of sheep in Vintervik, so one is enough."
