testing "beast/42"

local function begin() return start { "Fangrir", "Helga", "Assar", "Iona" } end

local HUNTERS = { "hunter1", "hunter2", "hunter3" }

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
  local quarry, helga = begin()
  wound(helga, quarry, 3)
  expect(winners(), nil)
  wound(helga, quarry, 1)
  expect(winners(), HUNTERS)
end)

test("night 4 is the last", function()
  begin()
  night(3)
  decline_the_rest()
  expect(winners(), nil)
  night(4)
  expect(winners(), HUNTERS)
end)

test("the starting goods", function()
  local fangrir, helga = begin()
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card), helga.grudges }, { 6, 2, 1 })
end)

test("night 1: the Beast needs nothing, and 1 damage earns the hunters one watchtower", function()
  local fangrir, helga, assar = begin()
  wound(helga, fangrir, 1)
  night(1, 88, "draw", assar)
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card), pieces_on(88) }, { 7, 3, { "wolf" } })
  expect({ helga.grudges, assar.grudges, #watchtower:all(), options() }, { 2, 2, 1, {} })
end)

test("night 2: with Vintervik's farmer alive, one hunter gains an ancient power", function()
  local _, helga, assar = begin()
  night(2, assar)
  expect({ helga.grudges, helga.powers, assar.powers, options() }, { 2, 0, 1, {} })
end)

test("night 3: the Beast needs a settler from New Elda and a bear, and its reward is missing", function()
  local fangrir = begin()
  slay(fangrir, piece_on(57, settler))
  night(3)
  decline_the_rest()
  expect(was_told(fangrir, "The reward is missing"), false)
  slay(fangrir, piece_on(7, bear))
  night(3)
  expect(was_told(fangrir, "The reward is missing"), true)
end)

test("night 3: two hunters unlock an upgrade", function()
  local _, helga, assar, iona = begin()
  night(3, helga, "soothsayer", iona, "ballista")
  expect({ helga.upgrades, assar.upgrades, iona.upgrades, options() }, { { "Soothsayer" }, {}, { "Ballista" }, {} })
end)

test("night 2: only a settler from Jarlland pays the Beast, and Vintervik's farmer dead pays no hunter", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(1, farmer))
  night(2)
  expect({ helga.grudges, options() }, { 1, {} })
  slay(fangrir, piece_on(75, farmer))
  night(2, 88, "draw", "draw")
  expect({ #wolf:all(), #hand_of(fangrir, talent_card) }, { 1, 4 })
end)

test("an unhurt Beast costs the hunters night 1, and a hunter who died and came back night 3", function()
  local fangrir, helga = begin()
  night(1)
  decline_the_rest()
  expect({ helga.grudges, #watchtower:all() }, { 1, 0 })
  slay(fangrir, helga)
  run_step "Healing"
  choose(1)
  night(3)
  expect({ helga.dead, options() }, { false, {} })
end)
