testing "beast/84"

local function begin(mode) return start { "Helga", players = 2, options = { mode = mode } } end

local function eat(who, count, which)
  for _ = 1, count do
    slay(who, which:all()[1])
  end
end

local function nightfall(number)
  game.round = number
  run_step "Night"
end

test("the Beast is Bolgin, with 12 grudges and a power, and each hunter has 6 and 2", function()
  local bolgin, helga, krim = start { "Helga", "Krim", players = 3, options = { beasts = 1 } }
  expect({ bolgin.name, bolgin.grudges, bolgin.powers, helga.grudges, krim.powers }, { "Bolgin", 12, 1, 6, 2 })
end)

test("Fangrir is not on offer, but can hunt alone", function()
  new_game { players = 2, options = { beasts = 2 } }
  play_until "Round"
  expect({ offered "fangrir", offered "mara" }, { false, true })
  expect(start { players = 1, options = { beast = "Fangrir" } }, "Fangrir")
end)

test("a lone player keeps one each of 5, 4, 3, 2 and 1", function()
  local alone = start { players = 1, options = { beasts = 0 } }
  run_step "Dawn"
  for _, size in ipairs { 5, 4, 3, 2 } do
    expect(#options(), size)
    choose(1)
  end
  expect(#hand_of(alone, action_card), 5)
end)

test("with 8 players, items and talents fill the hands", function()
  start { players = 8 }
  run_step "Dawn"
  decline_the_rest()
  local first, last = game.order[1], game.order[8]
  expect({ #hand_of(first, action_card), #hand_of(first, talent_card), #hand_of(last, item_card) }, { 2, 2, 1 })
end)

test("a sheep costs a grudge, and a boar pays and leaves a sheep", function()
  local bolgin, helga = begin()
  eat(bolgin, 1, sheep)
  helga.grudges = 0
  eat(helga, 1, sheep)
  slay(helga, piece_on(10, boar))
  expect({ bolgin.grudges, helga.grudges, pieces_on(10) }, { 11, 2, { "sheep" } })
end)

test("a watchtower protects animals only with a hunter on it", function()
  local bolgin, helga = begin()
  spawn(watchtower, 2)
  put(helga, 2)
  slay(bolgin, piece_on(2, sheep))
  expect(#pieces_on(2, sheep), 1)
  put(helga, 3)
  slay(bolgin, piece_on(2, sheep))
  expect(#pieces_on(2, sheep), 0)
end)

test("a hunter discards one card to bring animals along", function()
  local _, helga = begin()
  put(helga, 2)
  spawn(boar, 2)
  grant(helga, move(1), "north", 1, 1, 1)
  expect({ #pieces_on(3, animal), #hand_of(helga) }, { 2, 2 })
end)

test("the dead stay dead", function()
  local bolgin, helga = start { "Helga", "Krim", players = 3, options = { beasts = 1 } }
  slay(bolgin, helga)
  run_step "Healing"
  expect({ helga.dead, winners() == nil }, { true, true })
end)

for _, case in ipairs {
  { "beast1", "12 sheep", { 11, sheep }, sheep },
  { "beast1", "2 bears and 2 settlers", { 2, bear, 1, settler }, settler },
  { "beast1", "every hunter", { 0, sheep }, hunter },
  { "hunter1", "10 sheep", { 9, sheep }, sheep },
  { "hunter1", "every settler and a Beast", { 7, settler }, beast },
} do
  test(("%s wins by %s"):format(case[1], case[2]), function()
    local bolgin, helga = begin()
    local eater, first = case[1] == "beast1" and bolgin or helga, case[3]
    for nth = 1, #first, 2 do
      eat(eater, first[nth], first[nth + 1])
    end
    expect(winners(), nil)
    eat(eater, 1, case[4])
    expect(winners(), { case[1] })
  end)
end

test("night 1 rewards exactly one sheep, and one settler", function()
  local bolgin, helga = begin()
  put(bolgin, 3)
  put(helga, 8)
  slay(bolgin, piece_on(5, sheep))
  eat(helga, 1, settler)
  night(1, 1, "yes", "yes")
  expect({ pieces_on(2), bolgin.grudges }, { {}, 10 })
  expect({ helga.wounds, helga.powers, helga.grudges, pieces_on(8, polyp) }, { 0, 3, 8, { "polyp" } })
  night(1)
  expect(asked(), "Helga")
end)

test("night 2 rewards 5 sheep, and a summon with a bear", function()
  local bolgin, helga = begin()
  put(helga, 8)
  eat(bolgin, 4, sheep)
  eat(helga, 1, bear)
  night(2)
  expect(options(), {})
  eat(bolgin, 1, sheep)
  slay(helga, spawn(polyp, 3, bolgin))
  night(2, 87, 87, "yes")
  expect({ #polyp:all(), bolgin.grudges, #pieces_on(8, sheep), helga.grudges }, { 2, 10, 2, 13 })
end)

test("night 3 sells a nearby sheep for a grudge", function()
  local bolgin = begin()
  put(bolgin, 3)
  night(3, 1)
  expect({ pieces_on(2), bolgin.grudges }, { {}, 10 })
end)

test("a sheep race ends on night 1", function()
  local _, helga = begin "sheep-race"
  eat(helga, 1, sheep)
  nightfall(1)
  expect(winners(), { "hunter1" })
end)

test("together, the players eat on until night 4", function()
  local bolgin, helga = begin "coop"
  eat(bolgin, 7, sheep)
  eat(helga, 7, sheep)
  expect(winners(), nil)
  nightfall(4)
  expect({ winners(), was_told(helga, "14 sheep") }, { { "beast1", "hunter1" }, true })
end)

test("with no goal reached, the animals rise, hit for their bounty and win together", function()
  local bolgin, helga = begin()
  nightfall(4)
  local avenger = piece_on(7, bear)
  put(bolgin, 7)
  expect({ winners() == nil, avenger.grudges }, { true, 3 })
  deal(game.order[2], "Prowl")
  take_turn(game.order[2], avenger, "play-prowl", "beast", "attack")
  decline_the_rest()
  expect(bolgin.wounds, 3)
  eat(avenger, 7, settler)
  slay(avenger, helga)
  expect(winners(), nil)
  slay(avenger, bolgin)
  expect(winners(), { "beast1", "hunter1" })
end)

test("the mode animals begins with the revenge, which lasts 4 days", function()
  begin "animals"
  expect(game.order, { "Herd", "Herd" })
  nightfall(3)
  expect(winners(), nil)
  nightfall(4)
  expect(winners(), {})
end)

test("in the mode sides, the hunters add up their sheep and win together", function()
  local _, helga, krim = start { "Helga", "Krim", players = 3, options = { mode = "sides", beasts = 1 } }
  eat(helga, 5, sheep)
  eat(krim, 4, sheep)
  expect(winners(), nil)
  eat(krim, 1, sheep)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("in a race, each hunter counts only their own sheep", function()
  local _, helga, krim = start { "Helga", "Krim", players = 3, options = { beasts = 1 } }
  eat(helga, 5, sheep)
  eat(krim, 5, sheep)
  expect(winners(), nil)
end)

test("night 1 gives nothing for no sheep, or for two", function()
  for _, count in ipairs { 0, 2 } do
    local bolgin, helga = begin()
    eat(bolgin, count, sheep)
    night(1)
    expect({ options(), helga.wounds }, { {}, 0 })
  end
end)

test("night 2 rewards a Beast for a bear with a boar, and not for a bear alone", function()
  local bolgin = begin()
  eat(bolgin, 1, bear)
  night(2)
  expect(options(), {})
  eat(bolgin, 1, boar)
  night(2)
  expect(asked(), "Bolgin")
end)

test("a coop that misses every goal turns into the revenge", function()
  local bolgin = begin "coop"
  eat(bolgin, 9, sheep)
  nightfall(4)
  expect({ winners() == nil, game.order }, { true, { "Herd", "Herd" } })
end)

test("on an animal's card, “hunter” means the animals", function()
  local _, helga = begin "animals"
  local herd, avenger = game.order[1], piece_on(7, bear)
  local lamb = spawn(sheep, 7)
  put(helga, 7)
  deal(herd, "Bolster")
  take_turn(herd, avenger, "play-bolster", "hunter", "draw", "draw")
  expect({ avenger.grudges, lamb.grudges, helga.grudges, #hand_of(herd, item_card) }, { 4, 1, 0, 2 })
end)

test("an animal can play the cards that summon or buy an upgrade", function()
  for _, name in ipairs { "Blade of Valh", "Evolve", "Strange Summons", "Unbending Will", "Roam", "Outpost" } do
    begin "animals"
    deal(game.order[1], name)
    take_turn(game.order[1], piece_on(7, bear), 1)
    decline_the_rest()
    expect(has_card(game.order[1], name), false)
  end
end)

test("with 4 players, a Beast drafts 4 action cards and a hunter 3, as in the base game", function()
  for _, beasts in ipairs { 1, 2, 3 } do
    start { players = 4, options = { beasts = beasts, mode = "sides" } }
    run_step "Dawn"
    decline_the_rest()
    expect({ #hand_of(game.order[beasts], action_card), #hand_of(game.order[4], action_card) }, { 4, 3 })
  end
end)

test("a hunter who jumps by a card can bring animals along, and one who is pulled cannot", function()
  local bolgin, helga = begin()
  put(helga, 2)
  grant(helga, effect("pass", function(me) give(me, jump_to(71), { name = "Hunter's Passage" }) end), "sheep", 1)
  expect({ #pieces_on(71, sheep), #hand_of(helga) }, { 1, 2 })
  put(bolgin, 41)
  plays(bolgin, "Beastly Tongue", helga)
  expect({ helga.at.number, #pieces_on(71, sheep), options() }, { 41, 1, {} })
end)

test("a hunter can bring along the animals that are met on the way", function()
  local _, helga = begin()
  put(helga, 1)
  grant(helga, move(2), "east", "north", "sheep", 1)
  expect({ helga.at.number, #pieces_on(3, sheep) }, { 3, 1 })
end)

test("players who are together keep their usual targets", function()
  local bolgin, helga = begin "coop"
  put(bolgin, 3)
  put(helga, 3)
  grant(bolgin, attack(), "spend-0")
  grant(helga, attack(), "spend-0")
  expect({ bolgin.wounds, helga.wounds }, { 1, 1 })
end)

test("the animals play the abilities of their player's figure, and get them back at night", function()
  local bolgin, helga = begin "animals"
  local herd, avenger = game.order[2], piece_on(7, bear)
  put(bolgin, 7)
  expect(
    { hand_of(herd), #hand_of(game.order[1], ability_card), hand_of(helga) },
    { { "Hunt", "Seer", "Track" }, 4, {} }
  )
  take_turn(herd, avenger, "play-hunt", bolgin)
  end_turn()
  expect({ bolgin.wounds, has_card(herd, "Hunt") }, { 3, false })
  run_step "Reset"
  expect(has_card(herd, "Hunt"), true)
end)

test("a player whose Beast died has its abilities in the revenge", function()
  local bolgin, helga = begin()
  slay(helga, bolgin)
  nightfall(4)
  expect(#hand_of(game.order[1], ability_card), 4)
end)

test("an animal kills with Feed, and gets no banshee", function()
  start { "Bolgin", "Mara", players = 2, options = { mode = "animals", beasts = 2 } }
  local avenger, victim = spawn(bear, 5), spawn(farmer, 5)
  take_turn(game.order[2], avenger, "play-feed")
  expect(asked(), avenger)
  choose(victim)
  decline_the_rest()
  expect({ victim.dead, #summons:all() }, { true, 0 })
end)

test("an animal can set a trap", function()
  begin "animals"
  deal(game.order[1], "Fire Trap")
  take_turn(game.order[1], piece_on(7, bear), "play-fire-trap", "barum", "forest")
  expect(#game.traps, 1)
end)

test("an animal's Hunter's Rest heals the animals, and no hunter", function()
  local _, helga = begin "animals"
  local avenger = piece_on(7, bear)
  put(helga, 7)
  helga.wounds, avenger.wounds = 1, 1
  deal(game.order[1], "Hunter's Rest")
  take_turn(game.order[1], avenger, "play-hunter")
  expect({ avenger.wounds, helga.wounds }, { 0, 1 })
end)

test("with revenge_days at 0, the revenge has no last night", function()
  start { "Helga", players = 2, options = { mode = "animals", revenge_days = 0 } }
  nightfall(4)
  expect(winners(), nil)
end)

test("one player's animal can remove the trap of another's", function()
  begin()
  nightfall(4)
  local avenger = piece_on(7, bear)
  deal(game.order[1], "Fire Trap")
  deal(game.order[2], "Abrupt Decay")
  take_turn(game.order[1], avenger, "play-fire-trap", "barum", "forest")
  take_turn(game.order[2], avenger, "play-abrupt-decay", "yes", "barum", "forest")
  expect(#game.traps, 0)
end)
