testing "beast/82"

local function begin() return start { "Bolgin", "Helga", "Assar", players = 3 } end

test("each hunter starts with a free upgrade that costs 2 or less", function()
  local bolgin, helga = begin()
  expect({ bolgin.grudges, #hand_of(bolgin, talent_card) }, { 2, 1 })
  game.phase = "setup"
  run_step "Train the hunters"
  expect({ offered "ancient-bond", offered "soothsayer" }, { true, false })
  choose("ancient-bond", "skip")
  expect({ helga.upgrades, helga.grudges }, { { "Ancient Bond" }, 1 })
end)

test("Bolgin wins with 2 dead settlers, and the hunters by her death or on night 4", function()
  local bolgin = begin()
  slay(bolgin, piece_on(17, settler))
  expect(winners(), nil)
  slay(bolgin, piece_on(35, settler))
  expect(winners(), { "beast" })
  local again, helga = begin()
  slay(helga, again)
  expect(#winners(), 2)
  begin()
  night(4)
  expect(#winners(), 2)
end)

test("a hunter can discard a card to move a nearby animal or settler, once in each turn", function()
  local bolgin, helga = begin()
  take_turn(helga, "herd", "seer", piece_on(2, sheep), "north")
  expect(
    { #pieces_on(3, sheep), has_card(helga, "Seer"), offered "herd", offered "play-track" },
    { 1, false, false, true }
  )
  choose "pass"
  take_turn(helga, "herd", "hunt", piece_on(1, farmer), "east", "pass")
  expect(#pieces_on(2, farmer), 1)
  take_turn(bolgin)
  expect(offered "herd", false)
end)

test("a turn with Herd is no pass", function()
  local _, helga = begin()
  game.passes = 3
  take_turn(helga, "herd", "seer", piece_on(2, sheep), "north", "pass")
  expect(game.passes, 0)
end)

test("a hunter can Herd after fleeing, unless they have done so in that turn", function()
  local _, helga = begin()
  take_turn(helga, "flee", "seer", "east", "herd", "hunt", piece_on(2, sheep), "north")
  expect({ #pieces_on(3, sheep), options() }, { 1, {} })
  deal(helga, "Rush", "Haste")
  take_turn(helga, "herd", "track", piece_on(3, sheep), "south", "flee", "rush", "north")
  expect({ helga.at, options() }, { 3, {} })
end)

test("night 1 asks nothing of Bolgin, and a wound of the hunters", function()
  local bolgin, helga = begin()
  night(1)
  expect({ bolgin.powers, bolgin.grudges, helga.grudges }, { 1, 4, 1 })
  wound(helga, bolgin, 1)
  night(1, "draw", "draw")
  expect(helga.grudges, 2)
end)

test("night 2 asks nothing of Bolgin, and of the hunters that every settler is at home", function()
  local bolgin, helga = begin()
  night(2, "gain", helga)
  expect({ #hand_of(bolgin, talent_card), helga.grudges, #watchtower:all(), options() }, { 2, 2, 1, {} })
  bolgin, helga = begin()
  put(piece_on(1, farmer), 2)
  night(2, "gain")
  expect({ helga.grudges, #hand_of(bolgin, talent_card) }, { 1, 2 })
end)

test("night 3 goes by where the settler died", function()
  local bolgin = begin()
  put(piece_on(35, noble), 22)
  slay(bolgin, piece_on(22, noble))
  night(3, "skip", "farmer")
  expect({ bolgin.powers, #farmer:all() }, { 1, 0 })
  bolgin = begin()
  put(piece_on(17, noble), 3)
  slay(bolgin, piece_on(3, noble))
  night(3, "skip")
  expect(options(), {})
end)

test("a boar does not meet Bolgin's night 3", function()
  local bolgin = begin()
  slay(bolgin, piece_on(11, boar))
  night(3, "skip")
  expect({ bolgin.powers, options() }, { 0, {} })
end)
