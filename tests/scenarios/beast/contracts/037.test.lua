testing "beast/37"

local function begin()
  local bolgin, helga, assar, iona = start { "Bolgin", "Helga", "Assar", "Iona" }
  grant(bolgin, remove_every(polyp))
  return bolgin, helga, assar, iona
end

local function guests() return #pieces_on(87) - #pieces_on(87, being) end

local function flood(bolgin, ...)
  for _, where in ipairs { ... } do
    grant(bolgin, transform(where))
  end
end

local function snack(bolgin)
  slay(bolgin, piece_on(2, sheep))
  slay(bolgin, piece_on(5, sheep))
end

test("Bolgin starts with 3 grudges, and each hunter with a grudge and an item", function()
  local bolgin, helga = begin()
  expect({ bolgin.grudges, helga.grudges, #hand_of(helga, item_card) }, { 3, 1, 1 })
end)

test("Fangrir joins for 2 sheep, and each evening trades the closest sheep for a grudge", function()
  local bolgin = begin()
  slay(bolgin, piece_on(2, sheep))
  end_the_day()
  expect(guests(), 0)
  slay(bolgin, piece_on(5, sheep))
  end_the_day(piece_on(78, sheep))
  expect({ guests(), bolgin.grudges, pieces_on(78), #pieces_on(87, being) }, { 1, 6, {}, 1 })
  end_the_day(piece_on(79, sheep))
  expect({ guests(), bolgin.grudges }, { 1, 7 })
end)

test("Raaga joins for 9 swamps besides the centre, and costs a hunter a turn", function()
  local bolgin, helga = begin()
  clear_the_map()
  flood(bolgin, 88, 78)
  end_the_day()
  expect(guests(), 0)
  flood(bolgin, 68)
  end_the_day(87, "yes", helga)
  take_turn(helga)
  expect({ guests(), options() }, { 1, {} })
end)

test("Mara joins for a settler in the Pool, and draws others closer", function()
  local bolgin = begin()
  put(piece_on(71, noble), 87)
  end_the_day("move-settler", piece_on(1, farmer))
  expect({ guests(), offered "south", offered "east" }, { 1, true, false })
  choose "south"
  put(bolgin, 3)
  end_the_day("move-2-animals", piece_on(78, sheep), "north", piece_on(69, sheep), "west")
  expect({ #pieces_on(87, sheep), #pieces_on(68, sheep) }, { 1, 1 })
end)

test("Hogbad joins for 7 in the Pool, a hidden Bolgin included, and pushes a hunter", function()
  local bolgin, helga = begin()
  for _ = 1, 6 do
    spawn(boar, 87)
  end
  hide(bolgin, "north")
  end_the_day()
  expect(guests(), 0)
  hide(bolgin, "south")
  end_the_day(helga)
  -- From Vintervik the roads run twice east or south, and west by 35 to 64.
  expect({ guests(), options() }, { 1, { "east", "south", "west" } })
  choose "east"
  expect({ helga.at, options() }, { 40, {} })
end)

test("a guest cannot be attacked", function()
  local bolgin, helga = begin()
  snack(bolgin)
  end_the_day "skip"
  put(bolgin, 3)
  put(helga, 87)
  grant(helga, attack())
  expect({ guests(), options(), was_told(helga, "attacks") }, { 1, {}, false })
end)

test("at setup Bolgin summons 3 times, and may buy 2 upgrades but not a third", function()
  local bolgin = begin()
  run_step("Take the starting goods", { to = bolgin, key = "beast" })
  choose(69, 79, 66, "infestation", "unending-hunger")
  expect({ #polyp:all(), bolgin.grudges, options() }, { 3, 3, {} })
end)

test("Esmeria joins for a dead hunter, and takes action cards after one dawn", function()
  local bolgin, helga, assar, iona = begin()
  slay(bolgin, iona)
  end_the_day "yes"
  deal(helga, "Rush", "Dash")
  deal(assar, "Haste")
  run_step "After the draft"
  run_step "After the draft"
  expect({ guests(), #hand_of(bolgin, action_card), #hand_of(helga, action_card) }, { 1, 2, 1 })
end)

test("the fifth guest wins, and Bolgin orders the help", function()
  local bolgin, helga = begin()
  snack(bolgin)
  flood(bolgin, 88, 86, 68)
  put(piece_on(71, noble), 87)
  end_the_day(87, 87, 87, 87)
  expect({ options(), winners() }, { { "fangrir", "raaga", "mara", "hogbad" }, nil })
  decline_the_rest()
  slay(bolgin, helga)
  end_the_day(87)
  expect(winners(), { "beast" })
end)

test("the hunters win by Bolgin's death, or on night 3", function()
  local bolgin, helga = begin()
  slay(helga, bolgin)
  expect(#winners(), 3)
  begin()
  night(3)
  expect(#winners(), 3)
end)

test("night 1 needs a guest, or 2 dead polyps", function()
  local bolgin, helga = begin()
  slay(helga, spawn(polyp, 3, bolgin))
  night(1)
  expect(options(), {})
  slay(helga, spawn(polyp, 3, bolgin))
  snack(bolgin)
  end_the_day "skip"
  night(1, "skip", "skip")
  expect({ bolgin.grudges, helga.grudges }, { 6, 2 })
end)

test("night 2 needs 3 guests, or 2 damage", function()
  local bolgin, helga = begin()
  snack(bolgin)
  put(piece_on(71, noble), 87)
  wound(helga, bolgin, 1)
  end_the_day()
  decline_the_rest()
  night(2)
  expect({ guests(), options() }, { 2, {} })
  slay(bolgin, game.order[4])
  end_the_day()
  decline_the_rest()
  wound(helga, bolgin, 1)
  wound(bolgin, helga, 1)
  night(2, "skip", "skip", "skip", "draw", "soothsayer")
  expect({ #hand_of(bolgin, talent_card), helga.upgrades, helga.wounds }, { 1, { "Soothsayer" }, 0 })
end)

test("all requests are checked before anyone joins, so a new guest counts for Hogbad from the next evening", function()
  local bolgin = begin()
  for _ = 1, 5 do
    spawn(boar, 87)
  end
  snack(bolgin)
  end_the_day()
  decline_the_rest()
  expect(guests(), 1)
  end_the_day()
  decline_the_rest()
  expect(guests(), 2)
end)
