testing "beast/5"

local function begin() return start { "Fangrir", "Helga", "Assar", "Iona" } end

local HUNTERS = { "hunter1", "hunter2", "hunter3" }

test("the hunters win with the Beast's last wound", function()
  local quarry, helga = begin()
  wound(helga, quarry, 3)
  expect(winners(), nil)
  wound(helga, quarry, 1)
  expect(winners(), HUNTERS)
end)

test("night 4 is the last", function()
  begin()
  night(3)
  decline_the_rest()
  expect(winners(), nil)
  night(4)
  expect(winners(), { "beast" })
end)

test("there is one more infected animal than hunters, each on its own bear location, and no other bear", function()
  local fangrir = begin()
  expect({ fangrir.grudges, #bear:all() }, { 3, 4 })
  for _, den in ipairs { 7, 14, 23, 30 } do
    expect(pieces_on(den, bear), { "infected animal" })
  end
  start { players = 2 }
  expect(#bear:all(), 3)
end)

test("hunters hit them as summons, and the wounds stay", function()
  local _, helga = begin()
  put(helga, 8)
  grant(helga, attack(summons:nearby()))
  run_step "Healing"
  expect(piece_on(7, bear).wounds, 1)
end)

test("the Beast may kill one as it would a bear, which brings a summon but earns the hunters nothing", function()
  local fangrir, helga = begin()
  local carrier = piece_on(7, bear)
  put(fangrir, 7)
  grant(fangrir, attack())
  expect(carrier.wounds, 1)
  slay(fangrir, carrier, 8)
  expect({ fangrir.grudges, #wolf:all() }, { 3 + 3, 1 })
  night(1)
  decline_the_rest()
  expect(helga.grudges, 0)
end)

test("each death brings a summon within 2 steps while one is unused, and the last of all wins", function()
  local _, helga = begin()
  slay(helga, piece_on(7, bear))
  expect({ offered "at-89", offered "at-76" }, { true, false })
  choose(89)
  slay(helga, piece_on(14, bear), 89)
  slay(helga, piece_on(23, bear), 89)
  slay(helga, piece_on(30, bear))
  expect({ #wolf:all(), options() }, { 3, {} })
  slay(helga, piece_on(89, wolf))
  slay(helga, piece_on(89, wolf))
  expect(winners(), nil)
  slay(helga, piece_on(89, wolf))
  expect(winners(), HUNTERS)
end)

test("the last infected animal's summon keeps the game going", function()
  local _, helga = begin()
  for _, den in ipairs { 14, 23, 30 } do
    remove_from_game(piece_on(den, bear))
  end
  slay(helga, piece_on(7, bear), 89)
  expect(winners(), nil)
end)

test("summoning moves infected animals and has summons act, but places none", function()
  local fangrir = begin()
  local cub, carrier = spawn(wolf, 3, fangrir), piece_on(7, bear)
  grant(fangrir, summon(1), "have", cub, "move", "east", carrier, "south")
  decline_the_rest()
  expect({ cub.at.number, carrier.at.number, #wolf:all() }, { 4, 8, 1 })
end)

test("night 1 needs an unhurt Beast", function()
  local fangrir, helga = begin()
  night(1)
  decline_the_rest()
  wound(helga, fangrir, 1)
  night(1)
  expect({ fangrir.grudges, options() }, { 4, {} })
end)

test("night 3: a hunter killed adds an infected animal", function()
  local fangrir, helga = begin()
  slay(fangrir, helga)
  night(3, 88)
  expect(pieces_on(88), { "infected animal" })
end)

test("night 1: the hunters need a kill, and a summon will do", function()
  local fangrir, helga = begin()
  wound(helga, fangrir, 1)
  wound(helga, piece_on(7, bear), 2)
  night(1)
  expect(helga.grudges, 0)
  slay(helga, spawn(wolf, 3, fangrir))
  night(1)
  expect({ helga.grudges, #hand_of(helga, item_card) }, { 1, 1 })
end)

test("night 2: a settler heals the Beast of 2 wounds, which still count for the hunters", function()
  for damage, items_won in pairs { 0, 1 } do
    local fangrir, helga = begin()
    wound(helga, fangrir, damage)
    slay(fangrir, piece_on(48, settler))
    night(2)
    decline_the_rest()
    expect({ fangrir.wounds, #hand_of(fangrir, talent_card), #hand_of(helga, item_card) }, { 0, 2, items_won })
  end
end)

test("night 3: the hunters need all but one gone, summons included", function()
  local fangrir, helga = begin()
  for _, den in ipairs { 14, 23, 30 } do
    remove_from_game(piece_on(den, bear))
  end
  local cub = spawn(wolf, 3, fangrir)
  night(3)
  expect(helga.grudges, 0)
  slay(helga, cub)
  night(3)
  expect({ helga.grudges, #hand_of(helga, item_card) }, { 3, 1 })
end)
