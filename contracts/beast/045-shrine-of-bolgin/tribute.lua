-- Settlers slay animals at Bolgin's bidding, and carry them to the Shrine.

local sheep_slain = counter("sheep killed by settlers"):unlisted()

local butcher = settler:at(location_with(animal))
rule "After Bolgin or a polyp attacks, she may have any settler attack an animal on the settler's location" {
  allow(attack { by = settler, target = animal }),
  after = { attack { by = either(beast, polyp) }, empty_attack { by = either(beast, polyp) } },
  run = function()
    local bolgin = the_beast:first()
    if not butcher:first() or not confirm(bolgin, "Have a settler attack an animal?") then return end
    local chosen = ask(bolgin, "Which settler attacks?", butcher)
    strike(chosen, ask(bolgin, "Attack which animal?", pieces_on(chosen.at, animal)), "Sacrifice")
  end,
}

---@param carrier Piece
local function leave_tribute(carrier)
  for _, gift in ipairs(carried_by(carrier)) do
    announce("{1} leaves {2} at the Shrine.", carrier, gift)
    remove_from_game(gift)
    give(the_beast, is(gift, sheep) and { talents(1), grudges(1) } or ancient_power(1), "Tribute")
  end
end

rule "A settler carries the animals that they kill: up to 2 sheep, or 1 boar, or 1 bear" {
  after = kill { by = settler },
  run = function(it, carrier)
    local load, is_sheep = carried_by(carrier), is(it.victim, sheep)
    if is_sheep then sheep_slain:add(1) end
    if #load == 0 or #load == 1 and is_sheep and is(load[1], sheep) then carry(carrier, it.victim) end
    if is(carrier.at, the_centre) then leave_tribute(carrier) end
  end,
}
rule "The centre is the Shrine. A sheep brought there gives a talent and a grudge, a boar or bear an ancient power" {
  after = arrival { of = settler, at = the_centre },
  run = function(it) leave_tribute(it.of) end,
}

panel "Loads" {
  each = settler,
  says = function(it)
    local load = carried_by(it)
    return load[2] and "2 sheep" or load[1] and "a " .. load[1].name
  end,
}

return { sheep_slain = sheep_slain }
