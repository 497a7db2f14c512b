testing "beast/68"

local function begin()
  local bolgin, helga, assar, iona = start { "Bolgin", "Helga", "Assar", "Iona" }
  grant(bolgin, remove_every(polyp))
  return bolgin, helga, assar, iona
end

test("Bolgin starts with a polyp 2 steps from the centre, Infestation and a talent", function()
  local bolgin, helga = start { "Bolgin", "Helga", "Assar", "Iona" }
  expect({ #polyp:all(), steps_between(place(87), polyp:all()[1].at) }, { 1, 2 })
  expect(
    { bolgin.upgrades, #hand_of(bolgin, talent_card), bolgin.grudges, helga.grudges },
    { { "Infestation" }, 1, 0, 1 }
  )
end)

test("polyps in three different towns win, sunk or not", function()
  local bolgin = begin()
  spawn(polyp, 48, bolgin)
  spawn(polyp, 75, bolgin)
  local third = spawn(polyp, 75, bolgin)
  grant(bolgin, transform(48))
  expect(winners(), nil)
  grant(third, jump_to(57))
  expect(winners(), { "beast" })
end)

test("the hunters win by Bolgin's death, or on night 4", function()
  local bolgin, helga = begin()
  slay(helga, bolgin)
  expect(#winners(), 3)
  begin()
  night(4)
  expect(#winners(), 3)
end)

test("a summon can replace a settler in range with 1 health left", function()
  local bolgin = begin()
  put(bolgin, 41)
  wound(bolgin, piece_on(71, noble), 1)
  wound(bolgin, piece_on(84, farmer), 1)
  grant(bolgin, may(summon(1)))
  expect({ offered "at-71", offered "at-84" }, { false, false })
  choose "skip"
  wound(bolgin, piece_on(71, noble), 1)
  grant(bolgin, summon(1), 71)
  expect({ pieces_on(71), bolgin.grudges }, { { "polyp" }, 0 })
end)

test("on a swamp the settler may be spared", function()
  local bolgin = begin()
  put(bolgin, 41)
  grant(bolgin, transform(71))
  wound(bolgin, piece_on(71, noble), 2)
  grant(bolgin, summon(1), 71, "no")
  expect(#pieces_on(71), 2)
end)

test("a polyp from Infestation replaces nobody", function()
  local bolgin = begin()
  put(bolgin, 41)
  put(piece_on(71, noble), 41)
  wound(bolgin, piece_on(41, noble), 2)
  plays(bolgin, "Engorge", piece_on(41, sheep), 41)
  expect({ #pieces_on(41, polyp), #pieces_on(41, noble), options() }, { 1, 1, {} })
end)

test("Intuition can move a polyp", function()
  local bolgin, helga = begin()
  local servant = spawn(polyp, 3, bolgin)
  grant(bolgin, grudges(1))
  deal(bolgin, "Intuition")
  take_turn(helga, "play-hunt", "play", "move-polyp", servant, "east")
  expect(servant.at, 4)
end)

test("night 1 needs 2 people on swamps, or a map with no polyp", function()
  local bolgin, helga = begin()
  put(helga, 4)
  night(1, 6)
  expect({ bolgin.grudges, helga.grudges, is(place(6), settlement), options() }, { 0, 2, true, {} })
  bolgin, helga = start { "Bolgin", "Helga", "Assar", "Iona" }
  put(helga, 4)
  grant(bolgin, transform(71))
  night(1)
  expect({ bolgin.grudges, helga.grudges, options() }, { 2, 1, {} })
end)

test("night 2 needs a boar, or 2 damage", function()
  local bolgin, helga = begin()
  wound(helga, bolgin, 1)
  night(2)
  expect({ bolgin.powers, helga.grudges }, { 0, 1 })
  wound(helga, bolgin, 1)
  slay(bolgin, piece_on(10, boar))
  night(2)
  expect({ bolgin.powers, bolgin.wounds, helga.grudges }, { 1, 1, 3 })
end)

test("night 3 replaces each noble with 2 wounds on a swamp, and pays hunters who all live", function()
  local bolgin, helga, assar = begin()
  for where, amount in pairs { [48] = 2, [57] = 2, [71] = 1 } do
    wound(bolgin, piece_on(where, noble), amount)
  end
  grant(bolgin, { transform(48), transform(71) })
  night(3, "yes", "east", "skip", "skip")
  expect({ pieces_on(48), #noble:all(), helga.at, helga.grudges }, { { "polyp" }, 2, 2, 2 })
  slay(bolgin, assar)
  night(3)
  expect({ helga.grudges, options() }, { 2, {} })
end)
