testing "beast/106"

local HUNTERS = { "hunter1", "hunter2" }

local function begin() return start { "Fangrir", "Helga", "Assar" } end

local function cull(killer, count, kind)
  for _ = 1, count do
    slay(killer, kind:all()[1])
  end
end

test("the sheep and 3 nobles are in the villages, and every summon is out", function()
  local fangrir, helga = begin()
  expect({ #sheep:at(1):all(), #sheep:at(17):all(), #sheep:at(35):all(), #sheep:all() }, { 6, 6, 5, 17 })
  expect({ #noble:all(), #farmer:all(), #wolf:at(forest):all() }, { 3, 0, 3 })
  expect({ fangrir.grudges, helga.grudges, #hand_of(helga, item_card) }, { 5, 0, 2 })
end)

test("the last sheep wins for the Beast, and night 3 for the hunters", function()
  local fangrir = begin()
  cull(fangrir, 16, sheep)
  expect(winners(), nil)
  cull(fangrir, 1, sheep)
  expect(winners(), { "beast" })
  begin()
  night(3)
  expect(winners(), HUNTERS)
end)

test("the hunters must kill the Beast and every summon", function()
  local fangrir, helga = begin()
  slay(helga, fangrir)
  cull(helga, 2, wolf)
  expect(winners(), nil)
  cull(helga, 1, wolf)
  expect(winners(), HUNTERS)
end)

test("a dead Beast's player activates the summons for an action card, and places none", function()
  local fangrir, helga = begin()
  cull(helga, 2, wolf)
  slay(helga, fangrir)
  put(wolf:all()[1], 17)
  deal(fangrir, "Adapt")
  take_turn(fangrir, "adapt", "attack", piece_on(17, sheep))
  expect({ #sheep:all(), #wolf:all(), options() }, { 16, 1, {} })
end)

test("a dead hunter neither returns nor drafts", function()
  local fangrir, helga, assar = begin()
  slay(fangrir, helga)
  run_step "Healing"
  run_step "Dawn"
  decline_the_rest()
  expect({ helga.dead, #hand_of(helga, action_card), #hand_of(assar, action_card) }, { true, 0, 4 })
end)

test("fleeing lets a noble search and attack", function()
  local fangrir, helga = begin()
  put(fangrir, 31)
  hide(fangrir, "east")
  put(helga, 1)
  take_turn(helga, "flee", "seer", "east", piece_on(35, noble), "search", "yes", fangrir)
  expect({ fangrir.hidden, fangrir.wounds }, { false, 1 })
end)

test("or it lets a noble move 2, without sheep", function()
  local _, helga = begin()
  local rider = piece_on(35, noble)
  put(helga, 1)
  take_turn(helga, "flee", "seer", "east", rider, "move", "west", "west")
  expect({ rider.at, #sheep:at(35):all(), options() }, { 30, 5, {} })
end)

test("night 1 pays the hunters up to 4 dead sheep, and the Beast from 4", function()
  for count = 3, 5 do
    local fangrir, helga = begin()
    cull(fangrir, count, sheep)
    night(1)
    expect(fangrir.powers, count >= 4 and 1 or 0)
    expect(helga.grudges, count <= 4 and 2 or 0)
  end
end)

test("on night 1 a noble rides 3 with one sheep", function()
  begin()
  local rider, lamb = piece_on(35, noble), piece_on(35, sheep)
  night(1, rider, "west", lamb, "west", lamb, "north", lamb, "skip")
  expect({ rider.at, #sheep:at(2):all(), #sheep:at(35):all() }, { 2, 1, 4 })
end)

test("night 2 pays the Beast for an empty village", function()
  local fangrir = begin()
  cull(fangrir, 4, sheep:at(35))
  night(2)
  expect(fangrir.powers, 0)
  cull(fangrir, 1, sheep:at(35))
  night(2)
  expect({ fangrir.powers, fangrir.grudges }, { 2, 5 + 5 + 3 })
end)

test("night 2: 3 summons bring a noble or a dead hunter to each village", function()
  local fangrir, helga = begin()
  cull(helga, 2, wolf)
  night(2)
  expect(options(), {})
  cull(helga, 1, wolf)
  slay(fangrir, helga)
  night(2, "yes", "no", "yes")
  expect({ helga.at, #noble:at(1):all(), #noble:at(17):all(), #noble:at(35):all() }, { 17, 2, 1, 2 })
end)

test("night 2's reward comes once, even with every hunter dead", function()
  local fangrir, helga, assar = begin()
  cull(helga, 3, wolf)
  cull(fangrir, 2, hunter)
  night(2, "no", "yes", "no", "no")
  decline_the_rest()
  expect({ helga.dead, assar.at, #noble:all() }, { true, 1, 5 })
end)
