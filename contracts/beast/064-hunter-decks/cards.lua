-- The cards that take effect at once, rewritten so that they leave a hunter no choice.

local active = require "active"
local moves = require "moves"
local things = require "stdlib.things"

local one_step, two_steps, one_item = move_up_to(1), move_up_to(2), random_items(1)
local enemy_here, hunter_nearby, wound = either(beast, summons):here(), hunter:nearby(), suffer(1)

local strike_or_step = effect("attack an enemy on its own location, or else move 1", function(me, cause)
  if not active.strike(me, enemy_here, cause) then give(me, one_step, cause) end
end)
local to_closest_town = effect(
  "jump to the settlement closest to the Beast, if that brings you closer",
  function(me, cause) moves.close_in(me, moves.closest_town(), cause) end
)

card "Adapt" { hunter = { to_closest_town, one_item } }
card "Animate" { hunter = draw_unused_action }
card "Aurora's Passage" { cost = 0 }
card "Avarice" { hunter = each(hunter_nearby, strike_or_step) }
card "Blade of Valh" { gets = ancient_power(1) }
card "Bolster" { hunter = each(hunter:here(), one_item) }
card "Hunter's Bell" { gets = { one_step, each(hunter, heal(1)) } }
card "Hunter's Passage" { gets = { transform(your_location), to_closest_town } }
card "Hunter's Rest" { gets = each(either(hunter, settler), heal(1)) }
card "Incite" { hunter = in_your_zone(each(hunter:at(your_zone), one_step)) }
card "Prowl" { hunter = two_steps }
card "Seer" { gets = { one_step, draw_unused_action } }
card "Track" { gets = two_steps }
card "Unearth" { hunter = { one_item, two_steps } }

card "Command" {
  gets = effect(
    "the hunter closest to the Beast moves 1, you on a tie; then the settler closest to the Beast steps away from it, "
      .. "preferring to end far from summons, then near a hunter, then further west",
    function(me, cause)
      give(moves.closest(hunter, me) or me, one_step, cause)
      moves.evacuate(moves.closest(settler), cause)
    end
  ),
}

card "Dark Dealings" {
  hunter = effect(
    "if you would survive it and an action card is discarded, suffer a wound and shuffle a random one into your deck",
    function(me, cause)
      if me.wounds + 1 >= me.printed_health or not cards_of("action discards")[1] then return end
      give(me, wound, cause)
      draw_card("action discards", me.hand)
    end
  ),
}

-- The printed condition would show on both halves.
things.kind("card", "Dark Dealings", { only_when = false })

local other_action = action_card:except "Dark Dealings"

rule "Only the Beast needs another action card in hand to play Dark Dealings" {
  forbid(play { by = beast, card = "Dark Dealings" }),
  unless = function(_, me) return cards_of(me.hand, other_action)[1] end,
}

local weary = hunter_nearby:that("has discarded an ability", function(it) return it.spent.size > 0 end)

card "Dark Rituals" {
  hunter = effect(
    "if you would survive it and a nearby hunter has discarded an ability, suffer a wound, and each such hunter "
      .. "shuffles a random one into its deck",
    function(me, cause)
      if me.wounds + 1 >= me.printed_health or not weary:first(me) then return end
      give(me, wound, cause)
      for _, other in ipairs(weary:all(me)) do
        draw_card(other.spent, other.hand)
      end
    end
  ),
}

local attack_ability = either("Engorge", "Feed", "Hydra", "Murder", "Prey Upon", "Tusk")

card "Ensnare" {
  hunter = effect("the Beast discards its attack ability, or without that a random ability", function()
    local victim = game.order[1]
    local lost = cards_of(victim.hand, attack_ability)[1] or at_random(cards_of(victim.hand, ability_card))
    if not lost then return end
    discard_card(lost)
    announce("{1} discards {2}.", victim, lost)
  end),
}

card "Hidden Passage" {
  hunter = effect("the hunter further from the Beast jumps to the other", function(me, cause)
    local leader = moves.closest(hunter) or me
    for _, other in ipairs(hunter:all()) do
      moves.close_in(other, leader.at, cause)
    end
  end),
}

card "Scout" {
  gets = {
    transform(your_location),
    effect("move 2, or jump to the settlement closest to the Beast if that ends closer", function(me, cause)
      local is_closer = moves.steps_to_beast(assert(moves.closest_town())) < moves.steps_to_beast(me.at) - 2
      give(me, is_closer and to_closest_town or two_steps, cause)
    end),
  },
}

card "Trapmaster" {
  gets = effect("gain an item face up, and set it at once if it is a trap", function(me)
    if not cards_of("item deck")[1] then move_cards("item discards", "item deck") end
    local item = draw_card("item deck", "cards being played")
    if not item then return end
    announce("{1} draws {2}.", me, item)
    if item.colour == "trap" then return active.set_trap(me, item) end
    move_card(item, me.hand)
  end),
}

card "Disappear" { only_when = there_is(hunter_nearby):called "a hunter is nearby" }

ruling "The text leaves out Adapt, which jumps as Hunter's Passage does, and Incite, which loses its grudge. Avarice leaves an active attack in place."
