-- The cards that are held, and the tokens.

local movement_deck = require "beast.shared.movement_deck"

local parts = {
  decoy = piece "decoy" { glyph = "d", icon = "scarecrow" },
  power = piece "ancient power" { glyph = "p", icon = "rune-stone" },
  wound = piece "wound token" { glyph = "+", icon = "bleeding-wound" },
  catch = pile "the catch",
}

movement_deck.show_held "Cards"

function parts.discard_all()
  for _, held in ipairs(movement_deck.held()) do
    movement_deck.discard(held)
  end
end

return parts
