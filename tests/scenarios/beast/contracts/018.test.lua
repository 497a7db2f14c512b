testing "beast/18"

local decks = require "stdlib.decks"
local display = require "stdlib.display"

local function begin() return start { "Grimgeir" } end

local every_card = effect("take both decks", function(me)
  decks.move_all(decks.pile "red action deck", me.hand)
  decks.move_all(decks.pile "blue action deck", me.hand)
end)

local function red_or_blue(me, colour) return #hand_of(me, action_card:that("", colour.test)) end

---Kills what stands on a location, with Hunt.
local function hunt(me, where)
  put(me, where)
  plays(me, "Hunt", 1)
end

local function at_dusk(day)
  game.round = day
  run_step "Day"
  choose "pass"
end

test("setup: the cubs, the hunters, the cards, and no road out of Vildmark", function()
  local me = begin()
  expect(
    { me.at, #hand_of(me, ability_card), red_or_blue(me, blue_card), red_or_blue(me, red_card) },
    { place(31), 3, 2, 3 }
  )
  for _, where in ipairs { 29, 5, 12, 1, 35 } do
    expect(#pieces_on(where), 1)
  end
  expect(steps_between(place(1), place(27)), nil)
end)

test("a red card gives anger and leaves the game, and every second blue card takes one", function()
  local me = begin()
  plays(me, "Cleaver", "no", "no")
  expect(me.grudges, 1)
  plays(me, "Track", "skip")
  expect(me.grudges, 1)
  plays(me, "Hunt")
  expect(me.grudges, 0)
  plays(me, hand_of(me, red_action_card)[1])
  decline_the_rest()
  expect({ me.grudges, #cards_in "action discards", red_or_blue(me, red_card) }, { 1, 0, 2 })
end)

test("3 anger is for good", function()
  local me = begin()
  grant(me, grudges(4))
  plays(me, "Track", "skip")
  plays(me, "Hunt")
  expect(me.grudges, 3)
end)

test("three cubs win with 2 anger, and not with 3", function()
  for anger, expected in pairs { [2] = "hunter1", [3] = false } do
    local me = begin()
    grant(me, grudges(anger))
    slay(me, pieces_on(29)[1])
    slay(me, pieces_on(5)[1])
    hunt(me, 12)
    expect(winners() and winners()[1] or false, expected)
  end
end)

test("two hunters win with 3 anger, and not with 2", function()
  for anger, expected in pairs { [3] = "hunter1", [2] = false } do
    local me = begin()
    grant(me, grudges(anger))
    slay(me, pieces_on(1)[1])
    hunt(me, 35)
    expect({ #pieces_on(35), winners() and winners()[1] or false }, { 1, expected })
  end
end)

test("a dead cub earns 5 more cards, and abilities come back", function()
  local me = begin()
  hunt(me, 12)
  night(1)
  run_step "Reset"
  expect({ red_or_blue(me, blue_card), red_or_blue(me, red_card), has_card(me, "Hunt") }, { 4, 6, true })
end)

test("night 2 counts a cub that was killed on day 1, and pays nothing without one", function()
  for _, has_killed in ipairs { false, true } do
    local me = begin()
    if has_killed then hunt(me, 12) end
    night(2)
    expect(#hand_of(me, action_card), has_killed and 10 or 5)
  end
end)

test("running out of cards loses, and so does the end of day 3", function()
  local me = begin()
  grant(me, discard(7), 1, 1, 1, 1, 1, 1, 1)
  at_dusk(1)
  expect(winners(), nil)
  grant(me, discard(1))
  run_step "Day"
  expect(winners(), { "wilds" })
  begin()
  at_dusk(3)
  expect(winners(), { "wilds" })
end)

test("a cub is a summon, so Pursuit hits it from the next location", function()
  local me = begin()
  grant(me, every_card)
  put(me, 36)
  plays(me, "Pursuit", "gain")
  choose(pieces_on(12)[1])
  expect(#pieces_on(12), 0)
end)

test("a red card that kills the third cub and gives the third anger does not win", function()
  local me = begin()
  grant(me, grudges(2))
  slay(me, pieces_on(29)[1])
  slay(me, pieces_on(5)[1])
  grant(me, every_card)
  put(me, 12)
  plays(me, "Charge", "attack", "skip")
  expect({ #pieces_on(12), me.grudges, winners() }, { 1, 3 })
end)

test("an empty hand does not lose on a day that killed a cub", function()
  local me = begin()
  hunt(me, 12)
  grant(me, discard(7))
  decline_the_rest()
  run_step "Day"
  expect({ me.hand.size, winners() }, { 0 })
end)

test("an empty hand does not lose on day 2 if a cub died on day 1", function()
  local me = begin()
  hunt(me, 12)
  grant(me, discard(7))
  decline_the_rest()
  game.round = 2
  run_step "Day"
  expect({ me.hand.size, winners() == nil }, { 0, true })
end)

test("the dead town hunters are the Beast's ending, and the dead cubs the hunters'", function()
  begin()
  local sides = {}
  for _, goal in ipairs(display.goals()) do
    local line = (goal.lead or "") .. " " .. (goal.text or "")
    local victim = line:match "dead (town hunter)" or line:match "dead (wolf cub)"
    if victim and not sides[victim] then sides[victim] = line:match "Beast" or line:match "Hunters" end
  end
  expect({ sides["town hunter"], sides["wolf cub"] }, { "Beast", "Hunters" })
end)
