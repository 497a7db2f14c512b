testing "beast/74"

local BEASTS = { "beast1", "beast2" }

local function begin() return start { "Fangrir", "Bolgin", "Helga", players = 3 } end

local function reach_the_day()
  play_until "Day"
  decline_the_rest()
end

test("against 3 Beasts the hunter has 6 grudges, 6 items and every upgrade", function()
  local fangrir, _, _, helga = start { "Fangrir", "Bolgin", "Mara", "Helga", players = 4 }
  expect({ fangrir.grudges, helga.grudges, #hand_of(helga, item_card), #helga.upgrades }, { 1, 6, 6, 4 })
end)

test("Rush joins the hunter's hand after every dawn, beyond the draft", function()
  local fangrir, bolgin, iona = start { "Fangrir", "Bolgin", "Iona", players = 3 }
  for _ = 1, 2 do
    run_step "Dawn"
    decline_the_rest()
    expect({ has_card(iona, "Rush"), #hand_of(iona, action_card) }, { true, 5 })
    expect({ #hand_of(fangrir, action_card), #hand_of(bolgin, action_card) }, { 4, 4 })
    run_step "Reset"
  end
end)

test("six Beasts draft 2 cards each", function()
  new_game { players = 7 }
  reach_the_day()
  expect(#hand_of(game.order[6], action_card), 2)
end)

test("the hunter takes no wounds", function()
  local fangrir, _, helga = begin()
  wound(fangrir, helga, 9)
  expect({ helga.wounds, helga.dead }, { 0, false })
end)

test("one blow kills a Beast, which drafts no more, and the last death wins", function()
  local fangrir, bolgin, helga = begin()
  put(bolgin, 2)
  put(helga, 2)
  plays(helga, "Hunt", bolgin)
  expect({ bolgin.dead, winners() == nil }, { true, true })
  run_step "Dawn"
  decline_the_rest()
  expect(hand_of(bolgin), {})
  slay(helga, fangrir)
  expect(winners(), { "juggernaut" })
end)

test("the Beasts win together once every settler is dead", function()
  local fangrir, bolgin = begin()
  slay(fangrir, piece_on(1, settler))
  slay(bolgin, piece_on(17, settler))
  expect(winners(), nil)
  slay(bolgin, piece_on(35, settler))
  expect(winners(), BEASTS)
end)

test("night 1 gives Wolfsbane for no dead settler, or else each Beast 2 grudges", function()
  local fangrir, bolgin, helga = begin()
  local before = #hand_of(helga, item_card)
  night(1)
  expect({ has_card(helga, "Wolfsbane"), #hand_of(helga, item_card), fangrir.grudges }, { true, before + 1, 1 })
  slay(bolgin, piece_on(1, settler))
  night(1)
  expect({ #hand_of(helga, item_card), fangrir.grudges }, { before + 1, 3 })
end)

test("night 2 gives another hunter's ability for a dead Beast", function()
  local fangrir, _, helga = begin()
  night(2)
  expect(options(), {})
  slay(helga, fangrir)
  night(2, "cleaver")
  expect(can_play(helga, "Cleaver"), true)
end)

test("night 2 lets the Beasts summon for a dead settler", function()
  local fangrir = begin()
  slay(fangrir, piece_on(1, settler))
  night(2, 13)
  expect(pieces_on(13, summons), { "wolf" })
end)

test("the hunter wins on night 3", function()
  begin()
  night(3)
  expect(winners(), { "juggernaut" })
end)

test("with 4 players, each Beast gets a fourth card as in the base game", function()
  local fangrir, _, mara, helga = start { "Fangrir", "Bolgin", "Mara", "Helga", players = 4 }
  run_step "Dawn"
  decline_the_rest()
  expect({ #hand_of(fangrir, action_card), #hand_of(mara, action_card), #hand_of(helga, action_card) }, { 4, 4, 4 })
end)
