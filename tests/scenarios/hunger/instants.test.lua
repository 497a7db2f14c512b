testing "hunger/1"

local MOUNTAINS, PLAINS, FOREST = 6, 15, 27

local function holding(mission, where)
  local me, rival = start()
  put(me, where or MOUNTAINS)
  deal(me, "missions", mission)
  return me, rival
end

test("Siesta skips the turn, digests the hand's Humans and discards the rest", function()
  local me = holding "Siesta"
  deal(me, "play", "Wolf")
  take_turn(me, { "Noble 3", "Cleric 2", "Swiftness" }, "use-siesta")
  expect(options(), {})
  expect({ cards_in "Red's digest", cards_in "Red's discards" }, { { "Cleric 2", "Noble 3" }, { "Swiftness" } })
  expect({ cards_in "Red's play area", cards_in "spent missions", me.at }, { { "Wolf" }, { "Siesta" }, MOUNTAINS })
end)

test("Siesta comes too late once a card has been used", function()
  local me = holding "Siesta"
  stack(me, "Vampiric Will")
  take_turn(me, { "Novice", "Swiftness" }, "use-novice")
  expect({ offered "use-vampiric-will", offered "use-siesta" }, { true, false })
end)

test("a vampire with any Mission is asked about the cards, so that nobody learns which it is", function()
  local me = holding "Nobles"
  take_turn(me, { "Swiftness" })
  expect(lone_questions(), { "Red: Which card first?" })
end)

test("Second helping takes one free card after a hunt in column 3, and after no other", function()
  for column, is_open in ipairs { false, false, true } do
    local me = holding "Second helping"
    stock(1, column, "Noble 1")
    stock(2, 3, "Noble 4", "Noble 5")
    take_turn(me, { "Great Swiftness" }, "stay", "hunt-1-" .. column)
    expect(offered "use-second-helping", is_open)
    if is_open then
      choose("use-second-helping", "noble-5")
      expect({ me.points, cards_in "row 2, column 3" }, { 1 + 5, { "Noble 4" } })
    end
  end
end)

test("a feast takes a free card of the same column, after a Human hunted in its own region", function()
  local regions = { ["Mountain feast"] = MOUNTAINS, ["Plains feast"] = PLAINS, ["Forest feast"] = FOREST }
  for mission, home in pairs(regions) do
    for _, where in pairs(regions) do
      local me = holding(mission, where)
      stock(1, 2, "Noble 1")
      stock(2, 2, "Noble 2", "Noble 3")
      stock(3, 1, "Noble 4")
      take_turn(me, { "Swiftness" }, "stay", "hunt-1-2")
      expect(options()[1] ~= nil, where == home)
      if where == home then
        choose "use-"
        expect(options(), { "noble-2", "noble-3" })
      end
    end
  end
end)

test("a feast needs a Human, and its free hunt wakes the row's Threat", function()
  local me = holding "Mountain feast"
  stock(1, 2, "Hypnosis")
  stock(2, 2, "Noble 2")
  take_turn(me, { "Swiftness" }, "stay", "hunt-1-2")
  expect(options(), {})

  me = holding "Mountain feast"
  stock(1, 2, "Noble 1")
  stock(2, 2, "Noble 2")
  spawn("Lady Hawke", 2)
  take_turn(me, { "Swiftness" }, "stay", "hunt-1-2", "use-")
  expect(cards_in "Red's Threats", { "Lady Hawke" })
end)

test("Whistle puts a Familiar of the track straight into play, for nothing", function()
  local me = holding "Whistle"
  stock(1, 3, "Wolf", "Noble 1")
  take_turn(me, { "Swiftness" }, "stay", "use-whistle")
  decline_the_rest()
  expect({ cards_in "Red's play area", cards_in "row 1, column 3" }, { { "Wolf" }, { "Noble 1" } })
end)

test("Treasure map takes the token of any chest, with its points", function()
  local me = holding "Treasure map"
  stock_space(42, "Velvet")
  take_turn(me, { "Swiftness" }, "stay", "use-treasure-map")
  expect(#options(), 11)
  choose "at-42"
  expect({ me.points, cards_in "chest 42" }, { 4, {} })
end)

test("Straggler scores 1 for each vampire who is nearer to the Castle", function()
  local me, near, level, far = start { players = 4 }
  for who, where in pairs { [me] = 7, [near] = 6, [level] = 7, [far] = 8 } do
    put(who, where)
  end
  deal(me, "missions", "Straggler")
  take_turn(me, { "Swiftness" }, "stay", "use-straggler")
  expect(me.points, 1)
end)
