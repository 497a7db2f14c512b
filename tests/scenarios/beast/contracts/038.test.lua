testing "beast/38"

local VINTERVIK, LAIR, FJORD, TIVEDEN = 1, 7, 17, 35
local HUNTERS = { "hunter1", "hunter2" }

---Mara in her Lair with a banshee on 5, Helga in Vintervik and the other hunter in Ghastvik Fjord.
local function begin(second) return start { "Mara", "Helga", second or "Assar", players = 3 } end

local function set_up(seed)
  new_game { players = 3, seed = seed, options = { hunter1 = "Helga", hunter2 = "Assar" } }
  play_until "Round"
end

local function the_veteran() return noble:all()[1] end

local function the_heart() return piece_on(LAIR, being:except(either(figure, settler, summons))) end

local function open_the_passage(helga)
  put(the_veteran(), 27)
  plays(helga, "Seer", "veteran", VINTERVIK)
end

test("the towns hold 3, 3 and 1 farmers, the Veteran is on 22, and the heart replaces the bear on 7", function()
  local mara = begin()
  expect({ #pieces_on(VINTERVIK, farmer), #pieces_on(TIVEDEN, farmer), #pieces_on(FJORD, farmer) }, { 3, 3, 1 })
  expect({ #noble:all(), the_veteran().at.number, #pieces_on(LAIR, bear) }, { 1, 22, 0 })
  expect({ the_heart().name, mara.at.number }, { "Mara's heart", LAIR })
end)

test("Mara gets a banshee on any cave and 2 of the upgrades that cost 1", function()
  set_up()
  local mara = asked()
  choose(43)
  expect(options(), { "fear-the-night", "song-of-temptation", "vanish", "void-presence", "skip" })
  choose("fear", "void")
  decline_the_rest()
  expect({ #pieces_on(43, banshee), mara.upgrades, mara.grudges }, { 1, { "Fear the Night", "Void Presence" }, 2 })
end)

test("Mara holds Insidious Growth, each hunter 2 grudges and a Flare, and the markets stay full", function()
  for seed = 1, 20 do
    local mara, helga, assar = start { "Mara", "Helga", "Assar", seed = seed }
    expect(hand_of(mara, talent_card), { "Insidious Growth" })
    expect({ hand_of(helga, item_card), hand_of(assar, item_card) }, { { "Flare" }, { "Flare" } })
    expect({ helga.grudges, assar.grudges, #cards_in "item market", #cards_in "talent market" }, { 2, 2, 3, 3 })
  end
end)

test("dearer upgrades can be bought after setup", function()
  local mara = begin()
  grant(mara, buy_upgrade(1))
  expect(offered "pandemonium", true)
end)

test("the hunters cannot start in the same town", function()
  set_up()
  choose(5, "skip", "south", "south", TIVEDEN)
  expect(options(), { "at-1", "at-17" })
end)

test("Mara wins with 4 dead farmers, and not with 3 and the Veteran", function()
  local mara = begin()
  slay(mara, the_veteran())
  for _, it in ipairs(pieces_on(TIVEDEN, farmer)) do
    slay(mara, it)
  end
  expect(winners(), nil)
  slay(mara, piece_on(FJORD, farmer))
  expect(winners(), { "beast" })
end)

test("Mara wins on the third night, and not on the second", function()
  begin()
  night(2)
  expect(winners(), nil)
  night(3)
  expect(winners(), { "beast" })
end)

test("the hunters win when Mara dies", function()
  local mara, helga = begin()
  wound(helga, mara, 3)
  expect(winners(), nil)
  wound(helga, mara, 1)
  expect(winners(), HUNTERS)
end)

test("the hunters win with the second wound on the heart", function()
  local mara, helga = begin()
  put(mara, 14)
  put(helga, LAIR)
  grant(helga, attack())
  expect({ the_heart().wounds, winners() }, { 1 })
  grant(helga, attack())
  expect(winners(), HUNTERS)
end)

test("neither Mara nor a banshee can attack the heart, and Lure leaves it", function()
  local mara = begin()
  local heart = the_heart()
  grant(mara, attack())
  grant(spawn(banshee, LAIR, mara), attack())
  grant(spawn(banshee, 6, mara), activate, "lure")
  expect({ heart.wounds, heart.at.number }, { 0, LAIR })
end)

test("while the passage is closed, no hunter nor the Veteran walks or is lured into the Lair", function()
  local mara, helga = begin()
  put(helga, 6)
  put(the_veteran(), 8)
  grant(helga, move_up_to(1))
  expect(options(), { "south", "west", "skip" })
  choose "skip"
  grant(spawn(banshee, LAIR, mara), activate, "lure")
  expect({ helga.at.number, the_veteran().at.number }, { 6, 8 })
end)

test("Vanish takes Mara to the Lair", function()
  local mara = begin()
  put(mara, 20)
  learn(mara, "Vanish", LAIR)
  expect(mara.at.number, LAIR)
end)

test("a hunter's red card may move the Veteran 1 step, and a blue card or Mara's red card may not", function()
  local mara, helga, assar = begin()
  plays(helga, "Seer", "veteran", "east")
  expect({ the_veteran().at.number, options() }, { 23, {} })
  plays(assar, "Dash", "skip", "veteran", "east")
  expect(the_veteran().at.number, 24)
  plays(helga, "Track", "skip")
  plays(mara, "Flicker")
  expect({ the_veteran().at.number, options() }, { 24, {} })
end)

test("the Veteran takes only 1 step in a turn, even with Command", function()
  local _, helga, varja = begin "Varja"
  take_turn(varja, "play-command")
  choose(options()[2], "veteran", "east", "skip")
  expect({ the_veteran().at.number, offered "end" }, { 23, true })
  plays(helga, "Seer", "veteran", "east")
  expect(the_veteran().at.number, 24)
end)

test("the Veteran opens the passage: Vintervik is a settlement and caves, and adjacent to the Lair", function()
  local mara, helga = begin()
  expect({ steps_between(place(VINTERVIK), place(LAIR)), is(place(VINTERVIK), caves) }, { 6, false })
  open_the_passage(helga)
  expect({ steps_between(place(VINTERVIK), place(LAIR)), steps_between(place(LAIR), place(VINTERVIK)) }, { 1, 1 })
  expect({ is(place(VINTERVIK), caves), is(place(VINTERVIK), settlement) }, { true, true })
  expect(piece_on(VINTERVIK, farmer).wounds, 0)
  grant(helga, transform(your_location))
  put(mara, VINTERVIK)
  expect(can_play(mara, "Feed"), true)
  grant(helga, move(1), "north", "no")
  expect(helga.at.number, LAIR)
end)

test("steps that Mara took before the passage opened cannot have used it", function()
  local mara, helga, assar = begin()
  learn(mara, "Fear the Night")
  put(helga, 20)
  grant(mara, move(2), "south", "south")
  open_the_passage(helga)
  for _, spot in ipairs(possible_places(mara, assar)) do
    expect(spot.column >= 8, true)
  end
end)

test("when the hunters enter the Lair, Mara may discard a card to jump there and heal fully", function()
  local mara, helga, assar = begin()
  open_the_passage(helga)
  wound(helga, mara, 3)
  put(mara, 20)
  hide(mara, "north")
  local held = #hand_of(mara)
  grant(helga, move(1), "north", "yes", "flicker")
  expect({ mara.at.number, mara.hidden, mara.wounds, #hand_of(mara) }, { LAIR, false, 0, held - 1 })
  put(assar, 8)
  grant(assar, move(1), "north", "no")
  expect({ assar.at.number, options() }, { LAIR, {} })
end)

test("Mara may let the first hunter into the Lair, and answer the second", function()
  local mara, helga, assar = begin()
  open_the_passage(helga)
  wound(helga, mara, 2)
  put(mara, 20)
  grant(helga, move(1), "north", "no")
  put(assar, 8)
  grant(assar, move(1), "north", "yes", "flicker")
  expect({ mara.at.number, mara.wounds }, { LAIR, 0 })
end)

test("Mara cannot defend the Lair without a card", function()
  local mara, helga = begin()
  open_the_passage(helga)
  grant(mara, discard(5))
  decline_the_rest()
  grant(helga, move(1), "north")
  expect(options(), {})
end)

test("Shadow Step jumps to any cave in Vildmark, and reveals Mara", function()
  local mara = begin()
  put(mara, 20)
  hide(mara, "north")
  take_turn(mara, "play-shadow-step", "jump-to-cave")
  expect(options(), { "at-5", "at-7", "at-11", "at-12", "at-14", "at-29", "at-34", "skip" })
  choose(12)
  expect({ mara.at.number, mara.hidden }, { 12, false })
end)

test("Obscure Talent steps between Vildmark's caves in the open, and by road in secret", function()
  local mara = begin()
  put(mara, 6)
  hide(mara, "east")
  take_turn(mara, "play-obscure-talent", "move")
  expect({ offered "shortcut-at-29", offered "shortcut-at-28", offered "shortcut-at-35" }, { true, false, false })
  choose(29)
  expect({ mara.at.number, mara.hidden }, { 29, false })

  mara = begin()
  take_turn(mara, "play-obscure-talent", "move", "south")
  expect({ mara.at.number, mara.hidden }, { 8, true })
end)

test("a shortcut is one of Flicker's steps, and starts only in a cave of Vildmark", function()
  local mara = begin()
  for _, where in ipairs { 2, 9, 16 } do
    slay(mara, piece_on(where, sheep))
  end
  put(mara, 15)
  take_turn(mara, "play-flicker")
  expect(offered "shortcut-at-34", false)
  choose("east", 34)
  expect({ mara.at.number, mara.hidden }, { 34, false })
  choose "east"
  expect({ mara.at.number, mara.hidden, mara.last_seen.number }, { 8, true, 34 })
end)

test("other cards have no shortcuts", function()
  local mara = begin()
  take_turn(mara, "play-shadow-step", "move")
  expect(options(), { "south", "west", "stay", "skip" })
end)

test("Mara's blue card moves 2 farmers 1 step each, but none outside Vildmark", function()
  local mara = begin()
  plays(mara, "Shadow Step", "skip")
  expect(offered "farmer-17", false)
  choose("farmer-1", "west")
  expect(offered "farmer-27", false)
  choose("farmer-35", "north")
  end_turn()
  expect({ #pieces_on(27, farmer), #pieces_on(33, farmer), options() }, { 1, 1, {} })
  plays(mara, "Insidious Growth", "no")
  expect({ offered "farmer-27", offered "farmer-33" }, { false, true })
end)

test("a farmer who enters a cave takes a wound, which heals at night only once he has left", function()
  local mara = begin()
  local walker = piece_on(TIVEDEN, farmer)
  grant(mara, lead(1, farmer:at(TIVEDEN), 1), "south")
  run_step "Healing"
  expect({ walker.at.number, walker.wounds }, { 11, 1 })
  grant(mara, lead(1, farmer:at(11), 1), "east")
  run_step "Healing"
  expect({ walker.at.number, walker.wounds }, { 10, 0 })
end)

test("a second cave kills a farmer, and other wounds heal even in a cave", function()
  local mara = begin()
  local walker, other = piece_on(TIVEDEN, farmer), piece_on(FJORD, farmer)
  grant(mara, lead(1, farmer:at(TIVEDEN), 3), "south", "east", "north")
  put(other, 41)
  wound(mara, other, 1)
  run_step "Healing"
  expect({ walker.dead, other.wounds }, { true, 0 })
end)

test("night 1 always gives each hunter a grudge, and transforms the locations that they stand on", function()
  local mara, helga, assar = begin()
  put(helga, 2)
  put(assar, 41)
  night(1)
  expect(options(), { "at-2", "at-41", "skip" })
  choose(2, 41)
  expect({ is(place(2), settlement), is(place(41), settlement) }, { true, true })
  expect({ mara.grudges, helga.grudges, assar.grudges, options() }, { 2, 3, 3, {} })
end)

test("night 2 gives nothing with a farmer left in Tiveden, none dead and the Veteran a step short", function()
  local mara, helga = begin()
  put(piece_on(TIVEDEN, farmer), 33)
  put(piece_on(TIVEDEN, farmer), 33)
  put(the_veteran(), 27)
  night(2)
  expect({ mara.grudges, helga.grudges, options() }, { 2, 2, {} })
end)

test("night 2 prints no reward for Mara, so a dead farmer and an empty Tiveden pay her nothing", function()
  local mara = begin()
  grant(piece_on(FJORD, farmer), suffer(2))
  for _, it in ipairs(pieces_on(TIVEDEN, farmer)) do
    put(it, 33)
  end
  night(2)
  expect({ mara.grudges, #hand_of(mara, talent_card), options() }, { 2, 1, {} })
end)

test("night 2 gives each hunter an item and 2 grudges once the Veteran has reached Vintervik", function()
  local mara, helga, assar = begin()
  open_the_passage(helga)
  slay(mara, the_veteran())
  night(2, "draw", "draw")
  expect({ helga.grudges, assar.grudges, #hand_of(helga, item_card), #hand_of(assar, item_card) }, { 4, 4, 2, 2 })
end)
