testing "beast/45"

local function begin(players) return start { "Bolgin", "Helga", "Assar", "Iona", players = players or 4 } end

local function lists_one(kind) return table.concat(options(), " "):find(kind) ~= nil end

---Bolgin kills a watchtower, and so has a settler attack.
local function bid(bolgin, settler_there, prey)
  spawn(watchtower, bolgin.at)
  grant(bolgin, attack(watchtower), "yes")
  if options()[1] then choose(settler_there) end
  if options()[1] and prey then choose(prey) end
end

test("Bolgin starts with Blight, and there are three hunters at either count", function()
  for _, players in ipairs { 3, 4 } do
    local bolgin, _, _, iona = begin(players)
    expect({ bolgin.grudges, bolgin.upgrades, #hand_of(bolgin, talent_card) }, { 2, { "Blight" }, 1 })
    expect({ iona.grudges, #hand_of(iona, item_card) }, { 2, 1 })
  end
end)

test("Blight always floods the centre's neighbours, and allows a first step", function()
  local bolgin = begin()
  expect(#swamp:keep { place(68), place(78), place(86), place(88) }, 4)
  bolgin.upgrades = {}
  run_step("Take the starting goods", { to = bolgin, key = "beast" })
  choose("draw", "north")
  expect(bolgin.at, 68)
end)

test("three players draft as four do", function()
  local bolgin, helga, assar, iona = begin(3)
  run_step "Dawn"
  for _, drafter in ipairs { bolgin, helga, assar, iona } do
    expect({ asked(), #options() }, { drafter, 3 })
    choose(options()[1])
  end
  decline_the_rest()
  expect({ #hand_of(bolgin, action_card), #hand_of(helga, action_card), #hand_of(assar, action_card) }, { 4, 3, 3 })
end)

test("Bolgin wins with every settler on the Shrine, every hunter dead, or on night 4", function()
  local bolgin = begin()
  for _, it in ipairs(settler:all()) do
    expect(winners(), nil)
    put(it, 87)
    grant(bolgin, transform(3))
  end
  expect(winners(), { "beast" })
  bolgin = begin()
  for _, it in ipairs(hunter:all()) do
    expect(winners(), nil)
    slay(bolgin, it)
  end
  expect(winners(), { "beast" })
  begin()
  night(4)
  expect(winners(), { "beast" })
end)

test("the hunters win with every noble in Fort Bleakmoore, or by Bolgin's death", function()
  local _, helga = begin()
  put(piece_on(48, noble), 57)
  put(piece_on(71, noble), 58)
  grant(helga, transform(3))
  expect(winners(), nil)
  grant(helga, lead(1, noble:at(58), 1), "south")
  expect(#winners(), 3)
  local bolgin, other = begin()
  slay(other, bolgin)
  expect(#winners(), 3)
end)

test("settlers cannot be attacked or damaged", function()
  local bolgin = begin()
  put(bolgin, 71)
  grant(bolgin, attack())
  grant(spawn(polyp, 71, bolgin), attack())
  expect(was_told(bolgin, "attacks"), false)
  grant(spawn(polyp, 41, bolgin), activate, "burst", "south")
  expect(piece_on(71, noble).wounds, 0)
end)

test("a summon moves 2 settlers, but neither it nor the tongue moves one who is with a hunter", function()
  local bolgin = begin()
  put(piece_on(75, farmer), 1)
  put(piece_on(81, farmer), 1)
  put(piece_on(84, farmer), 1)
  grant(bolgin, summon(1), 87)
  expect(lists_one "farmer", false)
  choose(piece_on(71, noble), "south", piece_on(48, noble), "north")
  expect({ #pieces_on(72, noble), #pieces_on(74, noble), options() }, { 1, 1, {} })
  put(bolgin, 2)
  take_turn(bolgin, "play-beastly-tongue")
  expect({ lists_one "farmer", lists_one "helga" }, { false, true })
end)

test("a hunter who leaves may move one settler from there, in any direction", function()
  local _, helga = begin()
  grant(helga, move(1), "east", "farmer", "south")
  expect({ helga.at, #pieces_on(37, farmer) }, { 2, 1 })
end)

test("each wound of Bolgin's moves a settler", function()
  local bolgin, helga = begin()
  local led = piece_on(1, farmer)
  wound(helga, bolgin, 2, led, "east", led, "north")
  expect({ led.at, options() }, { 3, {} })
end)

test("a settler carries 2 sheep at most, and each is a talent and a grudge at the Shrine", function()
  local bolgin = begin()
  local carrier = piece_on(1, farmer)
  for nth, where in ipairs { 2, 5, 9 } do
    night(1)
    expect(asked() == bolgin, nth == 3)
    decline_the_rest()
    put(carrier, where)
    bid(bolgin, carrier)
  end
  local talents_held = #hand_of(bolgin, talent_card)
  put(carrier, 68)
  grant(bolgin, lead(1, farmer:at(68), 1), "south", "draw", "draw")
  expect({ bolgin.grudges, #hand_of(bolgin, talent_card) - talents_held, options() }, { 4, 2, {} })
end)

test("a settler deals 1 damage, and a boar at the Shrine is an ancient power", function()
  local bolgin = begin()
  local carrier = piece_on(1, farmer)
  put(carrier, 38)
  bid(bolgin, carrier)
  expect(piece_on(38, boar).wounds, 1)
  bid(bolgin, carrier)
  put(carrier, 2)
  bid(bolgin, carrier)
  put(carrier, 68)
  grant(bolgin, lead(1, farmer:at(68), 1), "south")
  expect({ bolgin.powers, bolgin.grudges }, { 1, 2 })
end)

test("a polyp's attack lets a settler attack too", function()
  local bolgin = begin()
  put(piece_on(1, farmer), 38)
  grant(spawn(polyp, 5, bolgin), attack(), "yes")
  expect({ pieces_on(5, sheep), piece_on(38, boar).wounds }, { {}, 1 })
end)

test("night 1 pays the hunters for a wound", function()
  local bolgin, helga = begin()
  wound(helga, bolgin, 1, "skip")
  night(1, helga)
  expect({ helga.grudges, #watchtower:all(), options() }, { 4, 1, {} })
end)

test("night 2 needs a hunter who died that day, or a noble in the Fort", function()
  local bolgin, helga, assar, iona = begin()
  slay(bolgin, iona)
  night(2, helga)
  expect({ bolgin.grudges, helga.grudges, options() }, { 3, 4, {} })
  slay(bolgin, assar)
  put(piece_on(57, noble), 3)
  night(2, "skip")
  expect({ bolgin.grudges, helga.grudges, options() }, { 6, 4, {} })
end)

test("night 3 needs 3 settlers on the Shrine, or 3 damage", function()
  local bolgin, helga = begin()
  put(piece_on(75, farmer), 87)
  put(piece_on(81, farmer), 87)
  wound(helga, bolgin, 2, "skip", "skip")
  night(3)
  expect(options(), {})
  put(piece_on(84, farmer), 87)
  wound(helga, bolgin, 1, "skip")
  night(3, "skip", "draw", "soothsayer")
  expect({ bolgin.powers, helga.upgrades }, { 1, { "Soothsayer" } })
end)

test("a bear fills a settler's load, and is an ancient power at the Shrine", function()
  local bolgin = begin()
  local carrier = piece_on(1, farmer)
  put(carrier, 7)
  wound(bolgin, piece_on(7, bear), 2)
  bid(bolgin, carrier)
  put(carrier, 38)
  wound(bolgin, piece_on(38, boar), 1)
  bid(bolgin, carrier)
  put(carrier, 68)
  plays(bolgin, "Beastly Tongue", carrier)
  expect({ bolgin.powers, bolgin.grudges }, { 1, 2 })
end)

test("an attack with no target still lets a settler attack an animal", function()
  local bolgin = begin()
  put(piece_on(1, farmer), 2)
  put(bolgin, 4)
  hide(bolgin, "west")
  grant(bolgin, attack(), "yes")
  expect(pieces_on(2, sheep), {})
end)

test("3 settlers who left the Shrine before the day ended earn nothing on night 3", function()
  local bolgin = begin()
  for _, where in ipairs { 75, 81, 84 } do
    grant(piece_on(where, farmer), jump_to(87))
  end
  grant(piece_on(87, farmer), jump_to(68))
  night(3)
  expect({ bolgin.powers, options() }, { 0, {} })
end)
