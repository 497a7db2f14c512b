testing "beast/40"

local function begin() return start { "Fangrir", "Helga", "Assar", "Iona" } end

local HUNTERS = { "hunter1", "hunter2", "hunter3" }

local power = being:that("is a power", function(it) return it.name == "power" end)

test("the hunters win with the Beast's last wound", function()
  local quarry, helga = begin()
  wound(helga, quarry, 3)
  expect(winners(), nil)
  wound(helga, quarry, 1)
  expect(winners(), HUNTERS)
end)

test("night 3 is the last", function()
  begin()
  night(2)
  decline_the_rest()
  expect(winners(), nil)
  night(3)
  expect(winners(), { "beast" })
end)

test("the Beast starts with a fifth ability, and two powers within 5 steps of the centre", function()
  local fangrir = begin()
  expect({ #hand_of(fangrir, ability_card), hand_of(fangrir, talent_card), #cards_in "talent discards" }, { 5, {}, 2 })
  expect(#power:all(), 2)
  run_step "Raise the powers"
  expect({ offered "at-3", offered "at-4" }, { true, false })
end)

test("2 wounds destroy a power, but with four players it survives and heals", function()
  for players = 2, 4 do
    local _, helga = start { "Fangrir", "Helga", players = players }
    local target = power:all()[1]
    wound(helga, target, 2)
    decline_the_rest()
    expect(target.dead, players < 4)
    run_step "Health"
    if players == 4 then expect(target.wounds, 0) end
  end
end)

test("powers return near the centre or the Beast, and the fourth destroyed wins", function()
  local fangrir, helga = begin()
  slay(helga, power:all()[1], "gain")
  slay(helga, power:all()[1], "gain")
  put(fangrir, 8)
  run_step "Restore the powers"
  choose("near-centre", 88, "near-beast", 7)
  slay(helga, piece_on(7, power), "gain")
  expect({ #hand_of(helga, item_card), winners() }, { 3 })
  slay(helga, piece_on(88, power))
  expect(winners(), HUNTERS)
end)

test("an engraved item comes back each night", function()
  local _, helga = begin()
  deal(helga, "Outpost")
  slay(helga, power:all()[1], "engrave")
  plays(helga, "Engraved Outpost", "yes")
  expect({ has_card(helga, "Engraved Outpost"), cards_in "item discards" }, { false, {} })
  run_step "Reset the hands"
  expect(hand_of(helga, ability_card), { "Engraved Outpost", "Hunt", "Seer", "Track" })
end)

test("an engraved trap comes back once it has sprung", function()
  local fangrir, helga = begin()
  deal(helga, "Fire Trap")
  slay(helga, power:all()[1], "engrave")
  plays(helga, "Engraved Fire Trap", "vildmark", "forest")
  hide(fangrir, "east")
  grant(fangrir, reveal())
  run_step "Reset the hands"
  expect({ fangrir.wounds, has_card(helga, "Engraved Fire Trap") }, { 1, true })
end)

test("an engraved reaction still answers its trigger", function()
  local fangrir, helga = begin()
  deal(helga, "Smokebomb")
  slay(helga, power:all()[1], "engrave")
  put(helga, 87)
  grant(fangrir, attack(), "play-engraved-smokebomb")
  expect({ helga.wounds, helga.grudges }, { 0, 0 })
end)

test("the Beast may flee with a power", function()
  local fangrir = begin()
  local moved = power:all()[1]
  put(moved, 3)
  take_turn(fangrir, "flee", "lurk", "yes", moved, "east")
  expect({ moved.at.number, fangrir.hidden }, { 4, false })
end)

test("a hunter who dies loses an ability for good", function()
  local fangrir, helga = begin()
  slay(fangrir, helga, "seer")
  run_step "Reset the hands"
  expect(hand_of(helga), { "Hunt", "Track" })
end)

test("an expended settler buys a talent or an engraving, and is not one of the three", function()
  local fangrir = begin()
  slay(fangrir, piece_on(48, settler))
  slay(fangrir, piece_on(57, settler))
  take_turn(fangrir, "expend")
  expect(#hand_of(fangrir, talent_card), 1)
  choose("expend", "engrave", "pass")
  expect({ #hand_of(fangrir, ability_card), hand_of(fangrir, talent_card) }, { 6, {} })
  slay(fangrir, piece_on(71, settler))
  slay(fangrir, piece_on(75, settler))
  expect(winners(), nil)
  slay(fangrir, piece_on(81, settler))
  expect(winners(), { "beast" })
end)

test("night 1: each hunter engraves a random item or gains 2 grudges", function()
  local _, helga, assar = begin()
  night(1, "gain", "engrave")
  decline_the_rest()
  expect({ helga.grudges, assar.grudges, #hand_of(assar, ability_card) }, { 3, 1, 4 })
end)

test("night 2: 2 damage can make every farmer a noble", function()
  local fangrir, helga = begin()
  wound(helga, fangrir, 2)
  night(2, "turn")
  expect({ farmer:all(), options() }, { {}, {} })
end)
