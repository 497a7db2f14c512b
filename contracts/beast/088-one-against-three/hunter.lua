-- What changes for the hunter, who has no trails to follow.

local decks = require "beast.shared.auto_decks"
local horde = require "beast.shared.enemy_horde"
local jumping = require "beast.rules.jumping"
local triggers = require "beast.shared.trap_triggers"

local occupied = any_place:that("", function(it) return pieces_on(it, horde.enemies)[1] end):called "Beast or summon"

card "Track" { gets = move_while(occupied, 2) }
card "Prowl" { hunter = move_while(occupied, 6) }
card "Seer" { gets = decks.peek }
card "Unearth" { hunter = in_any_order(decks.peek, grudges(1)) }

rule "The hunter can attack animals. A kill gives grudges or healing, as much as the animal's health" {
  allow(attack { by = hunter, target = animal }),
  after = kill { by = hunter, victim = animal },
  run = function(it, me)
    local worth = it.victim.printed_health
    give(me, one_of(grudges(worth), heal(worth)))
  end,
}

rule "A new watchtower drives each Beast and summon on its location to an adjacent one, of the hunter's choice" {
  after = placement { of = watchtower },
  run = function(it)
    local adjacent = nearby:except(your_location):all(it.of)
    for _, driven in ipairs(pieces_on(it.at, horde.enemies)) do
      local to = ask(hunter, ("drive the %s where?"):format(driven.name), adjacent)
      if driven.at then jumping.jump(driven, to, { name = "Watchtower" }) end
    end
  end,
}

rule "Traps lie face up" { after = play { by = hunter }, run = triggers.turn_all_up }
rule "A trap springs when a Beast moves onto its habitat in its zone" {
  after = arrival { of = beast, from = any_place },
  run = function(it) triggers.spring_on(it.of) end,
}

ruling "The “trace ability” is Track, and Prowl follows it. Several traps spring in the order in which they were set."
