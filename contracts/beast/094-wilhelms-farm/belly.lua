-- The sheep that Bolgin swallows and brings up again, and those that her polyps scare.

local reviving = require "beast.shared.reviving"

local belly = { pile = pile "Bolgin's belly", vomits = counter("regurgitation"):unlisted() }

belly.first_meal = effect(
  "put a sheep from Vildmark into Bolgin's belly",
  function() belly.pile:add(sheep:at("Vildmark"):first()) end
)

---A player spreads sheep over the locations next to one and in its zone, one on each.
---@param flock Piece[]
---@param spot Place
---@param numbers table<string, integer> How many go, by habitat.
---@param player Piece
local function scatter(flock, spot, numbers, player)
  local count = spot.forest and numbers.forest or spot.caves and numbers.caves or spot.swamp and numbers.swamp
  local same_zone = either(table.unpack(zones_of(spot)))
  local free = same_zone:keep(neighbours(spot))
  for nth = 1, math.min(#flock, count or numbers.settlement) do
    local it = flock[nth]
    local to = choose_one(player, free, ("where does the %s go?"):format(it.name))
    if not to then return end
    table.remove(free, table.find(free, to))
    if it.at then
      send(it, to)
    else
      reviving.revive(it, to)
    end
  end
end

---@param bolgin Piece
---@param spot Place
function belly.regurgitate(bolgin, spot)
  belly.vomits:add(1)
  announce("{1} regurgitates.", bolgin)
  scatter(belly.pile:pieces(), spot, { swamp = 2, forest = 3, caves = 3, settlement = 4 }, bolgin)
end

rule "The sheep that Bolgin kills go into her belly" {
  after = kill { by = the_beast, victim = sheep },
  run = function(it) belly.pile:add(it.victim) end,
}
rule "Burst hurts no sheep, but those there flee: 4 on swamp, 3 on forest or caves, 2 on a settlement" {
  forbid(damage { to = sheep, with = "Burst" }),
  after = death { of = polyp, with = "Burst" },
  run = function(it)
    scatter(sheep:at(it.at):all(), it.at, { swamp = 4, forest = 3, caves = 3, settlement = 2 }, hunters:first())
  end,
}

ruling "Burst scares sheep in place of hurting them, and that spares those that do not flee too."
ruling "The starting sheep counts as devoured. One that a polyp's attack kills is lost to both sides."
ruling "Fleeing and regurgitated sheep go to adjacent locations of the same zone, one on each. The hunters place the first kind, and Bolgin the second."
ruling "Sheep that find no location stay where they are, even in the belly. The habitat is that before Burst, and the centre counts as forest."

return belly
