-- The summons, which do the Beasts' moving and most of their fighting.

local automata = require "beast.shared.automata"
local habitats = require "beast.rules.habitats"
local jumping = require "beast.rules.jumping"
local scripted_beasts = require "beast.shared.scripted_beasts"
local scripted_traps = require "beast.shared.scripted_traps"
local walking = require "beast.rules.walking"
local words = require "words"

local burster = polyp:that("has a master", opposite(words.havoc))
local in_reach = being:nearby():that("is in reach", function(it, me) return it.at == me.at or is(it, animal) end)

rule "Summons move towards the closest Brother, the weaker on a tie. They attack a Brother if they can, or else a nearby animal" {
  plain_targets { by = summons, is = in_reach },
  allow(stopping_short { by = scripted_beasts.enemies }),
  forbid(attack { by = scripted_beasts.enemies, target = either(settler, watchtower, beast, summons) }),
  before = decision { by = scripted_beasts.enemies },
  run = scripted_beasts.decide { lungers = burster },
}

local threat = your_summons:where(
  function(it) return scripted_beasts.steps_to_hunter(it.at) <= (is(it, burster) and 1 or 0) end
)

rule "A summon symbol on a card activates the Beast's own summons if one of them can hurt a Brother" {
  before = decision { by = beast, kind = "summon" },
  when = there_is(threat),
  run = function(it)
    for _, option in ipairs(it.options) do
      if option.id == "activate" then it.choice = option end
    end
  end,
}

rule "A Beast never moves. One summon makes its move instead" {
  forbid(arrival { of = beast, from = any_place }),
  instead_of = move { by = beast },
  run = function(it)
    local proxy = words.foremost(summons:except(words.with_brother))
    if not proxy then return end
    if not it.gait.carries then
      walking.go(proxy, it.gait, it.cause)
      return
    end
    -- Only a run that carries prey has a `finish`, and that one is bound to the Beast's own location.
    jumping.barge(proxy, it.steps, it.cause, function(entered) habitats.transform(proxy, entered, it.cause) end)
  end,
}

local near_animal = summons:that("has an animal nearby", there_is(animal:nearby()))
local hit_brother, hit_animal = attack(hunter), attack(animal:nearby())

rule "With no Brother in the Beast's range, one summon makes its attack instead, on a Brother or else a nearby animal" {
  allow(blind_attack { by = beast }),
  before = attack_start { by = beast },
  run = function(it, me)
    local is_free = not holds(words.havoc)
    if is_free and scripted_beasts.steps_to_hunter(me.at) <= it.range then return end
    local fighter = words.foremost(words.with_brother)
    local proxy = fighter or at_random(near_animal:all())
    if proxy or not is_free or not animal:here():first(me) then cancel(it) end
    if proxy then give(proxy, fighter and hit_brother or hit_animal, it.with) end
  end,
}

drop_rule "A Beast that is revealed springs every trap that matches, in the order that their team chooses"
-- This rule comes after the one above, so that an attack which that rule replaces springs no trap.
rule "A trap springs on a Beast or summon that attacks from its habitat in its zone, before the blow" {
  before = attack_start { by = scripted_beasts.enemies },
  run = function(it, me)
    scripted_traps.spring_on(me)
    if me.dead then cancel(it) end
  end,
}

rule "In havoc a summon moves by two random movement cards, whatever the move, and then attacks a Brother on its location" {
  instead_of = move { by = summons },
  when = words.havoc,
  run = function(it)
    automata.random_step(it.by, it.cause)
    automata.random_step(it.by, it.cause)
    give(it.by, hit_brother, it.cause)
  end,
}
rule "In havoc no summon is placed, so every summon symbol activates, and the Beasts transform nothing" {
  forbid(transform { by = beast }),
  instead_of = summon,
  when = words.havoc,
  run = function(it) give(summons, activate, it.cause) end,
}

ruling "An activated summon attacks a Brother, or else a nearby animal, or else moves. Until havoc, a polyp bursts when a Brother is adjacent."
ruling "Any other summon symbol places a spare summon as close to a Brother as it may, or else activates."
ruling "The Beast's moves go to the closest summon that is not yet with a Brother, and its attacks to the one that leaves a Brother the least health. What a card or upgrade gives for the Beast's own kill is not given for a summon's."
ruling "Several traps spring in the order in which they were set. The Beast picks its target after them, but a summon has picked, and hits a Brother whom a Shrieker Trap moves away."
