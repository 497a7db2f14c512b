-- What the hunter does with the Beast's cards, and to the Beast with any card.

local beastly = require "beastly_hunter"

rule "The hunter may play either half of an action card, and so gain talents" {
  card_half { by = hunter, is = function(it, usual) return it.by.half or usual end },
  before = play { by = hunter, card = action_card },
  run = beastly.choose_half,
}
rule "The hunter chooses the half anew for each card" {
  after = play { by = hunter, card = action_card },
  run = function(it) it.by.half = nil end,
}

rule "What the hunter or their summons can aim at a hunter, they can aim at the Beast" {
  allow(counts_as_hunter { by = either(hunter, summons:of(hunter)), piece = beast }),
  forbid(secret_move { by = function(it) return it.controller end }),
}

rule "The hunter transforms into a settlement or into the Beast's habitat" {
  before = transform { by = either(hunter, summons:of(hunter)) },
  run = function(it)
    local me, wild = hunter:all()[1], the_beast:all()[1].habitat
    me.habitat = it.by == me and ask(me, "Transform into what?", { "settlement", wild }) or wild
  end,
}

card "Hidden Passage" { hunter = one_of(jump_to(watchtower), build_watchtower) }

-- These upgrades name their hunter in ways of their own, which the rule above does not reach.

upgrade "Tactical Manoeuvre" { now = { move(1), order_one(the_beast:revealed(), move(1)) } }

rule "Resonance copies the Beast" {
  after = dawn,
  when = function() return holds(has_upgrade "Resonance", hunter:all()[1]) end,
  run = function() hunter:all()[1].echoes = the_beast:all()[1] end,
}

ruling "A card that helps “each hunter” aims at nobody, and does not help the Beast. A hidden Beast is no target. Abilities are not in the text's list, so Command does not move the Beast."
