testing "beast/19"

local function begin() return start { "Fangrir", "Helga", "Assar", "Iona" } end

local HUNTERS = { "hunter1", "hunter2", "hunter3" }

test("the Beast starts with 4 grudges, and each hunter with 1", function()
  local fangrir, helga, assar, iona = begin()
  expect({ fangrir.grudges, helga.grudges, assar.grudges, iona.grudges }, { 4, 1, 1, 1 })
  expect(fangrir.upgrades, {})
end)

test("the Beast may buy one upgrade at setup, at its price", function()
  new_game { options = { beast = "Fangrir", hunter1 = "Helga", hunter2 = "Assar", hunter3 = "Iona" } }
  play_until "Round"
  local fangrir = asked()
  expect({ offered "bloodlust", offered "enraged" }, { true, false })
  choose "bloodlust"
  expect({ fangrir.grudges, fangrir.upgrades, offered "culling" }, { 1, { "Bloodlust" }, false })
end)

test("the Beast wins with the fourth dead settler", function()
  local fangrir = begin()
  for _, home in ipairs { 1, 71, 48 } do
    slay(fangrir, piece_on(home, settler))
  end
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
  decline_the_rest()
  expect(winners(), nil)
  night(4)
  expect(winners(), HUNTERS)
end)

test("night 1: one sheep and no damage earn nobody anything", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(2, sheep))
  night(1)
  expect({ fangrir.grudges, helga.grudges, options() }, { 5, 1, {} })
end)

test("night 1: 2 sheep or a boar earn the Beast a grudge and a summon", function()
  for _, victims in ipairs { { 2, 5 }, { 10 } } do
    local fangrir = begin()
    for _, where in ipairs(victims) do
      slay(fangrir, piece_on(where, animal))
    end
    night(1, 88)
    expect({ fangrir.grudges, pieces_on(88), options() }, { 4 + 2 + 1, { "wolf" }, {} })
  end
end)

test("night 1: 1 damage earns each hunter a grudge, and two of them a watchtower", function()
  local fangrir, helga, assar, iona = begin()
  put(assar, 3)
  put(iona, 4)
  wound(iona, fangrir, 1)
  night(1, assar)
  expect(#options(), 3) -- The two other hunters, and a skip.
  choose(iona)
  expect({ helga.grudges, assar.grudges, iona.grudges, options() }, { 2, 2, 2, {} })
  expect({ #pieces_on(1, watchtower), #pieces_on(3, watchtower), #pieces_on(4, watchtower) }, { 0, 1, 1 })
end)

test("night 2: a dead settler from Jarlland earns a summon and 2 talents, wherever it died", function()
  for _, home in ipairs { 48, 75 } do
    local fangrir = begin()
    local victim = piece_on(home, settler)
    put(victim, 3)
    slay(fangrir, victim)
    night(2, 88, "draw", "draw")
    expect({ pieces_on(88), #hand_of(fangrir, talent_card), seat_asked() }, { { "wolf" }, 2, "hunter1" })
  end
end)

test("night 2: Vintervik's farmer, killed in Jarlland, earns nobody anything", function()
  local fangrir, helga = begin()
  local victim = piece_on(1, farmer)
  put(victim, 48)
  slay(fangrir, victim)
  night(2)
  expect({ #hand_of(fangrir, talent_card), helga.grudges, options() }, { 0, 1, {} })
end)

test("night 2: with Vintervik's farmer alive, each hunter gains a grudge and transforms", function()
  local fangrir, helga, assar, iona = begin()
  put(helga, 3)
  put(assar, 4)
  put(iona, 6)
  slay(fangrir, piece_on(84, farmer))
  night(2, "yes", "yes", "yes")
  expect({ helga.grudges, assar.grudges, iona.grudges }, { 2, 2, 2 })
  expect({ place(3).token, place(4).token, place(6).token }, { "settlement", "settlement", "settlement" })
end)

test("night 3: a dead settler from New Elda earns an ancient power, 2 grudges and a summon", function()
  for _, home in ipairs { 57, 81 } do
    local fangrir = begin()
    slay(fangrir, piece_on(home, settler))
    night(3, 88)
    expect({ fangrir.powers, fangrir.grudges, pieces_on(88) }, { 1, 4 + 1 + 2, { "wolf" } })
  end
end)

test(
  "night 3: a settler from elsewhere earns the Beast nothing, and each hunter unlocks an upgrade for free",
  function()
    local fangrir, helga, assar, iona = begin()
    slay(fangrir, piece_on(48, settler))
    night(3, "soothsayer", "seeker", "ballista")
    expect({ fangrir.powers, fangrir.grudges, helga.grudges, options() }, { 0, 5, 1, {} })
    expect({ helga.upgrades, assar.upgrades, iona.upgrades }, { { "Soothsayer" }, { "Seeker" }, { "Ballista" } })
  end
)

test("night 3: a hunter who died and came back costs every hunter the upgrade", function()
  local fangrir, helga = begin()
  slay(fangrir, helga)
  run_step "Healing"
  decline_the_rest()
  night(3)
  expect({ helga.dead, options() }, { false, {} })
end)
