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

test("night 1 needs 2 sheep or a boar, or a wound", function()
  local bolgin, helga = begin()
  slay(bolgin, piece_on(2, sheep))
  night(1)
  expect({ bolgin.powers, helga.grudges }, { 0, 1 })
  slay(bolgin, piece_on(5, sheep))
  wound(helga, bolgin, 1)
  night(1, "draw", "draw")
  expect({ bolgin.powers, bolgin.grudges, helga.grudges }, { 1, 6, 2 })
end)

test("night 2 needs every settler at home", function()
  local bolgin, helga = begin()
  night(2, helga)
  expect({ helga.grudges, #watchtower:all(), options() }, { 2, 1, {} })
  put(piece_on(1, farmer), 2)
  slay(bolgin, piece_on(11, boar))
  night(2, "gain")
  expect({ helga.grudges, #hand_of(bolgin, talent_card) }, { 2, 2 })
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

test("a boar alone meets night 1, a settler alone night 2, and only a settler night 3", function()
  local bolgin = begin()
  slay(bolgin, piece_on(11, boar))
  night(1)
  night(3, "skip")
  expect({ bolgin.powers, options() }, { 1, {} })
  bolgin = begin()
  slay(bolgin, piece_on(17, noble))
  night(2, "gain")
  expect({ #hand_of(bolgin, talent_card), options() }, { 2, {} })
end)
