-- A random event each dawn
--
-- A `bag` holds tokens with names. Inside `function ... end`, `give` makes an effect happen.

local omens = bag "bag of omens" { fog = 1, feast = 1, storm = 1 }
local OMENS = { fog = each(beast, move(1)), feast = each(hunter, grudges(1)), storm = each(watchtower, suffer(1)) }

rule "Each dawn an omen is drawn: in fog the Beast moves 1, a feast gives each hunter a grudge, a storm fells the watchtowers" {
  after = dawn,
  run = function()
    if omens:size() == 0 then omens:refill() end
    local omen = omens:draw()
    announce("The omen is {1}.", omen)
    give(game.order[1], OMENS[omen], "Omen")
  end,
}
