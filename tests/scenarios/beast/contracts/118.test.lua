testing "beast/118"

local HUNTERS = { "hunter1", "hunter2" }

local function begin() return start { "Fangrir", "Helga", "Assar" } end

local function with_bob(where)
  local fangrir, helga = begin()
  local lamb = spawn(sheep, 1)
  night(1, "skip", "yes", "skip")
  put(lamb, 9)
  local bob = piece_on(1, farmer)
  put(bob, where)
  return fangrir, helga, bob
end

test("the board has 14 sheep, no settler and no bear, and the hunters on a watchtower", function()
  local fangrir, helga, assar = begin()
  expect({ #sheep:all(), #settler:all(), #bear:all(), #watchtower:at(1):all() }, { 14, 0, 0, 1 })
  expect({ helga.at, assar.at, helga.grudges, #hand_of(helga, item_card) }, { 1, 1, 2, 1 })
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card) }, { 1, 1 })
end)

test("the ninth sheep wins for the Beast", function()
  local fangrir = begin()
  for _ = 1, 9 do
    expect(winners(), nil)
    slay(fangrir, sheep:all()[1])
  end
  expect(winners(), { "beast" })
end)

test("5 sheep on Vintervik win only at the end of the day", function()
  for count = 4, 5 do
    begin()
    for _ = 1, count do
      grant(sheep:except(sheep:at(1)):all()[1], jump_to(1))
    end
    expect(winners(), nil)
    game.passes = 3
    run_step("Next player", 0)
    expect(winners(), count == 5 and HUNTERS or nil)
  end
end)

test("the hunters win with the Beast's death, or on night 3", function()
  local fangrir, helga = begin()
  slay(helga, fangrir)
  expect(winners(), HUNTERS)
  begin()
  night(3)
  expect(winners(), HUNTERS)
end)

test("a hunter kills a boar for 2 grudges", function()
  local _, helga = begin()
  local prey = piece_on(30, boar)
  put(helga, 30)
  prey.wounds = 1
  grant(helga, attack())
  expect({ prey.dead, helga.grudges }, { true, 4 })
end)

test("a blue card moves one nearby sheep, before or after", function()
  local _, helga, assar = begin()
  local lamb = piece_on(45, sheep)
  put(helga, 27)
  plays(helga, "Track", lamb, "east", "east")
  expect({ lamb.at, helga.at, options() }, { 27, 1, {} })
  plays(assar, "Aurora's Passage", "skip", "skip", lamb, "east")
  expect(lamb.at, 1)
end)

test("a red action card moves Bob, with the sheep that were nearby", function()
  local _, helga, bob = with_bob(31)
  plays(helga, "Rush", bob, "west", "skip")
  expect({ bob.at, #sheep:at(30):all(), #sheep:at(33):all() }, { 30, 1, 1 })
  plays(helga, "Haste", bob, "north", "skip")
  expect({ #sheep:at(2):all(), #sheep:at(37):all() }, { 2, 0 })
end)

test("Bob defends nearby sheep from the Beast, but not from a summon", function()
  local fangrir, _, bob = with_bob(30)
  local lamb, other = piece_on(31, sheep), piece_on(37, sheep)
  put(fangrir, 31)
  grant(fangrir, attack())
  grant(spawn(wolf, 37, fangrir), attack())
  expect({ lamb.dead, other.dead }, { false, true })
  put(bob, 2)
  grant(fangrir, attack())
  expect(lamb.dead, true)
end)

test("a watchtower takes the attack, and bars the Beast from a settlement only", function()
  local fangrir = begin()
  local tower = spawn(watchtower, 31)
  put(fangrir, 30)
  grant(fangrir, move(1), "east")
  grant(fangrir, attack())
  expect({ tower.dead, #sheep:at(31):all() }, { true, 1 })
  put(fangrir, 2)
  grant(fangrir, move(1))
  expect({ offered "west", offered "east" }, { false, true })
  choose "east"
  grant(spawn(wolf, 1, fangrir), attack())
  expect(#watchtower:all(), 0)
end)

test("night 1 brings no Bob without a sheep in Vintervik", function()
  begin()
  night(1)
  expect({ #settler:all(), options() }, { 0, {} })
end)

test("night 2: Bob's death transforms Vintervik, and 3 sheep there pay the hunters", function()
  local fangrir, helga, bob = with_bob(30)
  spawn(sheep, 1)
  spawn(sheep, 1)
  night(2)
  expect({ helga.grudges, options() }, { 2, {} })
  spawn(sheep, 1)
  slay(fangrir, bob)
  night(2, "yes", "skip", "draw", "draw")
  expect({ place(1).token, helga.grudges }, { "forest", 4 })
end)

test("night 1 pays the Beast for 2 sheep or a boar, and night 2 for 5 sheep", function()
  for _, case in ipairs {
    { 1, 1, sheep },
    { 1, 2, sheep, true },
    { 1, 1, boar, true },
    { 2, 4, sheep },
    { 2, 5, sheep, true },
  } do
    local fangrir = begin()
    for _ = 1, case[2] do
      slay(fangrir, case[3]:all()[1])
    end
    night(case[1])
    expect(seat_asked(), case[4] and "beast")
  end
end)

test("a blue card moves a sheep that was nearby when it was played, and no other", function()
  local _, helga = begin()
  clear_the_map()
  local left, met = spawn(sheep, 2), spawn(sheep, 5)
  put(helga, 3)
  plays(helga, "Track", "skip", "east", left, "west")
  expect({ helga.at, left.at }, { 4, 1 })
  put(helga, 3)
  grant(helga, take_back "Track")
  plays(helga, "Track", "east")
  expect({ helga.at, met.at, options() }, { 4, 5, {} })
end)

test("the nearby sheep go with Bob when he is pulled", function()
  local fangrir, _, bob = with_bob(31)
  grant(fangrir, order_one(settler, jump_to(36)))
  expect({ bob.at, #sheep:at(36):all(), #sheep:at(31):all() }, { 36, 1, 0 })
end)
