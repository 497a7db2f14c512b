testing "beast/66"

---Both Beasts stand revealed on the centre. The second to be chosen goes first.
local function begin(first, second) return start { first or "Fangrir", second or "Bolgin" } end

local function trails_on(where) return #pieces_on(where, trail) end

test("there are no hunters, each Beast has a grudge, and each settlement has a watchtower", function()
  local fangrir, bolgin = begin()
  expect({ #hunter:all(), fangrir.grudges, bolgin.grudges, #watchtower:all() }, { 0, 1, 1, 3 })
  expect({ #pieces_on(1, watchtower), #pieces_on(17, watchtower), #pieces_on(35, watchtower) }, { 1, 1, 1 })
end)

test("whoever chooses second goes first, and each may summon before either moves", function()
  new_game()
  play_until "Round"
  expect(seat_asked(), "beast1")
  choose "fangrir"
  expect({ seat_asked(), offered "fangrir" }, { "beast2", false })
  choose("bolgin", 37)
  expect({ #pieces_on(37, polyp), asked(), offered "skip" }, { 1, "Fangrir", true })
  choose "skip"
  expect({ asked(), offered "stay" }, { "Bolgin", true })
end)

test("the first player alternates from day to day", function()
  begin()
  game.round = 0
  for _, first in ipairs { "Bolgin", "Fangrir", "Bolgin" } do
    run_step "Dawn"
    decline_the_rest()
    run_step "Day"
    expect(asked(), first)
    choose("pass", "pass")
  end
end)

test("the draft deals 6 cards each, which are kept 2 at a time", function()
  local fangrir, bolgin = begin()
  run_step "Dawn"
  local seen = {}
  while options()[1] do
    table.insert(seen, seat_asked() .. " " .. #options())
    choose(options()[1])
  end
  expect(seen, { "beast1 6", "beast1 5", "beast2 6", "beast2 5", "beast1 4", "beast1 3", "beast2 4", "beast2 3" })
  expect({ #hand_of(fangrir, action_card), #hand_of(bolgin, action_card) }, { 6, 6 })
end)

test("each Beast has 24 movement cards of its own", function()
  local fangrir, bolgin = begin()
  for _ = 1, 23 do
    hide(fangrir, "stay")
    hide(bolgin, "stay")
  end
  grant(fangrir, move(2), "east")
  expect(options(), { "yes", "no" })
  choose "no"
  grant(bolgin, move(1), "west", "no")
  expect({ fangrir.at, bolgin.at }, { 13, 15 })
end)

test("a talent that is taken is replaced when the turn ends", function()
  local fangrir = begin()
  deal(fangrir, "Hidden Passage")
  take_turn(fangrir, "play-hidden-passage")
  choose(options()[1], "draw")
  expect(#cards_in "talent market", 2)
  end_turn()
  expect(#cards_in "talent market", 3)
end)

test("a settler on a watchtower uncovers the trails nearby, until the tower falls", function()
  for _, standing in ipairs { true, false } do
    local fangrir = begin()
    if not standing then slay(fangrir, piece_on(1, watchtower)) end
    grant(fangrir, move(2), "north", "north", "no")
    expect({ trails_on(38), trails_on(29) }, { 0, standing and 1 or 0 })
  end
end)

test("a farmer pays 3 grudges and a noble 4, but nothing if a summon kills it", function()
  local fangrir, bolgin = begin()
  slay(fangrir, piece_on(1, farmer))
  slay(bolgin, piece_on(17, noble))
  slay(spawn(wolf, 35, fangrir), piece_on(35, noble))
  expect({ fangrir.grudges, bolgin.grudges, winners() }, { 1 + 3, 1 + 4, nil })
end)

test("Dash counts the rival and its summons in your zone, and not your own side", function()
  local fangrir, bolgin = begin()
  put(fangrir, 9)
  put(bolgin, 3)
  spawn(polyp, 4, bolgin)
  spawn(polyp, 19, bolgin)
  spawn(wolf, 4, fangrir)
  plays(fangrir, "Dash", "yes", "north", "north", "west")
  expect({ fangrir.at, options() }, { 6, { "yes", "no" } })
end)

test("Dash counts a hidden rival in the zone where it truly is, and tells whether it is there", function()
  local fangrir, bolgin = begin()
  put(fangrir, 9)
  put(bolgin, 13)
  hide(bolgin, "west", "west")
  plays(fangrir, "Dash", "yes", "north")
  expect({ fangrir.at, options() }, { 8, { "yes", "no" } })
  fangrir, bolgin = begin()
  put(fangrir, 9)
  put(bolgin, 15)
  hide(bolgin, "east", "east")
  plays(fangrir, "Dash", "yes", "north", "north")
  expect({ fangrir.at, options(), bolgin.hidden }, { 7, { "yes", "no" }, true })
  expect(possible_places(bolgin, fangrir), any_place:at("Vildmark"):keep(possible_places(bolgin, fangrir)))
end)

test("Ensnare discards from the rival's hand", function()
  local fangrir, bolgin = begin()
  plays(fangrir, "Ensnare", "leap")
  expect(has_card(bolgin, "Leap"), false)
end)

test("Beastly Tongue pulls a revealed rival, and not a hidden one", function()
  local fangrir, bolgin = begin()
  put(fangrir, 13)
  plays(bolgin, "Beastly Tongue", fangrir)
  expect(fangrir.at, 14)
  hide(fangrir, "east")
  plays(bolgin, "Beastly Tongue")
  expect({ fangrir.at, options() }, { 13, {} })
end)

test("a Beast may reveal itself after a move, and otherwise the rival cannot see where it is", function()
  local fangrir, bolgin = begin()
  grant(fangrir, move(2), "east", "east", "no")
  expect({ fangrir.hidden, seen_by(bolgin, function() return fangrir.at end) }, { true, 14 })
  expect({ was_told(fangrir, "secretly"), was_told(bolgin, "Fangrir secretly") }, { true, false })
  grant(fangrir, move(1), "north", "yes")
  expect({ fangrir.hidden, seen_by(bolgin, function() return fangrir.at end) }, { false, 36 })
end)

test("a revealed Beast uncovers the rival's trails, and a hidden one does so only once it is revealed", function()
  local fangrir, bolgin = begin()
  put(bolgin, 13)
  grant(fangrir, move(2), "east", "east", "no")
  expect({ trails_on(13), trails_on(12) }, { 1, 0 })
  hide(bolgin, "east")
  grant(fangrir, move(1), "north", "no")
  expect(trails_on(12), 0)
  grant(bolgin, reveal())
  expect({ trails_on(12), fangrir.hidden }, { 1, true })
end)

test("summons uncover the rival's trails, and not their own Beast's", function()
  local fangrir, bolgin = begin()
  local scout = spawn(polyp, 36, bolgin)
  spawn(wolf, 13, fangrir)
  grant(fangrir, move(2), "east", "east", "no")
  expect({ trails_on(13), trails_on(12) }, { 0, 0 })
  grant(scout, move(1), "south")
  expect(trails_on(12), 1)
end)

test("a revealed Beast or a summon mans a watchtower as a hunter would, and a hidden Beast does not", function()
  for _, lookout in ipairs { "revealed", "summon", "hidden" } do
    local fangrir, bolgin = begin()
    spawn(watchtower, 37)
    put(bolgin, lookout == "summon" and 19 or 37)
    if lookout == "summon" then spawn(polyp, 37, bolgin) end
    if lookout == "hidden" then hide(bolgin, "stay") end
    grant(fangrir, move(1), "east", "no")
    expect(trails_on(13), lookout == "hidden" and 0 or 1)
  end
end)

test("a Beast's attack first searches its location, and can hit what it finds", function()
  local fangrir, bolgin = begin()
  put(fangrir, 13)
  hide(bolgin, "east")
  plays(fangrir, "Rage", "yes")
  expect({ bolgin.hidden, bolgin.wounds }, { false, 1 })
end)

test("an attack is offered in the same way when the rival is elsewhere, and then finds nothing", function()
  local fangrir, bolgin = begin()
  put(fangrir, 13)
  hide(bolgin, "west")
  plays(fangrir, "Rage", "yes")
  expect({ bolgin.hidden, bolgin.wounds, was_told(bolgin, "finds nothing") }, { true, 0, true })
end)

test("a summon's attack searches too, and leaves its own Beast hidden", function()
  local fangrir, bolgin = begin()
  hide(fangrir, "east")
  hide(bolgin, "east")
  grant(spawn(wolf, 13, fangrir), activate, "attack")
  expect({ bolgin.hidden, bolgin.wounds, fangrir.hidden }, { false, 1, true })
end)

test("an attack with range does not reach a hidden rival next door", function()
  local fangrir, raaga = begin("Fangrir", "Raaga")
  put(raaga, 36)
  hide(fangrir, "east", "east")
  learn(raaga, "Wrath of Eirtir")
  plays(raaga, "Hydra", "no", "yes")
  expect({ offered "fangrir", options()[1] ~= nil, fangrir.hidden }, { false, true, true })
end)

test("Burst hurts a hidden rival and its summons, and spares its own side", function()
  local fangrir, bolgin = begin()
  hide(fangrir, "east")
  put(bolgin, 13)
  local theirs, ours = spawn(wolf, 13, fangrir), spawn(polyp, 13, bolgin)
  grant(spawn(polyp, 37, bolgin), activate, "burst", "south")
  expect({ fangrir.wounds, fangrir.hidden, theirs.dead, bolgin.wounds, ours.dead }, { 1, true, true, 0, false })
end)

test("Burst misses a hidden rival's marker", function()
  local fangrir, bolgin = begin()
  put(fangrir, 13)
  hide(fangrir, "east")
  grant(spawn(polyp, 37, bolgin), activate, "burst", "south")
  expect(fangrir.wounds, 0)
end)

test("Petrify reaches a hidden rival nearby, who loses a turn", function()
  local fangrir, raaga = begin("Fangrir", "Raaga")
  put(raaga, 19)
  hide(fangrir, "east", "east")
  grant(spawn(basilisk, 36, raaga), activate, "petrify")
  take_turn(fangrir)
  expect({ fangrir.wounds, options() }, { 1, {} })
end)

test("Lure pulls a hidden rival, who is revealed where it lands", function()
  local fangrir, mara = begin("Fangrir", "Mara")
  hide(fangrir, "east", "east")
  grant(spawn(banshee, 36, mara), activate, "lure")
  expect({ fangrir.at, fangrir.hidden }, { 36, false })
end)

test("Push carries a hidden rival, and Haunt finds one", function()
  local fangrir, hogbad = begin("Fangrir", "Hogbad")
  hide(fangrir, "east")
  grant(spawn(warhog, 13, hogbad), activate, "push", "north")
  expect(fangrir.at, 30)
  local prey, esmeria = begin("Fangrir", "Esmeria")
  local haunter = spawn(changeling, 19, esmeria)
  hide(prey, "east", "east")
  grant(haunter, activate, "haunt")
  expect(haunter.at, 12)
end)

test("a mesmerised rival is revealed, and Esmeria plays its turn", function()
  local fangrir, esmeria = begin("Fangrir", "Esmeria")
  learn(esmeria, "Mesmerise")
  hide(fangrir, "east")
  run_step "After the draft"
  take_turn(fangrir)
  expect({ seat_asked(), fangrir.hidden }, { "beast2", false })
  choose("play-lurk", "north")
  expect({ fangrir.at, fangrir.hidden }, { 37, false })
end)

test("the first Beast to kill the other wins", function()
  local fangrir, bolgin = begin()
  wound(fangrir, bolgin, 4)
  wound(bolgin, fangrir, 3)
  expect(winners(), nil)
  wound(fangrir, bolgin, 1)
  expect(winners(), { "beast1" })
end)

test("Burst can win by killing a hidden rival", function()
  local fangrir, bolgin = begin()
  wound(bolgin, fangrir, 3)
  hide(fangrir, "east")
  grant(spawn(polyp, 37, bolgin), activate, "burst", "south")
  expect(winners(), { "beast2" })
end)

test("night 1: each Beast counts its own kills, and 2 sheep or a boar earn two summons", function()
  for _, victims in ipairs { { 2, 5 }, { 11 } } do
    local fangrir, bolgin = begin()
    slay(bolgin, piece_on(9, sheep))
    for _, where in ipairs(victims) do
      slay(fangrir, piece_on(where, animal))
    end
    night(1, 13, 39)
    expect({ #wolf:all(), #polyp:all(), options() }, { 2, 0, {} })
  end
end)

test("night 2: 2 wounds on the rival earn 3 grudges and an ancient power", function()
  local fangrir, bolgin = begin()
  wound(fangrir, bolgin, 1)
  wound(spawn(wolf, 14, fangrir), bolgin, 1)
  wound(bolgin, fangrir, 1)
  night(2)
  expect({ fangrir.grudges, fangrir.powers, bolgin.grudges, bolgin.powers, winners() }, { 4, 1, 1, 0, nil })
end)

test("night 3: the fewest wounds win, whatever the health left", function()
  local fangrir, bolgin = begin()
  wound(fangrir, bolgin, 1)
  slay(bolgin, piece_on(17, noble))
  night(3)
  expect(winners(), { "beast1" })
end)

test("night 3: with equal wounds, more settlers killed win", function()
  local fangrir, bolgin = begin()
  slay(bolgin, piece_on(1, farmer))
  fangrir.grudges = 9
  night(3)
  expect(winners(), { "beast2" })
end)

test("night 3: then grudges held and spent on upgrades decide, and a tie on those is a draw", function()
  for held, winning in pairs { [3] = { "beast1" }, [4] = {}, [5] = { "beast2" } } do
    local fangrir, bolgin = begin()
    fangrir.grudges, bolgin.grudges = 5, held
    plays(fangrir, "Hatred")
    grant(fangrir, buy_upgrade(1), "bloodlust")
    night(3)
    expect(winners(), winning)
  end
end)
