testing "beast/4"

---The Beast stands revealed on the centre, with Assar on `where` as the only hunter on the map.
local function begin(where, character)
  local quarry, assar, helga, iona = start { character or "Fangrir", "Assar", "Helga", "Iona" }
  put(assar, where)
  slay(helga, helga)
  slay(iona, iona)
  return quarry, assar
end

local function trails_on(where) return #pieces_on(where, trail) end

test("the Beast has 2 grudges, and each settlement has a hunter with 3 health and no cards", function()
  local fangrir, assar = start { "Fangrir", "Assar" }
  expect({ fangrir.grudges, #pieces_on(1, hunter), #pieces_on(17, hunter), #pieces_on(35, hunter) }, { 2, 1, 1, 1 })
  expect(hand_of(assar), {})
  wound(fangrir, assar, 2)
  expect(assar.dead, false)
  wound(fangrir, assar, 1)
  expect(assar.dead, true)
end)

test("each draft keeps one of 2 cards four times, and removes the other for good", function()
  local fangrir = start { "Fangrir" }
  game.round = 0
  for day, unused in ipairs { 8, 4, 0 } do
    run_step "Dawn"
    for _ = 1, 4 do
      expect({ asked(), #options() }, { "Fangrir", 2 })
      choose(1)
    end
    expect(#hand_of(fangrir, action_card), 4)
    expect({ #cards_in "removed action cards", #cards_in "unused action cards" }, { 4 * day, unused })
    run_step "Reset"
  end
end)

test("the hunters act after the Beast's turn, but its pass ends the day at once", function()
  local fangrir, assar, helga, iona = start { "Fangrir", "Assar", "Helga", "Iona" }
  put(assar, 19)
  put(helga, 7)
  put(iona, 22)
  run_step "Day"
  choose("play-lurk", "skip")
  end_turn()
  local before = { assar.at, helga.at, iona.at }
  expect({ assar.at, steps_between(place(7), helga.at), steps_between(place(22), iona.at) }, { place(17), 2, 2 })
  expect(asked(), fangrir)
  choose "pass"
  expect(asked(), nil)
  expect({ assar.at, helga.at, iona.at }, before)
end)

test("the Beast cannot pass while it holds an action card", function()
  local fangrir = begin(19)
  deal(fangrir, "Rush")
  take_turn(fangrir)
  expect(offered "pass", false)
end)

test("a hunter steps to the revealed Beast and attacks, or attacks twice", function()
  local fangrir, assar = begin(13)
  take_turn(assar)
  expect({ assar.at, fangrir.wounds }, { place(14), 1 })
  take_turn(assar)
  expect(fangrir.wounds, 3)
  expect(winners(), nil)
  take_turn(assar)
  expect(winners(), { "hunters" })
end)

test("an attack is a Hunt, so Intuition answers it", function()
  local fangrir, assar = begin(13)
  deal(fangrir, "Intuition")
  take_turn(assar, "play-intuition", "north")
  decline_the_rest()
  expect({ fangrir.at, fangrir.wounds }, { place(38), 0 })
end)

test("a hunter attacks the Beast rather than a summon, even if the Hunt has only just found it", function()
  local fangrir, assar = begin(13)
  local pup = spawn(wolf, 13, fangrir)
  hide(fangrir, "east")
  take_turn(assar)
  expect({ fangrir.hidden, fangrir.wounds, pup.dead }, { false, 2, false })
end)

test("examining turns up one card and lays the next trail, which the hunter then follows", function()
  local fangrir, assar = begin(14)
  hide(fangrir, "north", "east", "east")
  take_turn(assar)
  expect({ assar.at, trails_on(38), trails_on(37), fangrir.hidden }, { place(38), 1, 0, true })
  take_turn(assar)
  expect({ assar.at, trails_on(37), trails_on(36) }, { place(37), 1, 0 })
  take_turn(assar)
  expect({ assar.at, fangrir.hidden }, { place(36), true })
  take_turn(assar)
  expect({ fangrir.hidden, fangrir.wounds }, { false, 1 })
end)

test("No Movement is turned up first, and keeps the hunter examining", function()
  local fangrir, assar = begin(14)
  hide(fangrir, "stay", "stay", "north")
  take_turn(assar)
  expect({ assar.at, trails_on(38) }, { place(14), 0 })
  take_turn(assar)
  expect({ assar.at, trails_on(38) }, { place(38), 1 })
end)

test("a hunter stays while the location has another unexplored trail", function()
  local fangrir, assar = begin(15)
  hide(fangrir, "north", "south", "east")
  put(assar, 13)
  grant(assar, jump_to(14))
  take_turn(assar)
  expect({ assar.at, trails_on(38), trails_on(13) }, { place(14), 1, 1 })
  take_turn(assar)
  expect({ assar.at, fangrir.hidden }, { place(13), false })
end)

test("hunters head for the marker, until a settler finds a later trail", function()
  local fangrir, assar = begin(12)
  hide(fangrir, "north", "north")
  take_turn(assar)
  expect(assar.at, place(14))
  put(assar, 4)
  grant(fangrir, move(1), "north")
  take_turn(assar)
  expect(assar.at, place(2))
  take_turn(assar)
  expect({ assar.at, fangrir.hidden }, { place(1), false })
end)

test("a nearby summon draws a hunter off, unless the revealed Beast is nearby too", function()
  for where, dies in pairs { [12] = true, [13] = false } do
    local fangrir, assar = begin(where)
    local pup = spawn(wolf, where == 12 and 36 or 37, fangrir)
    take_turn(assar)
    expect({ pup.dead, fangrir.wounds }, { dies, dies and 0 or 1 })
  end
  local fangrir, assar = begin(13)
  local pup = spawn(wolf, 37, fangrir)
  hide(fangrir, "stay")
  take_turn(assar)
  expect(pup.dead, true)
end)

test("between two ways, a movement card picks the axis and not the direction", function()
  -- From 37, the centre lies south and west.
  for face, by in ipairs { 13, 38, 13, 38 } do
    local _, assar = begin(37)
    next_roll(face)
    take_turn(assar)
    expect(was_told(assar, "Assar moves from 37 to " .. by), true)
  end
  local _, assar = begin(37)
  next_roll(5)
  take_turn(assar)
  expect({ was_told(assar, "No Movement"), assar.at }, { true, place(14) })
end)

test("a dead hunter returns nearest to the revealed Beast, or to the latest trail and not the hidden Beast", function()
  local fangrir, assar = begin(14)
  slay(fangrir, assar)
  put(fangrir, 19)
  run_step "Healing"
  expect({ assar.at, assar.wounds }, { place(17), 0 })
  slay(fangrir, assar)
  put(fangrir, 31)
  hide(fangrir, "west", "west")
  run_step "Healing"
  expect(assar.at, place(35))
end)

test("Deceive moves 1 or attacks", function()
  local esmeria = begin(19, "Esmeria")
  plays(esmeria, "Deceive", "move", "north")
  expect(esmeria.at, place(38))
  run_step "Reset"
  local lamb = spawn(sheep, 38)
  plays(esmeria, "Deceive", "attack")
  expect(lamb.dead, true)
end)

test("a mesmerised hunter obeys for two actions, and then has its own turn", function()
  local esmeria, assar = begin(1, "Esmeria")
  local victim = piece_on(1, farmer)
  learn(esmeria, "Mesmerise")
  run_step "After the draft"
  choose(1, 1, 1, 1)
  decline_the_rest()
  expect(was_told(esmeria, "mesmerises Assar"), true)
  take_turn(assar, "attack", "attack")
  expect({ victim.dead, assar.at }, { true, place(38) })
end)

test("night 1 gives a summon for 2 sheep or a boar, but not for 1 sheep", function()
  for _, case in ipairs { { { 2 }, false }, { { 2, 5 }, true }, { { 11 }, true } } do
    local fangrir = begin(19)
    for _, where in ipairs(case[1]) do
      slay(fangrir, piece_on(where, animal))
    end
    night(1)
    expect(asked() == fangrir, case[2])
  end
end)

test("night 1 sets one Fire Trap on Vildmark's settlements while both its settlers live", function()
  local fangrir = start { "Fangrir" }
  slay(fangrir, piece_on(17, settler))
  night(1)
  expect(#game.traps, 1)
  for _, case in ipairs { { 18, "east", 0 }, { 3, "south", 0 }, { 2, "west", 1 } } do
    put(fangrir, case[1])
    hide(fangrir, case[2])
    grant(fangrir, reveal())
    expect(fangrir.wounds, case[3])
  end
  fangrir = start { "Fangrir" }
  slay(fangrir, piece_on(35, settler))
  night(1)
  expect(#game.traps, 0)
end)

test("night 2 gives an ancient power only for a settler of Vildmark, and no watchtower for 1 settler", function()
  for where, powers in pairs { [17] = 0, [35] = 1 } do
    local fangrir = begin(19)
    slay(fangrir, piece_on(where, settler))
    night(2)
    expect({ fangrir.powers, #watchtower:all() }, { powers, 0 })
  end
end)

test("with 2 settlers dead, the last gets a watchtower and mans it. The third death wins", function()
  local fangrir = begin(19)
  slay(fangrir, piece_on(17, settler))
  slay(fangrir, piece_on(35, settler))
  hide(fangrir, "north", "north")
  night(2)
  expect({ #watchtower:all(), #pieces_on(1, watchtower), trails_on(29), trails_on(38) }, { 1, 1, 1, 0 })
  expect(winners(), nil)
  slay(fangrir, piece_on(1, settler))
  expect(winners(), { "beast" })
end)

test("the Beast loses on night 3", function()
  begin(19)
  night(2)
  expect(winners(), nil)
  night(3)
  expect(winners(), { "hunters" })
end)
