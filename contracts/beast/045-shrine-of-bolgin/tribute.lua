-- Settlers slay animals at Bolgin's bidding, and carry them to the Shrine.

local attacks = require "beast.rules.attacks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"

local sheep_slain = counter("sheep killed by settlers"):unlisted()

local butcher = settler:at(location_with(animal))
rule "After Bolgin or a polyp attacks, she may have any settler attack an animal on the settler's location" {
  allow(attack { by = settler, target = animal }),
  after = { attack { by = either(beast, polyp) }, empty_attack { by = either(beast, polyp) } },
  run = function()
    local bolgin = the_beast:all()[1]
    if not butcher:all()[1] or not confirm(bolgin, "Have a settler attack an animal?") then return end
    local chosen = ask(bolgin, "Which settler attacks?", butcher)
    attacks.strike(chosen, ask(bolgin, "Attack which animal?", pieces_on(chosen.at, animal)), { name = "Sacrifice" })
  end,
}

---@param carrier Piece
local function leave_tribute(carrier)
  for _, gift in ipairs(core.pieces_in(carrier)) do
    announce("{1} leaves {2} at the Shrine.", carrier, gift)
    remove_from_game(gift)
    give(the_beast, is(gift, sheep) and { talents(1), grudges(1) } or ancient_power(1), { name = "Tribute" })
  end
end

rule "A settler carries the animals that they kill: up to 2 sheep, or 1 boar, or 1 bear" {
  after = kill { by = settler },
  run = function(it, carrier)
    local load, is_sheep = core.pieces_in(carrier), is(it.victim, sheep)
    if is_sheep then sheep_slain:add(1) end
    if #load == 0 or #load == 1 and is_sheep and is(load[1], sheep) then
      core.put(it.victim, carrier)
      announce("{1} now carries {2}.", carrier, choosing.names(core.pieces_in(carrier)))
    end
    if is(carrier.at, the_centre) then leave_tribute(carrier) end
  end,
}
rule "The centre is the Shrine. A sheep brought there gives a talent and a grudge, a boar or bear an ancient power" {
  after = arrival { of = settler, at = the_centre },
  run = function(it) leave_tribute(it.of) end,
}

display.panel("Loads", function()
  local carriers = lists.filter(settler:all(), function(it) return core.count_in(it) > 0 end)
  return lists.map(
    carriers,
    function(it)
      return { lead = ("%s on %s:"):format(it.name, tostring(it.at)), text = choosing.names(core.pieces_in(it)) }
    end
  )
end)

return { sheep_slain = sheep_slain }
