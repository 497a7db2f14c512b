-- The secret passage: a road between Vintervik and the Lair, which opens in the middle of the game.

local core = require "stdlib.core"

local passage = { LAIR = 7 }

local EXIT = "north" -- Neither end has a road that way.

---@return Place, Place
local function ends() return place "Vintervik", place(passage.LAIR) end

passage.is_open = condition("the secret passage is open", function() return road_from(place "Vintervik", EXIT) end)

passage.open = effect("open the secret passage", function()
  local one, other = ends()
  core.set_exit(one, EXIT, other)
  core.set_exit(other, EXIT, one)
  announce("The secret passage opens between {1} and {2}.", one, other)
end)

---Without this, the hunters' clues would let a hidden step have taken the road before it was there.
passage.rule_out = effect("rule out the secret passage", function(mara) core.bar(mara, EXIT, { ends() }) end)

panel "Secret passage" {
  says = function()
    if not any_place:first() then return nil end
    local one, other = ends()
    local state = holds(passage.is_open) and "Open" or "Closed"
    return ("%s: %s from %s, %s from %s"):format(state, EXIT, tostring(one), EXIT, tostring(other))
  end,
}

return passage
