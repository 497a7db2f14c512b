-- The cards that are held, and the tokens.

local display = require "stdlib.display"
local movement_deck = require "beast.shared.movement_deck"

local parts = {
  decoy = piece "decoy" { glyph = "d" },
  power = piece "ancient power" { glyph = "p" },
  wound = piece "wound token" { glyph = "+" },
  catch = pile "the catch",
}
display.look("decoy", { icon = "scarecrow" })
display.look("ancient power", { icon = "rune-stone" })
display.look("wound token", { icon = "bleeding-wound" })

movement_deck.show_held "Cards"

function parts.discard_all()
  for _, held in ipairs(movement_deck.held()) do
    movement_deck.discard(held)
  end
end

return parts
