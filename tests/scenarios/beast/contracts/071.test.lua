testing "beast/71"

local function begin() return start { players = 5, "Fangrir", "Bolgin", "Helga", "Assar", "Iona" } end

local function score(who, count)
  for _ = 1, count do
    slay(who, spawn(sheep, 3))
  end
end

test("the starting goods, and markets of five", function()
  local fangrir, bolgin, helga = begin()
  expect({ fangrir.grudges, bolgin.grudges, #hand_of(bolgin, talent_card), bolgin.at.number }, { 2, 2, 1, 87 })
  expect(
    { helga.grudges, #hand_of(helga, item_card), #cards_in "item market", #cards_in "talent market" },
    { 1, 1, 5, 5 }
  )
end)

test("the opening move is up to 3 steps", function()
  local fangrir = begin()
  run_step("Make the opening move", fangrir)
  choose("north", "north")
  expect(offered "skip", true)
  choose "north"
  expect({ fangrir.at.number, fangrir.hidden, asked() }, { 1, true })
end)

for players, cards in pairs { [5] = { 3, 3, 3, 1 }, [6] = { 3, 3, 2, 2 } } do
  test(("the draft for %d players"):format(players), function()
    local one, other, tracker = start { players = players }
    run_step "Dawn"
    decline_the_rest()
    local held = function(who) return #hand_of(who, action_card) end
    expect({ held(one), held(other), held(tracker), #cards_in "unused action cards" }, cards)
  end)
end

test("a Beast can attack its rival's summon, but not its rival", function()
  local fangrir, bolgin = begin()
  local victim = spawn(polyp, 87, bolgin)
  plays(fangrir, "Rage")
  expect({ offered "bolgin", offered "polyp-87" }, { false, true })
  choose "polyp"
  expect(victim.dead, true)
end)

test("the hunters win by killing the Beast that trails 3 to 11", function()
  local fangrir, bolgin, helga = begin()
  score(fangrir, 11)
  score(bolgin, 3)
  wound(helga, bolgin, 4)
  expect(winners(), nil)
  wound(helga, bolgin, 1)
  expect(winners(), { "hunter1", "hunter2", "hunter3" })
end)

test("a kill scores its victim's health, and a summon's kill nothing", function()
  local fangrir, bolgin, _, assar = begin()
  slay(bolgin, assar)
  slay(bolgin, spawn(wolf, 3, fangrir))
  score(fangrir, 4)
  slay(spawn(wolf, 3, fangrir), piece_on(7, bear))
  night(4)
  expect(winners(), { "beast2" })
end)

test("ties go to health left, then grudges, then kills", function()
  local fangrir, bolgin = begin()
  fangrir.grudges = 9
  night(4)
  expect(winners(), { "beast2" })
  fangrir, bolgin = begin()
  fangrir.grudges, bolgin.wounds = 9, 1
  night(4)
  expect(winners(), { "beast1" })
  fangrir, bolgin = begin()
  bolgin.wounds = 1
  slay(fangrir, piece_on(10, boar))
  score(bolgin, 2)
  night(4)
  expect(winners(), { "beast2" })
end)

test("night 1 needs 4 joint points, and no dead settler", function()
  local fangrir, bolgin, helga = begin()
  score(fangrir, 1)
  slay(bolgin, piece_on(1, farmer))
  night(1)
  expect({ asked(), helga.grudges }, { nil, 1 })
  fangrir, bolgin, helga = begin()
  score(fangrir, 4)
  night(1, "gain", "gain")
  decline_the_rest()
  expect({ fangrir.powers, bolgin.powers, helga.grudges }, { 1, 1, 2 })
end)

test("night 2 needs 8 joint points, and 2 damage to one Beast", function()
  local fangrir, bolgin, helga = begin()
  score(fangrir, 7)
  wound(helga, fangrir, 1)
  wound(helga, bolgin, 1)
  night(2)
  expect({ bolgin.grudges, helga.grudges }, { 2, 1 })
  score(fangrir, 1)
  wound(helga, bolgin, 1)
  night(2)
  expect({ bolgin.grudges, #hand_of(bolgin, talent_card), helga.grudges, #hand_of(helga, item_card) }, { 4, 2, 3, 2 })
end)

test("night 3 needs 12 joint points with 3 dead settlers, and has nothing for the hunters", function()
  local fangrir, bolgin, helga = begin()
  score(fangrir, 8)
  slay(bolgin, piece_on(1, farmer))
  slay(bolgin, piece_on(75, farmer))
  fangrir.wounds = 2
  night(3)
  expect({ fangrir.wounds, helga.powers }, { 2, 0 })
  slay(bolgin, piece_on(81, farmer))
  fangrir.wounds = 3
  night(3)
  decline_the_rest()
  expect({ fangrir.wounds, helga.powers }, { 1, 0 })
end)

test("11 joint points are too few on night 3, even with 3 dead settlers", function()
  local fangrir, bolgin = begin()
  score(fangrir, 5)
  for _, town in ipairs { 1, 75, 81 } do
    slay(bolgin, piece_on(town, farmer))
  end
  fangrir.wounds = 2
  night(3)
  expect({ fangrir.wounds, asked() }, { 2 })
end)

test("a trap hurts the Beast that springs it, and a search finds both", function()
  local fangrir, bolgin, helga = begin()
  plays(helga, "Fire Trap", "vildmark", "forest")
  put(bolgin, 3)
  hide(bolgin, "stay")
  grant(bolgin, reveal())
  expect({ fangrir.wounds, bolgin.wounds }, { 0, 1 })
  for _, it in ipairs { fangrir, bolgin } do
    put(it, 4)
    hide(it, "east")
  end
  put(helga, 5)
  grant(helga, search())
  expect({ fangrir.hidden, bolgin.hidden }, { false, false })
end)

test("a summon attacks neither the other Beast nor its summons", function()
  local fangrir, bolgin = begin()
  put(bolgin, 3)
  spawn(polyp, 3, bolgin)
  spawn(sheep, 3)
  grant(spawn(wolf, 3, fangrir), may(attack()))
  expect({ offered "sheep-3", offered "bolgin", offered "polyp-3" }, { true, false, false })
end)
