testing "beast/63"

local function begin() return start { "Bolgin", "Helga", "Assar", "Iona" } end

local function change(who, ...)
  for _, where in ipairs { ... } do
    grant(who, transform(where))
  end
end

test("Bolgin summons twice at setup", function()
  local bolgin, helga = begin()
  expect({ bolgin.grudges, helga.grudges }, { 2, 1 })
  grant(bolgin, remove_every(polyp))
  run_step("Take the starting goods", { to = bolgin, key = "beast" })
  choose(69, 79)
  expect({ #polyp:all(), options() }, { 2, {} })
end)

test("Bolgin wins with the seventh town, and each pays the hunters", function()
  local bolgin, helga = begin()
  change(bolgin, 1, 48, 57, 71, 75, 81, 2)
  expect({ winners(), helga.grudges }, { nil, 7 })
  change(bolgin, 84)
  expect(winners(), { "beast" })
end)

test("hunters cannot make a settlement or turn one back", function()
  local bolgin, helga = begin()
  change(bolgin, 1)
  change(helga, 1, 2)
  expect(#settlement:all(), 6)
end)

test("the hunters win by Bolgin's death, or on night 4", function()
  local bolgin, helga = begin()
  slay(helga, bolgin)
  expect(#winners(), 3)
  begin()
  night(4)
  expect(#winners(), 3)
end)

test("night 1 needs a dry town in every zone, or a sunk one in Barum", function()
  local bolgin, helga = begin()
  change(bolgin, 1, 48, 57)
  night(1)
  expect({ bolgin.grudges, helga.grudges }, { 2, 5 })
  change(bolgin, 84)
  night(1, "skip")
  expect({ bolgin.grudges, helga.grudges }, { 3, 6 })
end)

test("night 2 turns a nearby town back with 4 dry towns, but not with 3", function()
  local bolgin = begin()
  change(bolgin, 1, 48, 57)
  night(2, "skip", 1)
  expect({ bolgin.grudges, is(place(1), settlement) }, { 3, true })
  change(bolgin, 1, 84)
  night(2, "skip")
  expect(options(), {})
end)

test("night 3 needs a sunk town in Jarlland, or 2 dry towns", function()
  local bolgin, helga = begin()
  change(bolgin, 1, 57, 71, 81, 84)
  night(3)
  expect({ bolgin.powers, helga.powers, helga.grudges }, { 0, 1, 7 })
  bolgin, helga = begin()
  change(bolgin, 1, 57, 71, 81, 84, 48)
  night(3, "skip")
  expect({ bolgin.powers, helga.powers }, { 1, 0 })
end)

test("night 2 pays Bolgin only for a town of New Elda", function()
  local bolgin = begin()
  change(bolgin, 1, 48, 75, 84)
  night(2)
  expect({ bolgin.grudges, options() }, { 2, {} })
end)

test("a town that sinks during setup pays the hunters, who are not yet on the map", function()
  new_game { options = { hunter1 = "Helga", hunter2 = "Assar", hunter3 = "Iona" } }
  play_until "Round"
  choose(place(66), "activate", "burst", "west")
  decline_the_rest()
  expect(is(place "Ghastvik Fjord", swamp), true)
  for _, it in ipairs(hunters:all()) do
    expect(it.grudges, 2)
  end
end)
