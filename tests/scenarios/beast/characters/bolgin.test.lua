testing "beast/1"

local function begin() return start { "Bolgin", "Helga", "Assar" } end

test("Polyp: Burst moves 1, dies, hurts all prey and towers there, and makes swamp", function()
  local bolgin, helga = begin()
  local bursting, other, tower = spawn(polyp, 2, bolgin), spawn(polyp, 1, bolgin), spawn(watchtower, 1)
  grant(bursting, activate, "burst", "west")
  expect({ bursting.dead, other.dead, tower.dead }, { true, false, true })
  expect({ helga.wounds, piece_on(1, farmer).wounds, place(1).swamp, place(1).settlement }, { 1, 1, true, false })
end)

test("a kill by Burst pays nothing", function()
  local bolgin = begin()
  grant(spawn(polyp, 3, bolgin), activate, "burst", "south")
  expect({ pieces_on(2), bolgin.grudges }, { {}, 2 })
end)

test("Engorge attacks, and with Infestation a kill places a polyp there", function()
  local bolgin = begin()
  put(bolgin, 37)
  plays(bolgin, "Engorge", "sheep")
  expect(pieces_on(37), { "Bolgin" })
  learn(bolgin, "Infestation")
  put(bolgin, 33)
  plays(bolgin, "Engorge", "sheep", 33)
  expect(#pieces_on(33, polyp), 1)
end)

test("Leap lays two cards in one direction, and may stand still beside a hunter", function()
  local bolgin, helga = begin()
  plays(bolgin, "Leap", "east")
  expect(options(), { "east", "stay" })
  choose "east"
  expect(bolgin.at, 12)
  put(bolgin, 14)
  put(helga, 14)
  plays(bolgin, "Leap", "stay", "north")
  expect(bolgin.at, 38)
end)

test("Beastly Tongue pulls a nearby being to your true location", function()
  local bolgin, helga = begin()
  hide(bolgin, "north", "north")
  plays(bolgin, "Beastly Tongue", helga)
  expect({ helga.at, bolgin.hidden, #pieces_on(29, trail) }, { 29, true, 1 })
end)

test("Unending Hunger takes back Engorge after Beastly Tongue", function()
  local bolgin = begin()
  learn(bolgin, "Unending Hunger")
  plays(bolgin, "Engorge")
  expect(has_card(bolgin, "Engorge"), false)
  plays(bolgin, "Beastly Tongue")
  expect(has_card(bolgin, "Engorge"), true)
end)

test("Blight transforms every nearby location, then moves 1", function()
  local bolgin = begin()
  learn(bolgin, "Blight", "yes", "east")
  expect(
    { place(13).token, place(15).token, place(38).token, place(12).token, bolgin.at },
    { "swamp", "swamp", "swamp", false, 13 }
  )
end)

test("Expand the Marsh transforms every nearby location before Leap moves", function()
  local bolgin = begin()
  learn(bolgin, "Expand the Marsh")
  plays(bolgin, "Leap", "yes", "east", "east")
  expect({ place(15).token, place(12).token, bolgin.at }, { "swamp", false, 12 })
end)

test("Lurking Dead lets Burst move 2", function()
  local bolgin = begin()
  learn(bolgin, "Lurking Dead")
  grant(spawn(polyp, 3, bolgin), activate, "burst", "east", "east")
  expect({ place(5).swamp, pieces_on(5) }, { true, {} })
end)

test("Cascade may move 1 after a polyp dies, by Burst too", function()
  local bolgin, helga = begin()
  learn(bolgin, "Cascade")
  slay(helga, spawn(polyp, 3, bolgin), "east")
  grant(spawn(polyp, 3, bolgin), activate, "burst", "east", "east")
  expect(bolgin.at, 12)
end)
