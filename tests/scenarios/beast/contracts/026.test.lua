testing "beast/26"

local function begin() return start { "Bolgin", "Helga", "Assar", players = 3 } end

local function change(who, ...)
  for _, where in ipairs { ... } do
    grant(who, transform(where))
  end
end

test("Bolgin starts with 2 grudges, and each hunter with 1", function()
  local bolgin, helga, assar = begin()
  expect({ bolgin.grudges, helga.grudges, assar.grudges }, { 2, 1, 1 })
end)

test("Bolgin wins with the third town, and one that was turned back does not count", function()
  local bolgin, helga = begin()
  change(bolgin, 1, 17)
  change(helga, 1)
  change(bolgin, 35)
  expect(winners(), nil)
  change(bolgin, 1)
  expect(winners(), { "beast" })
end)

test("each settlement that sinks pays each hunter, also by Burst, and other ground does not", function()
  local bolgin, helga, assar = begin()
  change(bolgin, 2, 17, 17)
  expect({ helga.grudges, assar.grudges }, { 2, 2 })
  grant(spawn(polyp, 33, bolgin), activate, "burst", "south")
  expect({ helga.grudges, assar.grudges }, { 3, 3 })
end)

test("hunters make settlements only on the three towns", function()
  local bolgin, helga = begin()
  change(bolgin, 17)
  change(helga, 2, 17)
  expect({ is(place(2), settlement), is(place(17), settlement) }, { false, true })
end)

test("the hunters win by Bolgin's death, or on night 3", function()
  local bolgin, helga = begin()
  slay(helga, bolgin)
  expect(winners(), { "hunter1", "hunter2" })
  begin()
  night(3)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("night 1 pays the hunters for three dry towns, or Bolgin for Barum's", function()
  local bolgin, helga = begin()
  night(1)
  expect({ bolgin.grudges, helga.grudges }, { 2, 2 })
  change(bolgin, 17)
  night(1)
  expect({ bolgin.grudges, helga.grudges }, { 3, 3 })
end)

test("night 2 lets a hunter turn a nearby town back while one in Vildmark is dry", function()
  local bolgin, helga, assar = begin()
  change(bolgin, 35, 17)
  put(helga, 33)
  night(2, "skip", 35)
  expect({ bolgin.powers, is(place(35), settlement), helga.grudges, assar.grudges, options() }, { 1, true, 5, 5, {} })
  bolgin, helga = begin()
  change(bolgin, 35, 1)
  night(2, "skip")
  expect(helga.grudges, 3)
end)

test("with the option, no Hunter's Passage is in the bottom half of the deck", function()
  for seed = 1, 6 do
    local _, helga = start { "Bolgin", "Helga", "Iona", players = 3, seed = seed, options = { passages = "high" } }
    grant(helga, random_items(11))
    expect(table.find(cards_in "item deck", "Hunter's Passage"), nil)
  end
end)

test("the deck is left alone without the option, or with a hunter who can build", function()
  local _, helga = start { "Bolgin", "Helga", "Iona", players = 3 }
  expect(was_told(helga, "top half"), false)
  for name, is_stacked in pairs { Assar = false, Grimgeir = false, Krim = false, Varja = true } do
    _, helga = start { "Bolgin", "Helga", name, players = 3, options = { passages = "high" } }
    expect(was_told(helga, "top half"), is_stacked)
  end
end)

test("a town of the wrong zone earns Bolgin nothing", function()
  local bolgin, helga = begin()
  change(bolgin, 1)
  night(1)
  expect({ bolgin.grudges, helga.grudges }, { 2, 2 })
  bolgin = begin()
  change(bolgin, 17)
  night(2)
  expect({ bolgin.powers, options() }, { 0, {} })
end)

test("a dead hunter is paid for a sunk settlement too", function()
  local bolgin, helga, assar = begin()
  slay(bolgin, helga)
  change(bolgin, 17)
  expect({ helga.grudges, assar.grudges }, { 1, 2 })
end)
