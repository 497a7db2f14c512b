testing "beast/1"

local function begin() return start { "Fangrir", "Helga", "Assar" } end

test("reset discards action cards, returns abilities, keeps items and turns up new markets", function()
  local _, helga = begin()
  plays(helga, "Track", "skip")
  deal(helga, "Rush", "Outpost")
  local old = cards_in "item market"
  run_step "Reset"
  expect(hand_of(helga), { "Hunt", "Outpost", "Seer", "Track" })
  expect({ cards_in "item discards", #cards_in "item market", #cards_in "talent market" }, { old, 3, 3 })
end)

test("animals and settlers heal, and living hunters and the Beast do not", function()
  local fangrir, helga = begin()
  local hurt = { piece_on(7, bear), piece_on(1, farmer), helga, fangrir }
  for _, it in ipairs(hurt) do
    it.wounds = 1
  end
  run_step "Healing"
  expect({ hurt[1].wounds, hurt[2].wounds, helga.wounds, fangrir.wounds }, { 0, 0, 1, 1 })
end)

test("a dead hunter gets no reward, then returns unhurt to any settlement, a token's too", function()
  local fangrir, helga, assar = begin()
  put(assar, 3)
  grant(assar, transform(your_location))
  slay(fangrir, helga)
  run_step "Night"
  choose "skip"
  expect(options(), { "at-1", "at-3", "at-17", "at-35" })
  choose(3)
  expect({ helga.grudges, helga.wounds, helga.at, assar.grudges, #hand_of(helga) }, { 0, 0, 3, 2, 3 })
end)

test("with no settlement left, a hunter returns to where one was printed", function()
  local fangrir, helga = begin()
  grant(fangrir, transform(settlement))
  slay(fangrir, helga)
  run_step "Healing"
  expect(options(), { "at-1", "at-17", "at-35" })
end)

test("the Beast buys upgrades first, any that it can afford, each once", function()
  local fangrir, helga = begin()
  run_step "Upgrades"
  expect(options(), { "culling", "natural-instinct", "hunting-grounds", "kins-pursuit", "skip" })
  choose "kins-pursuit"
  expect(options(), { "culling", "natural-instinct", "skip" })
  choose "skip"
  expect({ fangrir.grudges, asked(), options() }, { 0, helga, { "clairvoyant", "skip" } })
end)

test("the Beast's row and the trails last through the night", function()
  local fangrir = begin()
  put(fangrir, 29)
  plays(fangrir, "Disperse", "north", "east")
  run_step "Night"
  decline_the_rest()
  expect({ fangrir.hidden, #pieces_on(1, trail) }, { true, 1 })
end)
