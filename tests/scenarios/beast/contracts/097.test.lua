testing "beast/97"

local HUNTERS = { "hunter1", "hunter2" }

local function begin()
  local fangrir, helga, assar = start { "Fangrir", "Helga", "Assar" }
  return fangrir, helga, assar, piece_on(7, bear)
end

test("the Beast starts with a grudge and 2 summons, and each hunter with 2 grudges", function()
  local fangrir, helga, assar = begin()
  expect({ fangrir.grudges, helga.grudges, assar.grudges }, { 1, 2, 2 })
  new_game { options = { beast = "Fangrir", hunter1 = "Helga", hunter2 = "Assar" } }
  play_until "Round"
  choose(place(13), place(39))
  expect(#wolf:all(), 2)
end)

test("every bear follows each step of a hunter's own turn", function()
  local _, helga, _, bruin = begin()
  local other = piece_on(22, bear)
  put(helga, 7)
  put(other, 7)
  plays(helga, "Rush", "west", "west")
  expect({ helga.at, bruin.at, other.at }, { 5, 5, 5 })
end)

test("a bear follows a jump, but not a step out of turn", function()
  local _, helga, assar, bruin = begin()
  put(helga, 7)
  grant(helga, move(1), "west")
  expect({ helga.at, bruin.at }, { 6, 7 })
  put(assar, 7)
  plays(assar, "Hunter's Passage", "no", place(1))
  expect({ assar.at, bruin.at }, { 1, 1 })
end)

test("a dead bear returns on a hunter's turn, and the third death wins", function()
  local fangrir, helga, _, bruin = begin()
  for _ = 1, 2 do
    put(bruin, 5)
    slay(fangrir, bruin)
    take_turn(fangrir, "pass")
    expect(bruin.dead, true)
    take_turn(helga, "pass")
    expect({ bruin.at, bruin.wounds, winners() }, { 7, 0, nil })
  end
  slay(fangrir, bruin)
  expect(winners(), { "beast" })
end)

test("a bear on Vintervik wins only when the Beast ends its turn", function()
  local fangrir, helga, _, bruin = begin()
  put(bruin, 1)
  take_turn(helga, "pass")
  expect(winners(), nil)
  take_turn(fangrir, "pass")
  expect(winners(), HUNTERS)
end)

test("the Beast's death wins for the hunters, and night 3 for the Beast", function()
  local fangrir, helga = begin()
  slay(helga, fangrir)
  expect(winners(), HUNTERS)
  begin()
  night(3)
  expect(winners(), { "beast" })
end)

test("night 1 needs every hunter hurt, and a hunter with a bear", function()
  local fangrir, helga, assar = begin()
  wound(fangrir, helga, 1)
  night(1)
  expect({ fangrir.grudges, helga.grudges }, { 1, 2 })
  wound(fangrir, assar, 1)
  put(helga, 7)
  night(1)
  decline_the_rest()
  expect({ fangrir.grudges, helga.grudges, assar.grudges }, { 3, 3, 3 })
end)

test("night 2 counts a bear that has returned, and 2 damage", function()
  local fangrir, helga, _, bruin = begin()
  wound(helga, fangrir, 1)
  night(2)
  expect({ fangrir.powers, helga.grudges }, { 0, 2 })
  slay(fangrir, bruin)
  take_turn(helga, "pass")
  wound(helga, fangrir, 1)
  night(2)
  expect({ fangrir.powers, fangrir.grudges, helga.grudges, #hand_of(helga, item_card) }, { 1, 1 + 3 + 1, 3, 1 })
end)

test("night 1 pays for 3 sheep and not for 2, and night 2 for a dead hunter", function()
  for count = 2, 3 do
    local fangrir = begin()
    for _ = 1, count do
      slay(fangrir, sheep:all()[1])
    end
    night(1)
    decline_the_rest()
    expect(fangrir.grudges, 1 + count + (count == 3 and 2 or 0))
  end
  local fangrir, helga = begin()
  slay(fangrir, helga)
  night(2)
  expect(fangrir.powers, 1)
end)
