testing "beast/14"

---Both Beasts on an empty map: Fangrir in the forest on 3, and Bolgin in the swamp on 20.
local function begin()
  local fangrir, bolgin = start { players = 2, "Fangrir", "Bolgin" }
  clear_the_map()
  put(fangrir, 3)
  put(bolgin, 20)
  return fangrir, bolgin
end

local function flock(count, where)
  for _ = 1, count do
    spawn(sheep, where)
  end
end

local function sheep_on(where) return #pieces_on(where, sheep) end

test("6 controlled sheep win as their Beast's turn starts, and 5 do not", function()
  local fangrir, bolgin = begin()
  flock(5, 3)
  flock(1, 4)
  spawn(wolf, 4, fangrir)
  take_turn(fangrir, "pass")
  flock(1, 3)
  take_turn(bolgin, "pass")
  expect(winners(), nil)
  take_turn(fangrir)
  expect(winners(), { "beast1" })
end)

test("a rival summon takes 2 of 6 sheep out of control", function()
  local fangrir, bolgin = begin()
  flock(4, 3)
  flock(2, 2)
  spawn(wolf, 2, fangrir)
  spawn(polyp, 2, bolgin)
  take_turn(fangrir, "pass")
  expect(winners(), nil)
  night(1, "draw")
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card) }, { 4, 1 })
end)

test("a Beast moves in the open, and may bring its sheep", function()
  local fangrir = begin()
  flock(2, 3)
  grant(fangrir, move(2), "east", "east", "yes")
  expect({ fangrir.hidden, sheep_on(3), sheep_on(5) }, { false, 0, 2 })
  grant(spawn(wolf, 5, fangrir), move(1), "east", "no")
  expect(sheep_on(5), 2)
end)

test("a bear steps and eats as a turn ends, or for a grudge, and grows tougher", function()
  local fangrir = begin()
  local eater = spawn(bear, 7)
  flock(2, 5)
  fangrir.grudges = 1
  take_turn(fangrir, "bear")
  expect({ eater.at.number, fangrir.grudges, offered "bear-necessities" }, { 6, 0, false })
  choose "pass"
  expect({ eater.at.number, sheep_on(5) }, { 5, 0 })
  wound(fangrir, eater, 4)
  expect(eater.dead, false)
  wound(fangrir, eater, 1)
  expect(eater.dead, true)
end)

test("a summon that jumps may bring its sheep, and a Beast that is pulled brings none", function()
  local mara, esmeria = start { players = 2, "Mara", "Esmeria" }
  clear_the_map()
  put(mara, 3)
  put(esmeria, 20)
  flock(2, 7)
  grant(spawn(changeling, 7, esmeria), activate, "haunt", "yes")
  expect({ sheep_on(7), sheep_on(3) }, { 0, 2 })
  flock(1, 20)
  grant(spawn(banshee, 19, mara), activate, "lure")
  expect({ esmeria.at, asked() }, { 19 })
end)

test("Bear Necessities can be bought in the middle of a card, so the bear can be lured and then attacked", function()
  local fangrir = begin()
  local eater = spawn(bear, 6)
  flock(1, 4)
  fangrir.grudges = 3
  plays(fangrir, "Charge", "east", "yes", "yes", eater)
  expect({ eater.at, sheep_on(4), fangrir.grudges, eater.wounds }, { 4, 0, 1, 1 })
end)

test("Bear Necessities can be bought after a flight, but only with a grudge", function()
  for held = 0, 1 do
    local fangrir = begin()
    local eater = spawn(bear, 7)
    flock(1, 4)
    fangrir.grudges = held
    take_turn(fangrir, "flee", "lurk", "south")
    expect(offered "yes", held == 1)
    if held == 1 then choose "yes" end
    -- The free step at the turn's end comes on top.
    expect({ eater.at, fangrir.grudges }, { held == 1 and 5 or 6, 0 })
  end
end)

test("an upgrade that is given up stops working", function()
  local fangrir, bolgin = begin()
  learn(fangrir, "Enraged")
  slay(bolgin, spawn(sheep, 3), "enraged")
  put(bolgin, 3)
  plays(fangrir, "Rage", "bolgin")
  expect(bolgin.wounds, 1)
end)

