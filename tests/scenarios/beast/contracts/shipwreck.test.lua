testing "beast/shipwreck"

local function begin(players)
  local fangrir, helga, assar = start { "Fangrir", "Helga", "Assar", players = players }
  return fangrir, helga, assar, table.unpack(pieces_on(19, farmer))
end

local HUNTERS = { "hunter1", "hunter2" }

test("the only settlers are 2 farmers on 19, and only the Beast has a grudge", function()
  for _, players in ipairs { 2, 3 } do
    local fangrir, helga, assar = begin(players)
    expect({ #settler:all(), pieces_on(19) }, { 2, { "farmer", "farmer" } })
    expect({ fangrir.grudges, helga.grudges, assar.grudges }, { 1, 0, 0 })
  end
end)

test("the Beast places 2 summons on its habitat anywhere in Vildmark, which leaves out the centre", function()
  new_game { options = { beast = "Fangrir", hunter1 = "Helga", hunter2 = "Assar" } }
  play_until "Round"
  expect(#options(), 8) -- The forests 2, 3, 8, 9, 10, 13, 31 and 32.
  choose(place(8), place(13))
  expect({ pieces_on(8), pieces_on(13), offered "stay" }, { { "wolf" }, { "wolf" }, true })
end)

test("a hunter's red action card may first move each settler one step", function()
  local _, helga, _, first, second = begin()
  plays(helga, "Rush", first, "east")
  expect(helga.at, 1)
  choose(second, "north", "east", "east")
  expect({ first.at, second.at, helga.at }, { 18, 20, 32 })
end)

test("the hunter may leave a settler where it is", function()
  local _, helga, _, first, second = begin()
  plays(helga, "Rush", first, "east", "skip", "east", "skip")
  expect({ first.at, second.at, helga.at }, { 18, 19, 2 })
end)

test("a blue action card, a red ability, a red item and the Beast's red action card move no settler", function()
  local fangrir, helga = begin()
  plays(helga, "Bolster", "draw", "draw")
  expect(options(), {})
  plays(helga, "Seer")
  expect(options(), {})
  plays(helga, "Outpost", "yes")
  expect(options(), {})
  plays(fangrir, "Hidden Passage", "draw", "draw")
  expect(options(), {})
end)

test("the Beast wins with the second dead settler", function()
  local fangrir, _, _, first, second = begin()
  slay(fangrir, first)
  expect(winners(), nil)
  slay(fangrir, second)
  expect(winners(), { "beast" })
end)

test("the Beast wins on night 3", function()
  begin()
  night(2)
  expect(winners(), nil)
  night(3)
  expect(winners(), { "beast" })
end)

test("the hunters win with the Beast's last wound", function()
  local fangrir, helga = begin()
  wound(helga, fangrir, 3)
  expect(winners(), nil)
  wound(helga, fangrir, 1)
  expect(winners(), HUNTERS)
end)

test("a settler on Tiveden wins only at the end of a Beast turn", function()
  local fangrir, helga, _, first = begin()
  put(first, 31)
  take_turn(fangrir, "pass")
  plays(helga, "Rush", first, "east", "skip", "skip")
  expect({ first.at, winners() }, { 35, nil })
  take_turn(fangrir)
  expect(winners(), nil)
  choose "pass"
  expect(winners(), HUNTERS)
end)

test("a settler who is killed on Tiveden before that wins nothing", function()
  local fangrir, _, _, first = begin()
  put(first, 35)
  put(fangrir, 35)
  first.wounds = 1
  plays(fangrir, "Rage", first)
  expect({ first.dead, winners() }, { true, nil })
end)

test("night 1: one sheep and no damage earn nobody anything", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(2, sheep))
  night(1)
  expect({ fangrir.powers, helga.grudges, options() }, { 0, 0, {} })
end)

test("night 1: 2 sheep or a boar earn the Beast an ancient power and a summon", function()
  for _, victims in ipairs { { 2, 5 }, { 11 } } do
    local fangrir = begin()
    for _, where in ipairs(victims) do
      slay(fangrir, piece_on(where, animal))
    end
    night(1, 13)
    expect({ fangrir.powers, #wolf:all(), options() }, { 1, 3, {} })
  end
end)

test("night 1: 1 damage earns each hunter a grudge and an item", function()
  local fangrir, helga, assar = begin()
  wound(helga, fangrir, 1)
  night(1, "draw", "draw")
  expect({ helga.grudges, assar.grudges, #hand_of(helga, item_card), #hand_of(assar, item_card) }, { 1, 1, 1, 1 })
end)

test("night 2: a settler killed earns the Beast 2 grudges and a talent", function()
  local fangrir, _, _, first = begin()
  wound(fangrir, first, 1)
  night(2)
  expect({ fangrir.grudges, options() }, { 1, {} })
  slay(fangrir, first)
  night(2, "draw")
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card), options() }, { 1 + 1 + 2, 1, {} })
end)

test("night 2: a settler who has been in Vildmark counts, and one on the centre does not", function()
  for _, where in ipairs { 13, 14 } do
    local _, _, _, first = begin()
    grant(first, { jump_to(where), jump_to(19) })
    night(2)
    expect(offered "draw", where == 13)
  end
end)

test("night 2: a settler in Vildmark earns each hunter an item, and only farmers on Vintervik become nobles", function()
  for where, kind in pairs { [1] = "noble", [29] = "farmer" } do
    local _, helga, assar, first, second = begin()
    put(first, where)
    night(2, "draw", "draw")
    expect({ first.kind, second.kind }, { kind, "farmer" })
    expect({ #hand_of(helga, item_card), #hand_of(assar, item_card), helga.grudges }, { 1, 1, 0 })
  end
end)
