-- The deck and the tokens.

local movement = require "beast.shared.lone_movement_cards"

return {
  deck = movement.deck { each_direction = 10, no_movement = 8, held_as = "Cards" },
  decoy = piece "decoy" { glyph = "d" },
  power = piece "ancient power" { glyph = "p" },
  wound = piece "wound token" { glyph = "+" },
  catch = pile "the catch",
}