test("a lasting upgrade protects sheep, and a one-off does not", function()
  local fangrir, bolgin = begin()
  learn(fangrir, "Hunting Grounds", "skip")
  learn(fangrir, "Enraged")
  learn(fangrir, "Bloodlust")
  flock(2, 3)
  slay(bolgin, piece_on(3, sheep))
  expect(offered "hunting-grounds", false)
  choose "enraged"
  local eater = spawn(bear, 4)
  take_turn(bolgin, "pass", "bloodlust")
  expect({ sheep_on(3), eater.at.number, #fangrir.upgrades }, { 2, 3, 1 })
  take_turn(bolgin, "pass")
  expect(sheep_on(3), 0)
end)

test("a settler fetches sheep home, where they are removed", function()
  local fangrir = begin()
  local herder = spawn(farmer, 1)
  flock(2, 29)
  take_turn(fangrir, "pass")
  expect({ herder.at.number, sheep_on(29) }, { 29, 2 })
  take_turn(fangrir, "pass")
  expect({ herder.at.number, #sheep:all() }, { 1, 0 })
end)

test("a settler is safe on a settlement, and a dead one is replaced by a noble, once", function()
  local fangrir = begin()
  local herder = spawn(farmer, 1)
  put(fangrir, 1)
  plays(fangrir, "Rage")
  expect({ herder.wounds, asked() }, { 0 })
  slay(fangrir, herder)
  run_step "New nobles"
  run_step "New nobles"
  expect(#pieces_on(1, noble), 1)
  slay(fangrir, piece_on(1, noble))
  grant(fangrir, transform(your_location))
  run_step "New nobles"
  expect(#pieces_on(35, noble), 1)
end)

test("a Beast that would die loses the sheep that it controls, and heals", function()
  local fangrir, bolgin = begin()
  flock(2, 3)
  flock(1, 2)
  wound(bolgin, fangrir, 3)
  expect(sheep_on(3), 2)
  wound(bolgin, fangrir, 1)
  expect({ fangrir.dead, fangrir.wounds, sheep_on(3), sheep_on(2) }, { false, 0, 0, 1 })
end)

test("an enemy summon pays a grudge, and a talent is replaced at once", function()
  local fangrir, bolgin = begin()
  slay(fangrir, spawn(polyp, 3, bolgin))
  grant(fangrir, talents(1), 1)
  expect({ fangrir.grudges, #cards_in "talent market" }, { 1, 3 })
end)

test("one sheep earns nothing on night 1, but can win the last", function()
  local _, bolgin = begin()
  flock(1, 20)
  night(1)
  expect(bolgin.grudges, 0)
  night(3)
  expect(winners(), { "beast2" })
end)

test("night 2 gives each an unused card or a summon after the next draft", function()
  local fangrir, bolgin = begin()
  lay("unused action cards", "Rush", "Dash")
  night(2, "yes", "yes")
  run_step "After the draft"
  choose("look", "rush", "summon", 20)
  expect({ has_card(fangrir, "Rush"), #polyp:of(bolgin):all() }, { true, 1 })
end)

test("Bear Necessities can be bought between two steps, and the sheep that come along are out of its way", function()
  local fangrir = begin()
  local eater = spawn(bear, 2)
  flock(2, 3)
  fangrir.grudges = 1
  plays(fangrir, "Haste", "move", "east", "yes", "yes")
  choose(place(3))
  expect({ fangrir.at, eater.at, sheep_on(4), fangrir.grudges }, { 4, 3, 2, 0 })
  flock(1, 4)
  choose "east"
  expect({ fangrir.at, sheep_on(4), sheep_on(5) }, { 5, 1, 2 })
end)

test("Bear Necessities can be bought between the deeds of two summons", function()
  local fangrir = begin()
  local eater, first = spawn(bear, 7), spawn(wolf, 22, fangrir)
  spawn(wolf, 19, fangrir)
  flock(1, 4)
  fangrir.grudges = 1
  plays(fangrir, "Animate", "activate", first, "move", "east", "yes")
  expect({ eater.at, fangrir.grudges }, { 6, 0 })
end)

test("one upgrade saves all the sheep that one Burst would kill, but not from the next", function()
  local fangrir, bolgin = begin()
  learn(fangrir, "Enraged")
  flock(3, 3)
  grant(spawn(polyp, 3, bolgin), activate, "burst", "skip", "enraged")
  expect(sheep_on(3), 3)
  grant(spawn(polyp, 3, bolgin), activate, "burst", "skip")
  expect(sheep_on(3), 0)
end)

test("2 sheep that were controlled earlier in the day earn night 1's talent, but no grudges", function()
  local fangrir, bolgin = begin()
  flock(2, 2)
  grant(fangrir, move(1), "south")
  grant(fangrir, move(1), "north", "no")
  night(1, "draw")
  expect({ #hand_of(fangrir, talent_card), fangrir.grudges, #hand_of(bolgin, talent_card) }, { 1, 0, 0 })
end)

test("2 sheep that a Beast only walks past earn nothing on night 1", function()
  local fangrir = begin()
  flock(2, 2)
  put(fangrir, 3)
  grant(fangrir, move(2), "south", "south")
  decline_the_rest()
  night(1)
  decline_the_rest()
  expect(#hand_of(fangrir, talent_card), 0)
end)
