testing "beast/33"

local NORTH, EAST, STAY = 1, 2, 5

local function figure_of(name)
  return figure:that("", function(it) return it.name == name end):all()[1]
end

---Helga on 31 and the farmer, with no animals on the map.
local function hunter_game()
  start { options = { hunter = "Helga" } }
  local helga = figure_of "Helga"
  grant(helga, remove_every(animal))
  put(helga, 31)
  return helga, farmer:all()[1]
end

test("a Beast may start in Vintervik, with 2 wounds, 3 grudges, 2 talents and an upgrade to buy", function()
  new_game()
  play_until "Round"
  choose("beast", "bolgin", place(1))
  expect(offered "infestation", true)
  choose "skip"
  local bolgin = figure_of "Bolgin"
  expect({ bolgin.at, bolgin.wounds, bolgin.grudges, #hand_of(bolgin, talent_card) }, { place(1), 2, 3, 2 })
end)

test("a hunter starts with a wound, a grudge and 2 items, and the farmer with nothing", function()
  local helga, helper = hunter_game()
  expect({ helga.wounds, helga.grudges, #hand_of(helga, item_card) }, { 1, 1, 2 })
  expect({ helper.wounds, helper.grudges, #hand_of(helper) }, { 0, 0, 0 })
end)

test("the draft gives you 4 cards and the farmer 8, and turns alternate", function()
  local helga, helper = hunter_game()
  run_step "Dawn"
  choose(1, 1, 1, 1)
  expect({ #hand_of(helga, action_card), #hand_of(helper, action_card) }, { 4, 8 })
  run_step "Day"
  expect(asked(), helga)
  choose "pass"
  expect(asked(), helper)
end)

test("an attack with no target scatters animals, drives adjacent ones away and leaves trails", function()
  local helga = hunter_game()
  local here, east, west = spawn(boar, 31), spawn(sheep, 35), spawn(sheep, 30)
  next_roll(NORTH)
  grant(helga, attack())
  expect({ here.at, east.at, west.at }, { place(4), place(35), place(29) })
  expect({ #pieces_on(31, trail), #pieces_on(32, trail), #pieces_on(30, trail) }, { 1, 1, 1 })
end)

test("an animal with no road away stays, and so does one that draws No Movement", function()
  local helga = hunter_game()
  put(helga, 2)
  local here, cornered = spawn(sheep, 2), spawn(sheep, 3)
  next_roll(STAY)
  grant(helga, attack())
  expect({ here.at, cornered.at }, { place(2), place(3) })
end)

test("trails go when the animal is met, killed or brought home", function()
  local helga = hunter_game()
  local met, slain, homed = spawn(sheep, 30), spawn(sheep, 32), spawn(sheep, 36)
  grant(helga, attack())
  expect(#trail:all(), 3)
  slay(helga, slain)
  expect(#trail:all(), 2)
  grant(helga, jump_to(met.at))
  expect(#trail:all(), 1)
  grant(helga, transform(homed.at.number))
  expect(#trail:all(), 0)
end)

test("a Beast can attack a noble, and its Burst herds", function()
  start { "Bolgin" }
  local bolgin = figure_of "Bolgin"
  put(bolgin, 35)
  grant(bolgin, attack(), "yes")
  expect(piece_on(35, noble).wounds, 1)
  local neighbour = piece_on(24, sheep)
  grant(spawn(polyp, 23, bolgin), activate, "burst", "skip")
  expect(neighbour.at, place(25))
end)

test("a search brings a nearby animal", function()
  local helga = hunter_game()
  local called = spawn(boar, 30)
  plays(helga, "Hunt", "search", "no")
  expect(called.at, place(31))
end)

test("a manned watchtower calls animals, but not out of a settlement", function()
  local helga = hunter_game()
  spawn(watchtower, 31)
  spawn(sheep, 35)
  local called = spawn(sheep, 30)
  take_turn(helga, "call")
  expect({ called.at, offered "call" }, { place(31), false })
end)

test("a trap may spring on an animal", function()
  local helga = hunter_game()
  local victim = spawn(sheep, 30)
  plays(helga, "Fire Trap", "vildmark", "caves")
  grant(helga, attack(), "yes")
  decline_the_rest()
  expect(victim.dead, true)
end)

test("Smokebomb answers any damage", function()
  local helga, helper = hunter_game()
  deal(helga, "Smokebomb")
  grant(helper, suffer(1), "play-smokebomb")
  expect(helper.wounds, 0)
end)

test("a noble counts as a hunter for cards", function()
  local helga = hunter_game()
  put(helga, 17)
  plays(helga, "Hidden Passage", piece_on(17, noble), place(1))
  expect(#pieces_on(1, noble), 1)
end)

for _, loser in ipairs { "you", "the farmer" } do
  test("the game is lost by the death of " .. loser .. ", and not a noble's", function()
    local helga, helper = hunter_game()
    helga.grudges = 0
    slay(helga, piece_on(17, noble))
    expect(winners(), nil)
    grant(loser == "you" and helga or helper, suffer(2))
    expect(winners(), { "wilds" })
  end)
end

test("the final night wins, with a score", function()
  local helga = hunter_game()
  spawn(bear, 1)
  spawn(boar, 17)
  grant(helga, transform(your_location))
  spawn(sheep, 31)
  game.round = 3
  run_step "Night"
  -- 2 x 3 with the farmer, 1 alone, -2 with a noble, a grudge and a wound.
  expect({ winners()[1], was_told(helga, "The final score is 3.") }, { "player", true })
end)

for number, needed in ipairs { 2, 5 } do
  test(("night %d rewards the hunters for %d sheep"):format(number, needed), function()
    local helga = hunter_game()
    for _ = 2, needed do
      spawn(sheep, 1)
    end
    night(number)
    expect(asked(), nil)
    spawn(sheep, 17)
    night(number)
    expect(asked(), helga)
  end)
end

test("night 2 rewards a Beast for 3 sheep and a boar", function()
  start { "Bolgin" }
  for _ = 1, 3 do
    spawn(sheep, 1)
  end
  night(2)
  expect(asked(), nil)
  spawn(boar, 35)
  night(2)
  expect(asked(), figure_of "Bolgin")
end)

test("a Beast's rewards are a summon and a talent, and on night 2 a grudge and a move too", function()
  start { "Bolgin" }
  local bolgin = figure_of "Bolgin"
  put(bolgin, 14)
  spawn(sheep, 1)
  night(1)
  expect(asked(), nil)
  spawn(sheep, 1)
  spawn(boar, 1)
  night(2)
  expect(asked(), nil)
  night(1, place(16), "draw")
  expect({ #polyp:all(), #hand_of(bolgin, talent_card), asked() }, { 1, 3, farmer:all()[1] })
  decline_the_rest()
  spawn(sheep, 1)
  night(2, place(16), "draw", "north", "north")
  expect({ #polyp:all(), #hand_of(bolgin, talent_card), bolgin.grudges, bolgin.at }, { 2, 4, 4, place(29) })
end)

test("an animal in a settlement is not herded", function()
  local helga = hunter_game()
  put(helga, 1)
  local here = spawn(sheep, 1)
  next_roll(EAST)
  grant(helga, attack())
  put(helga, 2)
  grant(helga, attack())
  expect(here.at, place(1))
end)

test("Track follows an animal's trail", function()
  local helga = hunter_game()
  spawn(sheep, 30)
  grant(helga, attack())
  plays(helga, "Track", "west", "west")
  expect({ helga.at, #trail:all() }, { place(29), 0 })
end)

test("Flare follows any damage", function()
  local helga, helper = hunter_game()
  deal(helga, "Flare")
  grant(helper, suffer(1))
  if not offered "play-flare" then choose "no" end
  choose("play-flare", helper, "east")
  expect(helper.at, place(2))
end)

test("Ancient Bond makes Track a reaction to any damage", function()
  local helga, helper = hunter_game()
  helga.grudges = 0
  learn(helga, "Ancient Bond")
  grant(helper, suffer(1))
  expect({ asked(), offered "play-track" }, { helga, true })
end)

test("Smokebomb is offered once for a Beast's attack", function()
  start { "Bolgin" }
  local bolgin, helper = figure_of "Bolgin", farmer:all()[1]
  bolgin.grudges, helper.grudges = 0, 1
  put(bolgin, 1)
  deal(helper, "Smokebomb")
  grant(bolgin, attack(), "yes", "no")
  expect({ helper.wounds, offered "play-smokebomb" }, { 1, false })
end)

test("Heroic Speech makes the farmer a noble, who takes no more turns", function()
  local helga, helper = hunter_game()
  deal(helper, "Rush")
  grant(helga, turn_one(farmer, noble))
  expect({ is(helper, noble), game.order, hand_of(helper) }, { true, { helga }, {} })
  run_step "Dawn"
  choose(1, 1, 1, 1)
  expect({ #hand_of(helga, action_card), hand_of(helper) }, { 4, {} })
end)

test("a dead noble returns at night, to a settlement of your choice", function()
  start { "Bolgin" }
  local lord = piece_on(35, noble)
  slay(figure_of "Bolgin", lord)
  figure_of("Bolgin").grudges = 0
  run_step "Night"
  choose(place(1))
  expect({ lord.at, lord.wounds, #noble:all() }, { place(1), 0, 2 })
end)

test("a living noble keeps its wounds overnight", function()
  start { "Bolgin" }
  local lord = piece_on(35, noble)
  wound(figure_of "Bolgin", lord, 1)
  run_step "Night"
  decline_the_rest()
  expect(lord.wounds, 1)
end)

test("the nobles earn the hunters' reward too", function()
  local _, helper = hunter_game()
  local lord = piece_on(17, noble)
  for _ = 1, 5 do
    spawn(sheep, 1)
  end
  night(2, "no", "skip")
  expect(asked(), helper)
  choose("no", "skip")
  expect(asked(), lord)
  choose("no", "east", "skip")
  expect(lord.at, place(16))
end)

test("sheep that have left their settlement again still earn the reward", function()
  local helga = hunter_game()
  spawn(sheep, 35)
  local second = spawn(sheep, 33)
  grant(second, jump_to(35))
  grant(second, jump_to(33))
  night(1)
  expect(asked(), helga)
end)

test("Great Howl follows an attack with no target", function()
  start { "Fangrir" }
  local fangrir = figure_of "Fangrir"
  grant(fangrir, remove_every(animal))
  put(fangrir, 14)
  local pet = spawn(wolf, 22, fangrir)
  learn(fangrir, "Great Howl")
  grant(fangrir, attack(), pet, "move", "east")
  expect(pet.at, place(23))
end)

test("a Beast hides as usual, may lay No Movement, and is revealed by an attack with no target", function()
  start { "Bolgin" }
  local bolgin = figure_of "Bolgin"
  put(bolgin, 14)
  grant(bolgin, move(2), "north", "stay")
  expect({ bolgin.hidden, bolgin.at }, { true, place(38) })
  grant(bolgin, attack())
  expect(bolgin.hidden, false)
end)

test("an animal's trails go when the hidden Beast passes through its location", function()
  start { "Bolgin" }
  local bolgin = figure_of "Bolgin"
  put(bolgin, 14)
  grant(piece_on(39, sheep), jump_to(38))
  expect(#pieces_on(39, trail), 1)
  grant(bolgin, move(2), "north", "east")
  expect(#pieces_on(39, trail), 0)
end)
