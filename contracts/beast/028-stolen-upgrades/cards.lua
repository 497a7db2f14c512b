-- What the hunter does with the Beast's cards, and to the Beast with any card.

local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local wording = require "beast.rules.wording"

local chosen_half = memory "half of the card being played"

rule "The hunter may play either half of an action card, and so gain talents" {
  card_half { by = hunter, is = function(it, usual) return chosen_half:value(it.by) or usual end },
  before = play { by = hunter, card = action_card },
  run = function(it, me)
    local question = ("Play which half? Hunter: %s. Beast: %s"):format(it.card.hunter.text, it.card.beast.text)
    chosen_half:set(ask(me, question, { "hunter", "beast" }), me)
  end,
}
rule "The hunter chooses the half anew for each card" {
  after = play { by = hunter, card = action_card },
  run = function(it) chosen_half:set(nil, it.by) end,
}

display.panel("Beast halves", function()
  local me = hunters:first()
  if not me or not core.can_see(me.hand) then return {} end
  return lists.map(cards_of(me.hand, action_card), function(held)
    local title = wording.title(held.name, held)
    return { lead = title .. ":", brief = title, text = wording.effect(held, "beast") }
  end)
end, "wide")

rule "What the hunter or their summons can aim at a hunter, they can aim at the Beast" {
  allow(counts_as_hunter { by = either(hunter, summons:of(hunter)), piece = beast }),
  forbid(secret_move { by = function(it) return it.controller end }),
}

rule "The hunter transforms into a settlement or into the Beast's habitat" {
  before = transform { by = either(hunter, summons:of(hunter)) },
  run = function(it)
    local me, wild = hunter:first(), the_beast:first().habitat
    me.habitat = it.by == me and ask(me, "Transform into what?", { "settlement", wild }) or wild
  end,
}

card "Hidden Passage" { hunter = one_of(jump_to(watchtower), build_watchtower) }

-- These upgrades name their hunter in ways of their own, which the rule above does not reach.

upgrade "Tactical Manoeuvre" { now = { move(1), order_one(the_beast:revealed(), move(1)) } }

rule "The hunter's Resonance copies the Beast" {
  after = dawn,
  when = function() return holds(has_upgrade "Resonance", hunter:first()) end,
  run = function() hunter:first().echoes = the_beast:first() end,
}

ruling "A card that helps “each hunter” aims at nobody, and does not help the Beast. A hidden Beast is no target. Abilities are not in the text's list, so Command does not move the Beast."
