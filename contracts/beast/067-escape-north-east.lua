contract { game = "beast", number = 67, title = "Escape North-East", map = "Northern Expanse", players = { 4, 5 } }

local HAVEN = 7
local north_east = named("Vildmark"):except(the_centre)
local sightings, visits = counter("sightings"):unlisted(), counter("visits"):unlisted()
local best_health = counter("best health"):unlisted()
local shared_power = counter "shared ancient powers"

seating { seat "beast" { beast }, hunter_seat(1), hunter_seat(2), hunter_seat(3), hunter_seat(4) }
draft { players = 4, deal = 3 }
draft { players = 5, deal = 3, aside = 1 }

local weaken = effect("start with 1 health", function(me) give(me, starting_wounds(me.printed_health - 1)) end)

setup {
  beast = { weaken, random_talents(1), grudges(3), buy_upgrade() },
  each_hunter = { random_items(1), grudges(1) },
}

beast_wins { standing_on(HAVEN):called "it reaches location 7, in the north-east corner" }
hunters_win { dead(the_beast) }

rule "The Beast starts on Fort Bleakmoore, and the hunters on settlements in Vildmark or Jarlland" {
  start_place { of = beast, is = "Fort Bleakmoore" },
  start_place { of = hunter, is = settlement:at(either("Vildmark", "Jarlland")) },
}
drop_step "Opening moves"
step "Head start" {
  text = "in place of its opening move, the Beast may move up to 3 at the first dawn",
  before = "After the draft",
  when = on_day(1),
  to = the_beast,
  gets = move_up_to(3),
}
rule "A hidden step onto location 7 wins too" {
  after = hidden_step,
  run = function(it)
    disclose(it.by, function(spot) return spot.number == HAVEN end)
  end,
}
rule "A jump there wins before any trap springs" {
  before = reveal { of = the_beast, at = HAVEN },
  gets = { win "the Beast has escaped" },
}
rule "The Beast heals 1 for each animal, settler or hunter that it kills itself" {
  after = kill { by = the_beast, victim = either(animal, settler, hunter) },
  gets = { heal(1) },
}

local function flinch() give(the_beast, move_up_to(1), "Wounded") end
step "Flinch" { run = flinch }
rule "When the Beast takes damage, it may move up to 1" {
  after = damage { to = the_beast },
  run = function(it)
    if game.active == it.to then return schedule "Flinch" end
    flinch()
  end,
}
rule "That step does not dodge a second trap of the same reveal" { allow(affecting_hidden { with = "Fire Trap" }) }

-- This runs before the reveal, since a trap that the reveal springs may move the Beast away.
rule "The hunters close in when one is nearby the revealed Beast" {
  before = reveal { of = the_beast },
  after = arrival,
  run = function(it)
    local quarry = the_beast:revealed():first()
    local spot = is(it.of, the_beast) and it.at or quarry and quarry.at
    for _, pursuer in ipairs(spot and hunter:all() or {}) do
      if steps_between(pursuer.at, spot) <= 1 then return sightings:add(1) end
    end
  end,
}
rule "Health that the Beast has regained counts for the nights, even if it is lost again" {
  after = heal { of = the_beast },
  run = function(it) best_health:set(math.max(best_health:value(), value_of(health_left, it.of))) end,
}
rule "So does any visit to Vildmark" {
  after = { arrival { of = the_beast, at = north_east }, reveal { of = the_beast, at = north_east } },
  gets = visits:up(1),
}

local show_visit = effect("show whether you have been to Vildmark", function(me)
  if disclose_visit(me, north_east) then visits:add(1) end
end)

rule "A reveal shows whether the movement cards led through Vildmark" {
  before = reveal { of = the_beast:hidden() },
  gets = show_visit,
}

local restored = condition("full health regained", function(me) return best_health:value() == me.printed_health end)

step "Show the Beast's progress" {
  text = "on night 3, a Beast that has regained full health says whether it has been to Vildmark",
  before = "Rewards",
  when = all_of(on_day(3), restored, at_most(0, visits.amount)),
  to = the_beast:hidden(),
  gets = show_visit,
}

local share_power = effect("gain a shared ancient power", function()
  local held = 0
  for _, player in ipairs(game.order) do
    held = held + player.powers
  end
  if held < 3 then return shared_power:add(1) end
  announce "No ancient power is left to gain."
end):unasked()

rule "The shared ancient power is one of the three, and any hunter may spend it" {
  supply { of = "ancient power", plus = -1 },
  before = attack { by = hunter },
  when = shared_power:reaches(1),
  run = function(it)
    if not confirm(it.by, "spend the shared ancient power, for 1 more damage?") then return end
    shared_power:add(-1)
    it.amount = it.amount + 1
  end,
}

first_night {
  beast = {
    needs = either(at_least(2, kills(sheep, the_beast)), at_least(1, kills(boar, the_beast))),
    gets = { grudges(2), random_talents(1) },
  },
  each_hunter = { needs = sightings:reaches(1):called "having closed in", gets = { grudges(2), random_items(1) } },
}
second_night {
  beast = {
    needs = best_health:reaches(4):called "healing to 4 health",
    gets = { grudges(2), ancient_power(1), summon(1) },
  },
  each_hunter = { needs = dealt(2, the_beast), gets = { grudges(1), random_items(1) } },
}
third_night {
  beast = {
    needs = all_of(restored, visits:reaches(1):called "a visit to Vildmark"),
    gets = { grudges(2), random_talents(1), summon(2) },
  },
  each_hunter = { needs = dealt(4, the_beast), gets = { grudges(1), move_up_to(1) }, team_gets = { share_power } },
}
final_night { winner = nobody }

ruling "The text may mean the head start in place of the opening move or on top of it. We read it as in its place."
ruling "The head start comes after the draft. If the Beast is hurt on its own turn, it steps once that card is over."
ruling "The north-eastern area is Vildmark without the centre. The visit and the full health need not coincide."
