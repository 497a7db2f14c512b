testing "beast/21"

local HUNTERS = { "hunter1", "hunter2", "hunter3" }
local CAST = { beast = "Fangrir", hunter1 = "Helga", hunter2 = "Assar", hunter3 = "Iona" }

-- A roll picks among the cards that are left of North, South, East and West.
local function draws(...)
  for _, face in ipairs { ... } do
    next_roll(face)
  end
end

local function begin(...)
  new_game { options = CAST }
  draws(...)
  play_until "Round"
  decline_the_rest()
  game.round, game.phase = 1, "day"
  local fangrir = beast:all()[1]
  put(fangrir, fangrir.origin)
  local helga, assar, iona = table.unpack(hunter:all())
  return fangrir, helga, settler:all()[1], assar, iona
end

local function in_barum() return begin(1, 3) end

test("the hunters start in the cabin, and the Seer is the only settler", function()
  local fangrir, helga, seer = in_barum()
  expect({ helga.at, place(87).token, #settler:all(), is(seer.at, settlement) }, { 87, "settlement", 1, true })
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card), helga.grudges, #hand_of(helga, item_card) }, { 4, 1, 1, 1 })
end)

test("the cards name the zone in whose closest city the Beast starts, and a third settles opposites", function()
  for city, faces in pairs { [84] = { 1, 3 }, [1] = { 1, 2 }, [81] = { 2, 3 }, [75] = { 2, 1, 1 } } do
    expect(begin(table.unpack(faces)).at, city)
  end
end)

test("the Seer starts on the farthest city that is not corrupted", function()
  expect(select(3, in_barum()).at, 57)
  expect(select(3, begin(2, 3)).at, 48)
end)

test("corruption wounds only hunters who end the day there, and it spreads", function()
  local fangrir, helga, _, assar, iona = in_barum()
  put(helga, 84)
  put(assar, 1)
  put(iona, 81)
  end_the_day()
  expect({ helga.wounds, assar.wounds, iona.wounds, fangrir.wounds }, { 1, 0, 0, 0 })
  game.round = 2
  draws(1, 2)
  run_step "Corruption"
  end_the_day()
  expect({ helga.wounds, assar.wounds, iona.wounds }, { 2, 1, 0 })
end)

test("a red card escorts the Seer one step", function()
  local _, helga, seer = in_barum()
  take_turn(helga, "escort", "east")
  expect({ seer.at, has_card(helga, "Seer"), offered "escort" }, { 56, false, false })
end)

test("the Seer revives on night 2, but not on night 3", function()
  local fangrir, _, seer = in_barum()
  for day = 2, 3 do
    game.round = day
    slay(fangrir, seer)
    run_step "The Seer revives"
    expect(seer.dead, day == 3)
  end
end)

test("the ritual needs the cabin and day 4", function()
  for _, case in ipairs { { 3, 87, false }, { 4, 88, false }, { 4, 87, true } } do
    local _, helga = in_barum()
    game.round = case[1]
    put(helga, case[2])
    take_turn(helga)
    expect(offered "ritual", case[3])
  end
end)

test("No Movement wins, and only a living Seer gives a second card", function()
  for _, case in ipairs { { true, 1, 4, HUNTERS }, { true, 1, 1 }, { false, 1, 4 }, { false, 5, 1, HUNTERS } } do
    local fangrir, helga, seer = in_barum()
    game.round = 4
    if not case[1] then slay(fangrir, seer) end
    draws(case[2], case[3])
    take_turn(helga, "ritual", "hunt")
    expect(winners(), case[4])
  end
end)

test("the Beast wins by killing every hunter on day 4 only, or on night 4", function()
  for day = 3, 4 do
    local fangrir = in_barum()
    game.round = day
    for _, it in ipairs(hunter:all()) do
      expect(winners(), nil)
      slay(fangrir, it)
    end
    expect(winners(), day == 4 and { "beast" } or nil)
  end
  in_barum()
  night(4)
  expect(winners(), { "beast" })
end)

test("night 1: a summon pays the Beast, and a wound lets a hunter choose from the deck", function()
  local fangrir, helga, _, assar = in_barum()
  night(1)
  expect(options(), {})
  grant(fangrir, place_summons(1, 2))
  decline_the_rest()
  wound(helga, fangrir, 1)
  night(1, "gain-2-grudges", "take")
  choose(options()[1], "gain", "gain")
  expect({ fangrir.grudges, #hand_of(helga, item_card), helga.grudges, assar.grudges }, { 6, 2, 1, 3 })
end)

test("night 2: a hurt but living Seer pays both sides", function()
  local fangrir, helga, seer = in_barum()
  local traps = #hand_of(helga, trap_card)
  wound(fangrir, seer, 1)
  night(2, "unlock", "enraged", "take")
  choose(options()[1], "gain", "gain")
  expect({ fangrir.upgrades, #hand_of(helga, trap_card) }, { { "Enraged" }, traps + 1 })
end)

test("night 3 pays for a dead hunter, and for the Seer in the cabin", function()
  local fangrir, helga, seer, assar = in_barum()
  night(3)
  expect({ fangrir.grudges, helga.grudges }, { 4, 1 })
  slay(fangrir, assar)
  grant(seer, jump_to(87))
  night(3, "draw", "draw")
  expect({ fangrir.grudges, helga.grudges }, { 4 + 1 + 1, 4 })
end)

test("night 1 pays for a summon that has been killed since, and pays its killers", function()
  local fangrir, helga = in_barum()
  grant(fangrir, place_summons(1, 2))
  decline_the_rest()
  slay(helga, wolf:all()[1])
  night(1, "gain-2-grudges", "gain", "gain", "gain")
  expect({ fangrir.grudges, helga.grudges }, { 6, 3 })
end)

test("night 3 pays for a Seer who reached the cabin and then died", function()
  local fangrir, helga, seer = in_barum()
  grant(seer, jump_to(87))
  slay(fangrir, seer)
  night(3, "draw", "draw")
  expect(helga.grudges, 4)
end)

test("an item from the deck is a gain like any other, and the Beast does not see it", function()
  new_game { options = { beast = "Fangrir", hunter1 = "Krim", hunter2 = "Assar", hunter3 = "Iona" } }
  play_until "Round"
  decline_the_rest()
  local fangrir, krim = beast:all()[1], hunter:all()[1]
  put(fangrir, fangrir.origin)
  learn(krim, "Portable Workshop")
  put(krim, 2)
  wound(krim, fangrir, 1)
  night(1, "take", "wolfsbane", "yes")
  expect({ has_card(krim, "Wolfsbane"), place(2).token }, { true, "settlement" })
  expect(was_told(fangrir, "Wolfsbane"), false)
end)

test("the Beast's death wins for the hunters", function()
  local fangrir, helga = in_barum()
  slay(helga, fangrir)
  expect(winners(), HUNTERS)
end)

test("the cabin is corrupted with any zone that the centre lies in, and Jarlland is none of them", function()
  for _, case in ipairs { { { 1, 3 }, 1 }, { { 1, 2 }, 1 }, { { 2, 3 }, 1 }, { { 2, 1, 1 }, 0 } } do
    local _, helga = begin(table.unpack(case[1]))
    end_the_day()
    expect({ helga.at, helga.wounds }, { 87, case[2] })
  end
end)
