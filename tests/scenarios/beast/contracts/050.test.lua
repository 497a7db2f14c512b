testing "beast/50"

local function begin(players) return start { "Fangrir", "Assar", "Helga", "Iona", "Krim", players = players } end

local function hold(who, ...)
  for _, where in ipairs { ... } do
    put(who, where)
    take_turn(who, "pass")
  end
end

local function passers(count)
  local names = {}
  for nth = 1, count do
    names[nth] = asked()
    choose "pass"
  end
  return names
end

test("the Beast starts with 2 grudges, and each hunter with 1", function()
  local fangrir, assar = begin()
  expect({ fangrir.grudges, assar.grudges }, { 2, 1 })
end)

test("the Beast plays before each pair", function()
  begin()
  run_step "Day"
  expect(passers(6), { "Fangrir", "Assar", "Helga", "Fangrir", "Iona", "Krim" })
  expect(options(), {})
end)

for _, players in ipairs { 3, 5 } do
  test(("with %d players, the Beast and each pair keep 2 from a pack of 6, three times"):format(players), function()
    local fangrir, assar, _, _, krim = begin(players)
    run_step "Dawn"
    local pickers = {}
    for nth = 1, 7 do
      pickers[nth] = asked()
      choose(1)
    end
    expect(pickers, { "Fangrir", "Fangrir", "Assar", "Helga", "Iona", "Krim", "Fangrir" })
    decline_the_rest()
    expect({ #hand_of(fangrir, action_card), #hand_of(assar, action_card), #hand_of(krim, action_card) }, { 6, 3, 3 })
  end)
end

test("a card reaches only 2 hunters", function()
  local _, assar, helga, iona, krim = begin()
  for _, it in ipairs { assar, helga, iona, krim } do
    put(it, 1)
  end
  plays(assar, "Bolster", helga, krim, "draw", "draw")
  expect({ assar.grudges, helga.grudges, iona.grudges, krim.grudges }, { 1, 2, 1, 2 })
end)

test("Shrieker Trap moves only 2 hunters", function()
  local fangrir, assar, helga, _, krim = begin()
  put(fangrir, 65)
  plays(assar, "Shrieker Trap", "barum", "forest")
  hide(fangrir, "stay")
  grant(fangrir, reveal(), helga, krim)
  expect(asked(), "Helga")
  choose "skip"
  expect(asked(), "Krim")
  choose "skip"
  expect(options(), {})
end)

test("night 1 needs 3 grudges gained after setup, even if spent", function()
  local fangrir = begin()
  slay(fangrir, piece_on(10, boar))
  night(1)
  expect(options(), {})
  slay(fangrir, piece_on(2, sheep))
  fangrir.grudges = 0
  night(1, "draw", "north")
  expect({ #hand_of(fangrir, talent_card), fangrir.hidden }, { 1, true })
end)

test("a wound on the Beast lets one hunter go first the next day, and on that day only", function()
  local fangrir, assar, _, iona = begin()
  wound(assar, fangrir, 1)
  night(1)
  run_step "After the draft"
  choose(iona)
  expect(passers(1), { "Iona" })
  run_step "After the draft"
  expect(options(), {})
end)

test("with no wound, no hunter goes first", function()
  begin()
  night(1)
  run_step "After the draft"
  expect(options(), {})
end)

test("2 ruins earn the Beast 2 grudges, and heal 2", function()
  local fangrir = begin()
  fangrir.wounds = 3
  hold(fangrir, 65)
  night(2)
  expect(fangrir.grudges, 2)
  hold(fangrir, 70)
  night(2)
  expect({ fangrir.grudges, fangrir.wounds }, { 4, 1 })
end)

test("a hidden Beast takes no ruin, and a hunter takes one back", function()
  local fangrir, assar = begin()
  hold(fangrir, 65)
  hold(assar, 65)
  put(fangrir, 65)
  hide(fangrir, "stay")
  take_turn(fangrir, "pass")
  expect({ place(65)["holder of ruin"], was_told(fangrir, "Assar claims the ruin") }, { "hunters", true })
end)

test("each hunter gains a grudge for every 2 ruins", function()
  local _, assar, helga = begin()
  for nth, where in ipairs { 65, 70, 77, 83 } do
    hold(assar, where)
    helga.grudges = 0
    night(2)
    decline_the_rest()
    expect(helga.grudges, math.floor(nth / 2))
  end
end)

test("3 damage earns the hunters night 2's move", function()
  local fangrir, assar = begin()
  wound(assar, fangrir, 2)
  night(2)
  expect(options(), {})
  wound(assar, fangrir, 1)
  night(2)
  expect(asked(), "Assar")
end)

test("one dead settler earns night 2, and two win", function()
  local fangrir = begin()
  slay(fangrir, piece_on(1, settler))
  night(2)
  expect({ fangrir.grudges, winners() == nil }, { 5, true })
  slay(fangrir, piece_on(48, settler))
  expect(winners(), { "beast" })
end)

test("the hunters win by the Beast's death", function()
  local fangrir, assar = begin(3)
  slay(assar, fangrir)
  expect(winners(), { "pair1", "pair2" })
end)

test("the Beast wins on night 3", function()
  begin()
  night(3)
  expect(winners(), { "beast" })
end)

test("2 ruins that were held together earn night 2, even if they were lost since", function()
  local fangrir, assar = begin()
  hold(assar, 65, 70)
  put(assar, 1)
  hold(fangrir, 65, 70)
  hold(assar, 70)
  fangrir.wounds = 3
  night(2)
  expect({ fangrir.grudges, fangrir.wounds, asked() }, { 4, 2, "Assar" })
  decline_the_rest()
  expect(assar.grudges, 1)
end)
