testing "beast/94"

local HUNTERS = { "hunter1", "hunter2" }

local function begin()
  local bolgin, helga, assar = start { "Bolgin", "Helga", "Assar" }
  return bolgin, helga, piece_on(1, farmer), assar
end

local function flock(count, where)
  for _ = 1, count do
    spawn(sheep, where)
  end
end

local function take_along(count)
  for _ = 1, count do
    choose(options()[1])
  end
end

local function eat(bolgin, count)
  for _ = 1, count do
    slay(bolgin, sheep:at("Barum"):all()[1])
  end
end

test("the farm is a settlement, Vildmark has no sheep, and no Fire Trap is in the deck", function()
  local bolgin, helga = begin()
  expect({ place(8).token, #sheep:at("Vildmark"):all(), #sheep:all(), helga.at }, { "settlement", 0, 9, 1 })
  expect({ bolgin.grudges, helga.grudges, #hand_of(helga, item_card) }, { 3, 1, 1 })
  expect(cards_in "reserve", { "Fire Trap", "Fire Trap", "Fire Trap" })
end)

test("the last night compares the farm with the belly, which starts with a sheep", function()
  for count, result in pairs { [0] = { "beast" }, {}, HUNTERS } do
    begin()
    flock(count, 8)
    night(3)
    expect(winners(), result)
  end
end)

test("the last sheep wins for Bolgin, and her death for the hunters", function()
  local bolgin, helga = begin()
  eat(bolgin, 8)
  expect(winners(), nil)
  eat(bolgin, 1)
  expect(winners(), { "beast" })
  bolgin, helga = begin()
  slay(helga, bolgin)
  expect(winners(), HUNTERS)
end)

test("a hunter takes at most 2 sheep", function()
  local _, helga = begin()
  flock(3, 1)
  grant(helga, move(1), "east")
  take_along(2)
  expect({ #sheep:at(2):all(), options() }, { 2, {} })
end)

test("a red card moves Wilhelm 1, and 1 more with 4 sheep", function()
  for count = 3, 4 do
    local _, helga, wilhelm = begin()
    flock(count, 1)
    plays(helga, "Seer", wilhelm, "east")
    take_along(count)
    if count == 4 then
      choose(wilhelm, "east")
      take_along(count)
    end
    expect({ wilhelm.at, #sheep:at(wilhelm.at):all() }, { count == 4 and 32 or 2, count })
  end
end)

test("Wilhelm has 4 health, and returns where the hunters choose", function()
  local bolgin, _, wilhelm = begin()
  wound(bolgin, wilhelm, 3)
  expect(wilhelm.dead, false)
  wound(bolgin, wilhelm, 1)
  run_step "Wilhelm returns"
  choose(place(8))
  expect({ wilhelm.at, wilhelm.wounds }, { 8, 0 })
end)

test("Burst scatters sheep by the habitat, one to a location, within the zone", function()
  for where, fleeing in pairs { [42] = 4, [40] = 3, [41] = 3, [17] = 2, [27] = 3 } do
    local bolgin = begin()
    clear_the_map()
    flock(5, where)
    grant(spawn(polyp, where, bolgin), activate, "burst", "skip")
    decline_the_rest()
    expect({ #sheep:all(), #sheep:at(where):all(), #sheep:at("Vildmark"):all() }, { 5, 5 - fleeing, 0 })
  end
end)

local function craft(helga)
  put(helga, 44)
  take_turn(helga, "craft", "hunt", "track")
end

test("crafting takes a forest and 2 cards, and leaves caves", function()
  local _, helga = begin()
  take_turn(helga)
  expect(offered "craft", false)
  choose "pass"
  craft(helga)
  expect({ has_card(helga, "Fire Trap"), helga.hand.size, place(44).token }, { true, 3, "caves" })
end)

test("a toxic trap goes on any location that has a sheep", function()
  local _, helga = begin()
  craft(helga)
  local lamb = piece_on(16, sheep)
  plays(helga, "Fire Trap", lamb)
  expect(lamb.kind, "poisoned sheep")
end)

test("a hunter may take sheep along on a jump, but not when Bolgin pulls them", function()
  local bolgin, helga = begin()
  flock(3, 1)
  grant(helga, jump_to(8))
  take_along(2)
  expect({ #sheep:at(8):all(), options() }, { 2, {} })
  put(bolgin, 9)
  plays(bolgin, "Beastly Tongue", helga)
  expect({ helga.at, #sheep:at(8):all(), options() }, { 9, 2, {} })
end)

test("a poisoned sheep makes Bolgin bring up sheep by the habitat, which earns night 2", function()
  for where, count in pairs { [42] = 2, [40] = 3, [41] = 3, [17] = 3 } do
    local bolgin, helga = begin()
    eat(bolgin, 4)
    clear_the_map()
    craft(helga)
    put(helga, where)
    local lamb = spawn(sheep, where)
    plays(helga, "Fire Trap", lamb)
    slay(bolgin, lamb)
    decline_the_rest()
    expect({ #sheep:all(), #sheep:at(where):all(), winners() }, { count, 0, nil })
    night(2, "skip", "skip")
    expect(helga.grudges, 3)
  end
end)

test("night 1 needs 3 sheep in the belly and at most 1 wound", function()
  for _, case in ipairs { { 1, 0, false }, { 2, 1, true }, { 2, 2, false } } do
    local bolgin = begin()
    eat(bolgin, case[1])
    bolgin.wounds = case[2]
    night(1)
    expect(options()[1] ~= nil, case[3])
  end
end)

test("night 1 pays the hunters for a sheep on the farm, or 4 with Wilhelm", function()
  for _, case in ipairs { { 1, 8, 3 }, { 3, 1, 1 }, { 4, 1, 3 } } do
    local _, helga = begin()
    for _ = 1, case[1] do
      grant(sheep:at("Barum"):all()[1], jump_to(case[2]))
    end
    night(1)
    if options()[1] then choose(place(30)) end
    expect({ helga.grudges, is(place(30), settlement) }, { case[3], case[3] == 3 })
  end
end)

test("night 2 pays Bolgin for 2 damage to Wilhelm", function()
  local bolgin, _, wilhelm = begin()
  for talents_held = 1, 3, 2 do
    wound(bolgin, wilhelm, 1)
    night(2)
    expect(#hand_of(bolgin, talent_card), talents_held)
  end
end)

test("4 sheep that stood with Wilhelm earn night 1, though one is eaten afterwards", function()
  local bolgin, helga = begin()
  for _ = 1, 4 do
    grant(sheep:at("Barum"):all()[1], jump_to(1))
  end
  slay(bolgin, piece_on(1, sheep))
  night(1, "skip")
  expect(helga.grudges, 3)
end)

test("night 2 pays Bolgin for a wound on a hunter, and the hunters for 2 on her", function()
  local bolgin, helga = begin()
  wound(helga, bolgin, 1)
  night(2)
  expect({ bolgin.wounds, helga.grudges }, { 1, 1 })
  wound(helga, bolgin, 1)
  wound(bolgin, helga, 1)
  night(2, "skip", "skip")
  expect({ bolgin.wounds, helga.grudges }, { 1, 3 })
end)
