testing "beast/28"

local function begin(name, hunters_name)
  local quarry, helga = start { name or "Fangrir", hunters_name or "Helga" }
  put(helga, 3)
  return quarry, helga
end

local FANGRIRS = { "Enraged", "Bloodlust", "Great Howl", "Kin's Pursuit", "Culling" }

local function learn_all_but_one(helga)
  for _, name in ipairs(FANGRIRS) do
    learn(helga, name)
  end
  learn(helga, "Hunting Grounds", "skip")
end

test("setup: no settlers or settlements, only a hunter's upgrade, a corner, and 7 cards each", function()
  new_game { options = { beast = "Fangrir", hunter1 = "Helga" } }
  play_until "Day"
  choose("enraged", "culling")
  expect({ offered "clairvoyant", offered "culling" }, { true, false })
  choose("clairvoyant", "stay", "stay")
  expect(#options(), 2)
  choose(place(22))
  decline_the_rest()
  local fangrir, helga = the_beast:all()[1], hunter:all()[1]
  expect({ #settler:all(), #settlement:all(), place(1).forest, fangrir.grudges, helga.grudges }, { 0, 0, true, 1, 2 })
  expect({ #hand_of(fangrir, action_card), #hand_of(helga, action_card) }, { 7, 7 })
end)

test("the hunter dies of the fourth wound, and the Beast wins", function()
  local fangrir, helga = begin()
  wound(fangrir, helga, 3)
  expect(winners(), nil)
  wound(fangrir, helga, 1)
  expect(winners(), { "beast" })
end)

test("2 damage leaves the Beast unhurt, and lets the hunter buy 2 upgrades", function()
  local fangrir, helga = begin()
  wound(helga, fangrir, 2, "bloodlust", "culling")
  expect({ fangrir.wounds, #helga.upgrades, helga.grudges, asked() }, { 0, 2, 0 })
end)

test("the hunter plays the Beast's half, kills an animal and gains a talent", function()
  local _, helga = begin()
  put(helga, 2)
  plays(helga, "Prowl", "beast", "attack", "draw")
  expect({ #pieces_on(2, sheep), helga.grudges, #hand_of(helga, talent_card) }, { 0, 3, 1 })
end)

test("the hunter's summon finds a trail, and then obeys the Beast", function()
  local fangrir, helga = begin()
  put(fangrir, 30)
  hide(fangrir, "north", "east")
  plays(helga, "Bolster", "beast", place(2), "skip")
  expect(#pieces_on(2, trail), 1)
  grant(fangrir, summon(1), "activate", "move", "east")
  expect({ #pieces_on(32, wolf), #pieces_on(32, trail) }, { 1, 0 })
end)

test("the hunter's summon attacks the Beast, and the two share 3 summons", function()
  local fangrir, helga = begin()
  spawn(wolf, 14, fangrir)
  grant(helga, summon(1), "activate", "attack", "culling")
  expect(helga.upgrades, { "Culling" })
  spawn(wolf, 13, fangrir)
  spawn(wolf, 13, fangrir)
  grant(helga, summon(1), place(3), piece_on(14, wolf))
  expect(#summons:all(), 3)
end)

test("the hunter chooses what to transform into", function()
  local _, helga = begin "Bolgin"
  grant(helga, transform(your_location), "swamp")
  expect(place(3).token, "swamp")
  grant(helga, transform(your_location), "settlement")
  expect(place(3).token, "settlement")
end)

test("Hidden Passage builds a watchtower or jumps to one", function()
  local _, helga = begin()
  plays(helga, "Hidden Passage", "hunter", "place")
  put(helga, 20)
  plays(helga, "Hidden Passage", "hunter", "jump", place(3))
  expect(helga.at, place(3))
end)

test("the hunter's Mesmerise plays the Beast's turn", function()
  local esmeria, helga = begin "Esmeria"
  learn(helga, "Mesmerise")
  run_step "After the draft"
  choose(esmeria)
  take_turn(esmeria)
  expect(seat_asked(), "hunter1")
end)

test("Tactical Manoeuvre moves the Beast", function()
  local fangrir, varja = begin("Fangrir", "Varja")
  learn(varja, "Tactical Manoeuvre", "skip", fangrir, "north")
  expect({ fangrir.at, fangrir.hidden }, { place(38), false })
end)

test("the last upgrade wins, even on the final night, and without it the Beast wins", function()
  for answer, winner in pairs { ["natural-instinct"] = "hunter1", skip = "beast" } do
    local _, helga = begin()
    learn_all_but_one(helga)
    expect(winners(), nil)
    game.round = 3
    run_step "Night"
    choose(answer)
    expect(winners(), { winner })
  end
end)

test("the hunter buys any number of upgrades at night, unless the option limits that to one", function()
  for limit, bought in pairs { any = 2, one = 1 } do
    local _, helga = start { "Fangrir", "Helga", options = limit == "one" and { night_upgrades = limit } or {} }
    run_step("Buy upgrades", helga)
    choose "culling"
    if asked() then choose "natural-instinct" end
    expect(#helga.upgrades, bought)
  end
end)

test("an animal pays the hunter nothing, unless the option says so", function()
  for setting, paid in pairs { off = 0, on = 2 } do
    local _, helga = start { "Fangrir", "Helga", options = setting == "on" and { bounties = setting } or {} }
    slay(helga, piece_on(11, boar))
    expect(helga.grudges, 3 + paid)
  end
end)

test("an upgrade that acts once, bought at setup, acts when the hunter is on the map", function()
  for name, bought in pairs { Krim = "resourcefulness", Assar = "explore" } do
    new_game { options = { beast = "Fangrir", hunter1 = name } }
    play_until "Round"
    choose("skip", bought, "stay", "stay", place(22))
    if name == "Assar" then choose("move", "east") end
    choose "draw"
    local buyer = hunter:all()[1]
    expect({ #buyer.upgrades, buyer.grudges, #hand_of(buyer, item_card) }, { 1, 2, 1 })
    expect(buyer.at, name == "Assar" and 23 or 22)
  end
end)

test("night 1 needs 2 boars of each side's own", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(11, boar))
  slay(helga, piece_on(18, boar))
  night(1)
  expect({ fangrir.grudges, helga.grudges }, { 8, 3 })
  slay(fangrir, piece_on(21, boar))
  slay(helga, piece_on(26, boar))
  night(1, "culling")
  expect({ fangrir.grudges, helga.grudges, #helga.upgrades }, { 13, 6, 1 })
end)

test("night 2 needs 2 damage, and 6 grudges", function()
  local fangrir, helga = begin()
  wound(fangrir, helga, 1)
  grant(helga, grudges(2))
  night(2)
  expect({ fangrir.powers, asked() }, { 0 })
  wound(fangrir, helga, 1)
  grant(helga, grudges(1))
  night(2, "enraged")
  expect({ fangrir.powers, helga.grudges }, { 1, 1 })
end)

test("a polyp that the hunter bursts sets off the Beast's Cascade, and the next still obeys the hunter", function()
  local bolgin, helga = begin "Bolgin"
  learn(bolgin, "Cascade")
  local first = spawn(polyp, 4, bolgin)
  spawn(polyp, 6, bolgin)
  plays(helga, "Bolster", "beast", "activate", first, "burst", "skip")
  expect(asked(), bolgin)
  choose "skip"
  expect({ seat_asked(), place(4).token }, { "hunter1", "swamp" })
end)

test("Resonance copies the Beast's red action card", function()
  local fangrir, assar = begin("Fangrir", "Assar")
  learn(assar, "Resonance")
  run_step "After the draft"
  plays(fangrir, "Rush", "barum", "skip")
  expect(asked(), assar)
end)

test("night 1 needs 3 sheep, and not 2", function()
  for count, paid in pairs { [2] = 0, [3] = 3 } do
    local fangrir, helga = begin()
    for _ = 1, count do
      slay(fangrir, sheep:all()[1])
      slay(helga, sheep:all()[1])
    end
    night(1)
    decline_the_rest()
    expect({ fangrir.grudges, helga.grudges }, { 6 + count + paid, 3 + paid })
  end
end)

test("the hunter's summon does not man a watchtower", function()
  local fangrir, helga = begin()
  put(fangrir, 37)
  hide(fangrir, "north", "east")
  spawn(watchtower, 2)
  grant(helga, summon(1), place(2))
  expect({ #pieces_on(2, wolf), #trail:all() }, { 1, 0 })
end)

test("the hunter plays a talent, and the Beast's half of Ensnare on the Beast", function()
  local fangrir, helga = begin()
  plays(helga, "Hatred")
  plays(helga, "Ensnare", "beast", fangrir, "lurk")
  expect({ helga.powers, has_card(fangrir, "Lurk") }, { 1, false })
end)
