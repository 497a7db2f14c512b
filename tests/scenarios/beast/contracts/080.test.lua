testing "beast/80"

local function begin() return start { players = 4, "Fangrir", "Bolgin", "Helga", "Assar" } end

test("the hunters share 4 items, and the Beasts start on their habitats in different zones", function()
  new_game { players = 4, options = { beast1 = "Fangrir", beast2 = "Bolgin", hunter1 = "Helga", hunter2 = "Assar" } }
  play_until "Round"
  for _ = 1, 4 do
    choose("assar")
    if not offered "assar" and asked().name == "Assar" then choose(1) end
  end
  expect({ offered "at-4", offered "at-2" }, { false, true })
  choose(place(2))
  expect({ offered "at-4", offered "at-87", offered "at-10" }, { false, false, true })
  choose(place(10))
  expect({ #options() > 0, offered "draw" }, { true, false })
  decline_the_rest()
  local fangrir, _, helga, assar = table.unpack(game.order)
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card), #cards_in "talent market" }, { 1, 1, 3 })
  expect({ helga.grudges, #hand_of(helga, item_card), #hand_of(assar, item_card) }, { 2, 0, 4 })
end)

test("a hunter is not told what another draws", function()
  local _, _, helga, assar = begin()
  stack "Grapeshot"
  grant(helga, random_items(1))
  expect({ was_told(helga, "It is Grapeshot"), was_told(assar, "It is Grapeshot") }, { true, false })
end)

test("a hunter is not told which unused action card another takes, but is told of a trap", function()
  local _, _, helga, assar = begin()
  lay("unused action cards", "Rush", "Dash")
  plays(helga, "Animate", "rush")
  grant(helga, draw_unused_action)
  for _, words in ipairs { "It is Rush", "It is Dash", "The unused action cards are" } do
    expect({ was_told(helga, words), was_told(assar, words) }, { true, false })
  end
  plays(helga, "Fire Trap", "barum", "swamp")
  expect(was_told(assar, "It is Fire Trap"), true)
end)

test("the drafts deal 3 cards each, and the hunters 2 with 6 players; a Beast gets 1 more with 4", function()
  for players, cards in pairs { [4] = { 4, 4, 3 }, [5] = { 3, 3, 3 }, [6] = { 3, 3, 2 } } do
    local one, other, tracker = start { players = players }
    run_step "Dawn"
    decline_the_rest()
    expect({ #hand_of(one, action_card), #hand_of(other, action_card), #hand_of(tracker, action_card) }, cards)
  end
end)

test("Beasts and hunters have one extra step, and summons none", function()
  local fangrir, _, helga = begin()
  put(fangrir, 87)
  put(helga, 87)
  plays(fangrir, "Lurk", "north", "north")
  plays(helga, "Rush", "west", "west", "west")
  expect({ fangrir.at.number, helga.at.number, #pieces_on(37, trail), asked() }, { 37, 84, 0 })
  grant(spawn(wolf, 87, fangrir), move(1), "north")
  expect(asked(), nil)
end)

test("a dead Beast returns on its habitat with 2 steps, and the hunters need both dead at once", function()
  local fangrir, bolgin, helga = begin()
  slay(helga, fangrir)
  run_step "After the draft"
  expect(offered "at-4", false)
  choose(place(2), "north", "east")
  expect({ fangrir.at.number, fangrir.wounds, fangrir.dead }, { 4, 0, false })
  slay(helga, bolgin)
  expect(winners(), nil)
  put(fangrir, 4)
  slay(helga, fangrir)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("a Beast needs its rival and every settler dead", function()
  local fangrir, bolgin = begin()
  slay(fangrir, bolgin)
  for _, it in ipairs(settler:all()) do
    expect(winners(), nil)
    slay(fangrir, it)
  end
  expect(winners(), { "beast1" })
  fangrir = begin()
  for _, it in ipairs(settler:all()) do
    slay(fangrir, it)
  end
  expect(winners(), nil)
  night(3)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("night 1 counts only a Beast's own deeds, and only the hunters' damage", function()
  local fangrir, bolgin, helga = begin()
  wound(fangrir, bolgin, 1)
  slay(spawn(polyp, 3, bolgin), piece_on(1, farmer))
  night(1)
  expect({ fangrir.grudges, bolgin.grudges, helga.grudges }, { 3, 1, 2 })
  slay(bolgin, piece_on(75, farmer))
  wound(helga, bolgin, 1)
  night(1)
  expect({ bolgin.grudges, helga.grudges, helga.powers }, { 4, 4, 1 })
end)

test("a noble is no villager", function()
  local fangrir = begin()
  slay(fangrir, piece_on(71, noble))
  night(1)
  expect(fangrir.grudges, 2)
end)

test("night 2 needs only 2 settlers left, and a Beast's death", function()
  local fangrir, bolgin, helga = begin()
  for _ = 1, 4 do
    slay(fangrir, settler:all()[1])
  end
  helga.wounds = 1
  night(2)
  expect({ fangrir.powers, helga.powers }, { 0, 0 })
  slay(fangrir, settler:all()[1])
  slay(fangrir, bolgin)
  night(2, "draw")
  expect(
    { fangrir.powers, #hand_of(fangrir, talent_card), helga.powers, helga.grudges, helga.wounds },
    { 1, 2, 1, 3, 0 }
  )
end)

test("fleeing plays no card, and so has no extra step", function()
  local _, _, helga = begin()
  put(helga, 87)
  take_turn(helga, "flee", 1, "west")
  expect(options(), {})
end)

test("the opening move is the usual 2 steps", function()
  local fangrir = begin()
  put(fangrir, 87)
  run_step("Make the opening move", fangrir)
  choose("north", "north")
  expect(options(), {})
end)

test("a card's extra step is for the figure that plays it", function()
  local _, _, helga, assar = begin()
  put(helga, 3)
  put(assar, 3)
  plays(helga, "Incite", "east", "east", "east")
  expect({ helga.at.number, assar.at.number, options() }, { 5, 4, {} })
end)

test("a card with two moves has one extra step, after either", function()
  for _, answers in ipairs { { "east", "east", "no", "east" }, { "east", "skip", "no", "east", "east" } } do
    local esmeria = start { players = 4, "Esmeria", "Bolgin", "Helga", "Assar" }
    put(esmeria, 2)
    plays(esmeria, "Stalk", table.unpack(answers))
    expect({ esmeria.at.number, options() }, { 42, {} })
  end
end)
