testing "beast/15"

local function begin()
  local bolgin, helga, varja = start { "Bolgin", "Helga", "Varja" }
  return bolgin, helga, varja, farmer:all()[1]
end

test("Bolgin and 3 polyps start in a bog of 4 swamps", function()
  local bolgin, helga = begin()
  expect({ bolgin.at, #polyp:at(1):all(), bolgin.grudges, helga.grudges }, { 1, 3, 0, 2 })
  for _, where in ipairs { 1, 2, 27, 29 } do
    expect(place(where).token, "swamp")
  end
end)

test("the hunters put Leva on one of the other towns", function()
  new_game { players = 3, options = { hunter1 = "Helga", hunter2 = "Varja" } }
  play_until "Round"
  expect({ seat_asked(), #options() }, { "hunter1", 2 })
  choose(place(35))
  expect({ #farmer:all(), #farmer:at(35):all() }, { 1, 1 })
end)

test("a red action card moves Leva, and an ability does not", function()
  local _, helga, _, leva = begin()
  put(leva, 35)
  plays(helga, "Seer")
  expect(options(), {})
  plays(helga, "Rush", leva, "west", "skip")
  expect(leva.at, 31)
end)

test("Leva takes one step in a hunter's turn, and another in the next", function()
  local bolgin, helga, _, leva = begin()
  put(leva, 35)
  put(helga, 17)
  put(bolgin, 32)
  hide(bolgin, "south")
  deal(helga, "Flare")
  plays(helga, "Rush", leva, "west", "play-flare", leva)
  -- No step is offered for her, so the next question is about Helga's own move.
  choose "north"
  decline_the_rest()
  expect({ leva.at, helga.at }, { 31, 41 })
  plays(helga, "Haste", leva, "west", "skip")
  expect(leva.at, 30)
end)

test("Leva in the Bog wins only when the Beast ends its turn, even as a noble", function()
  local bolgin, helga, varja, leva = begin()
  learn(varja, "Heroic Speech", leva)
  put(leva, 2)
  plays(helga, "Rush", leva, "west", "skip")
  expect({ leva.at, leva.name, winners() }, { 1, "Leva the Avenger", nil })
  take_turn(bolgin, "pass")
  expect(winners(), { "hunter1", "hunter2" })
end)

test("the Beast wins with 2 settlers or on night 3, and loses by dying", function()
  local bolgin, _, _, leva = begin()
  slay(bolgin, leva)
  expect(winners(), nil)
  slay(bolgin, noble:all()[1])
  expect(winners(), { "beast" })
  begin()
  night(3)
  expect(winners(), { "beast" })
  local victim, helga = begin()
  slay(helga, victim)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("night 1 needs 4 sheep, or 2 and a boar", function()
  for _, case in ipairs { { 3, 0, 0 }, { 4, 0, 1 }, { 1, 1, 0 }, { 2, 1, 1 } } do
    local bolgin, helga = begin()
    for nth = 1, case[1] + case[2] do
      slay(bolgin, (nth <= case[1] and sheep or boar):all()[1])
    end
    night(1)
    decline_the_rest()
    expect({ bolgin.grudges, helga.grudges }, { case[1] + 2 * case[2] + case[3], 3 })
  end
end)

test("night 2: a hunter with Leva pays 2 grudges to make her a noble", function()
  for held, name in ipairs { "Leva the Farmer", "Leva the Avenger" } do
    local _, helga, varja, leva = begin()
    put(varja, 30)
    put(helga, leva.at)
    helga.grudges = held
    night(2)
    if options()[1] then choose(helga) end
    expect({ leva.name, helga.grudges }, { name, held % 2 })
  end
end)

test("Vintervik is called Bolgin's Bog", function()
  local bolgin, helga = begin()
  expect(
    { bolgin.at.name, was_told(helga, "Bolgin's Bog"), was_told(helga, "Vintervik") },
    { "Bolgin's Bog", true, false }
  )
end)

test("a dead settler costs the hunters night 1, and earns Bolgin night 2", function()
  local bolgin, helga = begin()
  night(2)
  decline_the_rest()
  expect(bolgin.powers, 0)
  slay(bolgin, piece_on(35, noble))
  local held = helga.grudges
  night(1)
  expect(helga.grudges, held)
  night(2, "draw")
  expect({ bolgin.powers, #hand_of(bolgin, talent_card) }, { 1, 1 })
end)
