testing "beast/78"

local function begin(name)
  local quarry, helga = start { name or "Fangrir", "Helga" }
  put(helga, 3)
  return quarry, helga
end

test("the hunter has an upgrade and a power, the Beast may summon after moving, and each drafts 6", function()
  new_game { options = { beast = "Fangrir", hunter1 = "Helga" } }
  play_until "Day"
  choose("soothsayer", "north", "stay", place(39))
  decline_the_rest()
  local fangrir, helga = the_beast:all()[1], hunter:all()[1]
  expect({ #hunter:all(), helga.upgrades[1], helga.powers, #pieces_on(39, wolf) }, { 1, "Soothsayer", 1, 1 })
  expect({ #hand_of(fangrir, action_card), #hand_of(helga, action_card) }, { 6, 6 })
end)

test("an ancient power stops the Beast's attack, but not a summon's", function()
  local fangrir, helga = begin()
  put(fangrir, 3)
  grant(fangrir, attack())
  expect(helga.wounds, 0)
  grant(spawn(wolf, 3, fangrir), attack())
  expect(helga.wounds, 1)
  helga.powers = 0
  grant(fangrir, attack(), helga)
  expect(helga.wounds, 2)
end)

test("a basilisk can petrify a settler", function()
  local raaga = begin "Raaga"
  grant(spawn(basilisk, 29, raaga), activate, "petrify")
  expect(piece_on(1, settler).wounds, 1)
end)

test("after an action card a settler may move, and after an ability not", function()
  local _, helga = begin()
  local farmer_of_1 = piece_on(1, settler)
  plays(helga, "Seer")
  expect(asked(), nil)
  plays(helga, "Rush", "skip", farmer_of_1, "move", "east")
  expect(farmer_of_1.at, place(2))
end)

test("a settler's Hunt finds and wounds the Beast", function()
  local fangrir, helga = begin()
  put(fangrir, 29)
  hide(fangrir, "north")
  plays(helga, "Rush", "skip", piece_on(1, settler), "hunt", "yes", fangrir)
  expect({ fangrir.hidden, fangrir.wounds }, { false, 1 })
end)

test("Hidden Passage moves a settler, who must step off another's location", function()
  local _, helga = begin()
  local moved = piece_on(1, settler)
  take_turn(helga, "pass")
  deal(helga, "Hidden Passage")
  take_turn(helga, "play-hidden-passage", moved, place(35))
  expect({ seat_asked(), offered "skip" }, { "hunter1", false })
  choose "north"
  expect(moved.at, place(33))
end)

test("the Beast chooses the step of a settler that it has moved", function()
  local bolgin = begin "Bolgin"
  local moved = spawn(farmer, 2)
  put(bolgin, 1)
  take_turn(bolgin, "play-beastly-tongue", moved)
  expect(seat_asked(), "beast")
  choose "south"
  expect(moved.at, place(29))
end)

test("the endings", function()
  local fangrir = begin()
  slay(fangrir, piece_on(1, settler))
  expect(winners(), nil)
  slay(fangrir, piece_on(17, settler))
  expect(winners(), { "beast" })
  slay(begin())
  expect(winners(), { "beast" })
  local prey, helga = begin()
  slay(helga, prey)
  expect(winners(), { "hunter1" })
  begin()
  night(3)
  expect(winners(), { "hunter1" })
end)

test("night 1 gives a power for 2 sheep, and a chosen trap for a wound", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(2, sheep))
  night(1)
  expect({ fangrir.powers, asked() }, { 0 })
  slay(fangrir, piece_on(5, sheep))
  wound(helga, fangrir, 1)
  night(1, "fire-trap")
  expect({ fangrir.powers, has_card(helga, "Fire Trap") }, { 1, true })
end)

test("night 2 gives a summon and a talent for a settler, and a grudge and a watchtower for 2 wounds", function()
  local fangrir, helga = begin()
  wound(helga, fangrir, 1)
  night(2)
  expect(asked(), nil)
  wound(helga, fangrir, 1)
  slay(fangrir, piece_on(1, settler))
  night(2, place(13), piece_on(35, settler))
  expect({ #summons:all(), #hand_of(fangrir, talent_card), helga.grudges, #pieces_on(35, watchtower) }, { 1, 1, 1, 1 })
end)

test("night 1 gives the power for 1 boar too", function()
  local fangrir = begin()
  slay(fangrir, piece_on(11, boar))
  night(1)
  expect(fangrir.powers, 1)
end)

test("a settler finds trails on its own location, and does not man a watchtower", function()
  local fangrir = begin()
  spawn(watchtower, 1)
  put(fangrir, 38)
  grant(fangrir, move(3), "north", "north", "west")
  expect({ #pieces_on(1, trail), #trail:all() }, { 1, 1 })
end)

test("the Beast's Dash counts the settlers in its zone", function()
  local fangrir = begin()
  put(fangrir, 16)
  plays(fangrir, "Dash", "yes", "north")
  expect(asked(), fangrir)
  choose "north"
  expect(fangrir.at, place(45))
end)
