contract { game = "beast", number = 67, title = "Escape North-East", map = "Northern Expanse", players = { 4, 5 } }

local core = require "stdlib.core"

local HAVEN = 7
local north_east = any_place:at("Vildmark"):except(the_centre)
local sightings, visits = counter("sightings"):unlisted(), counter("visits"):unlisted()
local best_health = counter("best health"):unlisted()
local shared_power = counter "shared ancient powers"

local seats = { seat "beast" { beast } }
for number = 1, 4 do
  table.insert(seats, hunter_seat(number))
end
seating(seats)
draft { players = 4, deal = 3 }
draft { players = 5, deal = 3, aside = 1 }

local weaken = effect("start with 1 health", function(me) give(me, starting_wounds(me.printed_health - 1)) end)

setup {
  beast = { weaken, random_talents(1), grudges(3), buy_upgrade() },
  each_hunter = { random_items(1), grudges(1) },
}

beast_wins { condition("it reaches location 7, in the north-east corner", standing_on(HAVEN).holds) }
hunters_win { dead(the_beast) }

rule "The Beast starts on Fort Bleakmoore, and the hunters on settlements in Vildmark or Jarlland" {
  start_place { of = beast, is = any_place:at "Fort Bleakmoore" },
  start_place { of = hunter, is = either(settlement:at "Vildmark", settlement:at "Jarlland") },
}
drop_step "Opening moves"
step "Head start" {
  text = "in place of its opening move, the Beast may move up to 3 at the first dawn",
  before = "After the draft",
  run = function()
    if game.round == 1 then give(the_beast, move_up_to(3), { name = "Head start" }) end
  end,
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

local function flinch() give(the_beast, move_up_to(1), { name = "Wounded" }) end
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
    local quarry = the_beast:revealed():all()[1]
    local spot = is(it.of, the_beast) and it.at or quarry and quarry.at
    for _, pursuer in ipairs(spot and hunter:all() or {}) do
      if steps_between(pursuer.at, spot) <= 1 then return sightings:add(1) end
    end
  end,
}
rule "Health that the Beast has regained counts for the nights, even if it is lost again" {
  after = heal { of = the_beast },
  run = function(it) best_health:add(math.max(0, it.of.printed_health - it.of.wounds - best_health:value())) end,
}
rule "So does any visit to Vildmark" {
  after = { arrival { of = the_beast, at = north_east }, reveal { of = the_beast, at = north_east } },
  run = function() visits:add(1) end,
}

---Where a hidden Beast's movement cards led. It is a secret.
---@param quarry Piece
---@return Place[]
local function way_of(quarry) return (select(2, core.walk(quarry))) end

rule "A reveal shows whether the movement cards led through Vildmark" {
  before = reveal { of = the_beast:hidden() },
  run = function(_, quarry)
    if north_east:keep(way_of(quarry))[1] then visits:add(1) end
  end,
}

---@param quarry Piece
local function disclose_visit(quarry)
  local way = way_of(quarry)
  if north_east:keep(way)[1] then
    -- A clue cannot say "it was there at some step". This empty clue records only that something was disclosed.
    core.confine(quarry, core.places(), true)
    return visits:add(1)
  end
  local elsewhere = any_place:except(north_east):all()
  for nth in ipairs(way) do
    core.confine(quarry, elsewhere, true, nth)
  end
end

local restored = condition("full health regained", function(me) return best_health:value() == me.printed_health end)

step "Show the Beast's progress" {
  text = "on night 3, a Beast that has regained full health says whether it has been to Vildmark",
  before = "Rewards",
  run = function()
    local quarry = the_beast:all()[1]
    if game.round ~= 3 or visits:value() > 0 or not holds(restored, quarry) then return end
    if quarry.hidden then disclose_visit(quarry) end
  end,
}

local share_power = effect("gain a shared ancient power", function()
  local held = 0
  for _, player in ipairs(game.order) do
    held = held + player.powers
  end
  if held < 3 then return shared_power:add(1) end
  announce "No ancient power is left to gain."
end)
share_power.gain = true -- Nobody is asked whether they want it.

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
  each_hunter = {
    needs = condition("having closed in", sightings:reaches(1).holds),
    gets = { grudges(2), random_items(1) },
  },
}
second_night {
  beast = {
    needs = condition("healing to 4 health", best_health:reaches(4).holds),
    gets = { grudges(2), ancient_power(1), summon(1) },
  },
  each_hunter = { needs = dealt(2, the_beast), gets = { grudges(1), random_items(1) } },
}
third_night {
  beast = {
    needs = all_of(restored, condition("a visit to Vildmark", visits:reaches(1).holds)),
    gets = { grudges(2), random_talents(1), summon(2) },
  },
  each_hunter = { needs = dealt(4, the_beast), gets = { grudges(1), move_up_to(1) }, team_gets = { share_power } },
}
final_night { winner = nobody }

ruling "The text may mean the head start in place of the opening move or on top of it. We read it as in its place."
ruling "The head start comes after the draft. If the Beast is hurt on its own turn, it steps once that card is over."
ruling "The north-eastern area is Vildmark without the centre. The visit and the full health need not coincide."
