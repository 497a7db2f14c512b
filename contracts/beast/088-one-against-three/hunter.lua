-- What changes for the hunter, who has no trails to follow.

local scripted_beasts = require "beast.shared.scripted_beasts"
local scripted_traps = require "beast.shared.scripted_traps"

local occupied = location_with(scripted_beasts.enemies):called "location with a Beast or summon"

local peek = effect("turn up the top card of a Beast's deck", function(me, cause)
  local whose = ask(me, "whose deck?", beast)
  if not whose then return end
  local top = scripted_beasts.next_cards(whose)
  for _ = top.size + 1, answer_to(how_many, { by = me, with = cause.name, what = "cards", printed = 1 }) do
    if whose.hand.size + top.size == 0 then move_cards(whose.spent, whose.hand) end
    draw_card(whose.hand, top)
  end
  announce("{1} will play {2}.", whose, cards_of(top))
end)

card "Track" { gets = move_while(occupied, 2) }
card "Prowl" { hunter = move_while(occupied, 6) }
card "Seer" { gets = peek }
card "Unearth" { hunter = in_any_order(peek, grudges(1)) }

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
    for _, driven in ipairs(pieces_on(it.at, scripted_beasts.enemies)) do
      local to = ask(hunter, ("drive the %s where?"):format(driven.name), neighbours(it.at))
      if driven.at then send(driven, to, "Watchtower") end
    end
  end,
}

rule "Traps lie face up" {
  after = play { by = hunter },
  run = function()
    for _, trap in ipairs(game.traps) do
      show_trap(trap)
    end
  end,
}
rule "A trap springs when a Beast moves onto its habitat in its zone" {
  after = arrival { of = beast, from = any_place },
  run = function(it) scripted_traps.spring_on(it.of) end,
}

ruling "The “trace ability” is Track, and Prowl follows it. Several traps spring in the order in which they were set."
