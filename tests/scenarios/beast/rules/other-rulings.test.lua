testing "beast/1"
with "other-rulings.lua"

local function begin() return start { "Fangrir", "Helga", "Assar" } end

test("hunters can trade", function()
  local _, helga, assar = begin()
  deal(helga, "Rush")
  take_turn(helga, "trade", "give-card", "trade")
  expect({ hand_of(assar, action_card), helga.grudges, assar.grudges }, { { "Rush" }, 0, 2 })
end)

test("a move may stop short, and runs out of movement cards", function()
  local fangrir = begin()
  plays(fangrir, "Disperse", "east", "skip")
  grant(fangrir, move(5), "east", "north")
  expect({ fangrir.at, options() }, { 36, {} })
end)

test("a drawback can be dodged", function()
  local _, helga = begin()
  plays(helga, "Track", "skip")
  plays(helga, "Dark Rituals", "no", "track")
  expect({ helga.wounds, has_card(helga, "Track") }, { 0, true })
end)

test("a Beast can attack its own summon, but not thin air", function()
  local fangrir = begin()
  local it = spawn(wolf, 14, fangrir)
  grant(fangrir, attack())
  hide(fangrir, "east")
  plays(fangrir, "Rage")
  expect({ it.dead, fangrir.hidden }, { true, true })
end)

test("the marker is no trail", function()
  local _, helga = begin()
  put(helga, 13)
  plays(helga, "Track", "west")
  expect(options(), {})
end)

test("killing every hunter wins", function()
  local fangrir, helga, assar = begin()
  slay(fangrir, helga)
  slay(fangrir, assar)
  expect(winners(), { "beast" })
end)

test("a zone holds 3 traps, and they can be held back", function()
  local fangrir, helga = begin()
  helga.grudges = 4
  for _ = 1, 3 do
    plays(helga, "Fire Trap", "barum", "caves")
  end
  plays(helga, "Hexing Trap", "settlement")
  expect(game.traps[4].zone, "Vildmark")
  hide(fangrir, "west")
  grant(fangrir, reveal(), "trap-1", "skip")
  expect({ fangrir.wounds, #game.traps }, { 1, 3 })
end)

test("a dead hunter is rewarded, and may refuse", function()
  local fangrir, helga, assar = begin()
  slay(fangrir, helga)
  night(1, "yes", "no", "skip")
  expect({ helga.grudges, assar.grudges }, { 1, 1 })
end)

test("there are 30 grudges", function()
  local fangrir = begin()
  grant(fangrir, grudges(40))
  expect(fangrir.grudges, 28)
end)

test("a hand limit applies when the turn ends", function()
  local fangrir = begin()
  deal(fangrir, "Rage")
  take_turn(fangrir, "pass", "lurk")
  expect(#hand_of(fangrir), 4)
end)
