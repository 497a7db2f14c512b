testing "beast/1"

-- Fangrir stands on 14, and both hunters on Vintervik (1).
local function begin(first, second)
  return start { "Fangrir", first, second or (first == "Helga" and "Iona" or "Helga") }
end

local function dawn_breaks(...)
  end_turn()
  run_step "After the draft"
  choose(...)
end

local function health_of(who)
  local blows = 0
  while not who.dead do
    wound(the_beast:all()[1], who, 1)
    blows = blows + 1
  end
  return blows
end

test("Assar, Grimgeir and Iona have 4 health, and Helga, Krim and Varja 3", function()
  for name, expected in pairs { Assar = 4, Grimgeir = 4, Helga = 3, Iona = 4, Krim = 3, Varja = 3 } do
    local _, first = begin(name)
    expect({ #hand_of(first), has_card(first, "Hunt"), has_card(first, "Track") }, { 3, true, true })
    expect(health_of(first), expected)
  end
end)

test("Hunt searches your location and attacks, and a miss changes nothing", function()
  local fangrir, helga, iona = begin "Helga"
  hide(fangrir, "north", "north")
  plays(helga, "Hunt", "yes")
  expect({ fangrir.hidden, options() }, { true, {} })
  put(iona, 29)
  plays(iona, "Hunt", "yes", "fangrir")
  expect({ fangrir.hidden, fangrir.wounds }, { false, 1 })
end)

test("Track moves 1, and 1 more only from a trail", function()
  local fangrir, helga, iona = begin "Helga"
  hide(fangrir, "north", "north")
  plays(helga, "Track", "east")
  expect(options(), {})
  plays(iona, "Track", "south", "south")
  expect({ iona.at, options() }, { 38, {} })
end)

test("Scout transforms your location, or from a settlement moves up to 2", function()
  local _, assar = begin "Assar"
  plays(assar, "Scout", "if", "east", "east")
  expect(assar.at, 32)
  plays(assar, "Scout")
  expect(options(), { "transform-location", "skip" })
  choose "transform"
  expect(place(32).settlement, true)
end)

test("Resonance copies the chosen hunter's first red action card of the day", function()
  local _, assar, helga = begin "Assar"
  learn(assar, "Resonance")
  dawn_breaks()
  plays(helga, "Seer")
  plays(helga, "Dash", "east", "skip", "west", "west")
  expect({ helga.at, assar.at }, { 2, 45 })
  plays(helga, "Rush", "skip")
  expect(options(), {})
end)

test("Exceptional Tracker takes back Track when the Beast is revealed", function()
  local fangrir, assar = begin "Assar"
  learn(assar, "Exceptional Tracker")
  plays(assar, "Track", "skip")
  hide(fangrir, "east")
  expect(has_card(assar, "Track"), false)
  grant(fangrir, reveal())
  expect(has_card(assar, "Track"), true)
end)

test("Seeker may search after Track", function()
  local fangrir, assar = begin "Assar"
  learn(assar, "Seeker")
  hide(fangrir, "north", "north")
  plays(assar, "Track", "south", "skip", "yes")
  expect(fangrir.hidden, false)
end)

test("Explore moves 1 and gains an item, once", function()
  local _, assar = begin "Assar"
  learn(assar, "Explore", "move", "east", "draw")
  expect({ assar.at, #hand_of(assar, item_card) }, { 2, 1 })
end)

test("Cleaver places a watchtower, then transforms", function()
  local _, grimgeir = begin "Grimgeir"
  put(grimgeir, 3)
  plays(grimgeir, "Cleaver", "yes", "yes")
  expect({ #pieces_on(3, watchtower), place(3).settlement }, { 1, true })
end)

test("Watchtower Passage may jump to another watchtower after Cleaver", function()
  local _, grimgeir = begin "Grimgeir"
  learn(grimgeir, "Watchtower Passage")
  spawn(watchtower, 19)
  plays(grimgeir, "Cleaver", "yes", "no")
  expect(options(), { "at-19", "skip" })
  choose(19)
  expect(grimgeir.at, 19)
end)

test("Refuge heals any hunter who starts a turn on a watchtower", function()
  local _, grimgeir, helga = begin "Grimgeir"
  learn(grimgeir, "Refuge")
  helga.wounds = 2
  take_turn(helga, "pass")
  spawn(watchtower, 1)
  expect(helga.wounds, 2)
  take_turn(helga, "pass")
  expect(helga.wounds, 1)
end)

test("Townswatch has settlers man the watchtowers", function()
  local fangrir, grimgeir = begin "Grimgeir"
  spawn(watchtower, 35)
  put(fangrir, 36)
  plays(fangrir, "Lurk", "east")
  expect(pieces_on(11, trail), {})
  learn(grimgeir, "Townswatch")
  expect(#pieces_on(11, trail), 1)
end)

test("Defender prevents 1 damage of the Beast's next attack on your location, and ignores summons", function()
  local fangrir, grimgeir, helga = begin "Grimgeir"
  learn(grimgeir, "Defender")
  grant(spawn(wolf, 1, fangrir), attack(), helga)
  put(fangrir, 1)
  plays(fangrir, "Rage", helga)
  expect(helga.wounds, 1)
  plays(fangrir, "Rage", helga)
  expect(helga.wounds, 2)
end)

test("Seer turns up the last movement card, and with Soothsayer the last two", function()
  local fangrir, helga = begin "Helga"
  hide(fangrir, "west", "north", "east")
  plays(helga, "Seer")
  expect({ was_told(helga, "up: east"), was_told(helga, "up: north") }, { true, false })
  learn(helga, "Soothsayer")
  plays(helga, "Seer")
  expect({ was_told(helga, "up: north"), was_told(helga, "up: west") }, { true, false })
end)

test("Tormenting Visions trades a wound for a random unused action card after dawn", function()
  local _, helga = begin "Helga"
  learn(helga, "Tormenting Visions")
  lay("unused action cards", "Rush")
  dawn_breaks "no"
  expect({ helga.wounds, has_card(helga, "Rush") }, { 0, false })
  dawn_breaks "yes"
  expect({ helga.wounds, has_card(helga, "Rush") }, { 1, true })
end)

test("Clairvoyant moves 1 after Seer", function()
  local _, helga = begin "Helga"
  learn(helga, "Clairvoyant")
  plays(helga, "Seer", "east")
  expect(helga.at, 2)
end)

test("Ancient Bond lets each hunter answer an attack with Track, and the target still takes the damage", function()
  local fangrir, helga, iona = begin "Helga"
  learn(helga, "Ancient Bond")
  put(fangrir, 1)
  plays(fangrir, "Rage", helga, "play-track", "east", "play-track", "west")
  expect({ helga.at, iona.at, helga.wounds, has_card(helga, "Track") }, { 2, 27, 1, false })
end)

test("Silver Arrow attacks a nearby summon and moves 1, but cannot hit the Beast", function()
  local fangrir, iona = begin "Iona"
  local target = spawn(wolf, 2, fangrir)
  put(fangrir, 2)
  plays(iona, "Silver Arrow", "attack", "west")
  expect({ target.dead, fangrir.wounds, iona.at }, { true, 0, 27 })
end)

test("Ballista lets Silver Arrow hit a nearby Beast, if it is revealed", function()
  local fangrir, iona = begin "Iona"
  learn(iona, "Ballista")
  put(fangrir, 2)
  plays(iona, "Silver Arrow", "attack", "skip")
  expect(fangrir.wounds, 1)
  hide(fangrir, "stay")
  plays(iona, "Silver Arrow", "skip")
  expect({ fangrir.wounds, options() }, { 1, {} })
end)

test("Joint Effort moves 1 after another hunter's Track ends in your zone", function()
  local _, iona, helga = begin "Iona"
  learn(iona, "Joint Effort")
  plays(helga, "Track", "west")
  expect(options(), {})
  plays(helga, "Track", "east", "south")
  expect(iona.at, 29)
  plays(iona, "Track", "east")
  expect(options(), {})
end)

test("Crepuscular moves 1 after each dawn", function()
  local _, iona = begin "Iona"
  learn(iona, "Crepuscular")
  dawn_breaks "east"
  dawn_breaks "east"
  expect(iona.at, 32)
end)

test("Ancient Calling gives an ancient power", function()
  local _, iona = begin "Iona"
  learn(iona, "Ancient Calling")
  expect(iona.powers, 1)
end)

test("Trapmaster gains an item, and may set a trap in your zone for free", function()
  local _, krim = begin "Krim"
  stack "Fire Trap"
  plays(krim, "Trapmaster", "draw", "fire-trap", "swamp")
  expect({ krim.grudges, game.traps[1].zone, cards_in "traps of hunters" }, { 1, "Vildmark", { "Fire Trap" } })
end)

test("Trap Launcher sets Trapmaster's trap in any zone", function()
  local _, krim = begin "Krim"
  learn(krim, "Trap Launcher")
  stack "Fire Trap"
  plays(krim, "Trapmaster", "draw", "fire-trap", "barum", "swamp")
  expect(game.traps[1].zone, "Barum")
end)

test("Scavenger recovers any hunter's sprung trap", function()
  local fangrir, krim, helga = begin "Krim"
  learn(krim, "Scavenger")
  plays(helga, "Fire Trap", "vildmark", "forest")
  hide(fangrir, "east")
  grant(fangrir, reveal())
  expect({ fangrir.wounds, hand_of(krim, item_card), cards_in "item discards" }, { 1, { "Fire Trap" }, {} })
end)

test("Portable Workshop may transform your location after you gain an item", function()
  local _, krim = begin "Krim"
  learn(krim, "Portable Workshop")
  put(krim, 3)
  grant(krim, items(1), "draw", "yes")
  expect(place(3).settlement, true)
end)

test("Resourcefulness gives each nearby hunter an item", function()
  for where, gained in pairs { [2] = 1, [3] = 0 } do
    local _, krim, helga = begin "Krim"
    put(helga, where)
    learn(krim, "Resourcefulness")
    decline_the_rest()
    expect({ #hand_of(krim, item_card), #hand_of(helga, item_card) }, { 1, gained })
  end
end)

test("Command moves a hunter and a settler in your zone 1 each", function()
  local _, varja, helga = begin "Varja"
  local subject = piece_on(35, noble)
  plays(varja, "Command", "move-hunter", helga, "east")
  expect(options(), { "farmer-1", "noble-35", "skip" })
  choose(subject, "north")
  expect({ helga.at, subject.at, offered "end" }, { 2, 33, true })
end)

test("Horn of Valh has Command move one more of each", function()
  local _, varja, helga = begin "Varja"
  learn(varja, "Horn of Valh")
  plays(varja, "Command", "move-hunter", helga, "east", varja, "south", "farmer", "east", "noble", "north")
  expect({ helga.at, varja.at, #pieces_on(2, farmer), #pieces_on(33, noble) }, { 2, 29, 1, 1 })
end)

test("Hunter's Bane pays a hunter whose attack damages the Beast, but not for a trap", function()
  local fangrir, varja, helga = begin "Varja"
  learn(varja, "Hunter's Bane")
  plays(helga, "Fire Trap", "vildmark", "settlement")
  hide(fangrir, "north", "north", "north")
  plays(helga, "Hunt", "yes", "fangrir")
  expect({ fangrir.wounds, helga.grudges, varja.grudges }, { 2, 1, 1 })
end)

test("Heroic Speech turns a farmer into a noble", function()
  local _, varja = begin "Varja"
  learn(varja, "Heroic Speech", "farmer")
  expect({ #noble:all(), #farmer:all() }, { 3, 0 })
end)

test("Tactical Manoeuvre moves every hunter and settler 1", function()
  local _, varja, helga = begin "Varja"
  learn(
    varja,
    "Tactical Manoeuvre",
    varja,
    "east",
    helga,
    "west",
    "farmer",
    "south",
    "noble-17",
    "north",
    "noble-35",
    "north"
  )
  expect({ varja.at, helga.at, #settler:at(29):all(), #noble:at(41):all(), #noble:at(33):all() }, { 2, 27, 1, 1, 1 })
  expect(options(), {})
end)
