testing "beast/1"
with "6-against-the-hidden.lua"

local function hunt_from(where)
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  hide(fangrir, "east")
  put(helga, where)
  helga.grudges = 2
  return fangrir, helga
end

test("the rod tells whether the Beast is within 2 steps", function()
  local fangrir, helga = hunt_from(36)
  plays(helga, "Dowsing Rod")
  expect(possible_places(fangrir, helga), { place(13), place(38) })
end)

test("Hex hurts a hidden Beast nearby, and a miss is a clue too", function()
  local fangrir, helga = hunt_from(12)
  plays(helga, "Hex", "yes")
  expect({ fangrir.wounds, fangrir.hidden, possible_places(fangrir, helga) }, { 1, true, { place(13) } })
  fangrir, helga = hunt_from(16)
  plays(helga, "Hex", "yes")
  expect({ fangrir.wounds, possible_places(fangrir, helga) }, { 0, { place(13), place(14), place(38) } })
end)

test("the torch drives a wolf only away", function()
  local fangrir, helga = hunt_from(3)
  local scout = spawn(wolf, 4, fangrir)
  plays(helga, "Torch", scout)
  expect(options(), { "at-5", "at-32" })
end)
