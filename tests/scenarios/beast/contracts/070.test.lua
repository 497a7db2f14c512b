testing "beast/70"

local function begin() return start { "Fangrir", "Helga", "Assar", "Iona" } end

local HUNTERS = { "hunter1", "hunter2", "hunter3" }

test("the Beast wins with the fourth dead settler", function()
  local fangrir = begin()
  for _, home in ipairs { 1, 71, 48 } do
    slay(fangrir, piece_on(home, settler))
  end
  expect(winners(), nil)
  slay(fangrir, piece_on(84, settler))
  expect(winners(), { "beast" })
end)

test("the hunters win with the Beast's last wound", function()
  local quarry, helga = begin()
  wound(helga, quarry, 3)
  expect(winners(), nil)
  wound(helga, quarry, 1)
  expect(winners(), HUNTERS)
end)

test("night 3 is the last", function()
  begin()
  night(2)
  decline_the_rest()
  expect(winners(), nil)
  night(3)
  expect(winners(), HUNTERS)
end)

test("the starting goods", function()
  local fangrir, helga, assar, iona = begin()
  expect({ fangrir.grudges, #wolf:all(), helga.grudges, #hand_of(helga, item_card) }, { 7, 1, 3, 1 })
  expect({ helga.powers + assar.powers + iona.powers, #watchtower:all() }, { 1, 1 })
end)

test("both sides buy several upgrades, and the watchtower goes within 2 steps of a settlement", function()
  new_game { options = { beast = "Fangrir", hunter1 = "Helga", hunter2 = "Assar", hunter3 = "Iona" } }
  play_until "Round"
  local fangrir = asked()
  choose(88, "bloodlust", "great-howl", "skip", "draw", "draw", "draw", "north", "north", 1, 1, 1)
  local helga = asked()
  choose("clairvoyant", "ancient-bond", "skip", "skip", helga)
  expect({ fangrir.grudges, #fangrir.upgrades, #helga.upgrades, helga.powers }, { 1, 2, 2, 1 })
  expect({ offered "at-3", offered "at-87" }, { true, false })
end)

test("night 1: a settler from Jarlland earns a summon and 2 talents", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(48, settler))
  night(1, 88, "draw", "draw")
  expect({ #wolf:all(), #hand_of(fangrir, talent_card), helga.grudges }, { 2, 2, 4 })
end)

test("night 2: a settler from New Elda pays the Beast, and a dead hunter costs the upgrades", function()
  local fangrir, helga = begin()
  slay(fangrir, piece_on(57, settler))
  slay(fangrir, helga)
  night(2, 88)
  expect({ fangrir.powers, fangrir.grudges, options() }, { 1, 7 + 2 + 2, {} })
end)

test("night 1: the hunters transform their locations only while Vintervik's farmer lives", function()
  local fangrir, helga = begin()
  put(helga, 3)
  night(1, "yes")
  decline_the_rest()
  expect({ helga.grudges, is(place(3), settlement) }, { 4, true })
  slay(fangrir, piece_on(1, farmer))
  night(1)
  expect({ helga.grudges, options() }, { 4, {} })
end)

test("night 2: with no death, each hunter unlocks an upgrade for free", function()
  local fangrir, helga, assar, iona = begin()
  slay(fangrir, piece_on(48, settler))
  night(2, "soothsayer", "seeker", "ballista")
  expect({ #helga.upgrades, #assar.upgrades, #iona.upgrades, helga.grudges, fangrir.powers }, { 1, 1, 1, 3, 0 })
end)
