testing "beast/81"

local function begin() return start { "Fangrir", "Helga", "Assar", "Iona" } end

local HUNTERS = { "hunter1", "hunter2", "hunter3" }

test("the hunters win with the Beast's last wound", function()
  local quarry, helga = begin()
  wound(helga, quarry, 3)
  expect(winners(), nil)
  wound(helga, quarry, 1)
  expect(winners(), HUNTERS)
end)

test("night 3 is the last", function()
  begin()
  night(2)
  decline_the_rest()
  expect(winners(), nil)
  night(3)
  expect(winners(), HUNTERS)
end)

test("the fourth kind of trophy wins, be it a bear or a hunter", function()
  for _, is_bear in ipairs { true, false } do
    local fangrir, helga = begin()
    for _, where in ipairs { 2, 5, 10, 48 } do
      slay(fangrir, piece_on(where, being))
    end
    expect(winners(), nil)
    slay(fangrir, is_bear and piece_on(7, bear) or helga)
    expect(winners(), { "beast" })
  end
end)

test("a day without a trophy wins for the hunters", function()
  begin()
  end_the_day()
  expect(winners(), HUNTERS)
end)

test("so does a day of repeats, and a hunter repeats a bear", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(7, bear))
  end_the_day()
  expect(winners(), nil)
  game.round = 2
  slay(fangrir, helga)
  end_the_day()
  expect(winners(), HUNTERS)
end)

test("each repeat pays a grudge at night", function()
  local fangrir = begin()
  for _, where in ipairs { 2, 5, 9, 10 } do
    slay(fangrir, piece_on(where, animal))
  end
  run_step "Repeated trophies"
  expect(fangrir.grudges, 2 + 5 + 2)
end)

test("the starting goods", function()
  local fangrir, helga = begin()
  expect({ fangrir.powers, fangrir.grudges, helga.grudges, #hand_of(helga, item_card) }, { 1, 2, 1, 1 })
end)

test("a new kind on day 2 keeps the game going, even by a summon, and an old repeat pays again", function()
  local fangrir = begin()
  slay(fangrir, piece_on(2, sheep))
  slay(fangrir, piece_on(5, sheep))
  run_step "Repeated trophies"
  game.round = 2
  slay(spawn(wolf, 10, fangrir), piece_on(10, boar))
  end_the_day()
  run_step "Repeated trophies"
  expect({ fangrir.grudges, winners() }, { 2 + 2 + 1 + 1 })
end)

test("night 1: the Beast needs a second sheep, and the hunters every settler alive", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(2, sheep))
  night(1)
  expect({ fangrir.powers, helga.powers }, { 1, 1 })
  fangrir, helga = begin()
  for _, where in ipairs { 2, 5, 48 } do
    slay(fangrir, piece_on(where, being))
  end
  night(1, "north", "north", "north")
  expect({ fangrir.powers, fangrir.at, helga.powers, options() }, { 2, 1, 0, {} })
end)

test("night 2: the Beast needs a bear and not a hunter, and the hunters 3 damage", function()
  local fangrir, helga, assar = begin()
  slay(fangrir, assar)
  wound(helga, fangrir, 2)
  night(2)
  expect(options(), {})
  slay(fangrir, piece_on(7, bear))
  wound(helga, fangrir, 1)
  night(2, "draw", "east", "skip")
  expect({ #hand_of(fangrir, talent_card), helga.at, #hand_of(helga, item_card) }, { 1, 2, 2 })
end)
