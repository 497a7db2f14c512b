-- The cards and upgrades that were written against hunters.

local attacks = require "beast.rules.attacks"
local cards = require "beast.shared.solo_cards"
local jumping = require "beast.rules.jumping"
local pieces = require "beast.shared.piece_orders"
local settlers = require "beast.shared.solo_settlers"
local traps = require "beast.shared.solo_blind_traps"

local mesmerised, petrified = settlers.mark "mesmerised", settlers.mark "petrified"

card "Deceive" { gets = cards.borrow_talent(blue_card) }

local mesmerise = effect("become mesmerised", function(it)
  mesmerised:set(it, true)
  announce("{1} on {2} is mesmerised.", it, it.at)
end)
upgrade "Mesmerise" { text = "once: mesmerise any settler", now = pick(1, settler, mesmerise) }

local victim = either(settler, animal, watchtower):here():except(you)

rule "Esmeria's Mesmerise marks any settler. In place of its next action, she moves it up to 1 step and has it attack" {
  instead_of = settlers.action { by = mesmerised.pieces },
  run = function(_, me)
    local esmeria = game.order[1]
    mesmerised:set(me, false)
    jumping.jump(me, ask(esmeria, "move the mesmerised settler where?", nearby:all(me)), {})
    local target = pieces.break_tie(esmeria, victim:all(me), "whom does it attack?", {})
    if target then attacks.strike(me, target, {}) end
  end,
}

upgrade "True Instinct" { text = "after a settler places a watchtower or a trap, you may move 1" }
rule "Esmeria's True Instinct lets her move 1 whenever a settler places a watchtower or a trap" {
  after = { placement { of = watchtower }, traps.setting },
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
  instead_of = settlers.action { by = petrified.pieces },
  run = function(_, me)
    petrified:set(me, false)
    announce("{1} on {2} is petrified, and does nothing.", me, me.at)
  end,
}

ruling "A mesmerised settler may stay put, and attacks another settler, an animal or a watchtower where it ends up. Its kill pays nothing."
