testing "beast/22"

---Bolgin stands revealed on the centre, and Assar on `where`.
local function begin(where)
  local bolgin, assar = start { "Bolgin", "Assar", "Helga", "Iona" }
  put(assar, where or 22)
  return bolgin, assar
end

---A hunter's turn, with only these cards in the deck. The first is drawn first.
local function patrol(who, ...)
  game["bag movement deck"] = { ... }
  next_roll(1)
  take_turn(who)
  if offered(who.name:lower()) then choose(who) end
end

local function walk(bolgin, ...) grant(bolgin, move(select("#", ...)), ...) end

local function count(where, which) return #pieces_on(where, which) end

test("each settlement has a hunter and a watchtower, and Vintervik a second one", function()
  local bolgin = start { "Bolgin" }
  expect({ count(1, hunter), count(17, hunter), count(35, hunter) }, { 1, 1, 1 })
  expect({ count(1, watchtower), count(17, watchtower), count(35, watchtower) }, { 2, 1, 1 })
  expect({ bolgin.grudges, #cards_in "item deck" }, { 1, 25 })
end)

test("the draft keeps 2 of 4 cards three times", function()
  local bolgin = begin()
  run_step "Dawn"
  for _, size in ipairs { 4, 3, 4, 3, 4, 3 } do
    expect(#options(), size)
    choose(1)
  end
  expect({ #hand_of(bolgin, action_card), #cards_in "action discards" }, { 6, 6 })
end)

test("a watchtower bars the Beast and her summons, and a transformation only pulls one down", function()
  local bolgin = begin()
  for _, mover in ipairs { bolgin, spawn(polyp, 29, bolgin) } do
    put(mover, 29)
    grant(mover, move(1))
    expect({ offered "north", offered "east" }, { false, true })
    choose "east"
  end
  put(bolgin, 29)
  grant(bolgin, transform(nearby))
  expect({ count(1, watchtower), place(1).settlement, place(29).swamp }, { 1, true, true })
end)

test("a hunter cannot be attacked", function()
  local bolgin, assar = begin(14)
  grant(bolgin, attack())
  expect(assar.wounds, 0)
end)

test("a hunter that attacks is wounded by a red talent, and after two returns to the closest settlement", function()
  local bolgin, assar = begin(15)
  for nth, name in ipairs { "Evolve", "Rage", "Rage" } do
    stack(name)
    patrol(assar)
    decline_the_rest()
    expect({ bolgin.wounds, assar.wounds }, { nth, nth - 1 })
  end
  expect(assar.dead, true)
  run_step "Healing"
  expect(assar.at.number, 17)
end)

test("a red item wounds the Beast that attacks a settler, unless it has a cost and she pays", function()
  for _, case in ipairs {
    { "Wolfsbane", 0, 1 },
    { "Outpost", 1, 1 },
    { "Grapeshot", 0, 0, "yes" },
    { "Grapeshot", 1, 1, "no" },
  } do
    local bolgin = begin()
    spawn(noble, 14)
    stack(case[1])
    grant(bolgin, attack(), select(4, table.unpack(case)))
    expect({ bolgin.wounds, bolgin.grudges, #cards_in "item deck" }, { case[2], case[3], 25 })
  end
end)

test("off the trail a hunter takes two steps by its cards, but never straight back or off the roads", function()
  local bolgin, assar = begin()
  walk(bolgin, "north")
  patrol(assar, "east", "east")
  expect(assar.at.number, 24)
  patrol(assar, "west", "north")
  expect(assar.at.number, 24)
end)

test("Hunt finds the Beast nearby and hits her and every summon there", function()
  local bolgin, assar = begin(29)
  local near, far = spawn(polyp, 30, bolgin), spawn(polyp, 31, bolgin)
  walk(bolgin, "north")
  stack "Evolve"
  patrol(assar, "stay", "east")
  decline_the_rest()
  expect({ bolgin.hidden, near.dead, far.dead, assar.at.number }, { false, true, false, 38 })
end)

test("a second No Movement in a row ends the turn, and both return before the Beast's turn", function()
  local bolgin, assar = begin()
  walk(bolgin, "north")
  local stayed = false
  for _ = 1, 8 do
    put(assar, 22)
    assar["memory of way back"] = nil
    patrol(assar, "stay", "stay", "east")
    if assar.at.number == 22 then
      stayed = true
      expect(game["bag movement deck"], { "east" })
      break
    end
  end
  expect(stayed, true)
  take_turn(bolgin)
  expect(#game["bag movement deck"], 1 + 8)
end)

test("every step leaves a trail, which a hunter follows whatever it draws", function()
  local bolgin, assar = begin(13)
  walk(bolgin, "east", "east", "north", "north")
  expect(
    { count(14, trail), count(13, trail), count(12, trail), count(36, trail), count(31, trail) },
    { 0, 1, 1, 1, 1 }
  )
  patrol(assar, "west", "west")
  expect(assar.at.number, 36)
end)

test("on two trails a hunter follows its card", function()
  local bolgin, assar = begin(13)
  walk(bolgin, "east", "east", "west", "west", "west")
  patrol(assar, "north")
  expect(assar.at.number, 37)
end)

test("No Movement on a trail brings the marker there, and only later trails stay", function()
  local bolgin, assar = begin(12)
  walk(bolgin, "east", "east", "north", "north")
  patrol(assar, "stay", "south")
  expect({ bolgin.last_seen.number, bolgin.at.number, #trail:all(), count(12, trail) }, { 12, 31, 2, 0 })
end)

test("hunters take a shortest way to the revealed Beast, and the player breaks ties", function()
  local _, assar = begin(37)
  patrol(assar, "north", "north")
  expect({ seat_asked(), #options() }, { "beast", 2 })
  choose(place(13))
  expect(assar.at.number, 14)
end)

test("with every settler alive on night 1, the hunters lose a turn and build nothing", function()
  local _, assar = begin()
  night(1)
  patrol(assar, "east", "east")
  expect({ assar.at.number, #watchtower:all() }, { 22, 4 })
  patrol(assar, "east", "east")
  decline_the_rest()
  expect(assar.at.number ~= 22, true)
end)

for number = 1, 2 do
  test(("with a settler dead, night %d fortifies the settlements that have one"):format(number), function()
    local bolgin = begin()
    slay(bolgin, piece_on(1, farmer))
    night(number)
    expect(asked() == bolgin, number == 2)
    decline_the_rest()
    expect({ count(1, watchtower), count(17, watchtower), count(35, watchtower) }, { 2, 2, 2 })
  end)
end

test("the second dead settler wins", function()
  local bolgin = begin()
  slay(bolgin, piece_on(1, farmer))
  expect(winners(), nil)
  slay(bolgin, piece_on(17, noble))
  expect(winners(), { "beast" })
end)

test("the hunters win on the third night, or when the Beast dies", function()
  begin()
  night(3)
  expect(winners(), { "hunters" })
  local bolgin, assar = begin()
  slay(assar, bolgin)
  expect(winners(), { "hunters" })
end)

test("with no settlement left, a dead hunter returns to the closest location that was one", function()
  local bolgin, assar = begin(15)
  for _ = 1, 3 do
    grant(bolgin, transform(settlement))
  end
  expect(#settlement:all(), 0)
  slay(bolgin, assar)
  run_step "Healing"
  expect({ assar.dead, assar.at }, { false, place(17) })
end)

test("the Beast may pass only with no action card, and no hunter moves after that", function()
  local bolgin, assar = begin()
  deal(bolgin, "Rush")
  run_step "Day"
  expect(offered "pass", false)
  bolgin, assar = begin()
  run_step "Day"
  choose "pass"
  expect({ was_told(bolgin, "The day is over"), assar.at.number }, { true, 22 })
end)

test("no summon is placed on a watchtower, and no damage fells one", function()
  local bolgin = begin()
  local tower = spawn(watchtower, 37)
  grant(bolgin, summon(1))
  expect({ offered "at-14", offered "at-16", offered "at-37" }, { true, true, false })
  decline_the_rest()
  wound(bolgin, tower, 1)
  expect(tower.dead, false)
end)

test("the direction cards stay out until dawn", function()
  local bolgin, assar = begin()
  walk(bolgin, "north")
  patrol(assar, "east", "east")
  take_turn(bolgin, "pass")
  expect(#game["bag movement deck"], 8)
  run_step "Dawn"
  decline_the_rest()
  expect(#game["bag movement deck"], 48)
end)

test("a hunter that was pulled away does not step straight back", function()
  local bolgin, assar = begin(13)
  plays(bolgin, "Beastly Tongue", assar)
  expect(assar.at.number, 14)
  walk(bolgin, "north")
  patrol(assar, "east")
  decline_the_rest()
  expect(assar.at.number, 14)
end)

test("a hunter stays on the last trail, whatever it draws", function()
  local bolgin, assar = begin(13)
  walk(bolgin, "east")
  patrol(assar, "north", "north")
  expect({ assar.at.number, bolgin.hidden, game["bag movement deck"] }, { 13, true, {} })
end)

test("with no direction left, a hunter hunts once: it reaches one step, and not two", function()
  for where, hits in pairs { [13] = 1, [12] = 0 } do
    local bolgin, assar = begin(where)
    patrol(assar, "stay", "stay")
    decline_the_rest()
    expect({ assar.at.number, bolgin.wounds }, { where, hits })
  end
end)

test("a killing blow shows an item too, but a polyp's attack does not", function()
  local bolgin = begin()
  local peasant = spawn(farmer, 14)
  stack "Outpost"
  grant(spawn(polyp, 14, bolgin), attack())
  expect({ peasant.wounds, bolgin.wounds }, { 1, 0 })
  grant(bolgin, attack(), peasant)
  expect({ peasant.dead, bolgin.wounds }, { true, 1 })
end)

test("a dead settler costs the Beast night 1's reward, and with none night 2 pays nobody", function()
  local bolgin, assar = begin()
  night(2)
  expect({ asked() == bolgin, #watchtower:all() }, { false, 4 })
  slay(bolgin, piece_on(1, farmer))
  night(1)
  walk(bolgin, "north")
  patrol(assar, "east", "east")
  expect(assar.at.number, 24)
end)

test("the item is shown before the blow, so its wound can kill the Beast before she wins", function()
  local bolgin = begin()
  slay(bolgin, piece_on(1, farmer))
  local peasant = spawn(farmer, 14)
  bolgin.wounds, peasant.wounds = 4, 1
  stack "Outpost"
  grant(bolgin, attack())
  expect({ winners(), peasant.dead }, { { "hunters" }, false })
end)

test("the player says which hunter moves next, and each moves once", function()
  local bolgin, assar, helga, iona = start { "Bolgin", "Assar", "Helga", "Iona" }
  put(assar, 22)
  put(helga, 23)
  put(iona, 24)
  walk(bolgin, "east")
  game["bag movement deck"] = { "east", "east", "east", "east", "east", "east" }
  run_step("Next player", 1)
  expect({ asked(), #options() }, { bolgin, 3 })
  choose(iona)
  expect({ assar.at, helga.at, iona.at, #options() }, { 22, 23, 26, 2 })
  choose(helga)
  expect({ assar.at, helga.at, iona.at, offered "pass" }, { 24, 25, 26, true })
end)
