testing "beast/113"

---The Beast stands revealed on the centre, with nothing on its track.
local function begin(name)
  local helga, assar, quarry = start { "Helga", "Assar", name or "Fangrir", players = 2 }
  game["counter cards on the track"] = 0
  put(helga, 22)
  put(assar, 22)
  return quarry, helga, assar
end

local function hidden(name)
  local quarry, helga = begin(name)
  run_step "Opening moves"
  return quarry, helga
end

---Makes these the next cards of the track.
local function next_cards(...)
  local cards = {}
  for _, card in ipairs { ... } do
    table.insert(cards, 1, card)
  end
  game.movement_cards, game["counter cards on the track"] = cards, #cards
end

---The deck holds only this card.
local function deck_of(card, count)
  local cards = {}
  for nth = 1, count do
    cards[nth] = card
  end
  game["bag movement deck"] = cards
end

local function beasts_turn(card, ...)
  deck_of(card, 2)
  run_step "The Beast's turn"
  choose(...)
end

test("each hunter has a grudge and an item, and 7 cards lie on the track", function()
  for players, count in ipairs { 2, 2, 3 } do
    local first = start { players = players }
    expect({ #hunter:all(), first.grudges, #hand_of(first, item_card) }, { count, 1, 1 })
    expect(game["counter cards on the track"], 7)
  end
end)

test("the draft gives each hunter as many action cards as usual", function()
  for players, count in ipairs { 4, 4, 3 } do
    new_game { players = players }
    play_until "Day"
    decline_the_rest()
    for _, it in ipairs(hunter:all()) do
      expect(#hand_of(it, action_card), count)
    end
  end
end)

test("a Hexing Trap takes no cards from the Beast, whose hand could then bar a pass", function()
  local fangrir, helga = hidden()
  deal(fangrir, "Dash", "Rush")
  plays(helga, "Hexing Trap", "barum", "forest")
  next_cards()
  grant(fangrir, reveal())
  expect({ cards_in "item discards", fangrir.hand.size }, { { "Hexing Trap" }, 6 })
end)

test("the centre and then each newest trail turn up a card, and only the last can be searched", function()
  local fangrir, helga = hidden()
  next_cards("north", "east")
  grant(helga, jump_to(14))
  expect(#pieces_on(38, trail), 1)
  put(helga, 38)
  grant(helga, search())
  expect(fangrir.hidden, true)
  put(helga, 14)
  grant(helga, jump_to(38))
  grant(helga, search())
  expect({ #pieces_on(37, trail), fangrir.hidden }, { 1, true })
  grant(helga, jump_to(37))
  grant(helga, search())
  expect({ fangrir.hidden, fangrir.at }, { false, place(37) })
end)

test("a missing road feeds the Beast, summons towards a settler, and turns up another card", function()
  local fangrir, helga = hidden()
  next_cards("east", "south", "south", "west")
  spawn(boar, 13)
  spawn(farmer, 15)
  grant(helga, jump_to(14))
  grant(helga, jump_to(13))
  expect({ #pieces_on(13, boar), game["counter health on the Beast's board"], #pieces_on(14, wolf) }, { 0, 2, 2 })
  expect(fangrir.at, place(14))
end)

test("with all summons out, the furthest from a settler moves", function()
  local mara, helga = hidden "Mara"
  spawn(banshee, 1, mara)
  local far = spawn(banshee, 22, mara)
  spawn(farmer, 38)
  next_cards "stay"
  grant(helga, jump_to(14))
  expect({ far.at, #summons:all() }, { place(38), 2 })
end)

test("Seer turns up the last card of the track", function()
  local _, helga = hidden()
  deck_of("west", 1)
  plays(helga, "Seer", "yes")
  expect(game.movement_cards, { "west" })
end)

test("north attacks the weakest person, and draws again", function()
  local _, helga, assar = begin()
  put(helga, 14)
  put(assar, 14)
  spawn(sheep, 14)
  helga.grudges, assar.grudges, helga.wounds = 0, 0, 2
  beasts_turn "north"
  expect({ helga.dead, assar.wounds, #pieces_on(14, sheep), winners()[1] }, { true, 0, 1, "beast" })
end)

test("south takes 2 steps towards a settler, and attacks", function()
  local fangrir, helga, assar = begin()
  helga.grudges, assar.grudges = 0, 0
  put(fangrir, 38)
  beasts_turn "south"
  expect({ fangrir.at, #pieces_on(1, settler) }, { place(1), 0 })
end)

test("east attacks, or else steps", function()
  local fangrir = begin()
  put(fangrir, 29)
  local pup = spawn(wolf, 38, fangrir)
  beasts_turn "east"
  expect({ #pieces_on(29, sheep), fangrir.at, pup.at }, { 0, place(1), place(1) })
end)

test("west has a wolf charge a settler, and the Beast step", function()
  local fangrir = begin()
  put(fangrir, 38)
  spawn(wolf, 29, fangrir)
  beasts_turn("west", place(2))
  expect({ #pieces_on(29, sheep), #pieces_on(1, settler), #pieces_on(2, wolf), fangrir.at }, { 1, 0, 1, place(30) })
end)

---West, and then an escape to the east.
local function west(...)
  game["bag movement deck"] = { "west", "stay", "east" }
  next_roll(1, 1)
  run_step "The Beast's turn"
  choose(...)
end

test("west: Haunt goes for the weakest of the nearest, be it a settler", function()
  local esmeria, helga = begin "Esmeria"
  put(esmeria, 1)
  put(helga, 30)
  local it = spawn(changeling, 29, esmeria)
  west()
  expect({ it.at, place(1).token, place(30).token }, { place(1), "caves", false })
end)

test("west: the hunters break a tie for Haunt", function()
  local esmeria, helga, assar = begin "Esmeria"
  put(esmeria, 1)
  put(helga, 21)
  put(assar, 23)
  assar.wounds = 1
  local it = spawn(changeling, 22, esmeria)
  west(place(23))
  expect(it.at, place(23))
end)

test("west: a wolf leaves animals alone, where it starts and where it ends", function()
  local fangrir = begin()
  put(fangrir, 1)
  local it = spawn(wolf, 25, fangrir)
  spawn(sheep, 24)
  spawn(farmer, 23)
  west()
  expect({ it.at, #pieces_on(25, sheep), #pieces_on(24, sheep) }, { place(24), 1, 2 })
  local lone = begin()
  put(lone, 1)
  it = spawn(wolf, 25, lone)
  spawn(farmer, 23)
  west()
  expect({ it.at, #pieces_on(25, sheep), #pieces_on(24, sheep) }, { place(24), 1, 1 })
end)

test("west: a basilisk hits the weakest nearby, a polyp bursts on a settler, and a banshee lures", function()
  local raaga, helga = begin "Raaga"
  put(raaga, 1)
  put(helga, 29)
  spawn(basilisk, 29, raaga)
  west()
  expect({ piece_on(1, settler).wounds, helga.wounds }, { 1, 0 })
  local bolgin = begin "Bolgin"
  put(bolgin, 1)
  spawn(polyp, 29, bolgin)
  west()
  expect({ piece_on(1, settler).wounds, #summons:all() }, { 1, 0 })
  local mara = begin "Mara"
  put(mara, 29)
  spawn(banshee, 29, mara)
  west()
  expect(#pieces_on(29, settler), 1)
end)

test("west: a warhog pushes towards the nearest settler, and carries it", function()
  local hogbad = begin "Hogbad"
  put(hogbad, 17)
  local it = spawn(warhog, 27, hogbad)
  west()
  expect({ it.at, #pieces_on(2, settler) }, { place(2), 1 })
end)

test("No Movement is an escape, with a trail and 6 cards", function()
  local fangrir = begin()
  beasts_turn "stay"
  expect({ fangrir.hidden, #trail:all(), game["counter cards on the track"] }, { true, 1, 6 })
end)

test("the third settler, a zone's last sheep and night 5 lose, and the Beast's death wins", function()
  local fangrir = begin()
  slay(fangrir, piece_on(1, settler))
  slay(fangrir, piece_on(17, settler))
  expect(winners(), nil)
  slay(fangrir, piece_on(35, settler))
  expect(winners(), { "beast" })
  fangrir = begin()
  for _, it in ipairs(sheep:at("Barum"):all()) do
    expect(winners(), nil)
    slay(fangrir, it)
  end
  expect(winners(), { "beast" })
  begin()
  night(5)
  expect(winners(), { "beast" })
  local prey, helga = begin()
  slay(helga, prey)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("a day without a trail loses, and one with a trail does not", function()
  hidden()
  run_step "Day"
  choose("pass", "pass")
  expect(winners(), { "beast" })
  local _, helga = hidden()
  next_cards("north", "north")
  grant(helga, jump_to(14))
  run_step "Day"
  choose("pass", "pass")
  expect(winners(), nil)
end)

test("night 1: damage pays the hunters, and the Beast heals 1 for each 2 health", function()
  local fangrir, helga = begin()
  game["counter health on the Beast's board"] = 3
  wound(helga, fangrir, 2)
  night(1)
  expect({ fangrir.wounds, helga.grudges, game["counter health on the Beast's board"] }, { 1, 2, 3 })
end)

test("night 2: a revealed Beast has a turn unless it took 2 damage, and one hunter is paid", function()
  for amount, ends_on in ipairs { 1, 38 } do
    local fangrir, helga = hidden()
    game.round = 2
    next_cards "north"
    grant(helga, jump_to(14))
    put(helga, 38)
    grant(helga, search())
    wound(helga, fangrir, amount)
    deck_of("west", 2)
    night(2, helga, "gain-3")
    expect({ fangrir.at, helga.grudges }, { place(ends_on), 4 })
  end
end)

test("nights 3 and 4: a Beast that stayed hidden comes out for 2 turns", function()
  for _, number in ipairs { 3, 4 } do
    local fangrir, helga = hidden()
    next_cards("north", "north")
    deck_of("west", 5)
    night(number)
    decline_the_rest()
    expect({ fangrir.hidden, fangrir.at, #game["bag movement deck"] }, { false, place(1), 1 })
    expect(helga.grudges, number == 3 and 3 or 1)
  end
end)

test("night 4 pays once one hunter has taken 3 damage", function()
  local fangrir, _, assar = begin()
  wound(fangrir, assar, 3)
  deck_of("west", 4)
  night(4)
  decline_the_rest()
  expect({ assar.grudges, assar.powers }, { 3, 1 })
end)

test("yesterday's reveal does not count on night 3, but 2 damage on any day keeps the Beast hidden", function()
  for amount, stays_hidden in ipairs { false, true } do
    local fangrir, helga = hidden()
    game.round = 2
    grant(fangrir, reveal())
    wound(helga, fangrir, amount)
    run_step "Opening moves"
    next_cards "north"
    deck_of("west", 4)
    night(3)
    decline_the_rest()
    expect(fangrir.hidden, stays_hidden)
  end
end)

test("the hunters miss each reward by one", function()
  local fangrir, helga, assar = begin()
  deck_of("west", 8)
  night(1)
  local pup = spawn(wolf, 8, fangrir)
  night(2)
  expect(asked(), nil)
  slay(helga, pup)
  slay(fangrir, piece_on(17, settler))
  slay(fangrir, piece_on(35, settler))
  wound(fangrir, helga, 2)
  wound(fangrir, assar, 2)
  for number = 3, 4 do
    night(number)
    decline_the_rest()
  end
  expect({ helga.grudges, helga.powers, winners() }, { 1, 0 })
end)

test("a reveal on day 1 earns the Beast night 2's reward, and what healed it on night 1 heals it again", function()
  local fangrir, helga = hidden()
  game["counter health on the Beast's board"] = 2
  grant(fangrir, reveal())
  wound(helga, fangrir, 3)
  night(1)
  expect(fangrir.wounds, 2)
  night(2)
  expect(fangrir.wounds, 1)
end)

test("an escape with no road counts as No Movement: the Beast feeds and summons, and the next card follows", function()
  local fangrir = begin()
  put(fangrir, 9)
  game["bag movement deck"] = { "stay", "stay", "stay", "east", "north" }
  next_roll(1, 1, 1, 1)
  run_step "The Beast's turn"
  decline_the_rest()
  expect({ #pieces_on(9, sheep), #summons:all(), fangrir.at, fangrir.hidden }, { 0, 1, place(8), true })
  expect(game["counter cards on the track"], 5)
end)
