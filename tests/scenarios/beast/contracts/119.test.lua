testing "beast/119"

local function begin(options) return start { players = 3, options = options, "Fangrir", "Bolgin", "Mara" } end

local function end_the_night() run_step "End the night" end

test("the second chooser takes a corner first, and the last may go first", function()
  new_game { players = 4, options = { beast1 = "Fangrir", beast2 = "Bolgin", beast3 = "Mara", beast4 = "Raaga" } }
  play_until "Round"
  expect({ asked(), #options() }, { "Bolgin", 4 })
  choose(place(7))
  expect({ asked(), offered "at-7" }, { "Mara", false })
  choose(place(14), place(23), "yes")
  expect({ game.order[1], game.order[2], game.order[2].at.number, asked() }, { "Raaga", "Fangrir", 30 })
  for _, it in ipairs(game.order) do
    expect({ it.powers, #hand_of(it, talent_card) }, { 1, 1 })
  end
  run_step "Dawn"
  decline_the_rest()
  expect(#hand_of(game.order[1], action_card), 3)
end)

test("Beasts move in the open, and never onto each other", function()
  local fangrir, bolgin = begin()
  put(fangrir, 87)
  put(bolgin, 68)
  spawn(polyp, 88, bolgin)
  plays(fangrir, "Lurk")
  expect(offered "north", false)
  choose "east"
  expect({ fangrir.at.number, fangrir.hidden }, { 88, false })
end)

test("attacks reach nearby enemies but not nearby animals, and an enemy summon pays a grudge", function()
  local fangrir, bolgin = begin()
  put(fangrir, 87)
  put(bolgin, 68)
  spawn(polyp, 88, bolgin)
  plays(fangrir, "Rage")
  expect({ offered "bolgin", offered "sheep-78" }, { true, false })
  choose("polyp", "spend-0")
  expect(fangrir.grudges, 1)
  slay(spawn(wolf, 3, fangrir), spawn(polyp, 3, bolgin))
  expect(fangrir.grudges, 1)
end)

test("a Beast's kill of a Beast gives a power, a summon's none, and the last alive wins", function()
  local fangrir, bolgin, mara = begin()
  slay(fangrir, bolgin)
  expect({ fangrir.powers, winners() }, { 2 })
  slay(fangrir, mara)
  expect(winners(), { "beast1" })
  fangrir, bolgin = begin()
  slay(spawn(wolf, 3, fangrir), bolgin)
  expect(fangrir.powers, 1)
end)

test("the centre must be held for two nights in a row", function()
  local fangrir = begin()
  for _, where in ipairs { 87, 68, 87, 87 } do
    expect(winners(), nil)
    put(fangrir, where)
    end_the_night()
  end
  expect(winners(), { "beast1" })
end)

test("a settler is converted for 2 grudges, and a settlement gives a talent", function()
  local fangrir, bolgin, mara = begin()
  put(fangrir, 1)
  put(bolgin, 71)
  fangrir.grudges, bolgin.grudges = 2, 1
  end_the_night()
  choose "farmer"
  expect({ fangrir.grudges, #pieces_on(1, wolf), #pieces_on(1, farmer), #pieces_on(71, noble) }, { 0, 1, 0, 1 })
  expect({ #hand_of(bolgin, talent_card), #hand_of(mara, talent_card), #cards_in "talent market" }, { 2, 1, 3 })
end)

test("a settler can be converted before an upgrade moves the Beast away", function()
  local fangrir = begin()
  put(fangrir, 1)
  fangrir.grudges = 3
  game.round = 1
  run_step "Night"
  choose("farmer", "hunting-grounds", "move", "east")
  decline_the_rest()
  expect({ #pieces_on(1, wolf), fangrir.at }, { 1, 2 })
end)

test("no pull or jump puts two Beasts on one location", function()
  local fangrir, bolgin, mara = begin()
  put(fangrir, 87)
  put(bolgin, 68)
  grant(spawn(banshee, 87, mara), activate, "lure")
  learn(mara, "Vanish")
  decline_the_rest()
  expect({ bolgin.at, #pieces_on(87, beast) }, { 68, 1 })
end)

test("a dead Beast's summons leave, and the two that are left draft 6 cards each", function()
  local fangrir, bolgin, mara = begin()
  spawn(polyp, 3, bolgin)
  slay(fangrir, bolgin)
  run_step "Dawn"
  decline_the_rest()
  expect({ #polyp:all(), #hand_of(bolgin, action_card), #hand_of(mara, action_card) }, { 0, 0, 6 })
end)

test("a dead Beast gives up its grudges, and its abilities do not come back at night", function()
  local fangrir, bolgin = begin()
  give(bolgin, grudges(2))
  slay(fangrir, bolgin)
  run_step "Reset"
  expect({ bolgin.grudges, #hand_of(bolgin, ability_card) }, { 0, 0 })
end)

test("a talent is replaced at once", function()
  grant(begin(), talents(1), 1)
  expect(#cards_in "talent market", 3)
end)

test("night 1 pays for each of 3 sheep, 5 steps and a settlement", function()
  local fangrir = begin()
  put(fangrir, 87)
  slay(fangrir, spawn(sheep, 3))
  slay(fangrir, spawn(sheep, 3))
  grant(fangrir, move(4), "west", "north", "east", "north")
  night(1)
  expect(fangrir.grudges, 2)
  slay(fangrir, spawn(sheep, 3))
  grant(fangrir, move(1), "north")
  night(1)
  expect(fangrir.grudges, 6)
end)

test("night 2 pays for dealing a wound and for taking none, that day", function()
  local fangrir, bolgin, mara = begin()
  wound(bolgin, mara, 1)
  game.round = 2
  wound(fangrir, bolgin, 1)
  night(2)
  decline_the_rest()
  expect({ fangrir.grudges, bolgin.grudges, mara.grudges }, { 2, 0, 1 })
end)

test("night 3's reward for the centre repeats", function()
  local fangrir, bolgin = begin()
  put(fangrir, 87)
  fangrir.wounds = 3
  night(3, "heal")
  night(9, "gain")
  expect({ fangrir.wounds, fangrir.grudges, bolgin.grudges, winners() }, { 1, 2, 0 })
end)

test("no night ends the game, unless the option night_limit names one", function()
  begin()
  game.round = 50
  run_step "Nightfall"
  expect(winners(), nil)
  begin { night_limit = 50 }
  game.round = 50
  run_step "Nightfall"
  expect(winners(), {})
end)

test("the last in turn order draws the settlement's talent first", function()
  local fangrir, bolgin = begin()
  put(fangrir, 1)
  put(bolgin, 71)
  stack "Hatred"
  end_the_night()
  expect({ was_told(bolgin, "It is Hatred"), was_told(fangrir, "It is Hatred") }, { true, false })
end)
