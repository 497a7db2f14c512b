testing "beast/116"

---All stand revealed on the centre, and Raaga goes first.
local function begin(players)
  local raaga, fangrir, esmeria = start { players = players or 3 }
  game.order = { raaga, fangrir, esmeria }
  return raaga, fangrir, esmeria
end

local function count_on(where, which) return #pieces_on(where, which) end

local function evening()
  end_turn()
  game.passes = #game.order
  run_step("Next player", 0)
end

local function raze(by)
  grant(by, remove_every(watchtower))
  grant(by, transform(settlement))
end

local function whole_night(number)
  end_turn()
  game.round = number
  run_step "Night"
end

local function first_on_day_2()
  game.round = 1
  run_step "Dawn"
  decline_the_rest()
  return game.order
end

-- Setup

test("the seats get Raaga, Fangrir and Esmeria, each with a grudge and two abilities", function()
  local raaga, fangrir, esmeria = begin()
  expect({ raaga.seat, fangrir.seat, esmeria.seat }, { "beast1", "beast2", "beast3" })
  expect({ raaga, fangrir, esmeria, #hunter:all() }, { "Raaga", "Fangrir", "Esmeria", 0 })
  expect({ raaga.grudges, fangrir.grudges, esmeria.grudges }, { 1, 1, 1 })
  expect(hand_of(raaga), { "Hydra", "Slither" })
  expect(hand_of(fangrir), { "Gather the Pack", "Prey Upon" })
  expect(hand_of(esmeria), { "Murder", "Summon Changeling" })
  expect({ start { players = 2 } }, { "Raaga", "Fangrir" })
  expect({ start { players = 2, options = { beast2 = "Raaga" } } }, { "Fangrir", "Raaga" })
end)

test("each Beast's own numbers say 3 health and 2 summons", function()
  for _, it in ipairs { begin() } do
    expect({ it.printed_health, it.summon_count }, { 3, 2 })
  end
end)

test("Vintervik has 2 watchtowers and the other towns 1, beside their settlers", function()
  begin()
  expect(
    { count_on(1, watchtower), count_on(35, watchtower), count_on(17, watchtower), #settler:all() },
    { 2, 1, 1, 3 }
  )
end)

test("the items, 2 action cards and 3 kinds of talent stay in the box", function()
  for seed = 1, 8 do
    start { seed = seed }
    expect({ #cards_in "action deck", #cards_in "talent deck", #cards_in "talent market" }, { 14, 18, 3 })
    expect({ #cards_in "item deck", #cards_in "item market", #cards_in "the box" }, { 0, 0, 25 + 2 + 4 })
  end
  for _, name in ipairs { "Ensnare", "Rush", "Abrupt Decay", "Disappear", "Intuition" } do
    expect(table.find(cards_in "the box", name) ~= nil, true)
  end
end)

test("a die picks the first player, and from there each takes up to 2 opening steps", function()
  new_game { players = 3 }
  play_until "Change the board"
  next_roll(2)
  play_until "Round"
  expect(asked(), "Fangrir")
  choose("east", "east")
  expect(asked(), "Esmeria")
  choose("west", "skip")
  expect(asked(), "Raaga")
  choose "skip"
  expect({ game.order[1].at, game.order[2].at, game.order[3].at, game.order[3].hidden }, { 12, 15, 14, false })
end)

-- The first player and the draft

test("the player with the least health goes first, and the seating stays", function()
  local _, _, esmeria = begin()
  esmeria.wounds = 1
  expect(first_on_day_2(), { "Esmeria", "Raaga", "Fangrir" })
end)

test("a tie for going first goes to the player outside it, or else to a die", function()
  local raaga, _, esmeria = begin()
  raaga.wounds, esmeria.wounds = 1, 1
  expect(first_on_day_2()[1], "Fangrir")
  begin()
  next_roll(3)
  expect(first_on_day_2()[1], "Esmeria")
end)

test("day 1 keeps the first player of the setup", function()
  local _, fangrir = begin()
  game.round, fangrir.wounds = 0, 1
  run_step "Dawn"
  expect(game.order[1], "Raaga")
end)

test("3 players draft 4 cards each, and 2 players 6", function()
  for players, cards in pairs { [2] = 6, [3] = 4 } do
    begin(players)
    for _, player in ipairs(first_on_day_2()) do
      expect(#hand_of(player, action_card), cards)
    end
    expect(#cards_in "unused action cards", 2)
  end
end)

-- Cards

test("the abilities need the Beast's own habitat", function()
  local raaga, fangrir, esmeria = begin()
  for _, case in ipairs { { raaga, 37, 13 }, { fangrir, 13, 15 }, { esmeria, 15, 37 } } do
    for _, name in ipairs(hand_of(case[1])) do
      put(case[1], case[2])
      expect(can_play(case[1], name), true)
      put(case[1], case[3])
      expect(can_play(case[1], name), false)
    end
  end
end)

test("the blue ability is Leap", function()
  local _, _, esmeria = begin()
  plays(esmeria, "Summon Changeling", "east")
  expect(options(), { "east", "stay" })
  choose "east"
  expect(esmeria.at, 12)
end)

test("every card that attacked summons instead, and the Beast stays hidden", function()
  for name, answers in pairs {
    Hydra = { 37 },
    Avarice = { 37 },
    Rage = { 37 },
    Charge = { "summon", 37 },
    Prowl = { "summon", 37 },
    Brutality = { "summon", 37 },
  } do
    local raaga = begin()
    hide(raaga, "east", "north")
    plays(raaga, name, table.unpack(answers))
    decline_the_rest()
    expect({ count_on(37, basilisk), count_on(37, sheep), raaga.hidden }, { 1, 1, true })
  end
end)

test("Avarice pays 1 more only if a summon kills", function()
  local raaga = begin()
  spawn(basilisk, 37, raaga)
  plays(raaga, "Avarice", "activate", "attack")
  expect(raaga.grudges, 3)
  raaga = begin()
  spawn(basilisk, 30, raaga)
  plays(raaga, "Avarice", "activate", "attack")
  expect(raaga.grudges, 1)
end)

test("fleeing moves 1 and transforms one nearby location, in either order", function()
  local raaga = begin()
  take_turn(raaga, "flee", "hydra", "move", "east")
  expect(offered "skip", false)
  choose(12)
  expect({ raaga.at, is(place(12), swamp), is(place(13), swamp), hand_of(raaga) }, { 13, true, false, { "Slither" } })
  take_turn(raaga, "flee", "transform", 13, "east")
  expect({ raaga.at, is(place(13), swamp) }, { 12, true })
end)

-- Upgrades

test("everyone is offered the same four upgrades, at Bolgin's prices", function()
  local raaga, fangrir = begin()
  raaga.grudges, fangrir.grudges = 5, 4
  run_step("Buy upgrades", raaga)
  expect(options(), { "blight", "infestation", "expand-the-marsh", "withering-maw", "skip" })
  choose("expand", "infestation", "skip")
  run_step("Buy upgrades", fangrir)
  expect({ raaga.grudges, options() }, { 2, { "blight", "infestation", "expand-the-marsh", "skip" } })
end)

test("Infestation places a summon where the red ability's first victim fell", function()
  local _, fangrir = begin()
  learn(fangrir, "Infestation")
  local first = spawn(wolf, 12, fangrir)
  spawn(wolf, 37, fangrir)
  plays(fangrir, "Prey Upon", "activate", first, "burst", "burst", "yes")
  expect({ count_on(12, wolf), #wolf:all() }, { 1, 1 })
  spawn(sheep, 12)
  plays(fangrir, "Rage", "activate", "burst")
  expect({ #wolf:all(), options() }, { 0, {} })
end)

test("Blight and Expand the Marsh transform into the buyer's own habitat", function()
  local _, fangrir, esmeria = begin()
  learn(fangrir, "Blight", "yes", "east")
  expect({ is(place(38), forest), is(place(15), forest), fangrir.at }, { true, true, 13 })
  put(esmeria, 12)
  learn(esmeria, "Expand the Marsh")
  plays(esmeria, "Summon Changeling", "yes", "skip")
  expect({ is(place(36), caves), is(place(13), caves) }, { true, true })
end)

test("Withering Maw doubles its buyer's summons' attacks, but not the Evening", function()
  local raaga, fangrir = begin()
  learn(raaga, "Withering Maw")
  local bear_7 = piece_on(7, bear)
  grant(spawn(wolf, 7, fangrir), attack())
  expect(bear_7.wounds, 1)
  grant(spawn(basilisk, 30, raaga), attack())
  grant(spawn(basilisk, 22, raaga), activate, "burst")
  expect({ count_on(30, boar), piece_on(22, bear).wounds }, { 0, 2 })
  spawn(basilisk, 11, raaga)
  evening()
  expect(piece_on(11, boar).wounds, 1)
end)

-- Movement cards and trails

test("a Beast has 3 cards of each direction and 2 of No Movement", function()
  local raaga = begin()
  put(raaga, 23)
  hide(raaga, "east", "east", "stay")
  grant(raaga, move(1))
  expect({ offered "east", offered "stay" }, { true, true })
  choose "east"
  hide(raaga, "stay", "south")
  grant(raaga, remove_every(watchtower))
  grant(raaga, move(1))
  expect({ raaga.at, options() }, { 27, { "north", "south", "west" } })
end)

test("rivals know that a row holds no fourth card of one direction", function()
  local raaga, fangrir = begin()
  put(raaga, 22)
  for _, exit in ipairs { "east", "east", "east", "south" } do
    grant(raaga, move(1), exit)
  end
  local possible = possible_places(raaga, fangrir)
  expect({ table.find(possible, place(45)) ~= nil, table.find(possible, place(26)) ~= nil }, { true, false })
end)

test("a Beast with 8 cards in its row cannot move", function()
  local raaga = begin()
  hide(raaga, "east", "west", "east", "west", "east", "west", "north")
  grant(raaga, move(2), "north")
  expect({ raaga.at, options() }, { 29, {} })
  grant(raaga, move(1))
  expect({ raaga.at, options() }, { 29, {} })
end)

test("summons and revealed Beasts uncover a rival's trails, and hidden Beasts do not", function()
  local raaga, fangrir, esmeria = begin()
  put(fangrir, 13)
  spawn(changeling, 37, esmeria)
  spawn(basilisk, 38, raaga)
  put(esmeria, 16)
  hide(esmeria, "east")
  grant(raaga, move(5), "east", "north", "west", "west", "south")
  expect({ count_on(13, trail), count_on(37, trail), count_on(38, trail), count_on(39, trail) }, { 1, 1, 0, 0 })
end)

test("a search on a trail brings the marker up to the last visit, and frees those cards", function()
  local raaga, fangrir, esmeria = begin()
  put(fangrir, 22)
  put(esmeria, 37)
  local seeker = spawn(wolf, 13, fangrir)
  grant(raaga, move(7), "east", "east", "west", "north", "south", "north", "east")
  expect({ count_on(13, trail), count_on(37, trail) }, { 3, 2 })
  grant(seeker, activate, "burst")
  expect({ raaga.hidden, raaga.last_seen, raaga.at, raaga.wounds }, { true, 13, 36, 0 })
  expect({ count_on(13, trail), count_on(37, trail), seen_by(fangrir, function() return raaga.at end) }, { 0, 1, 13 })
  grant(raaga, move(6), "east", "east", "north", "west", "west", "west")
  expect(raaga.at, 2)
end)

test("a search with no trail changes nothing", function()
  local raaga, fangrir = begin()
  hide(raaga, "east", "east")
  grant(spawn(wolf, 38, fangrir), activate, "burst")
  expect({ raaga.hidden, raaga.last_seen }, { true, 14 })
end)

-- Watchtowers

test("neither Beasts nor summons enter a watchtower's location until it falls", function()
  local raaga = begin()
  put(raaga, 16)
  grant(raaga, move(1))
  expect(offered "west", false)
  choose "stay"
  grant(spawn(basilisk, 18, raaga), move(1))
  expect(offered "east", false)
  choose "west"
  grant(raaga, transform(nearby))
  grant(raaga, move(1), "west")
  expect(raaga.at, 17)
end)

test("each transformation destroys one watchtower, and only then the settlement", function()
  local raaga = begin()
  put(raaga, 29)
  for _, expected in ipairs { { 1, true }, { 0, true }, { 0, false } } do
    grant(raaga, transform(nearby))
    expect({ count_on(1, watchtower), is(place(1), settlement) }, expected)
  end
  expect({ count_on(1, farmer), raaga.grudges }, { 1, 1 })
end)

test("settlers see the trails nearby only from a watchtower", function()
  local raaga, fangrir = begin()
  grant(raaga, move(2), "north", "north")
  expect({ count_on(29, trail), count_on(38, trail) }, { 1, 0 })
  grant(raaga, remove_every(watchtower))
  grant(fangrir, move(2), "west", "west")
  expect(count_on(16, trail), 0)
end)

-- Summons

test("a third summon replaces one of the two", function()
  local _, fangrir = begin()
  local old = spawn(wolf, 21, fangrir)
  spawn(wolf, 22, fangrir)
  grant(fangrir, summon(1), 13, old)
  expect({ #wolf:all(), count_on(13, wolf), count_on(21, wolf) }, { 2, 1, 0 })
end)

test("a summon moves up to 2", function()
  local raaga = begin()
  local it = spawn(basilisk, 13, raaga)
  grant(it, activate, "move", "north", "north")
  expect({ it.at, options() }, { 30, {} })
end)

test("a summon's attack deals 1, takes ancient powers, and its kill pays the Beast", function()
  local raaga = begin()
  local it = spawn(basilisk, 22, raaga)
  raaga.powers = 1
  grant(it, attack(), "spend-0")
  expect(piece_on(22, bear).wounds, 1)
  grant(it, attack(), "spend-1")
  expect({ count_on(22, bear), raaga.powers, raaga.grudges }, { 0, 0, 4 })
end)

test("a plain attack cannot reach a hidden Beast", function()
  local raaga, fangrir = begin()
  hide(fangrir, "east")
  grant(spawn(basilisk, 13, raaga), attack())
  expect({ fangrir.hidden, fangrir.wounds }, { true, 0 })
end)

test("the ability searches, hits every enemy and animal, and dies, with a power against one target", function()
  local raaga, fangrir, esmeria = begin()
  hide(fangrir, "east")
  put(raaga, 13)
  local it, own, other = spawn(basilisk, 13, raaga), spawn(basilisk, 13, raaga), spawn(changeling, 13, esmeria)
  local prey, man = spawn(boar, 13), spawn(noble, 13)
  raaga.powers = 1
  grant(it, activate, "burst", "spend-1")
  expect({ fangrir.hidden, fangrir.wounds, prey.wounds, man.wounds, other.dead }, { false, 2, 1, 1, true })
  expect({ it.dead, own.dead, raaga.wounds, is(place(13), forest) }, { true, false, 0, true })
end)

-- The Evening

test("in the Evening all are revealed, and summons strike, transform and die", function()
  local raaga, fangrir, esmeria = begin()
  hide(raaga, "east", "east")
  hide(fangrir, "east", "east")
  hide(esmeria, "west")
  spawn(basilisk, 12, raaga)
  run_step "Day"
  choose("pass", "pass", "pass")
  expect({ #beast:hidden():all(), fangrir.wounds, raaga.wounds, count_on(12, sheep) }, { 0, 1, 0, 0 })
  expect({ is(place(12), swamp), #summons:all(), raaga.grudges }, { true, 0, 2 })
end)

test("rival summons on one location both strike, and neither transforms it", function()
  local raaga, fangrir = begin()
  spawn(basilisk, 7, raaga)
  spawn(wolf, 7, fangrir)
  spawn(wolf, 15, fangrir)
  evening()
  expect({ piece_on(7, bear).wounds, is(place(7), caves), is(place(15), forest), #summons:all() }, { 2, true, true, 0 })
end)

-- Rewards

test("night 1 gives a summon outside the settlements for 2 sheep or a boar, and not for 1 sheep", function()
  local raaga, fangrir, esmeria = begin()
  slay(raaga, piece_on(12, sheep))
  slay(spawn(wolf, 22, fangrir), piece_on(37, sheep))
  slay(fangrir, piece_on(39, sheep))
  slay(esmeria, piece_on(30, boar))
  night(1)
  expect({ asked(), offered "at-1", offered "at-7" }, { "Fangrir", false, true })
  choose(7, 4)
  expect({ count_on(7, wolf), count_on(4, changeling), #basilisk:all(), options() }, { 1, 1, 0, {} })
end)

test("night 2 gives 2 summons to whoever killed a settler", function()
  local _, fangrir = begin()
  slay(fangrir, piece_on(1, farmer))
  night(2, 7, 4)
  expect({ count_on(7, wolf), count_on(4, wolf), #summons:all(), options() }, { 1, 1, 2, {} })
end)

test("the settlers build where the weakest player says, with 2 left on night 1 and 1 on night 2", function()
  for number, needed in ipairs { 2, 1 } do
    for _, left in ipairs { needed, needed - 1 } do
      local _, fangrir = begin()
      fangrir.wounds = 1
      clear_the_map()
      for _ = 1, left do
        spawn(farmer, 1)
      end
      whole_night(number)
      if left == needed then
        expect(asked(), "Fangrir")
        choose(13)
      end
      local built = left == needed and 1 or 0
      expect({ count_on(13, watchtower), count_on(13, farmer), #settlement:all() }, { built, built, 3 + built })
    end
  end
end)

test("building on a watchtower adds another, and a tie for the choice goes to the outsider", function()
  local raaga, fangrir = begin()
  raaga.wounds, fangrir.wounds = 1, 1
  whole_night(1)
  expect(asked(), "Esmeria")
  choose(35)
  expect({ count_on(35, watchtower), count_on(35, settler) }, { 2, 2 })
end)

-- Endings

test("3 wounds kill, and the last one alive wins", function()
  local raaga, fangrir, esmeria = begin()
  wound(fangrir, raaga, 2)
  expect(raaga.dead, false)
  wound(fangrir, raaga, 1)
  expect({ raaga.dead, winners() == nil }, { true, true })
  wound(fangrir, esmeria, 3)
  expect(winners(), { "beast2" })
end)

test("a dead player has no summons, no draft and no turns", function()
  local raaga, fangrir, esmeria = begin()
  spawn(basilisk, 13, raaga)
  esmeria.wounds = 1
  slay(fangrir, raaga)
  first_on_day_2()
  expect({ #summons:all(), #hand_of(raaga, action_card), #hand_of(fangrir, action_card) }, { 0, 0, 6 })
  run_step "Day"
  expect(asked(), "Esmeria")
  choose "pass"
  expect(asked(), "Fangrir")
end)

test("a kill in the last Evening wins before the settlers do", function()
  local raaga, fangrir = begin(2)
  game.round, fangrir.wounds = 3, 2
  spawn(basilisk, 14, raaga)
  evening()
  expect(winners(), { "beast1" })
end)

test("if the last two die in one Evening, the settlers win, or with no settlement nobody", function()
  for _, razed in ipairs { false, true } do
    local raaga, fangrir = begin(2)
    if razed then raze(raaga) end
    raaga.wounds, fangrir.wounds = 2, 2
    spawn(basilisk, 14, raaga)
    spawn(wolf, 14, fangrir)
    evening()
    expect(winners() == nil, true)
    night(1)
    expect(winners(), { not razed and "settlers" or nil })
  end
end)

test("with one settlement left on night 3, the settlers win and all players lose", function()
  local raaga, _, esmeria = begin()
  esmeria.wounds = 2
  grant(raaga, remove_every(watchtower))
  grant(raaga, transform(settlement:except "Tiveden"))
  night(2)
  expect(winners() == nil, true)
  night(3)
  expect(winners(), { "settlers" })
end)

---Plays the final night with no settlement left. Each row is a player's health, grudges held and grudges invested.
local function final(...)
  local rows = { ... }
  local players = { begin(#rows) }
  raze(players[1])
  for nth, row in ipairs(rows) do
    players[nth].grudges, players[nth].invested = row[2] or 0, row[3] or 0
    if row[1] < 3 then wound(players[1], players[nth], 3 - row[1]) end
  end
  night(3)
  return winners() or "nobody yet"
end

test("the most health wins", function() expect(final({ 1 }, { 2, 9 }, { 1 }), { "beast2" }) end)

test(
  "on 3, 3 and 1 health the player outside the tie wins",
  function() expect(final({ 3 }, { 3, 1 }, { 1, 5 }), { "beast3" }) end
)

test("a dead player does not win a tie", function() expect(final({ 3, 2 }, { 3, 1 }, { 0 }), { "beast2" }) end)

test("on equal health the fewest grudges win, counting those spent on upgrades", function()
  expect(final({ 3, 0, 3 }, { 3, 2, 0 }), { "beast2" })
  expect(final({ 2, 1 }, { 2, 1 }, { 2, 4 }), { "beast3" })
end)

test("a full tie is played on, without rewards, until a night decides it", function()
  expect(final({ 3, 1 }, { 3, 0, 1 }), "nobody yet")
  whole_night(4)
  decline_the_rest()
  expect({ winners() == nil, #settlement:all() }, { true, 0 })
  game.order[1].wounds = 1
  night(5)
  expect(winners(), { "beast2" })
end)
