testing "beast/49"

local SUN, MOON = { "beast1", "hunter1" }, { "beast2", "hunter2" }

local function points(who) return who["counter victory points"] end

---Fangrir and Helga play against Bolgin and Assar, and everyone stands apart.
local function begin(players, mate)
  local all = {}
  mate = mate or "Helga"
  for _, it in ipairs { start { "Fangrir", "Bolgin", mate, "Assar", players = players } } do
    all[it.name] = it
  end
  game.order = { all.Fangrir, all[mate], all.Bolgin, all.Assar }
  for nth, where in ipairs { 14, 3, 20, 8 } do
    put(game.order[nth], where)
  end
  return table.unpack(game.order)
end

test("dice order the picks and the start, and the second team gets a grudge and settles first", function()
  new_game()
  next_roll(2)
  play_until "Round"
  local seats = {}
  for nth, name in ipairs { "bolgin", "fangrir", "helga", "assar" } do
    seats[nth] = seat_asked()
    if nth == 4 then next_roll(1) end
    choose(name)
  end
  expect(seats, { "beast2", "beast1", "hunter1", "hunter2" })
  expect(asked(), "Bolgin")
  choose(17, "give-0", 35)
  local fangrir, helga, bolgin, assar = table.unpack(game.order)
  expect({ fangrir.at.number, helga.at.number, bolgin.at.number, assar.at.number }, { 35, 35, 17, 17 })
  expect({ fangrir.grudges, helga.grudges, bolgin.grudges, assar.grudges, fangrir.hidden }, { 2, 3, 2, 4, false })
end)

for _, players in ipairs { 3, 4 } do
  test(("with %d players, every figure drafts 4 cards"):format(players), function()
    begin(players)
    run_step "Dawn"
    decline_the_rest()
    for _, it in ipairs(game.order) do
      expect(#hand_of(it, action_card), 4)
    end
  end)
end

test("the teams alternate, and a figure waits until its partner has gone", function()
  local fangrir, helga, bolgin = begin()
  run_step "Day"
  choose(helga, "flee", 1, "east", bolgin, "pass")
  expect({ asked(), offered "pass" }, { "Fangrir", true })
  choose "pass"
  expect(asked(), "Assar")
  choose("pass", fangrir, "pass", bolgin, "pass")
  expect(asked(), "Helga")
  choose "pass"
  expect(options(), {})
end)

test("a Beast that moves face up stays revealed, and finds the rival's trails", function()
  local fangrir, _, bolgin = begin()
  put(bolgin, 12)
  hide(bolgin, "west", "north")
  grant(fangrir, move(1), "yes", "east")
  expect({ fangrir.hidden, fangrir.at.number, #pieces_on(13, trail) }, { false, 13, 1 })
end)

test("a hidden Beast may show its move, and its own hunter finds no trail", function()
  local fangrir, helga = begin()
  put(helga, 13)
  grant(fangrir, move(1), "no", "east")
  expect({ fangrir.hidden, #pieces_on(13, trail), options() }, { true, 0, {} })
  grant(fangrir, move(1), "east", "yes")
  expect({ fangrir.hidden, fangrir.at.number }, { false, 12 })
end)

test("a Beast's attack first searches, and can then hit the rival", function()
  local fangrir, _, bolgin = begin()
  put(bolgin, 13)
  hide(bolgin, "west")
  grant(fangrir, attack())
  expect({ bolgin.hidden, bolgin.wounds }, { false, 1 })
end)

test("a hunter attacks the opposing hunter, and not their own Beast", function()
  local fangrir, helga, _, assar = begin()
  put(helga, 14)
  put(assar, 14)
  grant(helga, attack())
  expect({ assar.wounds, fangrir.wounds }, { 1, 0 })
end)

test("Bolster gives the team's Beast a talent, and the opponents nothing", function()
  local fangrir, helga, _, assar = begin()
  put(helga, 14)
  put(assar, 14)
  fangrir.grudges, assar.grudges = 0, 0
  plays(helga, "Bolster", "draw", "draw")
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card), #hand_of(helga, item_card), assar.grudges }, { 1, 1, 1, 0 })
end)

test("a card reaches the team's hidden Beast once its location is told", function()
  local fangrir, helga, bolgin = begin()
  put(helga, 12)
  hide(fangrir, "east")
  fangrir.wounds = 2
  plays(helga, "Hunter's Rest", "no")
  expect(fangrir.wounds, 2)
  plays(helga, "Hunter's Rest", "yes")
  expect({ fangrir.wounds, fangrir.hidden, was_told(bolgin, "Fangrir is on 13") }, { 1, true, true })
end)

test("killing the rival Beast wins", function()
  local fangrir, _, _, assar = begin()
  wound(assar, fangrir, 3)
  expect(winners(), nil)
  wound(assar, fangrir, 1)
  expect(winners(), MOON)
end)

test("night 1 pays a point for each opponent hurt, and the points win on night 3", function()
  local fangrir, helga, bolgin, assar = begin()
  wound(helga, assar, 1)
  wound(helga, bolgin, 1)
  wound(bolgin, fangrir, 1)
  night(1)
  decline_the_rest()
  expect({ fangrir.powers, points(fangrir), points(helga), points(bolgin) }, { 1, 1, 1, 0 })
  night(3)
  expect(winners(), SUN)
end)

test("on night 2 a bear wounds even a hidden rival, and 2 damage earns an item", function()
  local fangrir, helga, bolgin = begin()
  wound(helga, bolgin, 1)
  night(2)
  expect({ points(helga), bolgin.wounds }, { 0, 1 })
  wound(helga, bolgin, 1)
  slay(fangrir, piece_on(7, bear))
  hide(bolgin, "north")
  night(2, "yes", 1)
  expect({ bolgin.wounds, points(fangrir), points(helga), #hand_of(helga, item_card) }, { 3, 1, 1, 1 })
end)

test("equal points are a draw", function()
  begin()
  night(3)
  expect(winners(), {})
end)

test("Command moves the team's hidden Beast, which stays hidden", function()
  local fangrir, varja = begin(4, "Varja")
  clear_the_map()
  hide(fangrir, "east")
  plays(varja, "Command", "yes", fangrir, "east", "no")
  expect({ fangrir.at.number, fangrir.hidden }, { 12, true })
end)

test("Hidden Passage leads to the team's hidden Beast", function()
  local fangrir, helga = begin()
  hide(fangrir, "east")
  plays(helga, "Hidden Passage", "yes", helga, 13)
  expect({ helga.at.number, fangrir.hidden }, { 13, true })
end)

test("night 1 pays no point while no opponent is hurt", function()
  local fangrir, helga = begin()
  night(1)
  expect({ points(fangrir), points(helga), options() }, { 0, 0, {} })
end)

test("a Beast's own hunter bars No Movement, as any hunter does", function()
  local fangrir, helga = begin()
  put(helga, 14)
  grant(fangrir, move(1), "no")
  expect({ offered "east", offered "stay" }, { true, false })
end)
