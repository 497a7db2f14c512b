testing "beast/61"

local function begin() return start { "Bolgin", "Helga", "Assar", players = 3 } end

local function change(who, ...)
  for _, where in ipairs { ... } do
    grant(who, transform(where))
  end
end

test("Bolgin has 3 grudges and Expand the Marsh, and each hunter a grudge and Hunter's Passage", function()
  local bolgin, helga, assar = begin()
  expect({ bolgin.grudges, bolgin.upgrades, helga.grudges }, { 3, { "Expand the Marsh" }, 1 })
  expect({ hand_of(helga, item_card), hand_of(assar, item_card) }, { { "Hunter's Passage" }, { "Hunter's Passage" } })
end)

test("three sunk towns win only when the day ends, the last day included", function()
  local bolgin = begin()
  change(bolgin, 1, 17)
  end_the_day()
  change(bolgin, 35)
  expect(winners(), nil)
  game.round = 3
  end_the_day()
  expect(winners(), { "beast" })
end)

test("the hunters win by Bolgin's death, or on night 3", function()
  local bolgin, helga = begin()
  slay(helga, bolgin)
  expect(#winners(), 2)
  begin()
  night(3)
  expect(#winners(), 2)
end)

test("night 1: five swamp tokens in Barum kill the settler of Ghastvik Fjord", function()
  local bolgin = begin()
  change(bolgin, 19, 21, 22, 25, 2)
  night(1)
  expect(#pieces_on(17, settler), 1)
  change(bolgin, 26)
  night(1)
  expect({ #pieces_on(17, settler), bolgin.grudges }, { 0, 3 })
end)

test("night 1: rebuilding Tiveden or Vintervik makes the farmers nobles", function()
  local bolgin, helga = begin()
  change(bolgin, 17, 35)
  change(helga, 17, 1)
  night(1)
  expect(#farmer:all(), 1)
  change(helga, 35)
  night(1)
  expect(#noble:all(), 3)
end)

test("night 2: a dead settler pays Bolgin, and the hunters then need damage", function()
  local bolgin, helga = begin()
  night(2)
  expect({ bolgin.grudges, helga.grudges, helga.powers }, { 3, 2, 1 })
  slay(bolgin, piece_on(17, noble))
  night(2, "skip")
  expect({ bolgin.grudges, helga.grudges }, { 7, 2 })
  wound(helga, bolgin, 1)
  night(2, "skip")
  expect(helga.grudges, 3)
end)
