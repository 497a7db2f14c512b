testing "beast/85"

local scripted_beasts = require "beast.shared.scripted_beasts"

local LINEUP = { "Assar", "Fangrir", "Bolgin", "Mara", "Raaga", "Hogbad" }

---Assar on the centre, and Fangrir on `where` as the only enemy on the map. The others count for nothing.
local function begin(where, chosen)
  local parts = table.clone(LINEUP)
  parts.options = chosen
  local assar, fangrir, bolgin, mara, raaga, hogbad = start(parts)
  for _, other in ipairs { bolgin, mara, raaga, hogbad } do
    grant(other, effect("go", remove_from_game))
  end
  put(fangrir, where)
  return assar, fangrir
end

local function activate(who) run_step("Activate one enemy", who) end

local function raze(where, by) slay(by, piece_on(where, watchtower)) end

---Assar kills Fangrir on the centre, and becomes her.
local function shift(chosen)
  local assar, fangrir = begin(14, chosen)
  slay(assar, fangrir)
  night(1, "yes")
  return fangrir, assar
end

test("five different Beasts with 2 wounds start along the north, and the hunter on the centre", function()
  local player = start { seed = 3 }
  expect({ #pieces_on(22, beast), #pieces_on(7, beast), #pieces_on(26, beast), #pieces_on(3, beast) }, { 2, 1, 1, 1 })
  expect({ player.at, #beast:all() }, { place(14), 5 })
  for _, it in ipairs(beast:all()) do
    expect(it.wounds, 2)
  end
end)

test("each village has one farmer, and a watchtower that falls to 2 damage", function()
  local _, fangrir = begin(22)
  for _, village in ipairs { 1, 17, 35 } do
    local tower = piece_on(village, watchtower)
    expect({ #pieces_on(village, settler), #pieces_on(village, farmer) }, { 1, 1 })
    wound(fangrir, tower, 1)
    expect(tower.dead, false)
    wound(fangrir, tower, 1)
    expect(tower.dead, true)
  end
end)

test("the draft offers piles of 4, 3, 2 and 1, and one card of each is kept", function()
  local assar = begin(22)
  run_step "Dawn"
  for _, size in ipairs { 4, 3, 2 } do
    expect(#options(), size)
    choose(1)
  end
  expect({ #hand_of(assar, action_card), #cards_in "unused action cards" }, { 4, 12 })
end)

test("the enemies activate after each turn, and a pass ends the day", function()
  local _, fangrir = begin(19)
  run_step "Day"
  choose("play-track", "skip")
  end_turn()
  expect(steps_between(place(19), fangrir.at), 1)
  choose "pass"
  expect({ steps_between(place(19), fangrir.at), asked() }, { 2, nil })
end)

test("an enemy steps to its habitat beside a village, hits the watchtower, heals, summons and hides", function()
  local assar, fangrir = begin(3)
  take_turn(assar, "pass")
  expect({ fangrir.at, fangrir.wounds, fangrir.hidden }, { place(2), 1, true })
  -- The new summon has not acted, whatever its habitat.
  expect({ piece_on(1, watchtower).wounds, #pieces_on(2, summons), #summons:all() }, { 1, 1, 1 })
end)

test("a settler in a settlement is no target, even once the watchtower has fallen", function()
  local _, fangrir = begin(2)
  raze(1, fangrir)
  activate(fangrir)
  expect({ fangrir.at, piece_on(1, farmer).wounds }, { place(2), 0 })
end)

test("a settler outside a settlement is a target, even by a watchtower", function()
  local _, fangrir = begin(6)
  local victim = piece_on(17, farmer)
  put(victim, 5)
  spawn(watchtower, 5)
  activate(fangrir)
  expect({ fangrir.at, victim.wounds }, { place(5), 1 })
end)

test("with `storming` on, it stays outside until the watchtower falls, and then goes for the farmer", function()
  local _, fangrir = begin(2, { storming = "on" })
  local victim = piece_on(1, farmer)
  activate(fangrir)
  activate(fangrir)
  expect({ fangrir.at, #pieces_on(1, watchtower), victim.wounds }, { place(2), 0, 0 })
  activate(fangrir)
  expect({ fangrir.at, victim.wounds, fangrir.hidden }, { place(1), 1, false })
end)

test("off its habitat it neither hits a watchtower nor hides, and it walks round a walled village", function()
  local _, fangrir = begin(27)
  activate(fangrir)
  expect(fangrir.at, place(28))
  activate(fangrir)
  expect({ fangrir.at, piece_on(1, watchtower).wounds }, { place(29), 0 })
  expect({ fangrir.hidden, fangrir.wounds, #summons:all() }, { false, 2, 0 })
end)

test("it takes the closest target, by the route with most of its habitat", function()
  for seed = 1, 4 do
    local _, fangrir = start { "Assar", "Fangrir", seed = seed }
    put(fangrir, 44)
    put(piece_on(17, farmer), 40)
    activate(fangrir)
    expect(fangrir.at, place(45))
    put(fangrir, 3)
    activate(fangrir)
    expect(fangrir.at, place(2))
  end
end)

test("it attacks a settler and the player for 1 each, and then follows a movement card", function()
  for face, ends_on in ipairs { 29, 37, 14, 39, 38 } do
    local assar, fangrir = begin(38)
    local victim = piece_on(17, farmer)
    put(victim, 38)
    put(assar, 38)
    -- With all 15 summons out, the movement card is the only draw.
    put(fangrir, 9)
    for _ = 1, 15 do
      grant(fangrir, scripted_beasts.random_summon(your_location))
    end
    put(fangrir, 38)
    next_roll(face)
    activate(fangrir)
    expect({ victim.wounds, assar.wounds, fangrir.at, #summons:all() }, { 1, 1, place(ends_on), 15 })
  end
end)

test("a movement card cannot take it into a walled village, and none is drawn with the player 2 steps off", function()
  local assar, fangrir = begin(28)
  put(assar, 38)
  next_roll(1)
  activate(fangrir)
  expect({ fangrir.at, was_told(assar, "draws a movement card: north") }, { place(29), true })
  assar, fangrir = begin(28)
  activate(fangrir)
  expect(was_told(assar, "draws a movement card"), false)
end)

test("hidden Beasts and summons take no damage until a search finds them", function()
  local assar, fangrir = begin(9)
  local pup = spawn(wolf, 9, fangrir)
  put(fangrir, 9)
  activate(fangrir)
  activate(pup)
  wound(assar, fangrir, 1)
  wound(assar, pup, 1)
  expect({ fangrir.hidden, fangrir.wounds, pup.hidden, pup.dead }, { true, 2, true, false })
  put(assar, pup.at)
  grant(assar, search())
  wound(assar, pup, 1)
  expect(pup.dead, true)
end)

test("the Beasts win when the third farmer dies, and not when the hunter does", function()
  local assar, fangrir = begin(22)
  slay(fangrir, assar)
  slay(fangrir, piece_on(1, farmer))
  slay(fangrir, piece_on(17, farmer))
  expect(winners(), nil)
  slay(fangrir, piece_on(35, farmer))
  expect(winners(), { "beasts" })
end)

test("a hunter's death ends the day, and the hunter returns at night", function()
  local assar, fangrir = begin(14)
  put(piece_on(17, farmer), 14)
  wound(fangrir, assar, 3)
  run_step "Day"
  choose("play-track", "skip")
  end_turn()
  expect({ assar.dead, was_told(assar, "The day is over") }, { true, true })
  run_step "Healing"
  choose(1)
  expect({ assar.at, assar.wounds }, { place(1), 0 })
end)

test("the final night needs a settler and a watchtower on one location", function()
  for _, winner in ipairs { "hunter", "beasts" } do
    local _, fangrir = begin(22)
    raze(1, fangrir)
    raze(17, fangrir)
    if winner == "beasts" then put(piece_on(35, farmer), 33) end
    night(3)
    expect(winners(), { winner })
  end
end)

test("night 1 brings a Beast only for a dead settler. It comes where he died and activates twice", function()
  begin(22)
  night(1)
  expect(#beast:all(), 1)
  local _, fangrir = begin(22)
  local victim = piece_on(17, farmer)
  put(victim, 39)
  slay(fangrir, victim)
  night(1)
  -- Esmeria is the only Beast left. Her closest target is the cave 29, 2 steps away.
  local esmeria = beast:all()[2]
  expect({ #beast:all(), esmeria.name, esmeria.at, piece_on(1, watchtower).wounds }, { 2, "Esmeria", place(29), 1 })
end)

test("night 2 activates all enemies, and brings a Beast only for a dead settler, even with all Beasts dead", function()
  local _, fangrir = begin(3)
  night(2)
  expect({ fangrir.at, #beast:all() }, { place(2), 1 })
  local assar = start(LINEUP)
  slay(assar, piece_on(17, farmer))
  for _, it in ipairs(beast:all()) do
    slay(assar, it)
  end
  night(2)
  expect(#beast:all(), 1)
end)

test("Titan Shifter needs a kill on the hunter's own location", function()
  local assar, fangrir = begin(13)
  slay(assar, fangrir)
  night(1)
  expect({ asked(), assar.at }, { nil, place(14) })
end)

test("the shifter takes the Beast's place and abilities, loses items and upgrades, and keeps grudges", function()
  local assar, fangrir = begin(14)
  grant(assar, grudges(2))
  deal(assar, "Outpost")
  learn(assar, "Seeker")
  spawn(wolf, 9, fangrir)
  slay(assar, fangrir)
  night(1, "yes")
  expect({ assar.at == nil, fangrir.at, fangrir.wounds, fangrir.grudges }, { true, place(14), 0, 2 })
  expect(hand_of(fangrir), { "Gather the Pack", "Lurk", "Prey Upon", "Summon Wolf" })
  expect({ cards_in "item discards"[1], #assar.upgrades, #wolf:all() }, { "Outpost", 0, 0 })
  plays(fangrir, "Hidden Passage")
  expect({ seat_asked(), offered "draw" }, { "hunter", true })
end)

test("a shift that was declined or earned late can be taken on night 2", function()
  local assar, fangrir = begin(14)
  slay(assar, fangrir)
  night(1, "no")
  expect(assar.at, place(14))
  night(2, "yes")
  expect(fangrir.at, place(14))
end)

test("the shifter moves in the open, stays out of walled villages, and still plays for the hunters", function()
  local fangrir = shift()
  put(fangrir, 38)
  grant(fangrir, move(2), "north")
  expect({ fangrir.hidden, offered "north", offered "east" }, { false, false, true })
  choose "east"
  night(3)
  expect(winners(), { "hunter" })
end)

test("the shifter's attack does not find a hidden enemy", function()
  local fangrir = shift()
  local bolgin = game.order[2]
  put(bolgin, 37)
  activate(bolgin)
  put(fangrir, bolgin.at)
  grant(fangrir, attack(beast))
  expect({ bolgin.hidden, bolgin.wounds }, { true, 2 })
end)

test("with `scenting` on, the shifter hits hidden enemies. It is attacked by them, and returns at night", function()
  local fangrir = shift { scenting = "on" }
  local bolgin = game.order[2]
  put(bolgin, 37)
  activate(bolgin)
  expect(bolgin.hidden, true)
  put(fangrir, bolgin.at)
  grant(fangrir, attack(beast))
  expect(bolgin.wounds, 3)
  put(piece_on(17, farmer), fangrir.at)
  activate(bolgin)
  expect(fangrir.wounds, 1)
  slay(bolgin, fangrir)
  expect({ hand_of(fangrir), winners() }, { {}, nil })
  run_step "Healing"
  choose(17)
  expect(fangrir.at, place(17))
end)

test("Shinzou wo Sasageyo swaps a card's movement for a stranded settler's step", function()
  local assar, fangrir = begin(14)
  local stray = piece_on(17, farmer)
  put(fangrir, 9)
  slay(assar, fangrir)
  put(stray, 19)
  plays(assar, "Rush")
  expect(offered "yes", false)
  decline_the_rest()
  night(2)
  plays(assar, "Haste", "yes")
  expect({ stray.at, assar.at }, { place(18), place(14) })
  -- The watchtower on 17 is nearby now.
  plays(assar, "Dash")
  expect({ offered "yes", offered "north" }, { false, true })
  decline_the_rest()
  put(stray, 19)
  plays(assar, "Rush", "no", "north", "north")
  expect({ stray.at, assar.at }, { place(19), place(29) })
  run_step "Reset"
  plays(assar, "Adapt", "jump", 1, "yes")
  expect({ stray.at, assar.at }, { place(18), place(29) })
end)

test("Hardening leaves a watchtower with the hunter's health, and one activation per card before the end", function()
  for day, activations in pairs { [3] = 3, [2] = 7 } do
    local assar, fangrir = begin(22)
    take_turn(assar)
    expect(offered "shiganshina-hardening", false)
    choose "pass"
    night(2)
    for _, village in ipairs { 1, 35 } do
      slay(fangrir, piece_on(village, farmer))
    end
    raze(17, fangrir)
    wound(fangrir, assar, 1)
    -- The polyp is 10 steps from its target, so its progress counts the activations.
    put(assar, 17)
    local walker = spawn(polyp, 7, game.order[3])
    slay(assar, fangrir)
    game.round = day
    local distance = steps_between(walker.at, place(16))
    take_turn(assar, "shiganshina-hardening")
    expect({ assar.at == nil, hand_of(assar), piece_on(17, watchtower).printed_health }, { true, {}, 3 })
    expect({ distance - steps_between(walker.at, place(16)), winners() }, { activations, { "hunter" } })
  end
end)

test("an action card in hand bars a pass, even with every Beast dead", function()
  local assar = start(LINEUP)
  for _, it in ipairs(beast:all()) do
    slay(assar, it)
  end
  deal(assar, "Rush")
  take_turn(assar)
  expect(offered "pass", false)
end)

test("the shifter loses with the settlers", function()
  local fangrir = shift()
  for _, it in ipairs(settler:all()) do
    slay(fangrir, it)
  end
  expect(winners(), { "beasts" })
end)

test("the shifter drafts at dawn, and takes the turns", function()
  local fangrir = shift()
  run_step "Dawn"
  choose(1, 1, 1)
  run_step "Day"
  expect({ asked(), #hand_of(fangrir, action_card) }, { fangrir, 4 })
end)

test("an enemy's next activation reveals it, and springs a trap", function()
  local assar, fangrir = begin(2)
  assar.grudges = 1
  activate(fangrir)
  grant(fangrir, remove_every(summons))
  deal(assar, "Fire Trap")
  take_turn(assar, "play-fire-trap", "vildmark", "forest")
  end_turn()
  expect({ was_told(assar, "Fangrir takes 1 damage"), #game.traps }, { true, 0 })
end)
