testing "beast/10"

---Fangrir is on Ghastvik Fjord in Barum, and his rival on Tiveden in Vildmark.
local function begin(other) return start { "Fangrir", other or "Bolgin" } end

local function hunt(who, kind, count)
  for _ = 1, count do
    slay(who, spawn(kind, 3))
  end
end

test("each Beast has a transformed town with all its summons, and Vintervik suits neither", function()
  local fangrir, bolgin = begin()
  expect({ fangrir.at.number, bolgin.at.number, #pieces_on(17, wolf), #pieces_on(35, polyp) }, { 17, 35, 3, 3 })
  expect({ place(17).token, place(35).token, place(1).token }, { "forest", "swamp", "caves" })
  expect({ #sheep:all(), #settler:all(), #hand_of(bolgin, talent_card) }, { 0, 0, 1 })
  run_step "Dawn"
  decline_the_rest()
  expect(#hand_of(bolgin, action_card), 6)
  plays(fangrir, "Lurk", "north")
  expect(fangrir.hidden, false)
end)

test("a summon card steers the animals of the other zone, but not onto each other", function()
  local fangrir, bolgin = begin()
  clear_the_map()
  local walker, biter, own = spawn(boar, 33), spawn(bear, 35), spawn(boar, 18)
  spawn(boar, 34)
  plays(fangrir, "Summon Wolf", "skip")
  expect(#options(), 4)
  choose(walker, "move")
  expect(offered "east", false)
  choose("north", biter, "attack", "bolgin")
  decline_the_rest()
  expect({ walker.at.number, bolgin.wounds, own.at.number }, { 5, 1, 18 })
  plays(fangrir, "Lurk", "north")
  expect(asked(), nil)
end)

test("Intuition steps away from any attack", function()
  local fangrir, bolgin = begin()
  put(fangrir, 14)
  put(bolgin, 14)
  deal(bolgin, "Intuition")
  bolgin.grudges = 1
  plays(fangrir, "Rage", "yes", "play", "north")
  decline_the_rest()
  expect({ bolgin.wounds, bolgin.at.number }, { 0, 38 })
end)

test("a petrified boar misses one Influence", function()
  local fangrir, raaga = begin "Raaga"
  clear_the_map()
  local victim = spawn(boar, 4)
  grant(spawn(basilisk, 3, raaga), activate, "petrify")
  expect(victim.wounds, 1)
  plays(fangrir, "Summon Wolf", "skip")
  expect(asked(), nil)
  plays(fangrir, "Summon Wolf", "skip")
  expect(offered "boar-4", true)
end)

test("a summon pays a grudge, a wound costs one, and wounds heal at night", function()
  local fangrir, bolgin = begin()
  slay(bolgin, piece_on(17, wolf))
  expect(bolgin.grudges, 1)
  wound(fangrir, bolgin, 4)
  expect({ bolgin.grudges, winners() }, { 0 })
  run_step "Healing"
  expect(bolgin.wounds, 0)
  slay(fangrir, bolgin)
  expect(winners(), { "beast1" })
end)

test("boars return to empty locations while the stock lasts, and the lead passes", function()
  local fangrir = begin()
  local second = game.order[2]
  slay(fangrir, piece_on(11, boar))
  slay(fangrir, piece_on(18, boar))
  put(fangrir, 18)
  run_step "Restock the wild"
  expect({ #pieces_on(11, boar), #pieces_on(18, boar), game.order[1] }, { 1, 0, second })
  hunt(fangrir, boar, 9)
  put(fangrir, 17)
  run_step "Restock the wild"
  expect(#pieces_on(18, boar), 0)
end)

for damage, winner in pairs { [0] = "beast1", [2] = "beast2" } do
  test(("8 points against 7, less %d wounds, is a win for %s"):format(damage, winner), function()
    local fangrir, bolgin = begin()
    hunt(fangrir, bear, 1)
    hunt(fangrir, boar, 1)
    hunt(bolgin, boar, 2)
    fangrir.grudges, bolgin.grudges = 2, 3
    wound(bolgin, fangrir, damage)
    night(3)
    expect(winners(), { winner })
  end)
end

test("night 1 needs 2 boars, or a boar and a summon", function()
  local fangrir, bolgin = begin()
  hunt(fangrir, boar, 1)
  hunt(bolgin, boar, 1)
  night(1)
  expect({ fangrir.powers, bolgin.powers }, { 0, 0 })
  hunt(fangrir, boar, 1)
  slay(bolgin, piece_on(17, wolf))
  night(1)
  expect({ fangrir.powers, bolgin.powers, fangrir.grudges }, { 1, 1, 5 })
end)

test("night 2 needs 4 boars or a bear", function()
  local fangrir, bolgin = begin()
  hunt(fangrir, boar, 3)
  hunt(bolgin, bear, 1)
  night(2, "skip", "north")
  expect({ fangrir.grudges, bolgin.grudges, bolgin.at.number }, { 6, 4, 33 })
  hunt(fangrir, boar, 1)
  night(2)
  decline_the_rest()
  expect(fangrir.grudges, 9)
end)

test("equal points are a draw", function()
  local fangrir, bolgin = begin()
  hunt(fangrir, bear, 1)
  hunt(bolgin, boar, 2)
  fangrir.grudges, bolgin.grudges = 0, 0
  night(3)
  expect(winners(), {})
end)

test("a summon can attack the other Beast, and a Lure may crowd the animals", function()
  local fangrir, mara = begin "Mara"
  clear_the_map()
  grant(spawn(wolf, 35, fangrir), attack(), mara)
  decline_the_rest()
  expect(mara.wounds, 1)
  spawn(boar, 2)
  spawn(bear, 4)
  grant(spawn(banshee, 3, mara), activate, "lure")
  expect(#pieces_on(3, animal), 2)
end)

test("a summon card that Deceive copies steers the animals too, and another card does not", function()
  for name, steers in pairs { Animate = true, ["Dark Rituals"] = false } do
    local esmeria, bolgin = start { "Esmeria", "Bolgin" }
    clear_the_map()
    spawn(boar, 33)
    deal(bolgin, name)
    plays(esmeria, "Deceive", 1)
    while asked() and not offered "boar-33" do
      choose "skip"
    end
    expect(offered "boar-33", steers)
  end
end)
