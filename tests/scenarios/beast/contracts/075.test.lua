testing "beast/75"

local carried = from_contract "carried"

local function begin()
  local bolgin, helga, assar = start { "Bolgin", "Helga", "Assar", players = 3 }
  put(helga, 22)
  put(assar, 22)
  return bolgin, helga, assar
end

local function lay_trails(bolgin, ...)
  for _, where in ipairs { ... } do
    spawn(trail, where, bolgin)
  end
end

test("Bolgin may buy 2 upgrades with 4 grudges, and each hunter 1 with 3", function()
  new_game { players = 3, options = { hunter1 = "Helga", hunter2 = "Assar" } }
  play_until "Round"
  choose("infestation", "cascade", "clairvoyant", "seeker")
  local bolgin, helga, assar = the_beast:all()[1], table.unpack(hunters:all())
  expect({ bolgin.grudges, helga.grudges, assar.grudges }, { 0, 2, 1 })
end)

test("an attack sets off a chain of trails, which stops at a gap", function()
  local bolgin, helga, assar = begin()
  hide(bolgin, "north")
  lay_trails(bolgin, 29, 29, 1, 3)
  put(helga, 29)
  put(assar, 3)
  plays(bolgin, "Rage", "yes")
  expect({ helga.wounds, piece_on(1, settler).wounds, assar.wounds, #pieces_on(29, sheep) }, { 1, 1, 0, 1 })
  expect({ carried:value(helga), carried:value(assar) }, { 0, 1 })
end)

test("a trail under Bolgin does not go off alone, and adds to the blow", function()
  local bolgin, _, assar = begin()
  hide(bolgin, "north")
  lay_trails(bolgin, 38)
  put(assar, 38)
  carried:set(1, assar)
  plays(bolgin, "Rage", "yes")
  expect({ assar.wounds, carried:value(assar) }, { 3, 0 })
end)

test("a search sets nothing off, but hunters on trails take one", function()
  local bolgin, helga, assar = begin()
  hide(bolgin, "north")
  lay_trails(bolgin, 38, 29)
  put(helga, 38)
  put(assar, 29)
  grant(helga, search())
  expect({ carried:value(helga), carried:value(assar), assar.wounds }, { 1, 1, 0 })
end)

test("a polyp's attack leaves the carried trails alone", function()
  local bolgin, helga = begin()
  put(helga, 3)
  carried:set(2, helga)
  grant(spawn(polyp, 3, bolgin), attack())
  expect({ helga.wounds, carried:value(helga) }, { 1, 2 })
end)

test("the eighth movement card reveals Bolgin and starts a new row, even in a Leap", function()
  local bolgin, helga = begin()
  put(bolgin, 37)
  hide(bolgin, "stay", "stay", "stay", "stay", "stay", "stay")
  take_turn(bolgin, "play-leap", "north")
  expect(bolgin.last_seen, place(37))
  choose "north"
  expect({ bolgin.at, seen_by(helga, function() return bolgin.at end), bolgin.hidden }, { place(2), place(30), true })
end)

test("Bolgin wins once both hunters have died, and not by one dying twice", function()
  local bolgin, helga, assar = begin()
  for _ = 1, 2 do
    slay(bolgin, helga)
    run_step("Return from the dead", helga)
    choose(1)
  end
  expect(winners(), nil)
  slay(bolgin, assar)
  expect(winners(), { "beast" })
end)

test("Bolgin wins with the last settler or the final night, and loses by dying", function()
  local bolgin = begin()
  slay(bolgin, piece_on(1, settler))
  slay(bolgin, piece_on(17, settler))
  expect(winners(), nil)
  slay(bolgin, piece_on(35, settler))
  expect(winners(), { "beast" })
  begin()
  night(3)
  expect(winners(), { "beast" })
  local prey, helga = begin()
  slay(helga, prey)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("night 1 gives a trail to hunters on swamp, and takes one from the others", function()
  local bolgin, helga, assar = begin()
  put(helga, 4)
  carried:set(2, assar)
  wound(helga, bolgin, 1)
  night(1)
  expect({ asked(), helga.grudges }, { nil, 3 })
  slay(bolgin, piece_on(1, settler))
  wound(helga, bolgin, 1)
  night(1, "draw")
  expect({ carried:value(helga), carried:value(assar), helga.grudges, #hand_of(bolgin, talent_card) }, { 1, 1, 5, 1 })
end)

test("night 2 needs 2 settlers, and 3 damage", function()
  local bolgin, helga = begin()
  put(helga, 4)
  slay(bolgin, piece_on(1, settler))
  wound(helga, bolgin, 2)
  night(2)
  expect({ bolgin.powers, helga.grudges }, { 0, 3 })
  slay(bolgin, piece_on(17, settler))
  wound(helga, bolgin, 1)
  night(2, "skip")
  expect({ bolgin.powers, bolgin.grudges, helga.grudges, carried:value(helga) }, { 1, 4 + 2 + 2, 5, 1 })
end)

test("one death of a hunter meets night 1, and night 2 needs a second", function()
  local bolgin, helga = begin()
  for deaths_so_far = 1, 2 do
    slay(bolgin, helga)
    run_step("Return from the dead", helga)
    choose(1)
    night(2)
    decline_the_rest()
    expect(bolgin.powers, deaths_so_far - 1)
    night(1, "draw")
    expect(#hand_of(bolgin, talent_card), deaths_so_far)
  end
end)

test("carried trails add to the damage of Withering Maw", function()
  local bolgin, _, assar = begin()
  learn(bolgin, "Withering Maw")
  put(assar, 14)
  carried:set(1, assar)
  grant(bolgin, attack())
  expect(assar.wounds, 3)
end)

test("Resourcefulness bought at setup gives its items once the hunters are on the map", function()
  new_game { players = 3, options = { hunter1 = "Krim", hunter2 = "Helga" } }
  play_until "Round"
  choose("skip", "resourcefulness", "skip", "stay", "stay", place(1), place(1), "draw", "draw")
  local krim, helga = table.unpack(hunters:all())
  expect({ krim.grudges, #hand_of(krim, item_card), #hand_of(helga, item_card) }, { 2, 1, 1 })
end)
