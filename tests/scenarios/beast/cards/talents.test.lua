testing "beast/1"

-- Fangrir stands on 14 with 2 grudges, and both hunters on Vintervik (1).
local function begin() return start { "Fangrir", "Helga", "Assar" } end

test("Abrupt Decay costs 1, and removes the traps that match both zone and habitat", function()
  local fangrir, helga = begin()
  helga.grudges = 3
  plays(helga, "Fire Trap", "barum", "swamp")
  plays(helga, "Hexing Trap", "barum", "caves")
  plays(helga, "Shrieker Trap", "vildmark", "swamp")
  plays(fangrir, "Abrupt Decay", "yes", "barum", "swamp")
  expect({ fangrir.grudges, cards_in "traps of hunters" }, { 1, { "Hexing Trap", "Shrieker Trap" } })
end)

test("Brutality costs 1, and attacks and moves 1", function()
  local fangrir = begin()
  put(fangrir, 11)
  plays(fangrir, "Brutality", "attack", "east")
  expect({ piece_on(11, boar).wounds, fangrir.at, fangrir.grudges }, { 1, 10, 1 })
end)

test("Disappear moves 2, and only while revealed", function()
  local fangrir = begin()
  plays(fangrir, "Disappear", "east", "east")
  expect({ fangrir.at, fangrir.grudges, can_play(fangrir, "Disappear") }, { 12, 2, false })
end)

test("Disperse costs 1, and moves 2", function()
  local fangrir = begin()
  plays(fangrir, "Disperse", "east", "north")
  expect({ fangrir.at, fangrir.grudges }, { 37, 1 })
end)

test("Evolve moves 1, and may buy an upgrade", function()
  local fangrir = begin()
  plays(fangrir, "Evolve", "move", "east", "kins-pursuit")
  expect({ fangrir.at, fangrir.upgrades, fangrir.grudges }, { 13, { "Kin's Pursuit" }, 0 })
end)

test("Hatred costs 1, and gives an ancient power", function()
  local fangrir = begin()
  plays(fangrir, "Hatred")
  expect({ fangrir.powers, fangrir.grudges }, { 1, 1 })
end)

test("Insidious Growth transforms every nearby location", function()
  local fangrir = begin()
  put(fangrir, 7)
  plays(fangrir, "Insidious Growth", "yes")
  expect({ place(6).token, place(7).token, place(8).token, place(34).token }, { "forest", "forest", "forest", false })
end)

test("Intuition costs 1, and steps away before the Hunt searches", function()
  local fangrir, helga = begin()
  deal(fangrir, "Intuition")
  hide(fangrir, "north", "north", "north")
  plays(helga, "Hunt", "play-intuition", "east", "yes")
  expect({ fangrir.at, fangrir.hidden, fangrir.grudges, was_told(helga, "finds nothing") }, { 2, true, 1, true })
end)

test("Rage attacks", function()
  local fangrir = begin()
  put(fangrir, 2)
  plays(fangrir, "Rage", "sheep")
  expect({ pieces_on(2, sheep), fangrir.grudges }, { {}, 3 })
end)

test("Roam moves you and each summon 1", function()
  local fangrir = begin()
  local one, other = spawn(wolf, 3, fangrir), spawn(wolf, 19, fangrir)
  plays(fangrir, "Roam", "move-1", "east", one, "east", other, "north")
  expect({ fangrir.at, one.at, other.at }, { 13, 4, 20 })
end)

test("Sprawl transforms your location and moves 1", function()
  local fangrir = begin()
  plays(fangrir, "Sprawl", "move", "west", "yes")
  expect({ place(15).token, place(14).token }, { "forest", false })
end)

test("Strange Summons costs 1, and summons and moves 1", function()
  local fangrir = begin()
  plays(fangrir, "Strange Summons", "summon", 13, "west")
  expect({ pieces_on(13), fangrir.at, fangrir.grudges }, { { "wolf" }, 15, 1 })
end)

test("Unbending Will takes back a discarded ability", function()
  local fangrir = begin()
  plays(fangrir, "Lurk", "east")
  plays(fangrir, "Unbending Will", "lurk")
  expect(has_card(fangrir, "Lurk"), true)
end)
