testing "beast/109"

local function begin() return start { "Bolgin", "Helga", "Grimgeir" } end

test("3 nobles hold the castle, and a farmer each other town", function()
  local bolgin, helga = begin()
  expect({ #noble:at(1):all(), #farmer:at(17):all(), #farmer:at(35):all(), #settler:all() }, { 3, 1, 1, 5 })
  expect({ bolgin.grudges, helga.grudges, #hand_of(helga, item_card) }, { 2, 2, 1 })
end)

test("each hunter may first build 1 step away, but not in a settlement", function()
  local _, helga = begin()
  put(helga, 1)
  run_step "First ramparts"
  expect(#options(), 3 + 1)
  choose(place(29), "skip")
  expect(#watchtower:at(29):all(), 1)
end)

test("the Beast needs the nobles dead and the castle a swamp", function()
  for _, swamp_first in ipairs { true, false } do
    local bolgin = begin()
    if swamp_first then grant(bolgin, transform "Vintervik") end
    for _ = 1, 3 do
      expect(winners(), nil)
      slay(bolgin, piece_on(1, noble))
    end
    if not swamp_first then
      expect(winners(), nil)
      grant(bolgin, transform "Vintervik")
    end
    expect(winners(), { "beast" })
  end
end)

test("the hunters win with the Beast's death, or on night 3", function()
  local bolgin, helga = begin()
  slay(helga, bolgin)
  expect(winners(), { "hunter1", "hunter2" })
  begin()
  night(3)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("a watchtower bars the Beast until it falls", function()
  local bolgin = begin()
  local tower = spawn(watchtower, 38)
  grant(bolgin, move(1))
  expect(offered "north", false)
  choose "stay"
  grant(spawn(polyp, 38, bolgin), attack())
  grant(bolgin, move(1), "north")
  expect({ tower.dead, bolgin.at }, { true, 38 })
end)

test("only an occupied watchtower reveals, and only nearby", function()
  local bolgin, helga = begin()
  spawn(watchtower, 29)
  put(helga, 1)
  grant(bolgin, move(1), "north")
  expect(bolgin.hidden, true)
  grant(helga, move(1), "south")
  expect(bolgin.hidden, false)
  grant(bolgin, move(1), "south")
  expect(bolgin.hidden, true)
  grant(bolgin, move(1), "north")
  expect(bolgin.hidden, false)
end)

test("a hunter on a watchtower hits 1 step away, but not in the castle", function()
  for _, case in ipairs { { 38, true, 1 }, { 38, false, 0 }, { 14, true, 0 }, { 1, true, 0 } } do
    local bolgin, helga = begin()
    if case[2] then spawn(watchtower, 29) end
    put(helga, 29)
    put(bolgin, case[1])
    grant(helga, attack())
    expect(bolgin.wounds, case[3])
  end
end)

test("Outpost and Cleaver build nothing in a settlement", function()
  local _, helga, grimgeir = begin()
  put(helga, 1)
  put(grimgeir, 1)
  plays(helga, "Outpost")
  plays(grimgeir, "Cleaver", "no")
  expect(#watchtower:all(), 0)
  put(helga, 2)
  plays(helga, "Outpost", "yes")
  expect(#watchtower:all(), 1)
end)

test("night 1 pays for a settler, and for a wound with watchtowers 2 steps away", function()
  local bolgin, helga = begin()
  night(1)
  expect(options(), {})
  put(helga, 1)
  slay(bolgin, piece_on(17, farmer))
  wound(helga, bolgin, 1)
  night(1, "draw", "draw", place(38), "skip")
  expect({ bolgin.grudges, #watchtower:at(38):all() }, { 2 + 1 + 3, 1 })
end)

test("night 2 brings a farmer to the castle, and needs one in a town or 3 wounds", function()
  local bolgin, helga = begin()
  night(2, "have", piece_on(17, farmer), place(1))
  expect(#farmer:at(1):all(), 1)
  put(piece_on(35, farmer), 31)
  wound(helga, bolgin, 2)
  night(2)
  expect(options(), {})
  wound(helga, bolgin, 1)
  night(2, "each", "draw", "draw")
  expect(#hand_of(helga, item_card), 2)
end)

test("a farmer who has come to the castle must die too", function()
  local bolgin = begin()
  local guest = piece_on(17, farmer)
  put(guest, 1)
  grant(bolgin, transform "Vintervik")
  for _ = 1, 3 do
    slay(bolgin, piece_on(1, noble))
  end
  expect(winners(), nil)
  slay(bolgin, guest)
  expect(winners(), { "beast" })
end)

test("night 2 pays Bolgin for a noble, and not for a farmer", function()
  for where, talents_held in pairs { [17] = 0, [1] = 2 } do
    local bolgin = begin()
    slay(bolgin, piece_on(where, settler))
    night(2)
    decline_the_rest()
    expect(#hand_of(bolgin, talent_card), talents_held)
  end
end)

test("a settler occupies a watchtower only with Townswatch", function()
  local bolgin, _, grimgeir = begin()
  spawn(watchtower, 29)
  put(piece_on(17, farmer), 29)
  grant(bolgin, move(1), "north")
  expect(bolgin.hidden, true)
  learn(grimgeir, "Townswatch")
  expect(bolgin.hidden, false)
end)
