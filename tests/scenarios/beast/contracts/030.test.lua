testing "beast/30"

local HUNTERS = { "hunter1", "hunter2" }

local function begin() return start { "Fangrir", "Helga", "Assar", players = 3 } end

test("the Beast has a grudge, Hatred and Rage, and each hunter an item", function()
  for _, players in ipairs { 2, 3 } do
    local fangrir, helga, assar = start { "Fangrir", "Helga", "Assar", players = players }
    expect({ fangrir.grudges, helga.grudges, assar.grudges }, { 1, 0, 0 })
    expect(hand_of(fangrir, talent_card), { "Hatred", "Rage" })
    expect({ #hand_of(helga, item_card), #hand_of(assar, item_card) }, { 1, 1 })
  end
end)

test("a hunter attacks an animal, and its bounty goes into the pool", function()
  local _, helga, assar = begin()
  put(assar, 2)
  plays(assar, "Hunt", "sheep")
  slay(helga, piece_on(7, bear))
  expect(helga.grudges, 1 + 3)
end)

test("the hunters win with 10 in the pool, and not with 9", function()
  local _, helga, assar = begin()
  grant(helga, grudges(8))
  slay(assar, piece_on(2, sheep))
  expect(winners(), nil)
  slay(assar, piece_on(5, sheep))
  expect(winners(), HUNTERS)
end)

test("the Beast wins with 10, and not with 9 or by dead settlers", function()
  local fangrir = begin()
  grant(fangrir, grudges(6))
  slay(fangrir, piece_on(1, settler))
  slay(fangrir, piece_on(17, settler))
  expect(winners(), nil)
  slay(fangrir, piece_on(2, sheep))
  expect(winners(), { "beast" })
end)

test("each hit costs the Beast 2 grudges, down to none, and its death loses the game", function()
  local fangrir, helga = begin()
  grant(fangrir, grudges(2))
  wound(helga, fangrir, 2)
  expect(fangrir.grudges, 1)
  wound(helga, fangrir, 1)
  expect({ fangrir.grudges, winners() }, { 0 })
  wound(helga, fangrir, 1)
  expect(winners(), HUNTERS)
end)

test("the Beast and its summons drain the pool, but a hunter's own wound and death do not", function()
  local fangrir, helga, assar = begin()
  grant(assar, grudges(9))
  wound(fangrir, assar, 1)
  wound(spawn(wolf, 3, fangrir), assar, 1)
  grant(assar, suffer(1))
  expect(helga.grudges, 5)
  slay(fangrir, helga)
  expect({ helga.grudges, #hand_of(helga) }, { 3, 0 })
end)

test("night 1 needs 5 grudges, and gives 2 upgrades to the Beast and 1 to each hunter", function()
  local fangrir, helga, assar = begin()
  grant(fangrir, grudges(3))
  grant(assar, grudges(4))
  night(1)
  expect(asked(), nil)
  grant(fangrir, grudges(1))
  grant(assar, grudges(1))
  night(1, "enraged", "bloodlust", "soothsayer", "seeker")
  expect({ #fangrir.upgrades, #helga.upgrades, #assar.upgrades, fangrir.grudges, helga.grudges }, { 2, 1, 1, 5, 5 })
end)

test("on night 2 the most grudges win", function()
  for pool, expected in pairs { [0] = { "beast" }, [1] = {}, [2] = HUNTERS } do
    local _, _, assar = begin()
    grant(assar, grudges(pool))
    night(2)
    expect(winners(), expected)
  end
end)

test("a card's grudge wins at once, even while the other hunter is dead", function()
  for dies = 1, 2 do
    local _, helga, assar = begin()
    local pair = { helga, assar }
    grant(helga, grudges(9))
    grant(pair[dies], suffer(4))
    expect(winners(), nil)
    plays(pair[3 - dies], "Hunter's Rest")
    expect(winners(), HUNTERS)
  end
end)

test("the pool pays night 1 and the final night while the first hunter is dead", function()
  local _, helga, assar = begin()
  grant(assar, grudges(5))
  grant(helga, suffer(3))
  night(1, "seeker")
  night(2)
  expect({ #assar.upgrades, winners() }, { 1, HUNTERS })
end)
