testing "beast/107"

local FORT, TIVEDEN, HARBOUR = 57, 71, 48

---Bolgin, and three hunters in Vintervik. Iona has all 4 grudges.
local function begin() return start { "Bolgin", "Helga", "Assar", "Iona" } end

local function set_up()
  new_game { options = { hunter1 = "Helga", hunter2 = "Assar", hunter3 = "Iona" } }
  play_until "Round"
end

local function towers_on(where) return #pieces_on(where, watchtower) end

local function grudges_of(...)
  local held = {}
  for nth, it in ipairs { ... } do
    held[nth] = it.grudges
  end
  return held
end

---Night 1 with the hunters' reward alone, up to the first vote.
local function first_vote()
  local bolgin, helga, assar, iona = begin()
  wound(helga, bolgin, 1)
  night(1)
  return bolgin, helga, assar, iona
end

test("Bolgin starts with 2 grudges, and the hunters divide 4 in any way", function()
  set_up()
  expect({ seat_asked(), #options() }, { "hunter1", 5 })
  choose "give-1"
  expect(#options(), 4)
  choose "give-2"
  decline_the_rest()
  expect({ the_beast:all()[1], the_beast:all()[1].grudges }, { "Bolgin", 2 })
  expect(grudges_of(table.unpack(hunter:all())), { 1, 2, 1 })
end)

test("one hunter may take all 4 grudges", function()
  set_up()
  choose "give-4"
  decline_the_rest()
  expect(grudges_of(table.unpack(hunter:all())), { 4, 0, 0 })
end)

test("once the hunters are placed, Bolgin may move up to 2 more", function()
  set_up()
  choose("give-4", "east", "east", 1, 1, 1)
  local bolgin = asked()
  expect({ bolgin, offered "skip" }, { "Bolgin", true })
  choose "south"
  expect(offered "skip", true)
  choose "west"
  expect({ bolgin.at.number, bolgin.hidden, options() }, { 77, true, {} })
end)

test("the Beast wins with 2 dead nobles, and not with 1 and any number of farmers", function()
  local bolgin = begin()
  for _, it in ipairs(farmer:all()) do
    slay(bolgin, it)
  end
  slay(bolgin, piece_on(FORT, noble))
  expect(winners(), nil)
  slay(bolgin, piece_on(TIVEDEN, noble))
  expect(winners(), { "beast" })
end)

test("the hunters win when Bolgin dies", function()
  local bolgin, helga = begin()
  wound(helga, bolgin, 4)
  expect(winners(), nil)
  wound(helga, bolgin, 1)
  expect(winners(), { "hunter1", "hunter2", "hunter3" })
end)

test("the hunters win on the fourth night, and not on the third", function()
  begin()
  night(3)
  decline_the_rest()
  expect(winners(), nil)
  night(4)
  expect(winners(), { "hunter1", "hunter2", "hunter3" })
end)

test("a noble on a watchtower uncovers the trails nearby, and a farmer does not", function()
  local bolgin = begin()
  spawn(watchtower, TIVEDEN)
  spawn(watchtower, 75)
  put(bolgin, 89)
  grant(bolgin, move(3), "south", "east", "north")
  expect({ #pieces_on(76, trail), #pieces_on(72, trail) }, { 0, 1 })
end)

test("night 1 gives nothing without a dead bear or a wound on Bolgin", function()
  local bolgin = begin()
  slay(bolgin, piece_on(10, boar))
  wound(bolgin, piece_on(7, bear), 2)
  night(1)
  expect(options(), {})
end)

test("night 1: Bolgin moves and promotes a farmer before the vote, and that noble gets a tower too", function()
  local bolgin, helga = begin()
  slay(bolgin, piece_on(7, bear))
  wound(helga, bolgin, 1)
  night(1, "east", "east", "farmer-81")
  expect({ bolgin.at.number, seat_asked() }, { 89, "hunter1" })
  choose("stay-vigilant", "seek-strength", "stay-vigilant")
  expect({ towers_on(81), towers_on(FORT), towers_on(TIVEDEN), towers_on(HARBOUR) }, { 1, 1, 1, 1 })
  expect({ #watchtower:all(), options() }, { 4, {} })
end)

test("a promoted farmer counts as a dead noble", function()
  local bolgin = begin()
  slay(bolgin, piece_on(7, bear))
  night(1, "skip", "farmer-81")
  slay(bolgin, piece_on(81, noble))
  slay(bolgin, piece_on(FORT, noble))
  expect(winners(), { "beast" })
end)

test("Stay Vigilant builds one tower for two nobles together, and keeps to the 6 in the box", function()
  local bolgin, helga = begin()
  put(piece_on(HARBOUR, noble), FORT)
  for where = 2, 6 do
    spawn(watchtower, where)
  end
  wound(helga, bolgin, 1)
  night(1, "stay", "stay", "stay", piece_on(2, watchtower))
  expect({ towers_on(FORT), towers_on(TIVEDEN), towers_on(2), #watchtower:all() }, { 1, 1, 0, 6 })
end)

test("Seek Strength divides 4 grudges", function()
  local _, helga, assar, iona = first_vote()
  choose("seek", "stay", "seek", "give-3", "give-0")
  expect({ grudges_of(helga, assar, iona), #watchtower:all() }, { { 3, 0, 5 }, 0 })
end)

test("each hunter votes against one clock of 30 seconds", function()
  first_vote()
  local prompt = require("stdlib.testing.driver").prompt
  expect({ seat_asked(), prompt().timer.seconds, prompt().timer.goes_on }, { "hunter1", 30, false })
  choose "seek"
  expect({ seat_asked(), prompt().timer.answer, prompt().timer.goes_on }, { "hunter2", "timeout", true })
end)

test("no vote is shown until the last one is in", function()
  local _, _, _, iona = first_vote()
  choose("seek", "stay")
  expect(was_told(iona, "votes for"), false)
  choose "stay"
  expect({ was_told(iona, "Helga votes for Seek Strength"), was_told(iona, "Assar votes for Stay") }, { true, true })
end)

test("a timeout ends the vote for those who are still to cast theirs, and not the next night's", function()
  first_vote()
  choose "timeout"
  expect(seat_asked(), "beast")
  choose "stay"
  night(2)
  expect(seat_asked(), "hunter1")
end)

test("when time runs out the Beast chooses, even against the votes cast", function()
  first_vote()
  choose("seek", "seek", "timeout")
  expect({ seat_asked(), options() }, { "beast", { "stay-vigilant", "seek-strength" } })
  choose "stay"
  expect(#watchtower:all(), 3)
end)

test("when two hunters split 1-1 the Beast chooses, after its own reward, and the dead get no share", function()
  local bolgin, helga, assar, iona = begin()
  wound(helga, bolgin, 1)
  slay(bolgin, helga)
  slay(bolgin, piece_on(7, bear))
  night(1)
  expect(seat_asked(), "beast")
  choose("skip", "skip", "stay", "seek")
  expect(seat_asked(), "beast")
  choose("seek", "give-1")
  expect(grudges_of(helga, assar, iona), { 0, 1, 7 })
end)

test("night 2: a bear or a noble earns 2 summons and 2 of 3 talents", function()
  for _, victim in ipairs { { 7, bear }, { TIVEDEN, noble } } do
    local bolgin = begin()
    slay(bolgin, piece_on(victim[1], victim[2]))
    deal(bolgin, "Evolve")
    stack "Rage"
    stack "Roam"
    stack "Hatred"
    night(2, 87, 87)
    expect({ #polyp:all(), #options(), offered "evolve", offered "skip" }, { 2, 3, false, false })
    choose "roam"
    expect(hand_of(bolgin, talent_card), { "Evolve", "Hatred", "Rage" })
  end
end)

test("night 2: a farmer earns the Beast nothing, and only Fort Bleakmoore's noble matters to the hunters", function()
  local bolgin = begin()
  slay(bolgin, piece_on(81, farmer))
  night(2)
  expect(seat_asked(), "hunter1")

  bolgin = begin()
  local lord = piece_on(FORT, noble)
  put(lord, 2)
  slay(bolgin, lord)
  night(2, "skip", "skip", 1)
  expect(options(), {})
end)

test("Impeach Fool must demote a noble, who then counts as a farmer, and pays each hunter 1", function()
  local bolgin, helga, assar, iona = begin()
  night(2, "impeach", "impeach", "arm")
  expect(offered "skip", false)
  choose "noble-71"
  expect(grudges_of(helga, assar, iona), { 1, 1, 5 })
  slay(bolgin, piece_on(TIVEDEN, farmer))
  slay(bolgin, piece_on(FORT, noble))
  expect(winners(), nil)
end)

test("Arm Ourselves has each hunter draw 2 items and discard 1", function()
  local _, helga, assar, iona = begin()
  night(2, "arm", "arm", "arm")
  decline_the_rest()
  for _, it in ipairs { helga, assar, iona } do
    expect(#hand_of(it, item_card), 1)
  end
  expect({ #cards_in "item discards", #cards_in "item market" }, { 3, 3 })
end)

test("the vote is held even if the Beast's reward kills the first hunter", function()
  local bolgin, helga = begin()
  slay(bolgin, piece_on(7, bear))
  wound(bolgin, helga, 2)
  put(helga, 3)
  spawn(polyp, 3, bolgin)
  night(2, "activate", "attack", "skip", 1)
  expect({ helga.dead, seat_asked(), offered "arm-ourselves" }, { true, "hunter2", true })
end)

test("night 3: a noble or a hunter earns a move, a transform and a power, in any order", function()
  local bolgin = begin()
  slay(bolgin, piece_on(FORT, noble))
  night(3, "move", "east", "east", "yes")
  expect({ bolgin.powers, is(place(76), swamp), is(place(68), swamp) }, { 1, true, false })

  local helga
  bolgin, helga = begin()
  slay(bolgin, helga)
  night(3, "transform", "east", "east")
  expect({ bolgin.powers, is(place(76), swamp), is(place(68), swamp) }, { 1, false, true })
end)

test("night 3: a bear earns the Beast nothing, and a hunter's death that day costs the vote", function()
  local bolgin = begin()
  slay(bolgin, piece_on(7, bear))
  night(3)
  expect({ bolgin.powers, seat_asked() }, { 0, "hunter1" })

  local helga
  bolgin, helga = begin()
  game.round = 3
  slay(bolgin, helga)
  night(3, "skip")
  expect(options(), {})
end)

test("night 3: a hunter's death on an earlier day does not cost the vote", function()
  local bolgin, helga = begin()
  slay(bolgin, helga)
  run_step "Healing"
  choose(1)
  night(3, "skip")
  expect(offered "elect-hero", true)
end)

test("Safe Passage moves a noble to a settler and builds a tower there", function()
  begin()
  local lord = piece_on(FORT, noble)
  night(3, "safe", "safe", "safe", lord)
  expect(#options(), 7)
  choose(1)
  expect({ lord.at.number, towers_on(1), #watchtower:all() }, { 1, 1, 1 })
end)

test("Safe Passage may leave the noble where it is", function()
  begin()
  night(3, "safe", "safe", "safe", "noble-57", FORT)
  expect({ #pieces_on(FORT, noble), towers_on(FORT) }, { 1, 1 })
end)

test("Elect Hero heals one hunter fully and gives them 2 ancient powers", function()
  local bolgin, helga, assar = begin()
  wound(bolgin, helga, 1)
  wound(bolgin, assar, 3)
  night(3, "elect", "elect", "elect", assar)
  expect({ assar.wounds, assar.powers, helga.wounds, helga.powers }, { 0, 2, 1, 0 })
end)

test("Safe Passage goes where a settler stands, and not to an empty settlement", function()
  begin()
  put(piece_on(1, farmer), 2)
  night(3, "safe", "safe", "safe", "noble-57")
  expect({ offered "at-1", offered "at-2" }, { false, true })
end)
