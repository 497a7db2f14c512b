-- The cards and upgrades that were written against hunters.

local advanced = require "advanced"
local solo_settlers = require "beast.shared.solo_settlers"

local mesmerised, petrified = mark "mesmerised", mark "petrified"

local searched, removed = card_pile("searched talents", "face up"), card_pile("removed talents", "face up")

local BORROW = "search the talent deck for a blue card, resolve it for nothing, and remove it from the game"

local borrow_talent = effect(BORROW, function(me)
  -- The deck is laid out face up, since nobody can choose among cards that they do not see.
  move_cards("talent deck", searched)
  local found = choose_card(me, cards_of(searched, blue_card), "resolve which talent?")
  if found then move_card(found, removed) end
  move_cards(searched, "talent deck")
  if not found then return false end
  announce("{1} takes {2} from the talent deck.", me, found)
  resolve_card(me, found)
end)

card "Deceive" { gets = borrow_talent }

upgrade "Mesmerise" { text = "once: mesmerise any settler", now = pick(1, settler, mesmerised:on()) }

local victim = either(settler, animal, watchtower):here():except(you)

rule "Esmeria's Mesmerise marks any settler. In place of its next action, she moves it up to 1 step and has it attack" {
  instead_of = solo_settlers.action { by = mesmerised.pieces },
  run = function(_, me)
    local esmeria = game.order[1]
    mesmerised:set(me, false)
    send(me, ask(esmeria, "move the mesmerised settler where?", nearby:all(me)))
    local target = choose_one(esmeria, victim:all(me), "whom does it attack?")
    if target then strike(me, target) end
  end,
}

upgrade "True Instinct" { text = "after a settler places a watchtower or a trap, you may move 1" }
rule "Esmeria's True Instinct lets her move 1 whenever a settler places a watchtower or a trap" {
  after = { placement { of = watchtower }, advanced.trap_setting },
  to = beast,
  gets = only_if(has_upgrade "True Instinct", move_up_to(1)),
}

upgrade "Fear the Night" { text = "settlers always draw a movement card, and attack only where they end up" }

rule "Petrify attacks a nearby settler, who skips its next action" {
  allow(counts_as_hunter { by = basilisk, piece = settler }),
  after = attack { with = "Petrify" },
  run = function(it) petrified:set(it.target, true) end,
}
rule "A skipped action ends the petrification" {
  instead_of = solo_settlers.action { by = petrified.pieces },
  run = function(_, me)
    petrified:set(me, false)
    announce("{1} on {2} is petrified, and does nothing.", me, me.at)
  end,
}

ruling "A mesmerised settler may stay put, and attacks another settler, an animal or a watchtower where it ends up. Its kill pays nothing."
