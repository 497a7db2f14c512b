testing "beast/73"

local function begin() return start { "Fangrir", "Bolgin" } end

local function humans_act(number)
  game.round = number
  run_step "Rewards of unplayed sides"
end

test("all three settlers are nobles, and killing 3 wins", function()
  local fangrir = begin()
  slay(fangrir, piece_on(1, noble))
  slay(fangrir, piece_on(17, noble))
  slay(fangrir, spawn(farmer, 3))
  expect(winners(), nil)
  slay(fangrir, piece_on(35, noble))
  expect(winners(), { "beast1" })
end)

test("killing the other Beast wins", function()
  local fangrir, bolgin = begin()
  slay(bolgin, fangrir)
  expect(winners(), { "beast2" })
end)

test("the last night goes to the most settlers killed, and a tie to the humans", function()
  local _, bolgin = begin()
  slay(bolgin, spawn(farmer, 3))
  night(3)
  expect(winners(), nil)
  night(4)
  expect(winners(), { "beast2" })
  begin()
  game.round = 4
  run_step "Day"
  choose("pass", "pass")
  expect(winners(), { "humans" })
end)

test("only the Beast with 2 sheep or a boar can then attack a hidden one", function()
  local fangrir, bolgin = begin()
  slay(fangrir, piece_on(11, boar))
  slay(bolgin, piece_on(2, sheep))
  night(1, "yes")
  expect({ fangrir.grudges, bolgin.grudges }, { 3, 1 })
  hide(fangrir, "stay")
  plays(bolgin, "Rage")
  expect({ fangrir.wounds, asked() }, { 0 })
  hide(bolgin, "stay")
  plays(fangrir, "Rage", "yes")
  expect({ bolgin.wounds, bolgin.hidden }, { 1, true })
end)

test("a hidden Beast that is hit stays hidden, but the blow is a clue", function()
  local fangrir, bolgin = begin()
  slay(fangrir, piece_on(11, boar))
  night(1, "yes")
  put(fangrir, 38)
  hide(bolgin, "north")
  plays(fangrir, "Rage", "yes")
  expect({ bolgin.wounds, bolgin.hidden, possible_places(bolgin, fangrir) }, { 1, true, { 38 } })
end)

test("on night 1 the nobles settle, and then every settler strikes nearby summons", function()
  local fangrir = begin()
  local near, beyond = spawn(wolf, 38, fangrir), spawn(wolf, 14, fangrir)
  humans_act(1)
  choose(place(29))
  expect(asked(), "Bolgin")
  choose(place(18), place(33))
  expect(
    { place(29).settlement, #pieces_on(29, farmer), #farmer:all(), near.dead, beyond.dead },
    { true, 1, 3, true, false }
  )
end)

test("on night 2 the nobles settle, and then all farmers become nobles", function()
  begin()
  humans_act(2)
  decline_the_rest()
  expect({ #noble:all(), #farmer:all(), #settlement:all() }, { 6, 0, 6 })
end)

test("after a noble and night 2, a Beast may summon when its summon dies", function()
  local fangrir, bolgin = begin()
  slay(fangrir, piece_on(1, noble))
  night(2, "yes")
  slay(fangrir, spawn(polyp, 3, bolgin))
  expect(asked(), nil)
  slay(bolgin, spawn(wolf, 3, fangrir), 14)
  expect(#pieces_on(14, wolf), 1)
end)

test("night 3 rewards a wound to the rival", function()
  local fangrir, bolgin = begin()
  wound(fangrir, bolgin, 1)
  night(3)
  expect({ fangrir.powers, bolgin.powers }, { 1, 0 })
end)

---Leaves one noble, on 3, whose new farmer goes to 4.
local function one_noble()
  local fangrir, bolgin = begin()
  clear_the_map()
  spawn(noble, 3)
  return fangrir, bolgin
end

test(
  "on night 3 the nobles settle, each settler strikes nearby Beasts and summons, and farmers become nobles",
  function()
    local fangrir, bolgin = one_noble()
    put(fangrir, 3)
    put(bolgin, 6)
    local near, beyond = spawn(polyp, 5, bolgin), spawn(polyp, 33, bolgin)
    humans_act(3)
    choose(place(4))
    expect({ fangrir.wounds, bolgin.wounds, near.dead, beyond.dead }, { 2, 0, true, false })
    expect({ place(4).settlement, #noble:all(), #farmer:all() }, { true, 2, 0 })
  end
)

test("the settlers wound a hidden Beast where it truly is, and that is a clue", function()
  local fangrir, bolgin = one_noble()
  put(fangrir, 33)
  hide(fangrir, "north")
  put(bolgin, 5)
  hide(bolgin, "east")
  humans_act(3)
  choose(place(4))
  expect({ fangrir.wounds, fangrir.hidden, bolgin.wounds }, { 1, true, 0 })
  -- Of the locations next to 33, only 5 and 32 are nearby the farmer.
  local places = possible_places(fangrir, bolgin)
  expect({ table.find(places, place(5)) ~= nil, table.find(places, place(34)) ~= nil }, { true, false })
end)

test("if the settlers kill one Beast the other wins, and if they kill both the humans do", function()
  for wounds_before, winner in pairs { [3] = "beast2", [4] = "humans" } do
    local fangrir, bolgin = one_noble()
    put(fangrir, 33)
    hide(fangrir, "north")
    put(bolgin, 5)
    fangrir.wounds, bolgin.wounds, game.phase = 3, wounds_before, "night"
    humans_act(3)
    choose(place(4))
    expect(winners(), { winner })
  end
end)

test("on night 1 the settlers spare the Beasts", function()
  local fangrir = one_noble()
  put(fangrir, 3)
  humans_act(1)
  choose(place(4))
  expect(fangrir.wounds, 0)
end)

test("2 sheep earn night 1's reward, and a farmer does not earn night 2's", function()
  local fangrir, bolgin = begin()
  slay(fangrir, piece_on(2, sheep))
  slay(fangrir, piece_on(5, sheep))
  night(1, "yes")
  expect(fangrir.grudges, 3)
  slay(fangrir, spawn(farmer, 3))
  night(2)
  slay(bolgin, spawn(wolf, 3, fangrir))
  expect(asked(), nil)
end)
