-- What becomes of Vintervik, and the boars that come back from a limited stock.

local land = {}

land.overgrow_vintervik = effect("Vintervik gets a random wild habitat that is no Beast's", function(me, cause)
  local free = { "forest", "swamp", "caves" }
  for _, it in ipairs(game.order) do
    local taken = table.find(free, it.habitat)
    if taken then table.remove(free, taken) end
  end
  if free[1] then give(me, lay_token(assert(at_random(free)), "Vintervik"), cause) end
end)

-- Dead boars do not go back to the stock.
local BOARS = 18

local any_boar = boar:anywhere()
local empty_lair = any_place:where(function(spot) return not pieces_on(spot)[1] and any_boar:from(spot):first() end)

land.restock = effect("put a boar on each empty location that shows one", function(me, cause)
  for left = BOARS - #any_boar:all(), 1, -1 do
    local empty = empty_lair:all()
    local where = #empty > left and choose_one(me, empty, "put a boar where?", cause) or empty[1]
    if where then create(boar, where, cause) end
  end
end)

return land
