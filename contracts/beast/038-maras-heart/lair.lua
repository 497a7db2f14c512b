-- Mara's Lair, and the heart that lies in it.

local passage = require "passage"

local the_lair = named(passage.LAIR):called("the Lair", "the Lair")
local heart = piece "Mara's heart" { health = 2, glyph = "♥", icon = "heart-organ" }

rule "Mara's Lair is the cave on 7. She starts there, and Vanish takes her there" {
  start_place { of = the_beast, is = the_lair },
}
upgrade "Vanish" { now = { heal(1), jump_to(the_lair) } }

rule "Mara's heart has 2 health and never moves. Only hunters can attack it" {
  allow(attack { by = hunter, target = heart }),
  forbid(attack { by = the_beast, target = heart }),
}
rule "No hunter can enter the Lair until the secret passage is open" {
  forbid(arrival { of = hunter, at = the_lair }),
  unless = passage.is_open,
}
rule "Mara cannot use the secret passage before it is open either" {
  after = hidden_step,
  unless = passage.is_open,
  gets = { passage.rule_out },
}

local defend = { discard(1), jump_to(the_lair), heal_fully }

rule "Whenever a hunter enters the Lair, Mara may discard a card to jump there and heal fully" {
  after = arrival { of = hunter, at = the_lair },
  run = function()
    local mara = the_beast:first()
    if mara.hand.size == 0 or not confirm(mara, "Discard a card to jump to the Lair and heal fully?") then return end
    give(mara, defend, "The Lair")
  end,
}

ruling "The Lair, the Refuge and the Vault are one place. It takes the centre's part as Mara's home."
ruling "The heart's “2 wounds” are its health. It is no animal, so it cannot be lured. Like every being that no player runs, it heals at night."
ruling "The passage leaves both its ends by north, and anyone may use it. Once it is open, hunters may enter the Lair by any way."
ruling "Mara answers an entry at once or not at all. She is revealed, traps spring, and then her own wounds heal, not the heart's."

return { place = the_lair, heart = heart }
