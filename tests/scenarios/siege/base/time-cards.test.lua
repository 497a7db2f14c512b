testing "siege/3"

local function draws(me, name, face)
  take_turn(me)
  next_roll(face)
  end_turn(name)
end

test("Suspended Boulder costs the monster 5 on 1-3, and the hunter 2 on 4-6", function()
  for face = 1, 6 do
    local me = start { players = 1 }
    draws(me, "Suspended Boulder", face)
    expect({ game.monster.health, me.health }, face <= 3 and { 45, 8 } or { 50, 6 })
  end
end)

test("Paratoad and Poisoncup strike the monster on 1-3", function()
  for name, ailment in pairs { Paratoad = "paralysis", Poisoncup = "poison" } do
    local me = start { players = 1 }
    draws(me, name, 3)
    expect({ game.monster.ailments, me.ailments }, { { ailment }, {} })
  end
end)

test("the toads and the cup strike the hunter on 4-6, and last beyond this turn", function()
  for name, ailment in pairs {
    Paratoad = "paralysis",
    Poisoncup = "poison",
    Sleeptoad = "sleep",
    Nitrotoad = "blastblight",
  } do
    local me = start { players = 1 }
    draws(me, name, 4)
    decline_the_rest()
    expect({ game.monster.ailments, me.ailments, me.health }, { {}, { ailment }, 8 })
    expect(me.hand.size, name == "Paratoad" and 2 or 5)
  end
end)

test("the second Sleeptoad puts the Barroth to sleep, and the marks start again", function()
  local me = start { players = 1 }
  draws(me, "Sleeptoad", 1)
  monster_uses "Mud Shake"
  expect({ game.monster.ailments, game.monster.marks.sleep }, { {}, 1 })
  draws(me, "Sleeptoad", 1)
  expect({ game.monster.ailments, game.monster.marks.sleep or 0 }, { { "sleep" }, 0 })
end)

test("Nitrotoad puts a token on any unbroken part on 1-3", function()
  local me = start { players = 1 }
  game.monster.break_tokens = { claws = 2, tail = 1 }
  draws(me, "Nitrotoad", 3)
  expect(options(), { "head", "body", "tail" })
  choose "tail"
  expect({ holds(broken "tail"), game.monster.health }, { true, 50 })
end)

test("Monster Sleeps heals 5, up to full health, and mends the unbroken parts", function()
  for before, after in pairs { [40] = 45, [48] = 50 } do
    local me = start { players = 1 }
    game.monster.health, game.monster.break_tokens = before, { head = 2, tail = 2 }
    draws(me, "Monster Sleeps")
    expect({ game.monster.health, game.monster.break_tokens.head, game.monster.break_tokens.tail }, { after, 1, 2 })
  end
end)

test("Monster Retreats discards four more cards unplayed", function()
  local me = start { players = 1 }
  take_turn(me)
  end_turn("Monster Retreats", "Rampage", "Roar")
  expect({ game.time_left, #cards_in "time deck", game.omens }, { 30, 30, {} })
end)

test("Roar discards as many cards as the die shows", function()
  for _, face in ipairs { 1, 6 } do
    draws(start { players = 1 }, "Roar", face)
    expect(#cards_in "time deck", 34 - face)
  end
end)

test("after Rampage one behaviour grants no turns", function()
  draws(start { players = 1 }, "Rampage")
  expect(game.turns_left, 8)
  for turns = 0, 1 do
    monster_uses "Mud Shake"
    expect(game.turns_left, turns)
  end
end)

test("after Misread the top behaviour is discarded, once", function()
  draws(start { players = 1 }, "Misread")
  stack("behaviour deck", "Steamroller", "Mud Shake")
  run_step "Monster's turn"
  expect(
    { cards_in "behaviour discards", game.monster.at, game.turns_left },
    { { "Mud Shake", "Steamroller" }, node(4, 3), 1 }
  )
  monster_uses "Rear Slam"
  expect(#cards_in "behaviour discards", 3)
end)

test("Threat Shift passes each threat on", function()
  local a, b, c = start { players = 3 }
  a.threat, b.threat, c.threat = 1, 2, 4
  draws(a, "Threat Shift")
  expect({ a.threat, b.threat, c.threat }, { 4, 1, 2 })
end)

test("the cards with no known effect only spend time", function()
  for _, name in ipairs { "Keep Hunting", "Tactical Shift", "Brief Respite", "Vespoid Attack", "Wiggly Litchi" } do
    local me = start { players = 1 }
    draws(me, name)
    expect(
      { game.time_left, me.health, game.monster.health, was_told(me, name .. ": nothing happens") },
      { 34, 8, 50, true }
    )
  end
end)
