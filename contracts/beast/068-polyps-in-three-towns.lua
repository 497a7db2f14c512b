contract { game = "beast", number = 68, title = "Polyps in Three Towns", map = "Northern Expanse", beast = "Bolgin" }

local two_away = any_place:that(
  "is exactly 2 steps away",
  function(spot, me) return me and steps_between(me.at, spot) == 2 end
)
setup {
  beast = { place_summons(1, two_away), unlock "Infestation", random_talents(1) },
  each_hunter = { grudges(1) },
}

local infested = town:at(location_with(polyp))
beast_wins { at_least(3, number_of(infested:called("town with a polyp", "towns with a polyp"))) }
hunters_win { dead(the_beast) }

local dying = settler:that("has 1 health left", function(it) return value_of(health_left, it) == 1 end)
local deathbed = location_with(dying)
rule "A summoned polyp can take the place of a settler in range who has 1 health left, on any habitat" {
  allow(summon_place { at = deathbed }),
  after = placement { of = polyp, at = deathbed },
  run = function(it)
    if it.with == "Infestation" or it.with == "Reward" then return end
    if is(it.at, swamp) and not confirm(it.of, "Replace a settler with this polyp?") then return end
    remove_from_game(ask(it.of, "Replace whom?", dying:at(it.at)))
  end,
}
card "Intuition" { gets = { one_of(move(1), lead(1, polyp, 1)) } }

local ripe_noble = noble:that("has 2 wounds", function(it) return it.wounds == 2 end):at(swamp)
local hatch = effect("replace each such noble with a polyp", function(bolgin, cause)
  for _, host in ipairs(ripe_noble:all()) do
    local spot = host.at
    remove_from_game(host)
    give(bolgin, must(place_summons(1, spot)), cause)
  end
end)

first_night {
  beast = { needs = at(swamp, 2, either(settler, hunter)), gets = { grudges(2) } },
  each_hunter = {
    needs = there_is_no(polyp),
    gets = { grudges(1) },
    team_gets = { transform_up_to(1, swamp) },
  },
}
second_night {
  beast = { needs = killed(1, boar), gets = { ancient_power(1), heal(1) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { grudges(2) } },
}
third_night {
  beast = { needs = at_nightfall(at_least(1, number_of(ripe_noble))), gets = { hatch } },
  each_hunter = { needs = none_dead(hunter), gets = { move(1), grudges(1) } },
}
final_night { winner = hunters }

ruling "The lair is the centre, “Infection” is Infestation, and the “mod card” is a talent."
ruling "The bare grudge is each hunter's."
ruling "A town is a location printed as a settlement, whatever it is now."
ruling "A settler who is replaced leaves the game, and is not killed. A polyp from Infestation replaces nobody."
ruling "Intuition moves either Bolgin or one polyp."
ruling "Bolgin's night 1 counts settlers and hunters together."
ruling "On night 1 the team turns one swamp, anywhere, into a settlement. The grudge is each hunter's gain, not a price."
