-- The cards of Beasts and hunters, as the animals play them in the revenge.

local partisan = require "beast.shared.partisan"
local revolt = require "revolt"

local comrade = revolt.own_kind

rule "In the revenge, an animal uses either half of an action card. On a hunter's card or half, “hunter” then means an animal" {
  before = play { by = animal, card = action_card },
  run = revolt.pick_half,
  card_half { by = either(animal, revolt.herd), is = function(it) return revolt.half:value(it.by) or "beast" end },
}
partisan.action_cards(comrade)
card "Command" { gets = in_your_zone(in_any_order(lead(1, comrade:at(your_zone), 1), lead(1, settler:at(your_zone), 1))) }
card "Hunter's Bell" { gets = in_any_order(move(1), pick(1, comrade:nearby(), heal(1))) }
card "Hunter's Rest" { gets = { grudges(1), each(either(comrade, settler):nearby(), heal(1)) } }

rule "In the revenge, your animals also play the abilities of the figure that you had" {
  allow(borrowing { by = animal }),
}

local has_summons = condition("you are a Beast", function(me) return me.summon_kind end)
card "Feed" { gets = attack_for(only_if(has_summons, place_summons(1, your_location))) }

-- A trap is found through the team of its setter, and an animal changes teams from turn to turn.
rule "A trap that an animal sets belongs to its player" {
  after = turn_end { by = animal },
  run = function(_, me)
    local herd, traps = partner:first(me), table.clone(game.traps)
    for nth, trap in ipairs(traps) do
      if herd and is(trap.setter, animal) then
        traps[nth] = table.clone(trap)
        traps[nth].setter = herd
      end
    end
    game.traps = traps
  end,
}

ruling "An animal has no summons or upgrades, moves in the open, and transforms locations into forest."
ruling "No foe acts or hides in the revenge, so nothing springs a trap or gives a reaction its moment."
