testing "beast/108"

local function begin() return start { "Fangrir", "Helga", "Assar", "Iona" } end

local HUNTERS = { "hunter1", "hunter2", "hunter3" }

test("the Beast starts with 2 grudges and 2 talents, and each hunter with a grudge", function()
  local fangrir, helga, assar, iona = begin()
  expect({ fangrir.grudges, helga.grudges, assar.grudges, iona.grudges }, { 2, 1, 1, 1 })
  expect({ #hand_of(fangrir, talent_card), #cards_in "talent market" }, { 2, 3 })
end)

test("only the Beast learns which talents it drew", function()
  local fangrir, helga = begin()
  for _, name in ipairs(hand_of(fangrir, talent_card)) do
    expect({ was_told(fangrir, name), was_told(helga, name) }, { true, false })
  end
end)

test("the Beast wins with the third dead settler", function()
  local fangrir = begin()
  slay(fangrir, piece_on(1, settler))
  slay(fangrir, piece_on(71, settler))
  expect(winners(), nil)
  slay(fangrir, piece_on(84, settler))
  expect(winners(), { "beast" })
end)

test("the hunters win with the Beast's last wound", function()
  local fangrir, helga = begin()
  wound(helga, fangrir, 3)
  expect(winners(), nil)
  wound(helga, fangrir, 1)
  expect(winners(), HUNTERS)
end)

test("the hunters win on night 4", function()
  begin()
  night(3)
  expect(winners(), nil)
  night(4)
  expect(winners(), HUNTERS)
end)

test("night 1: one sheep and no damage earn nobody anything", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(2, sheep))
  night(1)
  expect({ fangrir.powers, helga.grudges, options() }, { 0, 1, {} })
end)

test("night 1: 2 sheep or a boar earn the Beast an ancient power and a summon", function()
  for _, victims in ipairs { { 2, 5 }, { 10 } } do
    local fangrir = begin()
    for _, where in ipairs(victims) do
      slay(fangrir, piece_on(where, animal))
    end
    night(1, 88)
    expect({ fangrir.powers, pieces_on(88), options() }, { 1, { "wolf" }, {} })
  end
end)

test("night 1: 1 damage earns each hunter a grudge and up to one step", function()
  local fangrir, helga, assar, iona = begin()
  wound(iona, fangrir, 1)
  night(1, "east", "skip", "south")
  expect({ helga.grudges, assar.grudges, iona.grudges }, { 2, 2, 2 })
  expect({ helga.at, assar.at, iona.at, options() }, { 2, 1, 37, {} })
end)

test("night 2: a boar or a settler earns the Beast 2 grudges and a summon", function()
  for where, bounty in pairs { [10] = 2, [84] = 1 } do
    local fangrir = begin()
    slay(fangrir, piece_on(where, being))
    night(2, 88)
    expect({ fangrir.grudges, pieces_on(88) }, { 2 + bounty + 2, { "wolf" } })
  end
end)

test("night 2: sheep and bears earn the Beast nothing, and the hunters get a grudge each and one watchtower", function()
  local fangrir, helga, assar, iona = begin()
  for _, where in ipairs { 2, 5, 7 } do
    slay(fangrir, piece_on(where, animal))
  end
  put(iona, 3)
  night(2, iona)
  expect({ fangrir.grudges, helga.grudges, assar.grudges, iona.grudges }, { 2 + 5, 2, 2, 2 })
  expect({ #pieces_on(3, watchtower), #watchtower:all(), options() }, { 1, 1, {} })
end)

test("night 2: the death of New Arkstead's farmer, anywhere, costs the hunters their reward", function()
  local fangrir, helga = begin()
  local victim = piece_on(81, farmer)
  put(victim, 3)
  slay(fangrir, victim)
  night(2, "skip")
  expect({ helga.grudges, options() }, { 1, {} })
end)

test("night 3: 2 dead settlers earn a grudge for each sheep killed, and a talent for each boar", function()
  local fangrir = begin()
  slay(fangrir, piece_on(2, sheep))
  slay(spawn(wolf, 3, fangrir), piece_on(5, sheep))
  game.round = 3
  for _, where in ipairs { 9, 10, 16, 7, 84 } do
    slay(fangrir, piece_on(where, being))
  end
  local held = fangrir.grudges
  night(3)
  expect({ fangrir.grudges, options() }, { held, {} })
  slay(fangrir, piece_on(81, farmer))
  night(3, "draw", "draw")
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card), options() }, { held + 1 + 3, 2 + 2, {} })
end)

test("night 3: 3 damage earns each hunter a grudge, and turns one farmer into a noble", function()
  local fangrir, helga, assar, iona = begin()
  wound(helga, fangrir, 2)
  night(3)
  expect({ helga.grudges, options() }, { 1, {} })
  wound(assar, fangrir, 1)
  night(3, piece_on(84, farmer))
  expect({ helga.grudges, assar.grudges, iona.grudges }, { 2, 2, 2 })
  expect({ pieces_on(84), #farmer:all(), options() }, { { "noble" }, 3, {} })
end)
