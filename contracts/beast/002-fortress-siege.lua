contract { game = "beast", number = 2, title = "Fortress Siege", map = "Drenched Lands", beast = "Bolgin" }

local TALLEST = 3
local base = counter("grudges under it"):per_piece():starting_at(1):unlisted()
local original = mark("original"):unlisted()
local keeps = either("Ghastvik Fjord", "Tiveden")
local build_keeps = in_order(add(1, watchtower, keeps), each(watchtower, original:on()))

setup {
  board = build_keeps:called "put a watchtower on Ghastvik Fjord and on Tiveden",
  beast = { grudges(2), random_talents(2), buy_upgrade(1) },
  each_hunter = { grudges(1), random_items(1) },
}

local creep = { move(1), may(transform(nearby)) }
step "Make the opening move" {
  text = "after each of her two steps, Bolgin may transform every nearby location",
  gets = in_order(creep, creep):titled "Opening move",
}

beast_wins { all_of(dead(1, noble:from "Ghastvik Fjord"), dead(1, noble:from "Tiveden")) }
hunters_win { dead(the_beast) }

rule "Last stand: a noble never leaves its town" { forbid(move { by = noble }), forbid(arrival { of = noble }) }

local stacked = either(watchtower, polyp)
local tall_tower = watchtower:where(base:reaches(TALLEST))
local completed = counter("watchtowers raised to 3 grudges"):unlisted()

local raise = effect("stand on 1 more grudge", function(it)
  base:add(1, it)
  announce("{1} on {2} now stands on {3} grudges.", it, it.at, base:value(it))
  if is(it, tall_tower) then completed:add(1) end
end)

rule "Each watchtower and polyp is placed on 1 grudge, and its health is the grudges under it" {
  health { of = stacked, is = function(it) return base:value(it.of) end },
}
rule "Sturdy walls: each damage takes a grudge from under a watchtower" {
  after = damage { to = watchtower },
  run = function(_, tower)
    if not tower.at then return end
    base:add(-tower.wounds, tower)
    tower.wounds = 0
  end,
}
panel "Grudges under each" { each = stacked, says = function(it) return base:value(it) end }

local townsfolk = either(hunter, settler)
local fortress = either(town, settlement):at(location_with(watchtower))
local walled_out = mark("walled out"):unlisted()

rule "Fortress: hunters and settlers in a town with a watchtower take no damage" {
  forbid(attack { target = townsfolk, at = fortress }),
  forbid(damage { to = townsfolk, at = fortress }),
}
rule "A watchtower that falls to a Burst still shelters them from it" {
  forbid(damage { to = townsfolk, by = walled_out.pieces }),
  after = death { of = polyp, with = "Burst", at = fortress },
  run = function(it) walled_out:set(it.of, true) end,
}

local low_tower = watchtower:here():except(tall_tower)
local fortify = for_grudges(1, { discard(1), pick(1, low_tower, raise) })

rule "Fortify: a hunter may begin a turn by discarding a card to pay a grudge under a watchtower there, up to 3" {
  after = turn_start { by = hunter },
  when = all_of(there_is(low_tower), at_least(1, cards_held)),
  gets = may(fortify:called "fortify a watchtower, for a card and a grudge"):titled "Fortify",
}
rule "Slimy loot: polyps are worth a grudge to the hunters" { bounty { by = hunter, victim = polyp, is = 1 } }

action "Rampant Growth" { who = the_beast, when = at_least(2, cards_held), gets = { discard(2), may(summon(2)) } }

local other_polyp = polyp:nearby():except(you)
local fusion = effect("Fusion: destroy another nearby polyp, and gain a grudge under this one", function(me)
  local absorbed = ask(me, "Destroy which polyp?", other_polyp)
  give(absorbed, suffer(base:value(absorbed)), "Fusion")
  give(me, raise)
end)
summon_kind "polyp" { also = fusion:offered_if(there_is(other_polyp)) }

rule "Fusion: a polyp may act by destroying another nearby, for 1 more grudge under it. Burst deals 1 per grudge" {
  before = damage { by = polyp, with = "Burst" },
  run = function(it) it.amount = base:value(it.by) end,
}
rule "Hive mind: a kill by Burst pays Bolgin its bounty" { bounty { by = polyp, with = "Burst", is = printed_bounty } }

local first_tower = original.pieces:called "starting watchtower"
local has_stood_tall = either(completed:reaches(1), there_is(tall_tower))

first_night {
  beast = { needs = killed(1, settler), gets = { summon(3), talents(2) } },
  each_hunter = {
    needs = at_most(0, deaths(first_tower)),
    gets = { grudges(2), items(1) },
    team_gets = { pick(1, hunter, ancient_power(1)) },
  },
}
second_night {
  beast = { needs = killed(1, noble), gets = { grudges(2), talents(1), summon(2) } },
  each_hunter = {
    needs = has_stood_tall:called "a watchtower has stood on 3 grudges",
    gets = { ancient_power(1), items(1) },
  },
}
final_night { winner = hunters }

hint "The towers must fall before the nobles can" { by = beast, wants = there_is_no(watchtower:at(keeps)), worth = 50 }

ruling "The two starting watchtowers stand on 1 grudge each. A hunter fortifies at most once a turn."
ruling "Night 1 asks about the two watchtowers of the setup, and not about any that is built beside them."
ruling "Watchtowers on one location each have their own grudges, and any of them shelters a town."
ruling "A town is a settlement, or was printed as one. Fortress also stops the wounds that hunters give themselves."
ruling "Fusion adds one grudge, whatever the other polyp had. A polyp's stack can pass 3, and damage does not lower it."
ruling "Rampant Growth takes the whole turn, but is no pass, so it cannot end the day."
