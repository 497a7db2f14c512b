testing "beast/59"

local WEST, EAST = "Barum Water", "Vildmark Water"

local function begin() return start { "Bolgin", "Helga", "Assar", players = 3 } end

local function lists_one(kind) return table.concat(options(), " "):find(kind) ~= nil end

local function drown(bolgin, kind)
  put(bolgin, WEST)
  plays(bolgin, "Beastly Tongue", spawn(kind, 19))
end

test("the shore and Tiveden are swamp, and two towns stand at the top of their columns", function()
  local bolgin, helga = begin()
  for _, where in ipairs { 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 35 } do
    expect(is(place(where), swamp), true)
  end
  expect({ settlement:all(), #pieces_on(24, noble), #pieces_on(5, noble), #settler:all() }, { { 1, 5, 24 }, 1, 1, 3 })
  expect({ bolgin.grudges, helga.grudges, #hand_of(helga, item_card) }, { 1, 1, 1 })
end)

test("Bolgin dives unseen, and is revealed when she comes ashore in the same zone", function()
  local bolgin = begin()
  put(bolgin, 15)
  grant(bolgin, move(1), "dive")
  expect({ bolgin.at, bolgin.hidden }, { place(WEST), true })
  grant(bolgin, move(2))
  expect({ offered "ashore-19", offered "ashore-13" }, { true, false })
  choose("ashore-19", "north")
  expect({ bolgin.last_seen, bolgin.at }, { 19, 20 })
end)

test("a Leap runs south into the water, and north out of it", function()
  local bolgin = begin()
  put(bolgin, 42)
  plays(bolgin, "Leap", "south", "dive")
  expect({ bolgin.at, bolgin.hidden }, { place(WEST), true })
  plays(bolgin, "Leap", "ashore-17")
  expect(options(), { "north", "stay" })
  choose "north"
  expect({ bolgin.last_seen, bolgin.at }, { 17, 41 })
  put(bolgin, 18)
  plays(bolgin, "Leap", "east")
  expect(offered "dive", false)
end)

test("hunters and polyps stay out of the water", function()
  local bolgin, helga = begin()
  put(helga, 19)
  for _, mover in ipairs { helga, spawn(polyp, 19, bolgin) } do
    grant(mover, move(1))
    expect(offered "dive", false)
    choose "north"
  end
  put(helga, 19)
  put(bolgin, WEST)
  take_turn(bolgin, "play-beastly-tongue")
  expect({ lists_one "helga", lists_one "boar" }, { false, true })
end)

test("a drowning pays its bounty, and the second settler wins", function()
  local bolgin = begin()
  drown(bolgin, bear)
  drown(bolgin, noble)
  expect({ bolgin.grudges, winners() }, { 5, nil })
  drown(bolgin, farmer)
  expect(winners(), { "beast" })
end)

test("the hunters win by Bolgin's death, or on night 3", function()
  local bolgin, helga = begin()
  slay(helga, bolgin)
  expect(#winners(), 2)
  begin()
  night(3)
  expect(#winners(), 2)
end)

test("an attack is a pull, which needs a swamp and harms nobody on land", function()
  local bolgin = begin()
  put(bolgin, 3)
  plays(bolgin, "Rage")
  expect({ options(), #pieces_on(2, sheep) }, { {}, 1 })
  put(bolgin, 4)
  plays(bolgin, "Rage", piece_on(5, noble))
  expect(piece_on(4, noble).wounds, 0)
end)

test("Withering Maw and ancient powers each add a step in a straight line", function()
  local bolgin = begin()
  put(bolgin, WEST)
  learn(bolgin, "Withering Maw")
  grant(bolgin, ancient_power(1))
  take_turn(bolgin, "play-engorge")
  expect(lists_one "noble", false)
  choose(piece_on(41, sheep))
  end_turn()
  expect(bolgin.powers, 1)
  grant(bolgin, ancient_power(1))
  plays(bolgin, "Rage", piece_on(24, noble))
  expect({ bolgin.powers, #settler:all() }, { 0, 2 })
end)

test("a polyp pulls instead of attacking, and only from a swamp", function()
  local bolgin = begin()
  grant(spawn(polyp, 3, bolgin), activate, "pull")
  expect({ options(), #pieces_on(2, sheep) }, { {}, 1 })
  grant(spawn(polyp, 4, bolgin), activate, "pull", piece_on(5, noble))
  expect(piece_on(4, noble).wounds, 0)
end)

test("Avarice pays 1 more for a drowning, and nothing for a pull on land", function()
  local bolgin = begin()
  put(bolgin, 4)
  plays(bolgin, "Avarice", piece_on(5, sheep))
  put(bolgin, EAST)
  plays(bolgin, "Avarice", piece_on(12, sheep))
  expect(bolgin.grudges, 3)
end)

test("Burst transforms every nearby location, and deals no damage", function()
  local bolgin = begin()
  grant(spawn(polyp, 3, bolgin), activate, "burst", "south")
  expect(
    { pieces_on(2), is(place(1), swamp), is(place(2), swamp), is(place(32), swamp) },
    { { "sheep" }, true, true, true }
  )
end)

test("Infestation places a polyp on the shore of Bolgin's zone", function()
  local bolgin = begin()
  learn(bolgin, "Infestation")
  put(bolgin, EAST)
  plays(bolgin, "Engorge", piece_on(12, sheep))
  expect(#options(), 6 + 1)
  choose(9)
  expect(#pieces_on(9, polyp), 1)
end)

test("Hunter's Rest moves a settler", function()
  local _, helga = begin()
  plays(helga, "Hunter's Rest", "farmer", "east")
  expect(#pieces_on(2, farmer), 1)
end)

test("night 1 pays Bolgin in the water, and each hunter near a settlement", function()
  local bolgin, helga, assar = begin()
  put(assar, 19)
  night(1, "yes", "farmer", "east")
  expect({ bolgin.grudges, helga.grudges, assar.grudges, options() }, { 1, 3, 1, {} })
  put(assar, 2)
  put(bolgin, EAST)
  night(1, "draw", "yes", "farmer", "north", piece_on(5, noble), "east", "skip", "no")
  expect({ bolgin.grudges, assar.grudges, #pieces_on(6, noble) }, { 2, 3, 1 })
end)

test("night 2: a drowned settler floods the second row, and 2 damage pays the hunters", function()
  local bolgin, helga = begin()
  wound(helga, bolgin, 1)
  night(2)
  expect(options(), {})
  drown(bolgin, farmer)
  wound(helga, bolgin, 1)
  night(2, "yes", "draw", "draw")
  expect({ is(place(41), swamp), is(place(8), swamp), is(place(44), swamp), helga.grudges }, { true, true, false, 2 })
end)

test("with Infestation any drowning places a polyp, not only Engorge's", function()
  local bolgin = begin()
  learn(bolgin, "Infestation")
  drown(bolgin, sheep)
  expect({ offered "at-19", offered "at-13" }, { true, false })
end)

test("Lurking Dead still lets Burst move 2", function()
  local bolgin = begin()
  learn(bolgin, "Lurking Dead")
  grant(spawn(polyp, 3, bolgin), activate, "burst", "south", "east")
  expect(is(place(31), swamp), true)
end)

test("at the end of day 1 everyone learns whether a hidden Bolgin is in the water", function()
  for exit, words in pairs { dive = "Bolgin is in the water", west = "Bolgin is not in the water" } do
    local bolgin, helga = begin()
    put(bolgin, 13)
    hide(bolgin, exit)
    game.passes = 3
    run_step("Next player", 0)
    expect({ was_told(helga, words), bolgin.hidden }, { true, true })
  end
end)
