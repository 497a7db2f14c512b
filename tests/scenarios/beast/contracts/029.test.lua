testing "beast/29"

---Fangrir stands on the centre of an empty map.
local function begin()
  local fangrir = start { "Fangrir" }
  clear_the_map()
  put(fangrir, 14)
  return fangrir
end

---The Beast passes, and every settler draws this card.
local function all_draw(fangrir, exit)
  game["bag movement deck"] = { exit, exit, exit, exit }
  take_turn(fangrir, "pass")
end

local function count(where, which) return #pieces_on(where, which) end

test("each settlement has 2 farmers and a watchtower, and the Beast a wound and a talent", function()
  local fangrir = start { "Fangrir" }
  for _, town in ipairs { 1, 17, 35 } do
    expect({ count(town, farmer), count(town, noble), count(town, watchtower) }, { 2, 0, 1 })
  end
  expect({ fangrir.wounds, #hand_of(fangrir, talent_card), #hunter:all() }, { 1, 1, 0 })
  run_step "Dawn"
  expect(#hand_of(fangrir, action_card), 4)
end)

test("the Beast moves in the open, and may draw a talent only for ending on the same habitat", function()
  local fangrir = begin()
  put(fangrir, 8)
  plays(fangrir, "Lurk", "south", "yes")
  expect({ fangrir.hidden, #hand_of(fangrir, talent_card) }, { false, 2 })
  put(fangrir, 8)
  plays(fangrir, "Lurk", "north")
  expect(asked(), nil)
  expect(#hand_of(fangrir, talent_card), 2)
end)

test("a summon survives one wound, and a summon effect can heal it", function()
  local fangrir = begin()
  local pet = spawn(wolf, 3, fangrir)
  wound(fangrir, pet, 1)
  grant(fangrir, summon(1), "yes", pet)
  expect({ pet.wounds, fangrir.wounds, #wolf:all() }, { 0, 1, 1 })
  wound(fangrir, pet, 2)
  expect(pet.dead, true)
end)

test("a watchtower shields settlers until it falls", function()
  local fangrir = start { "Fangrir" }
  put(fangrir, 1)
  grant(fangrir, attack())
  expect({ count(1, watchtower), piece_on(1, farmer).wounds }, { 0, 0 })
  grant(fangrir, attack())
  expect(piece_on(1, farmer).wounds, 1)
end)

test("a farmer replaces an animal that the Beast kills, but not one that a summon kills", function()
  local fangrir = begin()
  slay(fangrir, spawn(sheep, 3))
  slay(spawn(wolf, 4, fangrir), spawn(sheep, 4))
  expect({ count(3, farmer), count(4, farmer) }, { 1, 0 })
end)

test("a settler follows its card where there is a road, and wounds all that it steps onto", function()
  local fangrir = begin()
  local walker, stuck, pet = spawn(farmer, 38), spawn(farmer, 12), spawn(wolf, 14, fangrir)
  all_draw(fangrir, "south")
  expect({ walker.at.number, stuck.at.number, fangrir.wounds, pet.wounds }, { 14, 12, 2, 1 })
end)

test("No Movement wounds those one road away, and no others", function()
  local fangrir = begin()
  spawn(farmer, 38)
  local under, far = spawn(wolf, 38, fangrir), spawn(wolf, 15, fangrir)
  all_draw(fangrir, "stay")
  expect({ fangrir.wounds, under.wounds, far.wounds }, { 2, 0, 0 })
end)

for _, case in ipairs {
  { "two farmers become a noble", farmer, farmer, { 0, 1, 0 } },
  { "a farmer that meets a noble builds a watchtower", farmer, noble, { 1, 1, 1 } },
} do
  test(case[1], function()
    local fangrir = begin()
    spawn(case[2], 2)
    spawn(case[3], 3)
    all_draw(fangrir, "north")
    expect({ count(3, farmer), count(3, noble), count(3, watchtower) }, case[4])
    expect(holds(dead(settler)), false)
  end)
end

test("a noble that meets a settler brings a farmer to an empty adjacent location", function()
  local fangrir = begin()
  spawn(noble, 2)
  spawn(farmer, 3)
  spawn(sheep, 4)
  all_draw(fangrir, "north")
  expect({ count(2, farmer), count(3, farmer), count(4, farmer) }, { 1, 1, 0 })
end)

for number, kind in ipairs { farmer, noble } do
  test(("night %d pays for 2 %s but not for 1, and all farmers become nobles"):format(number, kind.many), function()
    local fangrir = start { "Fangrir" }
    slay(fangrir, spawn(kind, 3))
    night(number)
    run_step "Rewards of unplayed sides"
    expect({ fangrir.powers, #farmer:all(), #noble:all() }, { 0, 0, 6 })
    slay(fangrir, spawn(kind, 3))
    night(number)
    run_step "Rewards of unplayed sides"
    expect({ fangrir.powers, fangrir.grudges }, { 1, 2 + 1 + number })
  end)
end

test("the third dead noble wins", function()
  local fangrir = begin()
  for _, kind in ipairs { noble, noble, farmer } do
    slay(fangrir, spawn(kind, 3))
  end
  expect(winners(), nil)
  slay(fangrir, spawn(noble, 3))
  expect(winners(), { "beast" })
end)

test("the settlers win on the third night", function()
  begin()
  night(3)
  expect(winners(), { "settlers" })
end)

test("the settlers win when the Beast dies", function()
  local fangrir = begin()
  slay(spawn(noble, 3), fangrir)
  expect(winners(), { "settlers" })
end)

test("the Beast can heal itself in place of a summon effect", function()
  local fangrir = begin()
  grant(fangrir, summon(1), "yes")
  expect({ fangrir.wounds, #wolf:all() }, { 0, 0 })
end)

test("a watchtower shields no settler from a summon", function()
  local fangrir = start { "Fangrir" }
  local peasant = piece_on(1, farmer)
  grant(spawn(wolf, 1, fangrir), attack(), peasant)
  expect(peasant.wounds, 1)
end)

test("a settler spares the animals that it steps onto, and one that cannot move wounds nobody", function()
  local fangrir = begin()
  spawn(farmer, 14)
  spawn(farmer, 37)
  local lamb = spawn(sheep, 13)
  all_draw(fangrir, "south")
  expect({ count(13, farmer), lamb.dead, fangrir.wounds }, { 1, false, 1 })
end)

test("the Beast has no No Movement", function()
  local fangrir = begin()
  grant(fangrir, move(2), "north")
  expect(options(), { "north", "east", "south", "west" })
end)

test("a watchtower shields its own location from a ranged attack, and no other", function()
  for tower, wounds_taken in pairs { [38] = 0, [14] = 1 } do
    local fangrir = begin()
    local peasant = spawn(farmer, 38)
    spawn(watchtower, tower)
    grant(fangrir, attack(settler:nearby()))
    expect(peasant.wounds, wounds_taken)
  end
end)

test("Amass waits for a reveal, so an attack turns no boar into a warhog", function()
  local hogbad = start { "Hogbad" }
  put(hogbad, 31)
  learn(hogbad, "Amass")
  grant(hogbad, attack())
  decline_the_rest()
  expect(#warhog:all(), 0)
end)

test("a farmer that is lured onto another makes a noble, and wounds nobody", function()
  local mara = start { "Mara" }
  clear_the_map()
  local singer = spawn(banshee, 3, mara)
  spawn(farmer, 3)
  spawn(farmer, 4)
  grant(singer, activate, "lure")
  expect({ count(3, farmer), count(3, noble), singer.wounds }, { 0, 1, 0 })
end)

test("a farmer that steps onto the Beast and another farmer wounds it, and makes a noble", function()
  local fangrir = begin()
  spawn(farmer, 14)
  spawn(farmer, 38)
  all_draw(fangrir, "south")
  expect({ count(14, noble), fangrir.wounds }, { 1, 2 })
end)

test("a jump that ends on the same habitat may draw a talent", function()
  for where, held in pairs { [5] = 2, [4] = 1 } do
    local mara = start { "Mara" }
    put(mara, 7)
    spawn(banshee, where, mara)
    plays(mara, "Shadow Step", "jump")
    if offered("at-" .. where) then choose(place(where)) end
    if offered "yes" then choose "yes" end
    expect({ mara.at, #hand_of(mara, talent_card) }, { where, held })
  end
end)

test("the opening move may draw a talent", function()
  new_game { options = { beast = "Fangrir" } }
  play_until "Round"
  choose("north", "north", "yes")
  expect(#hand_of(game.order[1], talent_card), 2)
end)
