testing "beast/115"

local FAMILY = { "bolgin", "hunter1", "hunter2" }

local function begin(intruder) return start { intruder or "Fangrir", "Bolgin", "Helga", "Grimgeir" } end

test("the Beast cannot be Bolgin, and starts with 4 free upgrades, 3 grudges and 2 talents", function()
  new_game()
  play_until "Round"
  expect({ offered "bolgin", #options() }, { false, 5 })
  choose("fangrir", "helga", "krim", "enraged", "bloodlust", "great-howl", "culling")
  local fangrir, bolgin = game.order[1], game.order[2]
  expect({ #fangrir.upgrades, fangrir.grudges, #hand_of(fangrir, talent_card) }, { 4, 3, 2 })
  expect({ bolgin.name, #bolgin.upgrades, bolgin.grudges }, { "Bolgin", 0, 0 })
end)

test("Raaga has every upgrade and buys talents at 3, and Bolgin then has Withering Maw", function()
  local raaga, bolgin = begin "Raaga"
  expect({ #raaga.upgrades, bolgin.upgrades }, { 7, { "Withering Maw" } })
  raaga.grudges = 5
  run_step "Raaga's talents"
  choose "yes"
  expect({ raaga.grudges, #hand_of(raaga, talent_card), options() }, { 2, 3, {} })
end)

test("no other Beast buys talents", function()
  begin()
  run_step "Raaga's talents"
  expect(options(), {})
end)

test("each dead settler wounds Bolgin, and the last wins for the Beast", function()
  local fangrir, bolgin = begin()
  slay(fangrir, piece_on(1, settler))
  slay(fangrir, piece_on(17, settler))
  expect({ bolgin.wounds, winners() == nil }, { 2, true })
  slay(fangrir, piece_on(35, settler))
  expect(winners(), { "beast" })
end)

test("Bolgin's death wins for the Beast", function()
  local fangrir, bolgin = begin()
  wound(fangrir, bolgin, 4)
  expect(winners(), nil)
  wound(fangrir, bolgin, 1)
  expect(winners(), { "beast" })
end)

test("the family wins by the Beast's death", function()
  local fangrir, bolgin = begin()
  slay(bolgin, fangrir)
  expect(winners(), FAMILY)
end)

test("the family wins on night 4", function()
  begin()
  night(4)
  expect(winners(), FAMILY)
end)

test("Bolgin moves in the open, and hunters do not attack her", function()
  local _, bolgin, helga = begin()
  put(bolgin, 14)
  grant(bolgin, move(1), "east")
  expect({ bolgin.hidden, bolgin.at.number }, { false, 13 })
  put(helga, 13)
  grant(helga, attack())
  expect({ bolgin.wounds, options() }, { 0, {} })
end)

test("Hunter's Rest, Hunter's Bell and Refuge heal Bolgin", function()
  local _, bolgin, helga, grimgeir = begin()
  put(bolgin, 13)
  put(helga, 13)
  bolgin.wounds, helga.grudges = 4, 5
  plays(helga, "Hunter's Rest")
  expect(bolgin.wounds, 3)
  plays(helga, "Hunter's Bell", 2, bolgin)
  decline_the_rest()
  expect(bolgin.wounds, 2)
  spawn(watchtower, 13)
  learn(grimgeir, "Refuge")
  take_turn(bolgin, "pass")
  expect(bolgin.wounds, 1)
end)

test("the Beast is always rewarded, and Bolgin never", function()
  local fangrir, bolgin = begin()
  for number = 1, 3 do
    night(number)
    decline_the_rest()
  end
  expect({ fangrir.grudges, fangrir.powers, #hand_of(fangrir, talent_card), #noble:all() }, { 7, 1, 4, 0 })
  expect({ bolgin.grudges, bolgin.powers }, { 0, 0 })
end)

for _, case in ipairs {
  { night = 1, wounds = 2, dealt = 0, gets = 2 },
  { night = 1, wounds = 3, dealt = 0, gets = 0 },
  { night = 2, wounds = 2, dealt = 1, gets = 2 },
  { night = 2, wounds = 3, dealt = 1, gets = 0 },
  { night = 2, wounds = 2, dealt = 0, gets = 0 },
  { night = 3, wounds = 3, dealt = 2, gets = 2 },
  { night = 3, wounds = 4, dealt = 2, gets = 0 },
  { night = 3, wounds = 3, dealt = 1, gets = 0 },
} do
  test(("night %d, with %d wounds on Bolgin and %d dealt"):format(case.night, case.wounds, case.dealt), function()
    local fangrir, bolgin, helga = begin()
    bolgin.wounds = case.wounds
    wound(helga, fangrir, case.dealt)
    night(case.night)
    decline_the_rest()
    expect(helga.grudges, case.gets)
  end)
end

test("a dead settler costs the hunters night 1", function()
  local fangrir, _, helga = begin()
  slay(fangrir, piece_on(1, settler))
  night(1)
  decline_the_rest()
  expect(helga.grudges, 0)
end)

for players = 2, 4 do
  test(("with %d players, each Beast drafts 4 cards and each hunter 3"):format(players), function()
    local all = { start { "Fangrir", "Bolgin", "Helga", "Grimgeir", players = players } }
    run_step "Dawn"
    decline_the_rest()
    for nth, count in ipairs { 4, 4, 3, 3 } do
      expect(#hand_of(all[nth], action_card), count)
    end
  end)
end

test("Bolgin may attack a settler, as any Beast may", function()
  local _, bolgin = begin()
  put(bolgin, 1)
  grant(bolgin, may(attack()))
  expect(offered "farmer-1", true)
end)

test("summons keep their usual targets, so they attack no Beast and no summon", function()
  local fangrir, bolgin = begin()
  put(bolgin, 3)
  spawn(polyp, 3, bolgin)
  spawn(sheep, 3)
  grant(spawn(wolf, 3, fangrir), may(attack()))
  expect({ offered "sheep-3", offered "bolgin", offered "polyp-3" }, { true, false, false })
end)
