testing "beast/101"

local function begin() return start { "Fangrir", "Helga", "Assar" } end

local HUNTERS = { "hunter1", "hunter2" }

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
  expect(winners(), { "beast" })
end)

test("the second bear wins for the Beast", function()
  local fangrir = begin()
  slay(fangrir, piece_on(7, bear))
  expect(winners(), nil)
  slay(fangrir, piece_on(22, bear))
  expect(winners(), { "beast" })
end)

test("the first hunter to hit the Beast takes The Wing, with its grudge and the final night", function()
  local fangrir, helga, assar = begin()
  wound(helga, fangrir, 1)
  wound(assar, fangrir, 1)
  wound(fangrir, assar, 1)
  run_step "The Wing's gift"
  expect({ fangrir.grudges, helga.grudges, assar.grudges }, { 1, 1, 0 })
  night(3)
  expect(winners(), HUNTERS)
end)

test("a summon's hit takes it back, even one that kills", function()
  local fangrir, helga = begin()
  wound(helga, fangrir, 1)
  slay(spawn(wolf, 3, fangrir), helga)
  night(3)
  expect(winners(), { "beast" })
end)

test("only the holder's first move of each day has an extra step", function()
  local fangrir, helga, assar = begin()
  wound(helga, fangrir, 1)
  put(helga, 1)
  put(assar, 1)
  grant(assar, move(1), "east")
  expect(options(), {})
  grant(helga, move(1), "east", "north")
  grant(helga, move(1), "east")
  expect({ helga.at.number, options() }, { 4, {} })
  run_step "Forget the day's moves"
  grant(helga, move(1), "east", "east")
  expect(helga.at.number, 6)
end)
