testing "beast/23"

local function begin(players) return start { "Bolgin", "Helga", "Assar", players = players } end

local HUNTERS = { "hunter1", "hunter2" }

---Has Bolgin kill the animal or settler on each of these locations.
local function eat(bolgin, ...)
  for _, where in ipairs { ... } do
    slay(bolgin, piece_on(where, either(animal, settler)))
  end
end

test("the Beast is Bolgin, with 2 grudges, and each hunter has 1", function()
  for _, players in ipairs { 2, 3 } do
    local bolgin, helga, assar = start { players = players }
    expect({ bolgin, bolgin.grudges, helga.grudges, assar.grudges }, { "Bolgin", 2, 1, 1 })
  end
end)

test("Bolgin wins with the fifth animal or settler in her belly, and her kills pay as usual", function()
  local bolgin, helga = begin()
  eat(bolgin, 2, 11, 17, 35)
  expect({ winners(), bolgin.grudges, was_told(helga, "goes into Bolgin's belly") }, { nil, 2 + 1 + 2 + 1 + 1, true })
  eat(bolgin, 7)
  expect(winners(), { "beast" })
end)

test("hunters and watchtowers are not swallowed", function()
  local bolgin, helga = begin()
  eat(bolgin, 2, 5, 9, 12)
  slay(bolgin, helga)
  slay(bolgin, spawn(watchtower, 3))
  expect(winners(), nil)
end)

test("a polyp's kill pays Bolgin, but is not swallowed", function()
  local bolgin = begin()
  eat(bolgin, 2, 5, 9, 12)
  local servant = spawn(polyp, 3, bolgin)
  for _, case in ipairs { { 16, 1 }, { 7, 3 }, { 17, 1 } } do
    local held = bolgin.grudges
    slay(servant, piece_on(case[1], being))
    expect({ bolgin.grudges, winners() }, { held + case[2], nil })
  end
  eat(bolgin, 24)
  expect(winners(), { "beast" })
end)

test("a kill by Burst is a polyp's kill", function()
  local bolgin = begin()
  eat(bolgin, 5, 9, 12, 16)
  grant(spawn(polyp, 3, bolgin), activate, "burst", "south")
  expect({ pieces_on(2), bolgin.grudges, winners() }, { {}, 2 + 4 + 1, nil })
end)

test("a polyp that kills a hunter still pays nothing", function()
  local bolgin, helga = begin()
  slay(spawn(polyp, 3, bolgin), helga)
  expect(bolgin.grudges, 2)
end)

test("each damage costs Bolgin one thing of her choice, which does not come back to the map", function()
  local bolgin, helga = begin()
  eat(bolgin, 2, 11, 7, 17)
  wound(helga, bolgin, 2)
  expect({ seat_asked(), #options() }, { "beast", 4 })
  choose("bear", "sheep")
  expect({ options(), pieces_on(2), pieces_on(7) }, { {}, {}, {} })
  eat(bolgin, 5, 9)
  expect(winners(), nil)
  eat(bolgin, 12)
  expect(winners(), { "beast" })
end)

test("damage beyond what the belly holds is not owed later", function()
  local bolgin, helga = begin()
  eat(bolgin, 2)
  wound(helga, bolgin, 3)
  eat(bolgin, 5, 9, 12, 16)
  expect(winners(), nil)
  eat(bolgin, 24)
  expect(winners(), { "beast" })
end)

test("the belly keeps its contents overnight", function()
  local bolgin = begin()
  eat(bolgin, 2, 5, 9, 12)
  run_step "Night"
  decline_the_rest()
  eat(bolgin, 16)
  expect(winners(), { "beast" })
end)

test("the hunters win with Bolgin's last wound", function()
  local bolgin, helga = begin()
  wound(helga, bolgin, 4)
  eat(bolgin, 2, 11)
  expect(winners(), nil)
  wound(helga, bolgin, 1)
  expect(winners(), HUNTERS)
end)

test("the hunters win on night 3", function()
  begin()
  night(2)
  expect(winners(), nil)
  night(3)
  expect(winners(), HUNTERS)
end)

test("night 1: a boar or a bear in the belly earns an ancient power, and a sheep or a settler does not", function()
  for where, powers in pairs { [11] = 1, [7] = 1, [2] = 0, [17] = 0 } do
    local bolgin, helga = begin()
    eat(bolgin, where)
    night(1)
    expect({ bolgin.powers, helga.grudges, options() }, { powers, 1, {} })
  end
end)

test(
  "night 1: a boar that was lost again still counts, and the damage earns each hunter a grudge and a step",
  function()
    local bolgin, helga, assar = begin()
    eat(bolgin, 11, 2)
    wound(helga, bolgin, 1, "boar")
    night(1, "east", "skip")
    expect({ bolgin.powers, helga.grudges, helga.at, assar.grudges, assar.at }, { 1, 2, 2, 2, 1 })
  end
)

test("night 2: only a settler in the belly earns 2 grudges and a step", function()
  local bolgin = begin()
  slay(spawn(polyp, 3, bolgin), piece_on(35, noble))
  night(2)
  expect({ bolgin.grudges, options() }, { 3, {} })
  eat(bolgin, 17)
  night(2, "east")
  expect({ bolgin.grudges, bolgin.at, options() }, { 3 + 1 + 2, 13, {} })
end)

test("night 2: 2 damage earns each hunter a grudge and an item", function()
  local bolgin, helga, assar = begin()
  wound(helga, bolgin, 1)
  night(2)
  expect(helga.grudges, 1)
  wound(assar, bolgin, 1)
  night(2, "draw", "draw")
  expect({ helga.grudges, assar.grudges, #hand_of(helga, item_card), #hand_of(assar, item_card) }, { 2, 2, 1, 1 })
end)
