testing "beast/96"

local lists = require "stdlib.lists"

local function begin()
  local fangrir, helga, assar, iona = start { "Fangrir", "Helga", "Assar", "Iona" }
  return fangrir, helga, noble:that("", function(it) return it.kind == "king" end):all()[1], assar, iona
end

test("the Beast places the hunters, and then they choose the king", function()
  local fangrir, helga = begin()
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card), helga.grudges, #hand_of(helga, item_card) }, { 0, 1, 3, 1 })
  new_game { options = { beast = "Fangrir", hunter1 = "Helga", hunter2 = "Assar", hunter3 = "Iona" } }
  play_until "Round"
  choose("stay", "stay")
  for _ = 1, 3 do
    expect(seat_asked(), "beast")
    choose(place(84))
  end
  expect({ seat_asked(), #options(), #hunter:at(84):all() }, { "hunter1", 3, 3 })
end)

test("the king has 7 health and never heals", function()
  local fangrir, _, king = begin()
  wound(fangrir, king, 6)
  run_step "Healing"
  grant(king, heal(1))
  expect({ king.wounds, winners() }, { 6, nil })
  wound(fangrir, king, 1)
  expect(winners(), { "beast" })
end)

test("all hunters dead at once win for the Beast, and its death for them", function()
  local fangrir, helga, _, assar, iona = begin()
  slay(fangrir, helga)
  slay(fangrir, assar)
  expect(winners(), nil)
  slay(fangrir, iona)
  expect(winners(), { "beast" })
  fangrir, helga = begin()
  slay(helga, fangrir)
  expect(winners(), { "hunter1", "hunter2", "hunter3" })
end)

test("the Beast attacks the king only with every upgrade", function()
  local fangrir, _, king = begin()
  put(king, 87)
  fangrir.upgrades = { "Bloodlust", "Great Howl", "Hunting Grounds", "Kin's Pursuit", "Natural Instinct", "Culling" }
  grant(fangrir, attack())
  expect(king.wounds, 0)
  learn(fangrir, "Enraged")
  grant(fangrir, attack())
  expect(king.wounds, 2)
end)

test("the Beast stays hidden to attack an animal, and nothing else", function()
  local fangrir, helga = begin()
  put(helga, 78)
  hide(fangrir, "south")
  grant(fangrir, attack(), "kill")
  expect(#options(), 2)
  choose(piece_on(78, sheep))
  expect({ fangrir.hidden, #sheep:at(78):all() }, { true, 0 })
  grant(fangrir, attack(), "reveal")
  expect({ fangrir.hidden, helga.wounds }, { false, 1 })
end)

---Fangrir, hidden on the location of a bear.
local function stalk_a_bear()
  local fangrir, helga = begin()
  local prey = piece_on(7, bear)
  put(fangrir, 6)
  hide(fangrir, "east", "stay")
  return fangrir, helga, prey
end

test("the hunters do not learn which animal survived a hidden attack", function()
  local fangrir, helga, prey = stalk_a_bear()
  grant(fangrir, attack(), "wound")
  expect({ fangrir.hidden, prey.wounds, was_told(helga, "bear"), was_told(fangrir, "bear") }, { true, 0, false, true })
  expect(was_told(helga, "attacks from hiding"), true)
end)

test("a blow that the animal survives tells nothing of where the Beast is", function()
  local fangrir, helga = begin()
  put(fangrir, 4)
  hide(fangrir, "east", "east", "east")
  local before = #possible_places(fangrir, helga)
  grant(fangrir, attack(), "wound")
  expect(#possible_places(fangrir, helga), before)
end)

test("an ancient power adds to a secret wound, and the Beast stays hidden", function()
  local fangrir, helga, prey = stalk_a_bear()
  grant(fangrir, ancient_power(1))
  grant(fangrir, attack(), "wound", "spend-1")
  expect({ fangrir.hidden, fangrir.powers, prey.dead, was_told(helga, "bear") }, { true, 0, false, false })
  grant(fangrir, attack(), "kill", prey)
  expect(prey.dead, true)
end)

test("enough ancient powers make a kill of it, which everyone sees", function()
  local fangrir, helga, prey = stalk_a_bear()
  grant(fangrir, ancient_power(3))
  grant(fangrir, attack(), "wound", "spend-2")
  expect({ fangrir.hidden, fangrir.powers, prey.dead, possible_places(fangrir, helga) }, { true, 1, true, { 7 } })
end)

test("an attack on nothing can look the same as a secret wound", function()
  local fangrir, helga = begin()
  hide(fangrir, "north")
  grant(fangrir, attack(), "feint")
  expect({ fangrir.hidden, was_told(helga, "attacks from hiding") }, { true, true })
end)

test("secret wounds add up to a kill, which everyone sees", function()
  local fangrir, helga, prey = stalk_a_bear()
  grant(fangrir, attack(), "wound")
  grant(fangrir, attack())
  expect(offered "kill", false)
  choose "wound"
  grant(fangrir, attack(), "kill", prey)
  expect({ prey.dead, fangrir.hidden, fangrir.grudges, was_told(helga, "dies on 7") }, { true, true, 3, true })
end)

test("secret wounds show when a summon hurts the animal, unless a night has healed them", function()
  for _, case in ipairs { { false, 2 }, { true, 1 } } do
    local fangrir, _, prey = stalk_a_bear()
    grant(fangrir, attack(), "wound")
    if case[1] then run_step "Secret wounds heal" end
    wound(spawn(wolf, 7, fangrir), prey, 1)
    expect(prey.wounds, case[2])
  end
end)

test("a secret wound sets off Great Howl and Ancient Bond, and still names no victim", function()
  local fangrir, helga = stalk_a_bear()
  learn(fangrir, "Great Howl")
  learn(helga, "Ancient Bond")
  spawn(wolf, 3, fangrir)
  grant(fangrir, attack(), "wound")
  expect(asked(), helga)
  local prompt = require("stdlib.testing.driver").prompt()
  expect(prompt.text:find "bear", nil)
  while seat_asked() ~= "beast" do
    choose "no"
  end
  expect({ fangrir.hidden, was_told(helga, "bear") }, { true, false })
end)

test("a kill heals the victim's health, unless a summon made it", function()
  local fangrir = begin()
  fangrir.wounds = 3
  slay(spawn(wolf, 2, fangrir), piece_on(2, sheep))
  slay(fangrir, piece_on(10, boar))
  expect(fangrir.wounds, 1)
  slay(fangrir, piece_on(1, farmer))
  expect(fangrir.wounds, 0)
end)

test("the Beast restocks any half of the animals, once, when all are dead", function()
  local fangrir = begin()
  local function slay_all(spared)
    for nth, it in ipairs(animal:all()) do
      if nth > spared then slay(fangrir, it) end
    end
  end
  local function may_restock()
    take_turn(fangrir)
    local may = offered "restock"
    choose(may and "restock" or "pass")
    return may
  end
  local all = #animal:all()
  slay_all(1)
  expect(may_restock(), false)
  slay_all(0)
  expect(may_restock(), true)
  while not offered "pass" do
    local den = lists.find({ 7, 14, 23, 30 }, function(number) return offered("at-" .. number) end)
    choose(den and place(den) or options()[1])
  end
  choose "pass"
  expect({ #animal:all(), #bear:all() }, { math.floor(all / 2), 4 })
  slay_all(0)
  expect(may_restock(), false)
end)

test("every night has the same reward, for that day's deeds", function()
  local fangrir = begin()
  for day, count in ipairs { 2, 1, 0, 0, 3 } do
    game.round = day
    for _ = 1, count do
      slay(fangrir, sheep:all()[1])
    end
    night(day)
    expect({ offered "draw", winners() }, { count == 3, nil })
  end
end)

test("no night ends the game, unless the option `night_limit` names one", function()
  begin()
  night(50)
  expect(winners(), nil)
  start { "Fangrir", options = { night_limit = 50 } }
  night(50)
  expect(winners(), {})
end)

test("a summon may attack the king from day 1, unless the option `king` guards him", function()
  for _, case in ipairs { { "open", 1 }, { "guarded", 0 } } do
    local fangrir = start { "Fangrir", options = { king = case[1] } }
    local king = noble:that("is the king", function(it) return it.kind == "king" end):all()[1]
    put(king, 3)
    grant(spawn(wolf, 3, fangrir), attack())
    expect(king.wounds, case[2])
  end
end)

test("a search that finds the Beast pays the hunters that night only", function()
  local fangrir, helga = begin()
  hide(fangrir, "north")
  grant(helga, search())
  night(1)
  expect(helga.grudges, 3)
  put(helga, 68)
  grant(helga, search())
  night(1, "draw", "draw", "draw")
  night(2)
  expect(helga.grudges, 4)
end)

test("so do 5 trails", function()
  for count = 4, 5 do
    local fangrir, helga = begin()
    for _ = 1, count do
      hide(fangrir, "north", "south")
    end
    grant(helga, jump_to(68))
    decline_the_rest()
    night(1)
    expect(helga.grudges, count - 1)
  end
end)

test("2 boars or a bear earn a talent too, and 1 boar does not", function()
  for _, case in ipairs { { 1, boar, false }, { 2, boar, true }, { 1, bear, true } } do
    local fangrir = begin()
    for _ = 1, case[1] do
      slay(fangrir, case[2]:all()[1])
    end
    night(1)
    expect(offered "draw", case[3])
  end
end)
