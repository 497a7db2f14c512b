contract {
  game = "beast",
  number = 45,
  title = "Shrine of Bolgin",
  map = "Northern Expanse",
  players = { 3, 4 },
  beast = "Bolgin",
}

local tribute = require "tribute"
require "draft"

seating {
  seat "beast" { beast },
  seat "hunter1" { hunter, hunter, team = "hunters" },
  hunter_seat(2),
}
draft { players = 3, deal = 3, aside = 1 }

setup {
  beast = { grudges(2), talents(1), unlock "Blight" },
  each_hunter = { grudges(2), items(1) },
}
upgrade "Blight" { now = { must(transform(nearby)), may(move(1)) } }

local off_the_shrine =
  settler:except(settler:at(the_centre)):called("settler off the Shrine", "settlers off the Shrine")
local outside_the_fort =
  noble:except(noble:at "Fort Bleakmoore"):called("noble outside Fort Bleakmoore", "nobles outside Fort Bleakmoore")

beast_wins { there_is_no(off_the_shrine), dead(3, hunter) }
hunters_win { dead(the_beast), there_is_no(outside_the_fort) }

rule "Settlers cannot be attacked or damaged" { forbid(attack { target = settler }), forbid(damage { to = settler }) }

local unguarded = settler
  :at(any_place:except(location_with(hunter)))
  :called("settler who is with no hunter", "settlers who are with no hunter")
rule "After each summon, Bolgin may move 2 settlers who are with no hunter, 1 step each" {
  after = summon { by = the_beast },
  gets = { may(lead(2, unguarded, 1)) },
}

local prey = either(hunter, animal, unguarded)
card "Beastly Tongue" {
  gets = pull(prey):called "pull a nearby hunter, animal, or settler who is with no hunter, to your location",
}

rule "A hunter who leaves a location may move one settler from there 1 step" {
  after = arrival { of = hunter, from = any_place },
  unless = function(it) return it.with == "Beastly Tongue" end,
  run = function(it, me) give(me, may(lead(1, settler:at(it.from), 1)), "Escort") end,
}
local rally = may(lead(1, settler, 1))
rule "For each wound that Bolgin takes, one hunter may move a settler 1" {
  after = damage { to = the_beast },
  run = function(it)
    for _ = 1, it.to.at and it.amount or 0 do
      give(is(it.by, hunter) and it.by or hunter:first(), rally, "Rally")
    end
  end,
}

local tower = pick(1, hunter, build_watchtower)
first_night {
  beast = { needs = tribute.sheep_slain:reaches(2), gets = { summon(1), talents(1) } },
  each_hunter = { needs = dealt(1, the_beast), gets = { grudges(2) }, team_gets = { tower } },
}
second_night {
  beast = { needs = at_least(1, today(deaths(hunter))), gets = { grudges(2), summon(1) } },
  each_hunter = {
    needs = at_nightfall(at("Fort Bleakmoore", 1, noble)),
    gets = { grudges(2), items(1) },
    team_gets = { tower },
  },
}
third_night {
  beast = { needs = at_nightfall(at(the_centre, 3, settler)), gets = { ancient_power(1), summon(1), talents(1) } },
  each_hunter = { needs = dealt(3, the_beast), gets = { items(1), free_upgrade(1), move_up_to(1) } },
}
final_night { winner = the_beast }

ruling "With 3 players the first hunter seat runs two hunters, and each hunter drafts a pack of their own."
ruling "The ban on attacking settlers is read as one on both sides, since no ending allows for a dead one. So polyps cannot harm them either, not even by Burst."
ruling "Every summon that Bolgin uses moves settlers, a night's too. One that she skips does not."
ruling "The settler who attacks must be with the animal, but need not be with Bolgin or the polyp."
ruling "An attack that deals Bolgin 2 wounds moves a settler twice, or two settlers once."
ruling "A hunter may move a settler after each step or jump, but not after being pulled by Bolgin."
ruling "A settler's kill pays no bounty, and one that does not fit their load is lost."
ruling "Night 1 adds up all settlers' sheep. A noble starts in the Fort, so night 2 needs one to be there on that night."
ruling "Each animal is a tribute of its own, whoever moved the settler onto the Shrine."
