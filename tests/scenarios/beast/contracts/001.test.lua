testing "beast/1"

local function begin(players) return start { "Fangrir", "Helga", "Assar", players = players } end

test("the Beast starts with 2 grudges, and each hunter with 1", function()
  for _, players in ipairs { 2, 3 } do
    local fangrir, helga, assar = begin(players)
    expect({ fangrir.grudges, helga.grudges, assar.grudges }, { 2, 1, 1 })
  end
end)

test("the Beast wins with the second dead settler", function()
  local fangrir = begin()
  slay(fangrir, piece_on(17, noble))
  expect(winners(), nil)
  slay(fangrir, piece_on(1, farmer))
  expect(winners(), { "beast" })
end)

test("the hunters win with the Beast's last wound", function()
  local fangrir, helga = begin()
  wound(helga, fangrir, 3)
  expect(winners(), nil)
  wound(helga, fangrir, 1)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("the hunters win on night 3", function()
  begin()
  night(2)
  expect(winners(), nil)
  night(3)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("night 1: one sheep earns the Beast nothing, and the hunters get a grudge and a step", function()
  local fangrir, helga, assar = begin()
  slay(fangrir, piece_on(2, sheep))
  night(1, "east", "skip")
  expect(#noble:all(), 2)
  expect({ helga.grudges, helga.at, assar.grudges, assar.at }, { 2, 2, 2, 1 })
end)

test("night 1: 2 sheep, or a boar, or both, turn one noble into a farmer", function()
  for _, victims in ipairs { { 2, 5 }, { 11 }, { 2, 5, 11 } } do
    local fangrir = begin()
    for _, where in ipairs(victims) do
      slay(fangrir, piece_on(where, animal))
    end
    night(1, piece_on(35, noble), "skip", "skip")
    expect({ pieces_on(35), pieces_on(17) }, { { "farmer" }, { "noble" } })
    expect(options(), {})
  end
end)

test("night 1: a dead settler costs the hunters their reward", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(17, noble))
  night(1)
  expect({ helga.grudges, options() }, { 1, {} })
end)

test("night 2: only a settler who started in Vildmark earns the Beast an ancient power", function()
  for home, powers in pairs { [17] = 0, [35] = 1 } do
    local fangrir = begin()
    local victim = piece_on(home, noble)
    put(victim, home == 17 and 2 or 19)
    slay(fangrir, victim)
    night(2)
    expect(fangrir.powers, powers)
  end
end)

test("night 2: the hunters need 2 damage dealt, even if it has healed", function()
  local fangrir, helga, assar = begin()
  wound(helga, fangrir, 1)
  night(2)
  expect(helga.grudges, 1)
  wound(assar, fangrir, 1)
  fangrir.wounds = 0
  night(2, "draw", "draw")
  expect({ helga.grudges, assar.grudges, #hand_of(helga, item_card), #hand_of(assar, item_card) }, { 2, 2, 1, 1 })
end)
