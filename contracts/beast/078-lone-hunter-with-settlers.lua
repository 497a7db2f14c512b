contract { game = "beast", number = 78, title = "Lone Hunter with Settlers", map = "Drenched Lands", players = 2 }

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local jumping = require "beast.rules.jumping"
local piles = require "beast.rules.piles"
local traps = require "beast.rules.traps"
local walking = require "beast.rules.walking"

seating { seat "beast" { beast }, hunter_seat(1) }
draft { deal = 6 }

setup { each_hunter = { free_upgrade(1), ancient_power(1) } }
step "Opening summon" {
  text = "after its opening move, the Beast may summon",
  after = "Opening moves",
  run = function() give(the_beast, may(summon(1)), { name = "Setup" }) end,
}

beast_wins { dead(2, settler), dead(hunter) }
hunters_win { dead(the_beast) }

rule "The Beast cannot attack a hunter who has an ancient power, though its summons can" {
  forbid(attack { by = the_beast, target = function(it) return is(it, hunter) and it.powers > 0 end }),
}
rule "To the Beast and its summons, settlers are hunters" { allow(counts_as_hunter { piece = settler }) }

local person = either(hunter, settler)
local hunt = effect("Hunt", function(me, cause)
  offer_reaction("Intuition", { by = me })
  give(me, in_any_order(search(), attack()), cause)
end)

rule "After each of the hunter's action cards, a settler may move 1 or Hunt" {
  allow(attack { by = settler, target = either(beast, summons) }),
  after = play { by = hunter, card = action_card },
  run = function(it) give(it.by, may(order_one(settler, one_of(move(1), hunt))), { name = it.card.name }) end,
}

local BY_THE_BEAST =
  { ["Beastly Tongue"] = true, Lure = true, Push = true, ["Song of Temptation"] = true, Stampede = true }

rule "A settler who joins another must take a step, chosen by the player who moved them" {
  after = arrival { of = settler },
  when = function(it) return it.of.at == it.at and holds(at_least(2, number_of(settler:here())), it.of) end,
  run = function(it)
    local mover = BY_THE_BEAST[it.with] and the_beast or hunter
    walking.go(it.of, { steps = 1 }, { name = it.with or nil }, mover:all()[1])
  end,
}

card "Hidden Passage" {
  hunter = effects.new {
    text = "put any hunter or settler on the location of another",
    asks = true,
    run = function(me, cause)
      local moved = choosing.one(me, person:all(), "move whom?", cause)
      return moved ~= nil and jumping.choose(moved, jumping.places(person, me), "to where?", cause, me)
    end,
  },
}

-- A deck has no order, so there is nothing to shuffle.
local fetch_trap = effects.new {
  text = "take a trap of your choice from the item deck, and shuffle the deck",
  asks = true,
  run = function(me, cause)
    local deck, audience = piles.deck "item", figures.confidants(me)
    core.show_pile(deck, audience)
    local trap = hands.choose(me, trap_card:keep(core.cards(deck)), "take which trap?", cause, { seen_by = audience })
    if not trap then return false end
    core.move_card(trap, me.hand, audience, traps.names(trap, false))
    announce("{1} takes a trap from the item deck.", me)
    core.tell(audience, "It is {1}.", trap)
  end,
}

---@param count integer
---@return Condition
local function beast_has(count)
  return condition(
    ("%d or more wounds on the Beast"):format(count),
    function() return the_beast:all()[1].wounds >= count end
  )
end

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { ancient_power(1) } },
  each_hunter = { needs = beast_has(1), gets = { fetch_trap } },
}
second_night {
  beast = { needs = dead(1, settler), gets = { summon(1), random_talents(1) } },
  each_hunter = { needs = beast_has(2), gets = { grudges(1), order_one(person, build_watchtower) } },
}
final_night { winner = hunters }

ruling "Settlers are hunters for what the Beast's cards and summons do, so Intuition answers their Hunt. They hold no cards, and do not return."
ruling "The hunter chooses the starting upgrade. Townswatch still lets settlers man watchtowers."
