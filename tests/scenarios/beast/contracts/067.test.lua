testing "beast/67"

local function begin() return start { "Fangrir", "Helga", "Assar", "Iona", players = 4 } end

test("night 4 is the last", function()
  begin()
  night(3)
  decline_the_rest()
  expect(winners(), nil)
  night(4)
  expect(winners(), {})
end)

test("the Beast starts on Fort Bleakmoore with 1 health, and the hunters in the east", function()
  new_game { players = 4, options = { beast = "Bolgin", hunter1 = "Helga", hunter2 = "Assar", hunter3 = "Iona" } }
  play_until "Round"
  local bolgin = asked()
  choose "skip"
  expect({ bolgin.at.number, bolgin.wounds, bolgin.grudges, bolgin.hidden }, { 57, 4, 3, false })
  expect(options(), { "at-1", "at-48", "at-71", "at-75" })
end)

test("each player drafts 3, and with five the Beast has one more", function()
  for players, counts in pairs { [4] = { 3, 3, 4 }, [5] = { 4, 3, 0 } } do
    local quarry, first = start { players = players }
    run_step "Dawn"
    decline_the_rest()
    expect({ #hand_of(quarry, action_card), #hand_of(first, action_card), #cards_in "unused action cards" }, counts)
  end
end)

test("the head start is up to 3 steps, on day 1 only", function()
  local fangrir = begin()
  run_step "Head start"
  choose("north", "east", "north")
  expect({ fangrir.at.number, options() }, { 83, {} })
  game.round = 2
  run_step "Head start"
  expect(options(), {})
end)

test("a hidden step onto location 7 wins", function()
  local fangrir = begin()
  put(fangrir, 5)
  grant(fangrir, move(2), "east")
  expect(winners(), nil)
  choose "east"
  expect(winners(), { "beast" })
end)

test("so does a jump", function()
  local fangrir = begin()
  hide(fangrir, "north")
  grant(fangrir, jump_to(7))
  expect(winners(), { "beast" })
end)

test("one wound kills the starving Beast", function()
  local fangrir, helga = begin()
  wound(helga, fangrir, 1)
  expect(winners(), { "hunter1", "hunter2", "hunter3" })
end)

test("its own kills heal it up to its health, and a summon's do not", function()
  local fangrir = begin()
  slay(spawn(wolf, 3, fangrir), piece_on(2, sheep))
  expect(fangrir.wounds, 3)
  slay(fangrir, piece_on(7, bear))
  expect({ fangrir.wounds, fangrir.grudges }, { 2, 6 })
  for _, where in ipairs { 5, 9, 48 } do
    slay(fangrir, piece_on(where, being))
  end
  expect(fangrir.wounds, 0)
end)

test("damage lets it take a step", function()
  local fangrir, helga = begin()
  fangrir.wounds = 0
  wound(helga, fangrir, 1, "north")
  expect({ fangrir.at.number, fangrir.hidden }, { 58, true })
end)

test("night 1: the hunters need to have been nearby the revealed Beast", function()
  local _, helga = begin()
  put(helga, 60)
  grant(helga, move(1), "south")
  night(1)
  expect(helga.grudges, 1)
  grant(helga, move(1), "south")
  night(1)
  expect(helga.grudges, 3)
end)

test("night 2 needs 4 health, and night 3 full health in Vildmark", function()
  local fangrir = begin()
  for _, case in ipairs { { 2, 1, 57, 0 }, { 2, 0, 57, 2 }, { 3, 0, 57, 0 }, { 3, 1, 3, 0 }, { 3, 0, 3, 2 } } do
    fangrir.wounds, fangrir.grudges = case[2], 0
    put(fangrir, case[3])
    night(case[1])
    decline_the_rest()
    expect(fangrir.grudges, case[4])
  end
end)

test("night 3: 4 damage earn one ancient power that any hunter can spend", function()
  local fangrir, helga, _, iona = begin()
  for _ = 1, 2 do
    fangrir.wounds = 0
    wound(helga, fangrir, 2, "skip")
  end
  night(3)
  decline_the_rest()
  fangrir.wounds = 0
  put(iona, 57)
  grant(iona, attack(), "yes", "skip")
  grant(iona, attack(), "skip")
  expect(fangrir.wounds, 3)
end)
