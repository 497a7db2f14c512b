testing "beast/17"

local function begin()
  local me, helga, assar, iona = start { "Fangrir", "Helga", "Assar", "Iona" }
  put(assar, 19)
  put(iona, 20)
  put(helga, 21)
  return me, helga, assar, iona
end

local function turn(me, cards, ...)
  game.movement_cards = cards
  take_turn(me, ...)
end

---One hunter's turn, with these cards.
local function chase(who, cards)
  game.movement_cards = cards
  run_step("The hunters' turns", { who })
end

local function named(where, name)
  for _, it in ipairs(pieces_on(where)) do
    if it.name == name then return it end
  end
  return nil
end

test("a hunter stands in each settlement, and the Beast goes first with 3 cards", function()
  local me = start { "Fangrir" }
  expect({ #pieces_on(1, hunter), #pieces_on(17, hunter), #pieces_on(35, hunter), #hand_of(me) }, { 1, 1, 1, 0 })
  run_step "Round"
  expect({ asked(), #game.movement_cards }, { me, 3 })
end)

test("a move costs its card, and a life for each hunter met", function()
  local me, helga, assar = begin()
  put(helga, 38)
  put(assar, 38)
  turn(me, { "north", "stay", "stay" }, "move")
  expect({ me.at, me.hidden, me.wounds, #game.movement_cards, offered "move" }, { place(38), false, 2, 2, false })
end)

test("catching and healing cost a card, and releasing needs all 3", function()
  local me = begin()
  put(me, 2)
  turn(me, { "stay", "stay", "stay" }, "catch")
  expect({ #pieces_on(2, sheep), #game.movement_cards, offered "release" }, { 0, 2, false })
  choose "pass"
  put(me, 1)
  me.wounds = 2
  turn(me, { "stay", "stay", "stay" }, "release")
  expect({ #pieces_on(1, sheep), #game.movement_cards }, { 1, 3 })
  choose "pass"
  turn(me, { "stay" }, "heal")
  expect({ me.wounds, named(1, "wound token") }, { 1 })
end)

test("a hunter plays 2 cards if both lead closer, else 1, else steps once", function()
  for ends_on, cards in pairs {
    [38] = { "south", "south", "south" },
    [29] = { "south", "north", "stay" },
  } do
    local _, helga = begin()
    put(helga, 1)
    chase(helga, cards)
    expect(helga.at, place(ends_on))
  end
  local _, helga = begin()
  put(helga, 1)
  chase(helga, { "stay", "stay", "east" })
  expect(helga.at, place(29))
end)

test("a hunter prefers a location without a hunter, and then one with an animal", function()
  local _, helga, assar = begin()
  put(helga, 37)
  spawn(sheep, 13)
  chase(helga, { "stay", "stay", "stay" })
  expect(helga.at, place(13))
  put(helga, 37)
  put(assar, 13)
  chase(helga, { "stay", "stay", "stay" })
  expect(helga.at, place(38))
end)

test("a hunter shoots on reaching or starting on the Beast, once with a power, and 4 wounds lose", function()
  local me, helga = begin()
  put(me, 8)
  put(helga, 6)
  chase(helga, { "east", "south", "stay" })
  expect({ me.wounds, helga.powers }, { 2, 0 })
  chase(helga, {})
  expect({ me.wounds, winners() }, { 3 })
  chase(helga, {})
  expect(winners(), { "hunters" })
end)

test("the one decoy draws the hunters, and only one with a card left removes it", function()
  local me, helga = begin()
  put(me, 3)
  turn(me, { "stay" }, "decoy")
  expect({ me.grudges, offered "decoy" }, { 2, false })
  put(me, 30)
  put(helga, 2)
  chase(helga, { "south", "stay", "stay" })
  expect({ helga.at, named(3, "decoy") ~= nil }, { place(3), true })
  chase(helga, {})
  expect({ helga.at, named(3, "decoy") }, { place(3) })
end)

test("2 animals left win 1 star, 1 wins 2 and none 3, but 3 win nothing", function()
  for stars, answers in ipairs { { "yes" }, { "no", "catch", "yes" }, { "no", "catch", "no", "catch" } } do
    local me = begin()
    clear_the_map()
    for _ = 1, 4 do
      spawn(sheep, 14)
    end
    turn(me, { "stay", "stay", "stay", "stay" }, "catch")
    expect(offered "yes", false)
    choose("catch", table.unpack(answers))
    expect({ winners()[1], was_told(me, stars .. " star") }, { "beast", true })
  end
end)

test("with nothing else to go by, cards are drawn until one shows a hunter's direction", function()
  for card, ends_on in pairs { south = 13, west = 38 } do
    local _, helga = begin()
    put(helga, 37)
    game["bag movement deck"] = { "north", card }
    next_roll(1)
    chase(helga, { "stay", "stay", "stay" })
    expect({ helga.at, #game["bag movement deck"] }, { place(ends_on), 0 })
  end
end)

test("the player chooses which hunter goes next", function()
  local me, helga, assar = begin()
  put(assar, 14)
  run_step "The hunters' turns"
  choose(assar)
  expect({ me.wounds, helga.at, asked() }, { 1, place(21), me })
end)

test("a hunter who starts on the Beast has drawn 3 cards too", function()
  local me, helga = begin()
  put(helga, 14)
  chase(helga, {})
  expect({ me.wounds, #game["bag movement deck"] }, { 1, 45 })
end)
