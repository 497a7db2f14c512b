testing "beast/35"

local function begin() return start { "Bolgin", "Helga", "Assar", "Iona" } end

local function raze(bolgin, ...)
  for _, where in ipairs { ... } do
    slay(bolgin, piece_on(where, settler))
    grant(bolgin, transform(where))
  end
end

test("each hunter may start with a watchtower within 2 steps of a settlement", function()
  local bolgin, helga = begin()
  expect({ bolgin.grudges, helga.grudges }, { 2, 2 })
  run_step("Starting goods", { to = helga, key = "each_hunter" })
  choose "yes"
  expect({ offered "at-3", offered "at-7" }, { true, false })
  choose(3)
  expect(#pieces_on(3, watchtower), 1)
end)

test("Bolgin needs a razed zone and an empty Fjord", function()
  for _, towns in ipairs { { 1, 71 }, { 57, 81 } } do
    local bolgin = begin()
    raze(bolgin, table.unpack(towns))
    expect(winners(), nil)
    slay(bolgin, piece_on(84, settler))
    expect(winners(), { "beast" })
  end
end)

test("a watchtower, a settlement or a settler keeps a zone standing", function()
  local bolgin, helga = begin()
  local tower, stray = spawn(watchtower, 3), spawn(farmer, 4)
  raze(bolgin, 84, 1, 71, 48, 75)
  slay(bolgin, tower)
  grant(helga, transform(5))
  slay(bolgin, stray)
  expect(winners(), nil)
  grant(bolgin, transform(5))
  expect(winners(), { "beast" })
end)

test("the hunters win by Bolgin's death, or on night 3", function()
  local bolgin, helga = begin()
  slay(helga, bolgin)
  expect(#winners(), 3)
  begin()
  night(3)
  expect(#winners(), 3)
end)

test("night 1: the Fjord's farmer or a wound earns a watchtower within 2 steps", function()
  local bolgin, helga = begin()
  night(1, "yes")
  expect({ asked(), offered "at-3", offered "at-4" }, { helga, true, false })
  decline_the_rest()
  slay(bolgin, piece_on(84, farmer))
  night(1, "skip", "skip", "draw")
  expect({ #hand_of(bolgin, talent_card), options() }, { 1, {} })
  wound(helga, bolgin, 1)
  night(1, "skip", "skip", "draw")
  expect(asked(), helga)
end)

test("night 2: Bolgin needs a noble and a farmer, and a watchtower earns farmers", function()
  local bolgin = begin()
  slay(bolgin, piece_on(84, farmer))
  night(2)
  expect({ bolgin.grudges, options() }, { 3, {} })
  slay(bolgin, piece_on(48, noble))
  spawn(watchtower, 3)
  night(2, "skip", "skip", "skip", "draw", "yes", "yes", "no")
  expect({ bolgin.grudges, #pieces_on(3, farmer) }, { 6, 2 })
end)
