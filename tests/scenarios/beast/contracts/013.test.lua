testing "beast/13"

---The Beast stands on the centre of an empty map, and every movement card is `exit`.
local function begin(exit, character, rules)
  local quarry = start { character or "Fangrir", options = { rules = rules } }
  clear_the_map()
  put(quarry, 14)
  game["bag movement deck"] = { exit, exit, exit, exit, exit, exit }
  return quarry
end

local function play_red(quarry) plays(quarry, "Hidden Passage", "draw", "draw") end

test("there are six settlers, and the Beast has a talent and drafts 4 cards", function()
  local fangrir = start { "Fangrir" }
  expect({ #farmer:all(), #noble:all(), #hand_of(fangrir, talent_card) }, { 3, 3, 1 })
  run_step "Dawn"
  choose(1, 1, 1)
  expect(#hand_of(fangrir, action_card), 4)
end)

test("farmers answer a red card and nobles a blue one, but on day 3 all answer either", function()
  local fangrir = begin "east"
  local low, high, stuck = spawn(farmer, 22), spawn(noble, 22), spawn(farmer, 7)
  play_red(fangrir)
  expect({ low.at.number, high.at.number, stuck.at.number }, { 23, 22, 7 })
  plays(fangrir, "Summon Wolf", "skip")
  decline_the_rest()
  expect({ low.at.number, high.at.number }, { 23, 23 })
  game.round = 3
  play_red(fangrir)
  expect({ low.at.number, high.at.number }, { 24, 24 })
end)

test("an empty movement deck is shuffled", function()
  local fangrir = begin "east"
  spawn(farmer, 22)
  game["bag movement deck"] = {}
  play_red(fangrir)
  expect(#game["bag movement deck"], 47)
end)

test("a settler attacks the closest threat, and the Beast on a tie", function()
  local fangrir = begin "east"
  local peasant, pet = spawn(farmer, 38), spawn(wolf, 29, fangrir)
  play_red(fangrir)
  expect({ peasant.at.number, fangrir.wounds, pet.dead }, { 14, 1, false })
  put(peasant, 38)
  put(pet, 38)
  play_red(fangrir)
  expect({ peasant.at.number, fangrir.wounds, pet.dead }, { 38, 1, true })
end)

test("against Fear the Night settlers draw, and attack only where they end up", function()
  local mara = begin("south", "Mara")
  learn(mara, "Fear the Night")
  local bystander = spawn(farmer, 13)
  spawn(farmer, 38)
  play_red(mara)
  expect({ bystander.at.number, mara.wounds }, { 13, 1 })
end)

test("Deceive resolves a blue talent from the deck for nothing, and removes it", function()
  local esmeria = begin("east", "Esmeria")
  stack "Insidious Growth"
  plays(esmeria, "Deceive", "yes")
  expect(offered "rage", false)
  choose "insidious-growth"
  decline_the_rest()
  expect(cards_in "removed talents", { "Insidious Growth" })
end)

test("a mesmerised settler obeys once", function()
  local esmeria = begin("east", "Esmeria")
  local puppet = spawn(farmer, 22)
  learn(esmeria, "Mesmerise", puppet)
  local victim = spawn(noble, 23)
  play_red(esmeria)
  choose(place(23))
  expect({ puppet.at.number, victim.wounds }, { 23, 1 })
  play_red(esmeria)
  expect(puppet.at.number, 24)
end)

test("Petrify wounds a nearby settler, who skips one action", function()
  local raaga = begin("east", "Raaga")
  local peasant, pet = spawn(farmer, 22), spawn(basilisk, 23, raaga)
  grant(pet, activate, "petrify")
  put(pet, 7)
  play_red(raaga)
  expect({ peasant.wounds, peasant.at.number }, { 1, 22 })
  play_red(raaga)
  expect(peasant.at.number, 23)
end)

test("by the basic rules No Movement builds nothing", function()
  local fangrir = begin "stay"
  spawn(farmer, 22)
  spawn(noble, 22)
  game.round = 3
  play_red(fangrir)
  expect({ #watchtower:all(), #game.traps }, { 0, 0 })
end)

test("advanced: No Movement builds one watchtower a location and one trap a zone", function()
  local fangrir = begin("stay", "Fangrir", "advanced")
  for _, kind in ipairs { farmer, farmer, noble, noble } do
    spawn(kind, 22)
  end
  game.round = 3
  play_red(fangrir)
  expect({ #pieces_on(22, watchtower), #game.traps, game.traps[1].zone }, { 1, 1, "Barum" })
end)

test("advanced: True Instinct answers a watchtower", function()
  local esmeria = begin("stay", "Esmeria", "advanced")
  learn(esmeria, "True Instinct")
  spawn(farmer, 22)
  play_red(esmeria)
  choose "north"
  expect(esmeria.at.number, 38)
end)

test("advanced: a nearby watchtower costs a grudge, or else a wound", function()
  local fangrir = begin("stay", "Fangrir", "advanced")
  spawn(watchtower, 38)
  fangrir.grudges = 1
  play_red(fangrir)
  expect({ fangrir.grudges, fangrir.wounds }, { 0, 0 })
  play_red(fangrir)
  expect(fangrir.wounds, 1)
end)

test("advanced: of the four tokens, only the Beast's habitat wounds it, and only in the trap's zone", function()
  local hits = 0
  for face = 1, 4 do
    local fangrir = begin("stay", "Fangrir", "advanced")
    spawn(noble, 22)
    game.round = 3
    play_red(fangrir)
    for _, where in ipairs { 3, 19 } do
      expect(#game.traps, 1)
      put(fangrir, where)
      spawn(sheep, where)
      next_roll(face)
      grant(fangrir, attack())
    end
    expect(#game.traps, 0)
    hits = hits + fangrir.wounds
  end
  expect(hits, 1)
end)

for number = 1, 2 do
  test(("on night %d a farmer becomes a noble if the Beast has that many wounds"):format(number), function()
    local fangrir = begin "stay"
    spawn(farmer, 22)
    fangrir.wounds = number - 1
    night(number)
    run_step "Rewards of unplayed sides"
    expect(#noble:all(), 0)
    fangrir.wounds = number
    night(number)
    run_step "Rewards of unplayed sides"
    expect(#noble:all(), 1)
  end)
end

test("the sixth dead settler wins", function()
  local fangrir = start { "Fangrir" }
  for _, it in ipairs(settler:all()) do
    expect(winners(), nil)
    slay(fangrir, it)
  end
  expect(winners(), { "beast" })
end)

test("the settlers win on the third night, or when the Beast dies", function()
  start { "Fangrir" }
  night(3)
  expect(winners(), { "settlers" })
  local fangrir = start { "Fangrir" }
  slay(piece_on(1, noble), fangrir)
  expect(winners(), { "settlers" })
end)

test("the settlers answer a turn's first card before its second is played", function()
  local fangrir = begin "east"
  local peasant = spawn(farmer, 22)
  take_turn(fangrir, "play-lurk", "north")
  expect({ asked(), peasant.at.number }, { fangrir, 23 })
end)

test("fleeing rouses no settler", function()
  local fangrir = begin "east"
  local peasant, lord = spawn(farmer, 22), spawn(noble, 22)
  take_turn(fangrir, "flee", "lurk", "north")
  expect({ fangrir.at.number, peasant.at.number, lord.at.number }, { 38, 22, 22 })
end)

test("advanced: True Instinct answers a trap, and a summon sets off neither trap nor watchtower", function()
  local esmeria = begin("stay", "Esmeria", "advanced")
  learn(esmeria, "True Instinct")
  spawn(noble, 22)
  spawn(watchtower, 19)
  local pet, lamb = spawn(changeling, 19, esmeria), spawn(sheep, 19)
  game.round, esmeria.grudges = 3, 1
  play_red(esmeria)
  choose "north"
  end_turn()
  grant(pet, attack(), lamb)
  expect({ esmeria.at.number, esmeria.grudges, pet.wounds, lamb.dead, #game.traps }, { 38, 1, 0, true, 1 })
end)

test("a settler two steps from the Beast draws a card, and does not attack", function()
  local fangrir = begin "north"
  local peasant = spawn(farmer, 29)
  play_red(fangrir)
  expect({ peasant.at.number, fangrir.wounds }, { 1, 0 })
end)

test("advanced: a watchtower two steps away costs nothing", function()
  local fangrir = begin("stay", "Fangrir", "advanced")
  spawn(watchtower, 29)
  play_red(fangrir)
  expect(fangrir.wounds, 0)
end)

test("Amass waits for a reveal, so an attack turns no boar into a warhog", function()
  local hogbad = start { "Hogbad" }
  put(hogbad, 31)
  learn(hogbad, "Amass")
  grant(hogbad, attack())
  decline_the_rest()
  expect(#warhog:all(), 0)
end)

test("a wound that has healed still earns the settlers their reward", function()
  local mara = begin("stay", "Mara")
  wound(spawn(farmer, 22), mara, 1)
  grant(mara, heal(1))
  night(1)
  run_step "Rewards of unplayed sides"
  expect({ mara.wounds, #noble:all() }, { 0, 1 })
end)
