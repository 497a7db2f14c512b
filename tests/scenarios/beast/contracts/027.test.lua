testing "beast/27"

local RESERVE, TRAILS = "counter settlement tokens in reserve", "counter trails of the Beast"
local DIRECTIONS = { north = true, east = true, south = true, west = true, stay = true }
local FACES = { hit = "Fangrir and Mara", back = "Bolgin and Fangrir", miss = "Bolgin and Mara" }

-- Fangrir's abilities are blue, red, blue, red. These are positions among those that are left.
local BLUE, RED, SECOND_BLUE, SECOND_RED = 1, 2, 2, 3

local ally = hunter:that("is an ally", function(it) return it.kind == "ally" end)

---The Hunter stands alone on the centre, against Fangrir, who prefers forest.
local function begin(name)
  local me = start { name or "Assar", "Fangrir" }
  clear_the_map()
  grant(me, remove_every(watchtower))
  return me
end

---Fixes what is drawn next, in order: movement cards, summons, trails and ability cards.
local function draws(...)
  local bags = {}
  for _, token in ipairs { ... } do
    if type(token) == "string" then
      local name = DIRECTIONS[token] and "movement deck" or FACES[token] and "trail bag" or "summon bag"
      bags[name] = bags[name] or {}
      table.insert(bags[name], FACES[token] or token)
    end
    next_roll(type(token) == "number" and token or 1)
  end
  for name, tokens in pairs(bags) do
    local rest = game["bag " .. name]
    game["bag " .. name] = table.move(rest, 1, #rest, #tokens + 1, tokens)
  end
end

local function walk(me, from, exit, ...)
  put(me, from)
  grant(me, move(1), exit, ...)
end

---Covers places with settlement tokens, so that nothing is found there.
local function pave(me, ...)
  for _, where in ipairs { ... } do
    grant(me, transform(where))
  end
end

local function new_ally(me, where)
  draws("hit", RED, "north", "north")
  walk(me, 79, "south")
  local found = ally:all()
  put(found[#found], where)
  put(me, 87)
  game[TRAILS], game[RESERVE] = 0, 12
  return found[#found]
end

---Draws No Movement, for a sheep far away in the south-east.
local function no_movement(...)
  local far = spawn(sheep, 14)
  draws("stay", "north")
  run_step("One piece moves", far)
  choose(...)
  return far
end

local function where_are(which)
  local numbers = {}
  for nth, it in ipairs(which:all()) do
    numbers[nth] = it.at.number
  end
  return numbers
end

local function copies(bag, words)
  local count = 0
  for _, token in ipairs(game["bag " .. bag]) do
    if token:find(words, 1, true) then count = count + 1 end
  end
  return count
end

-- Setup

test("the player chooses the Hunter and then the Beast, which stays off the map", function()
  new_game()
  play_until "Round"
  choose "iona"
  expect({ seat_asked(), #options() }, { "hunter1", 6 })
  choose "mara"
  expect({ game.order, #beast:all() }, { { "Iona", "Mara" }, 0 })
end)

test("the Hunter starts on a bare centre with a grudge and 12 tokens, 3 items and no talents", function()
  local me = start { "Assar", "Fangrir" }
  expect({ me.at, me.grudges, game[RESERVE], is(me.at, either(forest, swamp, caves)) }, { 87, 1, 12, false })
  expect({ #cards_in "item market", #cards_in "talent market" }, { 3, 0 })
  expect({ #game["bag summon bag"], #game["bag trail bag"], copies("trail bag", "Fangrir") }, { 15, 30, 10 })
  expect({ copies("movement deck", "stay"), #game["bag movement deck"] }, { 1, 41 })
end)

test(
  "6 watchtowers, 4 settlers and 3 animals start on 13 different locations, no settler or animal in a town",
  function()
    for seed = 1, 20 do
      start { seed = seed }
      local taken = any_place:that("", function(it) return pieces_on(it, being:except(hunter))[1] end)
      expect({ #watchtower:all(), #settler:all(), #animal:all(), #taken:all() }, { 6, 4, 3, 13 })
      expect(#either(settler, animal):at(settlement):all(), 0)
    end
  end
)

test("a watchtower comes from each town but Lovar's Harbour, and again if it meets another", function()
  new_game { options = { hunter1 = "Assar", beast = "Fangrir" } }
  play_until "Change the board"
  -- Vintervik, Fort Bleakmoore, Tiveden twice, Queenstown, New Arkstead and Ghastvik Fjord.
  local cards = {}
  for card in ("east east north north north west north north north north north east north north"):gmatch "%a+" do
    table.insert(cards, card)
  end
  draws(table.unpack(cards))
  play_until "Round"
  expect(where_are(watchtower), { 40, 59, 5, 89, 79, 63 })
end)

-- Generating

test("a habitat that the Beast does not prefer generates a summon, 2 cards away", function()
  local me = begin()
  draws("wolf", "north", "east")
  walk(me, 87, "north")
  expect({ where_are(wolf), game[TRAILS] }, { { 38 }, 0 })
end)

test("a card that reverses the last, or has no road, is drawn again", function()
  local me = begin()
  draws("wolf", "east", "north", "south", "west")
  walk(me, 88, "east")
  expect(where_are(wolf), { 69 })
end)

test("elusive: a summon jumps towns and watchtowers, but not summons", function()
  local me = begin()
  spawn(watchtower, 69)
  spawn(polyp, 39)
  draws("wolf", "east", "north")
  walk(me, 87, "north")
  expect(where_are(wolf), { 39 })
  local it = spawn(banshee, 83)
  put(me, 14)
  draws "north"
  run_step("One piece moves", it)
  expect(it.at, 85)
end)

test("elusive: an animal jumps summons too, and draws again if the road ends behind a town", function()
  begin()
  local it = spawn(sheep, 37)
  spawn(wolf, 38)
  draws("north", "east")
  run_step("One piece moves", it)
  expect({ it.at, it.dead }, { 39, false })
end)

test("an empty movement deck is shuffled, and an empty bag gives nothing", function()
  local me = begin()
  game["bag movement deck"], game["bag summon bag"] = {}, {}
  walk(me, 87, "north")
  local it = spawn(sheep, 20)
  run_step("One piece moves", it)
  expect({ #summons:all(), steps_between(place(20), it.at) }, { 0, 1 })
end)

-- No Movement

test("the printed example: a wolf 2 from a settler rests, a banshee kills two, and another card is drawn", function()
  begin()
  local idle, spared = spawn(wolf, 30), spawn(farmer, 32)
  spawn(banshee, 5)
  local lured = { spawn(farmer, 4), spawn(sheep, 6) }
  local far = no_movement()
  expect({ idle.at, spared.at, lured[1].dead, lured[2].dead, far.at }, { 30, 32, true, true, 13 })
end)

test("a wolf charges the Hunter before a settler, and wounds by arriving and by attacking", function()
  local me = begin()
  local it, spared = spawn(wolf, 88), spawn(farmer, 89)
  no_movement()
  expect({ it.at, me.wounds, spared.dead }, { 87, 2, false })
end)

test("a polyp bursts only on prey, spares the watchtower, leaves swamp, and is no kill", function()
  local me = begin()
  local idle, it, victim = spawn(polyp, 30), spawn(polyp, 4), spawn(sheep, 5)
  spawn(watchtower, 5)
  no_movement()
  expect({ idle.at, it.dead, victim.dead, #watchtower:all(), is(place(5), swamp) }, { 30, true, true, 1, true })
  expect(holds(killed(1, summons), me), false)
end)

test("a changeling haunts the Hunter from anywhere", function()
  local me = begin()
  local it = spawn(changeling, 30)
  no_movement()
  expect({ it.at, me.wounds, is(me.at, caves) }, { 87, 1, true })
end)

test("a warhog pushes only where there is prey", function()
  local me = begin()
  local idle, it = spawn(warhog, 30), spawn(warhog, 86)
  no_movement()
  expect({ idle.at, it.at, me.at, me.wounds, game[RESERVE] }, { 30, 88, 88, 1, 12 })
end)

test("a basilisk wounds a nearby hunter, who loses a turn", function()
  local me = begin()
  spawn(basilisk, 89)
  no_movement()
  expect(me.wounds, 0)
  spawn(basilisk, 88)
  no_movement()
  take_turn(me)
  expect({ me.wounds, asked() }, { 1, nil })
end)

-- Searching and exploring

test("a search keeps a trail with the Beast on either face", function()
  for token, kept in pairs { hit = 1, back = 1, miss = 0 } do
    local me = begin()
    draws(token)
    plays(me, "Hunt")
    expect({ game[TRAILS], #game["bag trail bag"] }, { kept, 30 })
  end
end)

test("the Beast's habitat is searched, and gets a token", function()
  local me = begin()
  draws "hit"
  walk(me, 87, "east")
  expect({ game[TRAILS], #summons:all(), me.at.token, game[RESERVE] }, { 1, 0, "settlement", 11 })
end)

test("a location with a token gives nothing and costs nothing, and the centre only costs", function()
  local me = begin()
  pave(me, 78)
  walk(me, 87, "south")
  expect({ #game["bag trail bag"], #being:all(), game[RESERVE] }, { 30, 1, 12 })
  walk(me, 78, "north")
  expect({ #game["bag trail bag"], #being:all(), game[RESERVE] }, { 30, 1, 11 })
end)

test("only the end of a move is explored", function()
  local me = begin()
  put(me, 86)
  draws "hit"
  plays(me, "Dash", "east", "east")
  expect({ game[TRAILS], game[RESERVE], is(place(87), settlement) }, { 1, 11, false })
end)

test("hunting grounds: red searches, and blue generates an animal", function()
  local me = begin()
  draws("hit", RED, "hit")
  walk(me, 87, "south")
  expect({ game[TRAILS], #animal:all() }, { 2, 0 })
  me = begin()
  draws("miss", BLUE, "east", "east")
  walk(me, 87, "south")
  expect({ game[TRAILS], where_are(animal) }, { 0, { 76 } })
end)

test("allies: red generates an ally, and blue a settler", function()
  local me = begin()
  draws("miss", RED, "north", "north")
  walk(me, 79, "south")
  expect({ where_are(ally), #settler:all() }, { { 86 }, 0 })
  me = begin()
  draws("miss", BLUE, "north", "north")
  walk(me, 79, "south")
  expect({ where_are(settler), #ally:all() }, { { 86 }, 0 })
end)

local function mystery(me, ...)
  draws("miss", ...)
  walk(me, 31, "west")
end

test("mysterious lands, red and blue: 3 trails or 2 items", function()
  local me = begin()
  mystery(me, RED, BLUE, "hit", "miss", "hit")
  choose "search"
  expect(game[TRAILS], 2)
  me = begin()
  mystery(me, RED, BLUE)
  choose("gain-2-items", "draw", "draw")
  expect(#hand_of(me, item_card), 2)
end)

test("mysterious lands, both red: 2 powers, or up to 3 summons leave the game", function()
  local me = begin()
  mystery(me, RED, SECOND_RED)
  choose "gain"
  expect(me.powers, 2)
  me = begin()
  local pack = { spawn(wolf, 2), spawn(wolf, 3), spawn(wolf, 4), spawn(polyp, 5) }
  mystery(me, RED, SECOND_RED)
  choose("remove", pack[1], pack[2], pack[3])
  expect({ where_are(summons), asked(), holds(killed(1, summons), me) }, { { 5 }, nil, false })
  expect(#game["bag summon bag"], 15)
end)

test("mysterious lands, both blue: full health or 3 grudges", function()
  for choice, outcome in pairs { heal = { 0, 1 }, gain = { 3, 4 } } do
    local me = begin()
    me.wounds = 3
    mystery(me, BLUE, SECOND_BLUE)
    choose(choice)
    expect({ me.wounds, me.grudges }, outcome)
  end
end)

test("ruins give a power, and on red a wound, but only once", function()
  local me = begin()
  draws(BLUE, RED)
  walk(me, 83, "north")
  expect({ me.powers, me.wounds }, { 1, 0 })
  plays(me, "Adapt", "jump", 1)
  decline_the_rest()
  expect({ me.powers, me.wounds }, { 2, 1 })
  walk(me, 83, "north")
  expect({ me.powers, game[RESERVE] }, { 2, 10 })
end)

test("a watchtower gives 2 trails in place of habitat and icon, and is removed", function()
  local me = begin()
  spawn(watchtower, 69)
  draws("hit", "hit")
  walk(me, 88, "north")
  expect({ game[TRAILS], #being:all(), game[RESERVE] }, { 2, 1, 11 })
end)

test("a watchtower is built next door, in the Beast's habitat if it can be, and never on a settlement token", function()
  local me = begin()
  plays(me, "Outpost", "yes")
  expect(options(), { "at-78", "at-88" })
  me = begin()
  pave(me, 88, 78, 86)
  plays(me, "Outpost", "yes")
  expect(where_are(watchtower), { 68 })
  me = begin()
  pave(me, 88, 78, 86, 68)
  plays(me, "Outpost")
  expect({ #watchtower:all(), asked() }, { 0, nil })
end)

test("a watchtower goes to the Beast's habitat even if one stands there", function()
  local me = begin()
  pave(me, 78)
  spawn(watchtower, 88)
  plays(me, "Outpost", "yes")
  expect(where_are(watchtower), { 88, 88 })
end)

test("with 6 watchtowers out, the furthest is taken", function()
  local me = begin()
  for _, where in ipairs { 30, 67, 69, 77, 79, 89 } do
    spawn(watchtower, where)
  end
  plays(me, "Outpost", "yes", 88)
  expect(where_are(watchtower), { 67, 69, 77, 79, 89, 88 })
end)

-- Substitutions

test("transforming is a move", function()
  local me = begin()
  draws "hit"
  plays(me, "Scout", "move-1", "east")
  expect({ me.at, is(place(87), settlement), game[TRAILS] }, { 88, false, 1 })
  me = begin()
  draws("hit", BLUE)
  plays(me, "Hunter's Passage", "east", 1)
  expect({ me.at, game[TRAILS], me.powers, game[RESERVE] }, { 1, 1, 1, 10 })
  me = begin "Krim"
  learn(me, "Portable Workshop")
  grant(me, items(1), 1)
  expect({ offered "east", #cards_in "item market" }, { true, 3 })
end)

test("looking at, turning up and discarding the Beast's cards are a grudge each", function()
  for name, gained in pairs { Ensnare = 2, Unearth = 2, Seer = 1 } do
    local me = begin "Helga"
    plays(me, name)
    expect(me.grudges, 1 + gained)
  end
  local me = begin "Helga"
  learn(me, "Soothsayer")
  plays(me, "Seer")
  expect(me.grudges, 3)
end)

test("Animate's look is a grudge, and its card is taken unseen", function()
  local me = begin()
  lay("unused action cards", "Rush", "Dash")
  plays(me, "Animate")
  expect({ me.grudges, #hand_of(me, action_card) }, { 2, 1 })
  expect(asked(), nil)
end)

test("Smokebomb, Defender and Ancient Bond answer summons", function()
  local me = begin()
  deal(me, "Smokebomb")
  run_step("One piece moves", spawn(wolf, 88))
  choose "play"
  decline_the_rest()
  expect({ me.wounds, me.grudges }, { 0, 0 })
  me = begin "Grimgeir"
  learn(me, "Defender")
  run_step("One piece moves", spawn(wolf, 88))
  expect(me.wounds, 0)
  run_step("One piece moves", spawn(wolf, 88))
  expect(me.wounds, 1)
  me = begin "Helga"
  learn(me, "Ancient Bond")
  run_step("One piece moves", spawn(wolf, 88))
  expect(offered "play-track", true)
end)

test("Hunter's Bane, Exceptional Tracker and Seeker work with no Beast", function()
  local me = begin "Varja"
  learn(me, "Hunter's Bane")
  spawn(wolf, 87)
  grant(me, attack())
  expect(me.grudges, 2)
  me = begin()
  learn(me, "Exceptional Tracker")
  learn(me, "Seeker")
  draws("wolf", "north", "east", "hit")
  plays(me, "Track", "north")
  expect({ has_card(me, "Track"), game[TRAILS] }, { true, 1 })
end)

-- Traps

test("a trap asks for no habitat, and a second in its zone discards the first", function()
  local me = begin()
  me.grudges = 2
  plays(me, "Fire Trap", "barum")
  expect({ asked(), cards_in "trap in Barum" }, { nil, { "Fire Trap" } })
  plays(me, "Hexing Trap", "barum")
  expect({ cards_in "trap in Barum", cards_in "item discards", me.grudges }, { { "Hexing Trap" }, { "Fire Trap" }, 0 })
end)

test("a trap may spring on a summon in its zone, before the summon wounds", function()
  local me = begin()
  plays(me, "Fire Trap", "barum")
  put(me, 14)
  run_step("One piece moves", spawn(wolf, 12))
  expect(asked(), nil)
  put(me, 30)
  local it = spawn(wolf, 32)
  run_step("One piece moves", it)
  choose "no"
  run_step("One piece moves", it)
  choose "yes"
  expect({ it.dead, me.wounds, holds(killed(1, summons), me), #game["bag summon bag"] }, { true, 0, true, 16 })
  expect(cards_in "trap in Barum", {})
end)

test("Trapmaster sets a trap for nothing, and Hexing Trap pays 2 grudges", function()
  local me = begin "Krim"
  put(me, 30)
  deal(me, "Hexing Trap")
  plays(me, "Trapmaster", "set", "hexing-trap", "draw")
  run_step("One piece moves", spawn(wolf, 32))
  choose "yes"
  expect(me.grudges, 3)
end)

-- Summons, allies, settlers and animals

test("walking through a summon's location costs a wound for each summon", function()
  local me = begin()
  pave(me, 89)
  spawn(wolf, 88)
  spawn(polyp, 88)
  plays(me, "Dash", "east", "east")
  expect({ me.at, me.wounds }, { 89, 2 })
end)

test("summons cannot damage a watchtower", function()
  begin()
  local tower = spawn(watchtower, 5)
  wound(spawn(wolf, 5), tower, 1)
  expect(tower.at, 5)
end)

test("an ally plays the Hunter's card, explores for the Hunter, and spends the clock", function()
  local me = begin()
  local friend = new_ally(me, 83)
  draws(BLUE)
  plays(me, "Track", friend, "north")
  expect({ friend.at, me.at, me.powers, game[RESERVE], has_card(me, "Track") }, { 84, 87, 1, 11, false })
end)

test("an ally's wound is its own, and kills it", function()
  local me = begin()
  local friend = new_ally(me, 83)
  draws(RED)
  take_turn(me, "flee", friend, "track", "north")
  expect({ friend.dead, me.wounds, me.powers, hand_of(me), winners() }, { true, 0, 1, { "Hunt", "Scout" }, nil })
end)

test("an ally's kills and gains are the Hunter's, and it has the Hunter's upgrades", function()
  local me = begin "Helga"
  local friend = new_ally(me, 30)
  me.wounds = 2
  spawn(sheep, 30)
  plays(me, "Charge", friend, "attack")
  decline_the_rest()
  learn(me, "Clairvoyant")
  plays(me, "Seer", friend)
  expect({ me.wounds, me.grudges, asked() == friend, offered "east" }, { 1, 2, true, true })
end)

test("an attack meant for summons hunts an animal, which heals 1", function()
  local me = begin "Iona"
  me.wounds = 2
  local it = spawn(bear, 88)
  plays(me, "Silver Arrow", "attack")
  expect({ it.dead, me.wounds }, { true, 1 })
end)

test("a settler sells up to 2 items for a grudge each, and leaves alive", function()
  local me = begin()
  me.grudges = 3
  local it = spawn(farmer, 88)
  take_turn(me)
  expect({ offered "buy-items", offered "train" }, { false, false })
  choose "pass"
  put(it, 87)
  take_turn(me, "buy-items", 1, "yes", 1)
  expect(
    { #hand_of(me, item_card), me.grudges, it.dead, #settler:all(), #cards_in "item market" },
    { 2, 1, false, 0, 3 }
  )
  expect(offered "play-hunt", true)
end)

test("a settler teaches one upgrade at its price, and stays if none is bought", function()
  local me = begin()
  me.grudges = 4
  spawn(farmer, 87)
  take_turn(me, "train", "skip")
  expect(#settler:all(), 1)
  choose("train", "seeker")
  expect({ me.upgrades, me.grudges, #settler:all(), offered "train" }, { { "Seeker" }, 2, 0, false })
end)

-- Dawn, day and night

test("feral hostility: 4 summons wound, 3 do not, and it never kills", function()
  local me = begin()
  for _, where in ipairs { 2, 3, 4 } do
    spawn(wolf, where)
  end
  run_step "Feral hostility"
  expect(me.wounds, 0)
  spawn(polyp, 5)
  for _, expected in ipairs { 1, 2, 3, 3 } do
    run_step "Feral hostility"
    expect(me.wounds, expected)
  end
end)

test("a summon 2 from the Hunter closes in, and one 3 away, or near an animal, moves by a card", function()
  begin()
  local near, far = spawn(wolf, 89), spawn(polyp, 76)
  spawn(sheep, 77)
  draws "east"
  run_step "Summons move"
  expect({ near.at, far.at }, { 88, 73 })
end)

test("a summon goes for the closest, then the Hunter, then an ally, then a settler", function()
  local me = begin()
  local friend, it, villager = new_ally(me, 32), spawn(wolf, 30), spawn(farmer, 29)
  run_step("One piece moves", it)
  expect({ it.at, villager.dead }, { 29, true })
  put(it, 30)
  spawn(farmer, 28)
  run_step("One piece moves", it)
  expect(it.at, 31)
  put(it, 30)
  put(me, 28)
  run_step("One piece moves", it)
  expect({ it.at, friend.dead }, { 29, false })
end)

test("the player breaks a summon's tie", function()
  begin()
  spawn(farmer, 32)
  spawn(farmer, 28)
  run_step("One piece moves", spawn(wolf, 30))
  expect({ asked(), #options(), offered "at-29", offered "at-31" }, { "Assar", 2, true, true })
end)

test("at dawn summons move, then allies leave, then settlers move, then 5, 4 and 3 cards are drafted", function()
  local me = begin()
  local caught = new_ally(me, 30)
  draws("miss", RED, "north", "north")
  walk(me, 55, "east")
  local spared = ally:all()[2]
  put(me, 87)
  spawn(wolf, 31)
  local villager = spawn(farmer, 14)
  draws "west"
  run_step "Dawn"
  expect({ caught.dead, spared.dead, #ally:all(), villager.at }, { true, false, 0, 15 })
  for _, size in ipairs { 5, 4, 3 } do
    expect(#options(), size)
    choose(1)
  end
  expect({ #hand_of(me), #hand_of(me, action_card), #cards_in "action discards" }, { 6, 3, 9 })
  run_step "Day"
  choose "pass"
  expect(asked(), nil)
end)

test("night discards action cards and items, offers upgrades, generates a summon and takes a token", function()
  local me = begin()
  plays(me, "Hunt")
  deal(me, "Dash", "Outpost")
  put(me, 68)
  me.wounds = 1
  spawn(polyp, 30)
  spawn(polyp, 7)
  run_step "Night"
  expect({ hand_of(me), offered "explore" }, { { "Hunt", "Scout", "Track" }, true })
  draws("wolf", "north", "east")
  choose "skip"
  expect({ where_are(wolf), game[RESERVE], me.wounds }, { { 38 }, 11, 1 })
end)

test("with 2 summons in the Hunter's zone, night brings none", function()
  local me = begin()
  put(me, 68)
  spawn(polyp, 30)
  spawn(polyp, 31)
  run_step "They are everywhere"
  expect(#summons:all(), 2)
end)

-- The clock and the endings

test("the first time that the reserve runs out, the tokens outside ruins come back", function()
  local me = begin()
  pave(me, 78, 84)
  game[RESERVE] = 2
  walk(me, 87, "east")
  expect({ game[RESERVE], place(78).token }, { 1, "settlement" })
  walk(me, 88, "west")
  expect({ offered "forest", offered "swamp", offered "caves" }, { false, true, true })
  choose "caves"
  expect({ game[RESERVE], place(84).token, is(place(78), caves), winners() }, { 3, "settlement", true, nil })
  -- The new habitat counts, and the sheep icon under it does not.
  draws("wolf", "east", "east")
  walk(me, 87, "south")
  expect({ where_are(wolf), #animal:all(), game[RESERVE] }, { { 76 }, 0, 2 })
  run_step "Time passes"
  expect(winners(), nil)
  run_step "Time passes"
  expect(winners(), { "beast" })
end)

test("a Hunter who never moves loses at the end of night 12", function()
  begin()
  for _ = 1, 11 do
    run_step "Time passes"
  end
  game.round = 12
  run_step "Nightfall"
  expect(winners(), nil)
  run_step "Time passes"
  expect(winners(), { "beast" })
end)

test("the Beast wins when the Hunter dies", function()
  local me, it = begin(), spawn(wolf, 30)
  wound(it, me, 3)
  expect(winners(), nil)
  wound(it, me, 1)
  expect(winners(), { "beast" })
end)

test("the Beast wins with 4 dead among settlers and allies, and animals do not count", function()
  local me = begin()
  local friend, it = new_ally(me, 5), spawn(wolf, 30)
  for _, kind in ipairs { farmer, farmer, noble, sheep } do
    wound(it, spawn(kind, 30), 1)
  end
  expect(winners(), nil)
  wound(it, friend, 1)
  expect(winners(), { "beast" })
end)

test("settlers who trade and allies who withdraw are not dead, and one that a banshee lures is", function()
  local me = begin()
  new_ally(me, 5)
  for _ = 1, 3 do
    wound(spawn(wolf, 30), spawn(farmer, 30), 1)
  end
  run_step "Allies withdraw"
  spawn(farmer, 87)
  take_turn(me, "buy-items", 1, "pass")
  expect({ #either(settler, ally):all(), winners() }, { 0 })
  spawn(banshee, 5)
  spawn(farmer, 4)
  no_movement()
  expect(winners(), { "beast" })
end)

test("the fourth death ends the game before the icon can give the last trail", function()
  local me = begin()
  for _ = 1, 3 do
    slay(me, spawn(wolf, 30))
    wound(spawn(polyp, 30), spawn(farmer, 30), 1)
  end
  me.powers, game[TRAILS] = 4, 7
  game.order[2].habitat = "swamp"
  spawn(farmer, 76)
  draws("wolf", "east", "east", RED, "hit")
  walk(me, 87, "south")
  expect({ winners(), game[TRAILS] }, { { "beast" }, 7 })
end)

local function almost(powers, trails, kills)
  local me = begin()
  for _ = 1, kills do
    slay(me, spawn(wolf, 30))
  end
  me.powers, game[TRAILS] = powers, trails
  grant(me, heal(1))
  expect(winners(), nil)
  return me
end

test("the Hunter wins with the third summon", function()
  slay(almost(4, 8, 2), spawn(wolf, 30))
  expect(winners(), { "hunter1" })
end)

test("the Hunter wins with the eighth trail, even on the last token", function()
  local me = almost(4, 7, 3)
  game[RESERVE] = 1
  game["counter times that the reserve ran out"] = 1
  draws "hit"
  walk(me, 87, "east")
  expect(winners(), { "hunter1" })
end)

test("the Hunter wins with the fourth power, before the ruins can kill", function()
  local me = almost(3, 8, 3)
  me.wounds = 3
  draws(RED)
  walk(me, 83, "north")
  expect(winners(), { "hunter1" })
end)
