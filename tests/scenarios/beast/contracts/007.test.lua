testing "beast/7"

local function begin() return start { "Fangrir", "Helga", "Varja" } end

local function cull(killer, count, kind)
  for _ = 1, count do
    slay(killer, kind:all()[1])
  end
end

test("everyone starts wounded, and there are no sheep", function()
  local fangrir, helga = begin()
  expect({ fangrir.wounds, fangrir.powers, fangrir.grudges }, { 2, 1, 2 })
  expect({ helga.wounds, helga.grudges, #sheep:all() }, { 1, 1, 0 })
end)

test("5 boars win, or 3 and a bear, but not 4, nor 2 and 2 bears", function()
  for _, case in ipairs { { 4, 0, boar }, { 4, 0, bear }, { 2, 2, boar } } do
    local fangrir = begin()
    cull(fangrir, case[1], boar)
    cull(fangrir, case[2], bear)
    expect(winners(), nil)
    cull(fangrir, 1, case[3])
    expect(winners(), { "beast" })
  end
end)

test("the hunters win with the Beast's death, or on night 3", function()
  local fangrir, helga = begin()
  wound(helga, fangrir, 2)
  expect(winners(), { "hunter1", "hunter2" })
  begin()
  night(3)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("Heroic Speech turns a bear into a boar", function()
  local _, _, varja = begin()
  learn(varja, "Heroic Speech", piece_on(7, bear))
  expect(pieces_on(7), { "boar" })
end)

test("Flare answers an attack in its player's zone, and no other", function()
  for where, ends_on in pairs { [1] = 31, [17] = 30 } do
    local fangrir, helga = begin()
    local prey = piece_on(30, boar)
    put(fangrir, 30)
    put(helga, where)
    deal(helga, "Flare")
    plays(fangrir, "Rage", prey, "spend-0")
    if offered "play-flare" then choose("play-flare", prey, "east") end
    expect(prey.at, ends_on)
  end
end)

test("Natural Instinct answers a boar's death", function()
  local fangrir = begin()
  learn(fangrir, "Natural Instinct")
  put(fangrir, 30)
  plays(fangrir, "Rage", piece_on(30, boar), "spend-1", "east")
  expect(fangrir.at, 31)
end)

test("Culling needs 2 dead boars", function()
  for boars, ends_on in ipairs { 38, 29 } do
    local fangrir = begin()
    learn(fangrir, "Culling")
    cull(fangrir, boars, boar)
    plays(fangrir, "Lurk", "north")
    if offered "north" then choose "north" end
    expect(fangrir.at, ends_on)
  end
end)

test("night 1 counts only wounds that were dealt", function()
  local fangrir, helga, varja = begin()
  wound(fangrir, helga, 1)
  night(1)
  expect({ fangrir.powers, helga.grudges }, { 1, 1 })
  wound(fangrir, varja, 1)
  wound(helga, fangrir, 1)
  night(1, "draw", "draw")
  expect({ fangrir.powers, fangrir.wounds, helga.grudges, #hand_of(helga, item_card) }, { 2, 2, 2, 1 })
end)

test("night 2: with 3 of Vildmark's boars alive, a hunter near a boar may build", function()
  local fangrir, helga, varja = begin()
  slay(fangrir, piece_on(11, boar))
  put(helga, 2)
  put(varja, 1)
  night(2, "yes")
  expect({ helga.grudges, #watchtower:at(2):all(), #watchtower:all(), options() }, { 3, 1, 1, {} })
  slay(fangrir, piece_on(34, boar))
  night(2, "draw", "draw")
  expect({ helga.grudges, #hand_of(fangrir, talent_card) }, { 3, 2 })
end)

test("Flare comes before the damage, so a hunter whom the attack kills can still play it", function()
  local fangrir, helga = begin()
  local prey = piece_on(30, boar)
  put(fangrir, 3)
  put(helga, 3)
  deal(helga, "Flare")
  plays(fangrir, "Rage", helga, "spend-1", "play-flare", prey, "east")
  decline_the_rest()
  expect({ prey.at, helga.dead }, { 31, true })
end)
