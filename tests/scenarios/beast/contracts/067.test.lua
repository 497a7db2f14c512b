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

test("night 1: a hunter has closed in even if a Shrieker Trap leads them away at once", function()
  local fangrir, helga = begin()
  plays(helga, "Shrieker Trap", "new-elda", "caves")
  put(helga, 59)
  hide(fangrir, "north")
  grant(fangrir, reveal(), "north")
  decline_the_rest()
  night(1)
  expect({ helga.at, helga.grudges }, { 60, 2 })
end)

test("night 1: the Beast needs 2 sheep or a boar of its own killing", function()
  local fangrir = begin()
  slay(fangrir, piece_on(2, sheep))
  slay(spawn(wolf, 3, fangrir), piece_on(10, boar))
  night(1)
  expect(fangrir.grudges, 4)
  slay(fangrir, piece_on(5, sheep))
  night(1)
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card) }, { 7, 2 })
end)

test("night 2 needs 4 health, even if it has been lost again", function()
  for healed, powers in pairs { [2] = 0, [3] = 1 } do
    local bolgin, helga = start { "Bolgin", "Helga", players = 4 }
    grant(bolgin, heal(healed))
    wound(helga, bolgin, 1, "skip")
    night(2)
    expect(bolgin.powers, powers)
  end
end)

---What night 3 pays the Beast in grudges.
local function third_reward(quarry)
  local held = quarry.grudges
  game.round = 3
  run_step "Show the Beast's progress"
  night(3)
  decline_the_rest()
  return quarry.grudges - held
end

test("night 3 needs full health and Vildmark, which the centre is not", function()
  for _, case in ipairs { { 3, "north", 0 }, { 2, "east", 0 }, { 3, "east", 2 } } do
    local fangrir = begin()
    grant(fangrir, heal(case[1]))
    put(fangrir, 86)
    hide(fangrir, "east", case[2])
    expect(third_reward(fangrir), case[3])
  end
end)

test("night 3 counts a visit to Vildmark that is over, seen or not, and health that was lost again", function()
  for _, is_seen in ipairs { true, false } do
    local fangrir, helga = begin()
    grant(fangrir, heal(3))
    wound(helga, fangrir, 1, "skip")
    put(fangrir, 87)
    hide(fangrir, "east", "south")
    if is_seen then grant(fangrir, reveal()) end
    expect({ third_reward(fangrir), fangrir.at }, { 2, 77 })
  end
end)

test("night 3 counts a jump into Vildmark", function()
  local fangrir = begin()
  grant(fangrir, { heal(3), jump_to(3), jump_to(57) })
  expect(third_reward(fangrir), 2)
end)

test("a healed Beast that misses night 3 shows that it has kept out of Vildmark", function()
  local fangrir, helga = begin()
  clear_the_map()
  grant(fangrir, heal(3))
  put(fangrir, 87)
  grant(fangrir, move(1), "north")
  expect(#possible_places(fangrir, helga), 5)
  expect(third_reward(fangrir), 0)
  expect(#possible_places(fangrir, helga), 4)
end)

test("a step after one Fire Trap does not dodge a second that sprang with it", function()
  local fangrir, helga, assar = begin()
  grant(fangrir, heal(3))
  plays(helga, "Fire Trap", "new-elda", "caves")
  plays(assar, "Fire Trap", "new-elda", "caves")
  put(helga, 58)
  hide(fangrir, "north")
  grant(helga, search(), "trap-1", "north")
  decline_the_rest()
  expect({ fangrir.wounds, fangrir.at, #game.traps }, { 2, 59, 0 })
end)

test("a Beast that springs a trap by attacking strikes first, and then steps", function()
  local fangrir, helga = begin()
  grant(fangrir, heal(3))
  plays(helga, "Fire Trap", "new-elda", "caves")
  hide(fangrir, "north")
  plays(fangrir, "Rage", "yes")
  expect({ fangrir.wounds, piece_on(58, boar).wounds, offered "north" }, { 1, 1, true })
end)

test("the hunters need 2 damage for night 2, and more than 3 for night 3", function()
  local fangrir, helga = begin()
  grant(fangrir, heal(3))
  for _, case in ipairs { { 2, 1 }, { 2, 2 }, { 3, 2 } } do
    wound(helga, fangrir, 1, "skip")
    night(case[1])
    decline_the_rest()
    expect(helga.grudges, case[2])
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
