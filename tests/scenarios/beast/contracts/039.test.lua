testing "beast/39"

local function begin() return start { "Bolgin", "Helga", "Assar", players = 3 } end

local function eat(killer, ...)
  for _, where in ipairs { ... } do
    slay(killer, piece_on(where, either(animal, settler)))
  end
end

test("all start on Vintervik with their goods, and one hunter has an ancient power", function()
  local bolgin, helga, assar = begin()
  expect({ bolgin.at, helga.at, assar.at, bolgin.wounds, bolgin.grudges, helga.grudges }, { 1, 1, 1, 4, 3, 2 })
  expect({ bolgin.upgrades, #hand_of(bolgin, talent_card) }, { { "Infestation", "Unending Hunger" }, 2 })
  expect({ helga.powers + assar.powers, winners() }, { 1, nil })
end)

test("the opening move is 3 steps", function()
  local bolgin = begin()
  run_step("Make the opening move", bolgin)
  choose("east", "north", "east")
  expect({ bolgin.at, options() }, { 4, {} })
end)

test("a bear and a hunter heal 2 each, which wins at once, and a polyp's kill heals nothing", function()
  local bolgin, helga = begin()
  eat(spawn(polyp, 3, bolgin), 22)
  eat(bolgin, 7)
  expect({ bolgin.wounds, bolgin.grudges, winners() }, { 2, 6, nil })
  slay(bolgin, helga)
  expect(winners(), { "beast" })
end)

test("a boar, a settler and every second sheep heal 1", function()
  local bolgin = begin()
  for _, case in ipairs { { 2, 4 }, { 11, 3 }, { 5, 2 }, { 17, 1 }, { 9, 1 } } do
    eat(bolgin, case[1])
    expect({ bolgin.wounds, winners() }, { case[2], nil })
  end
end)

test("one wound kills Bolgin at the start, and she wins on night 3", function()
  local bolgin, helga = begin()
  wound(helga, bolgin, 1)
  expect(winners(), { "hunter1", "hunter2" })
  begin()
  night(3)
  expect(winners(), { "beast" })
end)

test("night 1: 2 sheep or a boar pay Bolgin, and 3 health or less the hunters", function()
  local bolgin, helga = begin()
  eat(bolgin, 2, 7)
  night(1, "east", "skip")
  expect({ bolgin.grudges, helga.grudges, helga.at }, { 7, 3, 2 })
  eat(bolgin, 5)
  night(1, "draw")
  expect({ bolgin.grudges, helga.grudges, options() }, { 10, 3, {} })
end)

test("night 2: with 5 sheep and 3 health, Bolgin is rewarded and the hunters are not", function()
  local bolgin, helga = begin()
  eat(bolgin, 2, 5, 9, 12, 16)
  night(2, "east")
  expect({ bolgin.powers, bolgin.at, helga.grudges, options() }, { 1, 32, 2, {} })
end)

test("night 2: with 4 sheep and 2 health, only the hunters are", function()
  local bolgin, helga = begin()
  eat(bolgin, 2, 5)
  wound(helga, bolgin, 1)
  eat(bolgin, 9, 12)
  night(2, "draw", "draw")
  expect({ bolgin.powers, helga.grudges, #hand_of(helga, item_card) }, { 0, 3, 1 })
end)

test("night 1: one boar pays Bolgin, even a polyp's", function()
  local bolgin = begin()
  eat(spawn(polyp, 3, bolgin), 11)
  night(1, "draw")
  expect({ bolgin.grudges, bolgin.wounds, #hand_of(bolgin, talent_card) }, { 5, 4, 3 })
end)
