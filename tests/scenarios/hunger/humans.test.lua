testing "hunger/1"

local function begin(where)
  local me, other = start()
  put(me, where or 6)
  return me, other
end

local function hunt_one(me, name, ...)
  stock(1, 1, name)
  take_turn(me, { "Gloom Stalker" }, "stay", "hunt-1-1", ...)
end

test("Fast makes a pile cost 1 more, however many Fast Humans it has", function()
  for hand, is_open in pairs { ["Nimble Villager 1"] = false, Swiftness = true } do
    local me = begin()
    stock(1, 1, "Fast Villager 1", "Fast Soldier 4")
    take_turn(me, { hand }, "stay")
    expect(offered "hunt-1-1", is_open)
  end
end)

test("a Slow Human enters the track in column 2", function()
  begin()
  stock(1, 3, "Noble 1")
  stack("hunt deck", "Slow Cleric 3")
  run_step "Upkeep"
  expect({ cards_in "row 1, column 2", cards_in "row 1, column 3" }, { { "Noble 1", "Slow Cleric 3" }, {} })
end)

test("Holy Water in play stops every hunt, even for a Rose", function()
  local me = begin(36)
  stock(1, 1, "Swiftness")
  take_turn(me, { "Gloom Stalker", "Holy Noble 4" }, "stay")
  expect(options(), {})
end)

test("Holy Water in the discards stops nothing", function()
  local me = begin(9)
  stock(2, 1, "Swiftness")
  hunt_one(me, "Holy Noble 4")
  expect(offered "hunt-2-1", true)
end)

test("Confuse pushes 4 towards the Labyrinth before the move, for no Speed and with no use of the space", function()
  local me = begin(6)
  take_turn(me, { "Swiftness", "Confusing Noble 4" })
  expect({ me.at, me.missions.size, destinations() }, { 10, 0, { 8, 9, 11, 12 } })
end)

test("two confusing Humans push no further than one, and none beyond the Labyrinth", function()
  for from, to in pairs { [7] = 11, [34] = 36, [36] = 36 } do
    local me = begin(from)
    take_turn(me, { "Confusing Soldier 2", "Confusing Noble 4" })
    expect(me.at, to)
  end
end)

test("a confusing Human that is discarded first does nothing", function()
  local me = begin(6)
  take_turn(me, { "Vampiric Will", "Confusing Noble 4" }, "use-vampiric-will")
  expect(me.at, 6)
end)

test("a spicy Human forces the move to the nearest well, and is discarded there", function()
  local me = begin(12)
  stock(1, 3, "Noble 1")
  take_turn(me, { "Gloom Stalker", "Spicy Villager 2" })
  expect({ me.at, game.speed - game.speed_spent }, { 13, 3 })
  decline_the_rest()
  expect(held(me, "play"), {})
end)

test("a spicy Human stays in play while the well is out of reach", function()
  local me = begin(6)
  take_turn(me, { "Swiftness", "Spicy Villager 2" })
  decline_the_rest()
  expect({ me.at, held(me, "play") }, { 8, { "Spicy Villager 2" } })
  take_turn(me, { "Gloom Stalker" })
  decline_the_rest()
  expect({ me.at, held(me, "play") }, { 9, {} })
end)

test("with a spicy Human, two wells equally near give a choice, and a well underfoot gives no move", function()
  take_turn(begin(11), { "Gloom Stalker", "Spicy Villager 2" })
  expect(options(), { "move-at-9", "move-at-13" })
  local me = begin(9)
  take_turn(me, { "Gloom Stalker", "Spicy Villager 2" })
  expect({ me.at, options() }, { 9, {} })
end)

test("the Castle is a well for a spicy Human", function()
  local me = begin(3)
  take_turn(me, { "Gloom Stalker", "Spicy Villager 2" })
  expect({ me.at, me.points, held(me, "play") }, { 1, 10, {} })
end)

test("a Gregarious Human brings the top Hunt card, which scores and acts as if hunted", function()
  local me = begin(15)
  stock(1, 1, "Gregarious Noble 3")
  stack("hunt deck", "Gregarious Noble 4", "Swiftness")
  take_turn(me, { "Gloom Stalker" }, "stay", "hunt-1-1")
  expect(me.points, 9)
  expect(held(me, "discards"), { "Gloom Stalker", "Gregarious Noble 3", "Gregarious Noble 4", "Swiftness" })
end)

test("an Inspiring Human gives a Mission from any crypt that has one", function()
  local me = begin()
  stock_space(10)
  stock_space(51, "Dizzy", "Glutton")
  hunt_one(me, "Inspiring Cleric 4")
  expect(options(), { "at-19", "at-25", "at-31", "at-38", "at-51" })
  choose("at-51", "dizzy")
  expect({ held(me, "missions"), cards_in "crypt 51" }, { { "Dizzy" }, { "Glutton" } })
end)

test("a tender Human may digest one card from play or the discards, itself included", function()
  local me = begin()
  deal(me, "discards", "Wound")
  hunt_one(me, "Tender Cleric 5")
  expect({ #options(), offered "gloom-stalker", offered "tender-cleric-5", offered "skip" }, { 4, true, true, true })
  choose "wound"
  expect({ held(me, "digest"), options() }, { { "Wound" }, {} })
end)

test("a BFF hunts one card of its faction from any pile, for nothing", function()
  local me = begin(15)
  stock(1, 1, "Noble BFF 2")
  stock(2, 3, "Noble 5", "Noble 1", "Soldier 1")
  take_turn(me, { "Nimble Villager 1" }, "stay", "hunt-1-1")
  expect(options(), { "noble-1", "noble-5", "skip" })
  choose "noble-5"
  expect({ me.points, cards_in "row 2, column 3" }, { 3 + 6, { "Noble 1", "Soldier 1" } })
end)

test("some Humans score more in one region", function()
  local cases = {
    ["Plains Noble 2"] = { 2, 4, 4 },
    ["Plains Cleric 2"] = { 2, 4, 4 },
    ["Forest Noble 3"] = { 3, 4, 7 },
    ["Forest Soldier 1"] = { 1, 2, 5 },
  }
  for name, scores in pairs(cases) do
    for nth, space in ipairs { 6, 15, 30 } do
      local me = begin(space)
      hunt_one(me, name)
      expect(me.points, scores[nth])
    end
  end
end)

test("some Humans change the Speed", function()
  local speeds = { ["Stout Noble 3"] = 3, ["Stout Soldier 3"] = 3, ["Cleric Elder"] = 3, ["Nimble Villager 1"] = 5 }
  speeds["Gregarious Villager 2"], speeds["Noble 5"] = 3, 4
  for name, total in pairs(speeds) do
    take_turn(begin(), { "Gloom Stalker", name })
    expect(game.speed, total)
  end
end)

test("the Novice must draw 1", function()
  local me = begin()
  stack(me, "Gloom Stalker")
  take_turn(me, { "Novice" })
  expect(held(me, "play"), { "Gloom Stalker", "Novice" })
end)

test("a Ready card goes on top of the deck or to the discards, as its hunter likes", function()
  local me = begin()
  hunt_one(me, "Wolf", "yes")
  decline_the_rest()
  expect(table.find(held(me, "hand"), "Wolf") ~= nil, true)
  me = begin()
  hunt_one(me, "Wolf", "no")
  expect(held(me, "discards"), { "Gloom Stalker", "Wolf" })
end)
