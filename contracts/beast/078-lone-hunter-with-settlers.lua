contract { game = "beast", number = 78, title = "Lone Hunter with Settlers", map = "Drenched Lands", players = 2 }

seating { seat "beast" { beast }, hunter_seat(1) }
draft { deal = 6 }

setup { each_hunter = { free_upgrade(1), ancient_power(1) } }
step "Opening summon" {
  text = "after its opening move, the Beast may summon",
  after = "Opening moves",
  to = the_beast,
  gets = may(summon(1)),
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
  run = function(it) give(it.by, may(order_one(settler, one_of(move(1), hunt))), it.card.name) end,
}

local BY_THE_BEAST =
  { ["Beastly Tongue"] = true, Lure = true, Push = true, ["Song of Temptation"] = true, Stampede = true }

rule "A settler who joins another must take a step, chosen by the player who moved them" {
  after = arrival { of = settler },
  when = function(it) return it.of.at == it.at and holds(at_least(2, number_of(settler:here())), it.of) end,
  run = function(it)
    local mover = BY_THE_BEAST[it.with] and the_beast or hunter
    local newcomer = settler:where(function(other) return other == it.of end)
    give(mover, order_one(newcomer, move(1)), it.with)
  end,
}

card "Hidden Passage" {
  hunter = order_one(person, jump_to(person)):called "put any hunter or settler on the location of another",
}

-- A deck has no order, so there is nothing to shuffle.
local fetch_trap =
  search_deck("item", trap_card):called "take a trap of your choice from the item deck, and shuffle the deck"
local beast_wounds = total(wounds, the_beast):called("wound on the Beast", "wounds on the Beast")

first_night {
  beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { ancient_power(1) } },
  each_hunter = { needs = at_least(1, beast_wounds), gets = { fetch_trap } },
}
second_night {
  beast = { needs = dead(1, settler), gets = { summon(1), random_talents(1) } },
  each_hunter = { needs = at_least(2, beast_wounds), gets = { grudges(1), order_one(person, build_watchtower) } },
}
final_night { winner = hunters }

ruling "Settlers are hunters for what the Beast's cards and summons do, so Intuition answers their Hunt. They hold no cards, and do not return."
ruling "The hunter chooses the starting upgrade. Townswatch still lets settlers man watchtowers."
