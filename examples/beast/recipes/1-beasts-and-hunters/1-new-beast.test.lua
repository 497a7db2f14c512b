testing "beast/1"
with "1-new-beast.lua"

local function begin() return start { "Ormr", "Helga", "Assar" } end

test("it has its health, its four abilities and its upgrades", function()
  local ormr = begin()
  expect(value_of(health_left, ormr), 5)
  expect(hand_of(ormr), { "Coil", "Glide", "Spawn", "Undertow" })
  expect(upgrades_of(ormr), { "Spring Tide", "Gorge", "Crush" })
end)

test("Coil needs a swamp, and the hunter that it hits discards a card", function()
  local ormr, helga = begin()
  put(ormr, 3)
  expect(can_play(ormr, "Coil"), false)
  put(ormr, 4)
  put(helga, 4)
  plays(ormr, "Coil", helga, "seer")
  expect(helga.wounds, 1)
  expect(hand_of(helga), { "Hunt", "Track" })
end)

test("it has two eels, whose Shock hurts each hunter there", function()
  local ormr, helga, assar = begin()
  put(helga, 4)
  put(assar, 4)
  local eel = spawn(summons, 4, ormr)
  expect(eel.name, "eel")
  expect(value_of(summons_left, ormr), 1)
  grant(eel, activate, "shock")
  expect({ helga.wounds, assar.wounds }, { 1, 1 })
end)

test("Crush doubles its damage", function()
  local ormr, helga = begin()
  learn(ormr, "Crush")
  put(ormr, 4)
  put(helga, 4)
  plays(ormr, "Rage", helga)
  expect(helga.wounds, 2)
end)
