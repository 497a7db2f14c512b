testing "beast/92"

local function begin(counting) return start { "Fangrir", "Helga", "Assar", "Iona", options = { counting = counting } } end

local HUNTERS = { "hunter1", "hunter2", "hunter3" }

test("the hunters win with the Beast's last wound", function()
  local quarry, helga = begin()
  wound(helga, quarry, 1)
  expect(winners(), nil)
  wound(helga, quarry, 1)
  expect(winners(), HUNTERS)
end)

test("night 5 is the last", function()
  begin()
  night(4)
  decline_the_rest()
  expect(winners(), nil)
  night(5)
  expect(winners(), { "beast" })
end)

test("a bear heals one starting wound, which the hunters did not deal", function()
  local fangrir, helga = begin()
  expect({ fangrir.wounds, helga.grudges, #hand_of(helga, item_card) }, { 2, 2, 1 })
  slay(fangrir, piece_on(7, bear))
  night(1)
  expect({ fangrir.wounds, helga.grudges, options() }, { 1, 2, {} })
end)

test("a kill or a wound of an earlier day counts for every later night", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(7, bear))
  night(1)
  night(2)
  expect(winners(), { "beast" })
  fangrir, helga = begin()
  wound(helga, fangrir, 1)
  for number = 1, 2 do
    night(number)
    decline_the_rest()
  end
  expect(helga.grudges, 2 + 2 + 2)
end)

test("counting daily, each night counts only its own day, and the last wound healed wins", function()
  local fangrir = begin "daily"
  slay(fangrir, piece_on(7, bear))
  night(1)
  game.round = 2
  slay(fangrir, piece_on(10, boar))
  slay(fangrir, piece_on(2, sheep))
  slay(fangrir, piece_on(5, sheep))
  night(2)
  expect({ fangrir.wounds, winners() }, { 1 })
  slay(fangrir, piece_on(9, sheep))
  night(2)
  expect(winners(), { "beast" })
end)

test("counting daily, a wound earns the hunters 2 grudges on that night only", function()
  local fangrir, helga = begin "daily"
  wound(helga, fangrir, 1)
  night(1)
  decline_the_rest()
  night(2)
  expect({ helga.grudges, options() }, { 4, {} })
end)

test("two boars heal a wound on any of the four nights", function()
  for number = 1, 4 do
    local fangrir = begin()
    game.round = number
    slay(fangrir, piece_on(10, boar))
    slay(fangrir, piece_on(16, boar))
    night(number)
    expect(fangrir.wounds, 1)
  end
end)
