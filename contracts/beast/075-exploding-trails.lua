contract { game = "beast", number = 75, title = "Exploding Trails", map = "Drenched Lands", beast = "Bolgin" }

setup { beast = { grudges(4), buy_upgrade(2) }, each_hunter = { grudges(3), buy_upgrade(1) } }

local survivor = hunters:where(at_most(0, deaths(you)))
local all_have_fallen = condition(
  "each hunter has died at least once",
  function() return hunters:first() and not survivor:first() end
)

beast_wins { all_have_fallen, dead(3, settler) }
hunters_win { dead(the_beast) }

local carried = counter("trails carried"):per_piece()
local take_trail, shed_trail = carried:up(1):called "take a trail", carried:down(1):called "shed a trail"
local fuse, victim = location_with(trail), either(hunter, settler)

-- The chain starts beside Bolgin, so everyone learns where she is.
local set_off = effect("set off the adjacent trails", function(bolgin, cause)
  local sources = { disclose(bolgin, function(spot) return spot end) }
  while sources[1] do
    for _, spot in ipairs(fuse:keep(neighbours(table.remove(sources, 1)))) do
      announce("The trail on {1} explodes.", spot)
      for _, token in ipairs(pieces_on(spot, trail)) do
        remove_from_game(token)
      end
      for _, caught in ipairs(pieces_on(spot, victim)) do
        deal_damage(caught, 1, bolgin, cause)
      end
      table.insert(sources, spot)
    end
  end
end)

rule "Eldfimar Prumpar: Bolgin's attack sets off the adjacent trails, and each sets off the next. They leave the map, and deal 1 damage to each hunter and settler on them" {
  before = attack_start { by = the_beast },
  gets = set_off,
}
rule "As Bolgin is revealed, each hunter on a trail that is left takes one" {
  before = reveal { of = the_beast },
  to = hunter:at(fuse),
  gets = take_trail,
}
rule "Bolgin is revealed before she lays an eighth movement card, and then moves on" {
  before = hidden_step { by = the_beast },
  when = at_least(7, movement_cards_laid),
  gets = reveal(),
}
rule "Bolgin's attack on a hunter removes the trails that they carry, and deals 1 more damage for each" {
  attack_damage { by = the_beast, target = hunter, is = function(it, usual) return usual + carried:value(it.target) end },
  before = attack { by = the_beast, target = hunter },
  run = function(it) carried:set(0, it.target) end,
}

local mire = each(hunter:at(swamp), take_trail)
local recover =
  { grudges(2), only_if(standing_on(any_place:except(swamp):called "location that is no swamp"), shed_trail) }

first_night {
  beast = { needs = either(dead(1, settler), at_least(1, deaths(hunter))), gets = { talents(1), mire } },
  each_hunter = { needs = dealt(2, the_beast), gets = recover },
}
second_night {
  beast = {
    needs = either(dead(2, settler), at_least(2, deaths(hunter))),
    gets = { ancient_power(1), grudges(2), summon(1), mire },
  },
  each_hunter = { needs = dealt(3, the_beast), gets = recover },
}
final_night { winner = the_beast }

ruling "An attack, even on nothing, goes in this order: the chain, taking trails, the reveal and its traps, the blow."
ruling "A location goes off once, however many tokens it has. Bolgin's own goes off only if the chain comes back to it. The damage is hers, but is no attack."
ruling "A hunter takes one trail, however many lie there, and keeps trails through death."
ruling "Night 2 counts one hunter's two deaths, since the deaths of both hunters end the game."
ruling "The popping eyes and the croak of the final night are for the winner to act out, and change nothing."
