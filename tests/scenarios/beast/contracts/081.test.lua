testing "beast/81"

local function begin() return start { "Fangrir", "Helga", "Assar", "Iona" } end

local HUNTERS = { "hunter1", "hunter2", "hunter3" }

local function end_the_day()
  game.passes = #game.order
  run_step("Next player", 0)
end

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
