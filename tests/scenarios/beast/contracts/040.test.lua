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
    run_step "Healing"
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
  take_turn(fangrir, "flee", "lurk", "yes", moved)
  expect(options(), { "east", "south" })
  choose "east"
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

test("night 1: a dead settler costs the hunters their reward, unless it was expended", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(48, settler))
  night(1)
  expect(options(), {})
  take_turn(fangrir, "expend", "pass")
  night(1)
  expect(asked(), helga)
end)

test("night 1: a boar earns the Beast an engraving, and one sheep does not", function()
  local fangrir = begin()
  slay(fangrir, piece_on(2, sheep))
  night(1)
  decline_the_rest()
  expect(#hand_of(fangrir, ability_card), 5)
  slay(fangrir, piece_on(10, boar))
  night(1, "yes")
  decline_the_rest()
  expect({ #hand_of(fangrir, ability_card), hand_of(fangrir, talent_card) }, { 6, {} })
end)

test("night 2: a dead settler earns an ancient power and moves the powers, and 1 damage earns nothing", function()
  local fangrir, helga = begin()
  local one, other = table.unpack(power:all())
  put(one, 3)
  put(other, 5)
  wound(helga, fangrir, 1)
  slay(fangrir, piece_on(48, settler))
  night(2, one, "east", other, "east")
  expect({ fangrir.powers, one.at, other.at, options() }, { 1, 4, 6, {} })
end)

test("hunters attack a power, but not as a summon, and the Beast's side does not", function()
  local fangrir, helga = begin()
  local target = power:all()[1]
  for _, it in ipairs { target, fangrir } do
    put(it, 3)
  end
  grant(fangrir, attack())
  grant(spawn(wolf, 3, fangrir), attack())
  put(helga, 3)
  grant(helga, hurt_every(1, summons:nearby()))
  expect(target.wounds, 0)
  grant(helga, attack(), target)
  expect(target.wounds, 1)
end)

test("an engraved Intuition answers Hunt once a day, at its cost", function()
  local fangrir, helga, assar = begin()
  deal(fangrir, "Intuition")
  slay(fangrir, piece_on(48, settler))
  take_turn(fangrir, "expend", "engrave", "pass")
  plays(helga, "Hunt", "play-engraved-intuition", "east")
  decline_the_rest()
  expect({ fangrir.at, fangrir.grudges }, { 88, 3 })
  plays(assar, "Hunt")
  expect(asked(), assar)
end)

test("Scavenger recovers Krim's own engraved trap, and leaves another's to its owner", function()
  for _, is_krims in ipairs { true, false } do
    local fangrir, helga, krim = start { "Fangrir", "Helga", "Krim", "Iona" }
    local setter = is_krims and krim or helga
    learn(krim, "Scavenger")
    deal(setter, "Fire Trap")
    slay(setter, power:all()[1], "engrave")
    plays(setter, "Engraved Fire Trap", "vildmark", "forest")
    hide(fangrir, "east")
    grant(fangrir, reveal())
    expect({ has_card(krim, "Engraved Fire Trap"), was_told(helga, "goes back to Helga") }, { is_krims, not is_krims })
    run_step "Reset the hands"
    expect(has_card(setter, "Engraved Fire Trap"), true)
  end
end)

test("Trapmaster sets an engraved trap for free", function()
  local _, _, krim = start { "Fangrir", "Helga", "Krim", "Iona" }
  deal(krim, "Fire Trap")
  slay(krim, power:all()[1], "engrave")
  plays(krim, "Trapmaster", "draw", "engraved-fire-trap", "forest")
  expect({ #game.traps, krim.grudges }, { 1, 1 })
end)

test("a dying hunter keeps an engraved item, or gives it up as the ability", function()
  for _, lost in ipairs { "seer", "engraved-outpost" } do
    local fangrir, helga = begin()
    deal(helga, "Outpost")
    slay(helga, power:all()[1], "engrave")
    slay(fangrir, helga, lost)
    run_step "Reset the hands"
    expect(has_card(helga, "Engraved Outpost"), lost == "seer")
  end
end)

test("a dying hunter may give up an engraved trap that is set", function()
  local fangrir, helga = begin()
  deal(helga, "Fire Trap")
  slay(helga, power:all()[1], "engrave")
  plays(helga, "Engraved Fire Trap", "vildmark", "forest")
  slay(fangrir, helga, "engraved-fire-trap")
  run_step "Reset the hands"
  expect({ #game.traps, hand_of(helga) }, { 0, { "Hunt", "Seer", "Track" } })
end)
