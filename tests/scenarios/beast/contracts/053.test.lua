testing "beast/53"

local traps = require "beast.rules.traps"

local WOLFSBANE = "Recursive Wolfsbane"

---Starts with forest ruled out for marking, the Beast on this location, and the hunters out of the way on 19.
local function begin(where, character)
  local it, helga, assar = start { character or "Bolgin", "Helga", "Assar" }
  put(it, where or 22)
  put(helga, 19)
  put(assar, 19)
  return it, helga, assar
end

local function pass(who, times)
  for _ = 1, times or 1 do
    take_turn(who, "pass")
  end
end

---A turn in which the Beast flees one step, and is then asked to mark if it can.
local function flee(who, exit, ...)
  deal(who, "Rush")
  take_turn(who, "flee", "rush", exit, ...)
end

local function walk(who, ...)
  for _, exit in ipairs { ... } do
    grant(who, move(1), exit)
  end
end

local function marks_on(where)
  return #trail:that("is a mark", function(it) return it.is_mark end):keep(pieces_on(where))
end

local function count_of(name, names)
  local count = 0
  for _, other in ipairs(names) do
    if other == name then count = count + 1 end
  end
  return count
end

-- Setup

test("the Beast starts with a talent, and each hunter with 2 grudges and Wolfsbane in place of Hunt", function()
  for players = 2, 3 do
    local bolgin, helga, assar = start { "Bolgin", "Helga", "Assar", players = players }
    expect({ #hand_of(bolgin, talent_card), bolgin.grudges, helga.grudges, assar.grudges }, { 1, 0, 2, 2 })
    expect(hand_of(helga, ability_card), { WOLFSBANE, "Seer", "Track" })
    expect(hand_of(assar), { WOLFSBANE, "Scout", "Track" })
  end
end)

test("the Beast and a summon start where the bear was, on all three habitats", function()
  local bolgin = start { "Bolgin" }
  expect({ bolgin.at, #pieces_on(22, polyp), #pieces_on(22, bear) }, { 22, 1, 0 })
  expect({ is(place(22), forest), is(place(22), swamp), is(place(22), caves) }, { true, true, true })
end)

test("the bear replaces the north-eastern boar, which goes left, and the noble is a farmer", function()
  start()
  expect({ pieces_on(26), #pieces_on(25, boar), #pieces_on(25, sheep) }, { { "bear" }, 1, 1 })
  expect({ #pieces_on(17, farmer), #noble:all(), #settler:all(), #bear:all() }, { 1, 0, 2, 1 })
end)

test("no road or jump leaves Barum, Vintervik and the caves below it", function()
  local bolgin, helga = begin(29)
  grant(bolgin, move(1))
  expect(options(), { "north", "south", "west", "stay" })
  choose "stay"
  put(helga, 1)
  grant(helga, move(1))
  expect(options(), { "south", "west" })
  choose "west"
  expect({ settlement:all(), steps_between(place(14), place(13)) == nil, #pieces_on(2) }, { { 1, 17 }, true, 0 })
end)

test("no Fire Trap or Wolfsbane is in the item deck or the market", function()
  start()
  expect(cards_in "reserve", { "Fire Trap", "Fire Trap", "Fire Trap", "Wolfsbane", "Wolfsbane" })
  expect(cards_in "cards out of play", { "Hunt", "Hunt" })
  expect({ #cards_in "item deck", #cards_in "item market" }, { 17, 3 })
end)

test("Grimgeir dies of 3 wounds and Varja of 4, and a dead hunter wins for the Beast", function()
  for name, health in pairs { Grimgeir = 3, Varja = 4 } do
    local bolgin, victim = start { "Bolgin", name }
    wound(bolgin, victim, health - 1)
    expect(winners(), nil)
    wound(bolgin, victim, 1)
    expect(winners(), { "beast" })
  end
end)

test("Vanish takes Mara to the new start", function()
  local mara = begin(40, "Mara")
  learn(mara, "Vanish", place(22))
  expect(mara.at, 22)
end)

test("settlers take a wound each day, and have healed by the next", function()
  begin()
  for _ = 1, 2 do
    run_step "After the draft"
    expect({ piece_on(1, farmer).wounds, piece_on(17, farmer).wounds }, { 1, 1 })
    run_step "Healing"
  end
end)

-- Endings

test("the hunters win by slaying the Beast, or on the third night", function()
  local bolgin, helga = begin()
  slay(helga, bolgin)
  expect(winners(), { "hunter1", "hunter2" })
  begin()
  night(2)
  expect(winners(), nil)
  night(3)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("the Beast wins as it starts a third turn on a named location, and on no other", function()
  for _, town in ipairs { 1, 17 } do
    local bolgin = begin(town)
    pass(bolgin, 2)
    expect(winners(), nil)
    take_turn(bolgin)
    expect(winners(), { "beast" })
  end
  pass(begin(27), 4)
  expect(winners(), nil)
end)

test("a hidden Beast wins too, and a reveal on the way does not spoil its count", function()
  local bolgin = begin(27)
  clear_the_map()
  walk(bolgin, "east")
  pass(bolgin)
  grant(bolgin, reveal())
  walk(bolgin, "stay")
  pass(bolgin)
  expect(winners(), nil)
  take_turn(bolgin)
  expect(winners(), { "beast" })
end)

test("a hunter who only passes through disturbs a hidden Beast, and is not told so", function()
  local bolgin, helga = begin(27)
  put(helga, 29)
  walk(bolgin, "east")
  pass(bolgin, 2)
  grant(helga, move(2), "north", "south")
  pass(bolgin, 2)
  expect({ winners() == nil, bolgin.hidden, was_told(helga, "disturb") }, { true, true, false })
  take_turn(bolgin)
  expect(winners(), { "beast" })
end)

test("a Beast that has not won after three turns on one spot is known not to be in the town", function()
  local bolgin, helga = begin(27)
  clear_the_map()
  walk(bolgin, "west")
  pass(bolgin, 2)
  expect(possible_places(bolgin, helga), { 1, 26, 27, 28, 45 })
  take_turn(bolgin)
  expect(possible_places(bolgin, helga), { 26, 27, 28, 45 })
end)

test("a turn that starts beside a hunter, or somewhere else, starts the count again", function()
  local bolgin, helga = begin(1)
  put(helga, 1)
  pass(bolgin, 3)
  walk(helga, "south")
  pass(bolgin, 2)
  walk(bolgin, "west")
  pass(bolgin)
  walk(bolgin, "east")
  pass(bolgin, 2)
  expect(winners(), nil)
end)

-- Wolfsbane

test("Wolfsbane costs a grudge, searches, attacks and stays in hand", function()
  local bolgin, helga = begin(20)
  walk(bolgin, "south")
  plays(helga, WOLFSBANE, "yes", bolgin)
  expect({ bolgin.wounds, helga.grudges, has_card(helga, WOLFSBANE) }, { 1, 1, true })
end)

test("Wolfsbane that is discarded to flee is spent until night", function()
  local _, helga = begin()
  take_turn(helga, "flee", "recursive", "north")
  expect(has_card(helga, WOLFSBANE), false)
  run_step "Reset"
  expect(has_card(helga, WOLFSBANE), true)
end)

test("Intuition answers Wolfsbane, and a move on a hunter's turn cannot be marked", function()
  local bolgin, helga = begin(19)
  deal(bolgin, "Intuition")
  grant(bolgin, grudges(1))
  plays(helga, WOLFSBANE, "play-intuition", "north")
  expect({ bolgin.at, asked() }, { 20, "Helga" })
end)

-- Feasting season and Aftershock

test("the Beast may discard a red action card to attack, in its red slot", function()
  local bolgin = begin(24)
  deal(bolgin, "Adapt")
  take_turn(bolgin)
  expect(offered "feasting-season", false)
  choose("flee", "adapt", "stay", "no")
  deal(bolgin, "Rush", "Haste")
  take_turn(bolgin, "feasting-season", "rush")
  expect({ bolgin.grudges, has_card(bolgin, "Rush"), bolgin.hidden }, { 1, false, false })
  expect({ offered "feasting-season", offered "play-haste", offered "play-leap" }, { false, false, true })
end)

test("Aftershock bars one hunter's Wolfsbane for one turn, once a day", function()
  local bolgin, helga, assar = begin(19)
  grant(bolgin, attack(), helga, "no")
  grant(bolgin, attack(), assar, "yes")
  expect({ can_play(helga, WOLFSBANE), can_play(assar, WOLFSBANE) }, { true, false })
  pass(helga)
  take_turn(assar)
  expect(offered "play-recursive-wolfsbane", false)
  choose "pass"
  expect(can_play(assar, WOLFSBANE), true)
  grant(bolgin, attack(), assar)
  expect(options(), {})
  run_step "Renew the Aftershock"
  grant(bolgin, attack(), helga, "yes")
  expect(can_play(helga, WOLFSBANE), false)
end)

-- Marking territory

test("marking ends the turn, and tells the hunters the card but not the location", function()
  local bolgin, helga = begin()
  plays(bolgin, "Rush", "east", "east", "skip")
  expect(asked(), "Bolgin")
  choose "yes"
  expect({ options(), was_told(helga, "mark on movement card 2"), was_told(helga, "24") }, { {}, true, false })
  take_turn(bolgin)
  expect(offered "play-leap", true)
end)

test("a Beast that does not mark goes on with its turn", function()
  local bolgin = begin()
  deal(bolgin, "Rush")
  take_turn(bolgin, "play-rush", "east", "skip", "no")
  expect(offered "play-leap", true)
end)

test("only a card that ends in a move can be marked", function()
  local bolgin = begin(23)
  plays(bolgin, "Pursuit", "move", "east", "draw")
  expect(options(), {})
  plays(bolgin, "Pursuit", "gain", "draw", "east")
  expect(options(), { "yes", "no" })
end)

test("no settlement and none of the chosen habitat can be marked, but the Beast is asked all the same", function()
  for _, way in ipairs { { 27, "east" }, { 27, "west" }, { 23, "west" } } do
    local bolgin = begin(way[1])
    flee(bolgin, way[2])
    local questions = lone_questions()
    expect({ options(), questions[#questions] }, { {}, "Bolgin: Mark this location, and end your turn?" })
  end
end)

test("the Beast chooses the habitat that it cannot mark", function()
  new_game { options = { beast = "Bolgin", hunter1 = "Helga", hunter2 = "Assar" } }
  play_until "Round"
  expect(options(), { "forest", "swamp", "caves" })
  choose "swamp"
  decline_the_rest()
  local bolgin = the_beast:all()[1]
  put(bolgin, 22)
  flee(bolgin, "east")
  expect(options(), {})
  flee(bolgin, "east")
  flee(bolgin, "south")
  expect(options(), { "yes", "no" })
end)

test("a location is marked once a day, whether or not the mark has been shown", function()
  local bolgin = begin()
  flee(bolgin, "east", "yes")
  flee(bolgin, "stay")
  expect(options(), {})
  grant(bolgin, reveal())
  flee(bolgin, "stay")
  expect(options(), {})
  end_the_day()
  flee(bolgin, "stay", "yes")
  expect(#bolgin.marks, 2)
end)

test("a second mark tells the hunters that the Beast has left the first", function()
  local bolgin, helga = begin()
  flee(bolgin, "east", "yes")
  expect(possible_places(bolgin, helga), { 23 })
  flee(bolgin, "east", "yes")
  expect(possible_places(bolgin, helga), { 24, 43 })
end)

test("a mark that is found goes to its location, outlasts a reveal, and leaves at the day's end", function()
  local bolgin, helga = begin()
  flee(bolgin, "east", "yes")
  flee(bolgin, "east", "yes")
  put(helga, 42)
  walk(helga, "north")
  expect(marks_on(23), 0)
  walk(helga, "north")
  expect({ marks_on(23), marks_on(24), was_told(helga, "card 1 is found on 23") }, { 1, 0, true })
  grant(bolgin, reveal())
  expect({ #pieces_on(23, trail), marks_on(24), is(place(23), on_trail) }, { 1, 1, true })
  end_the_day()
  expect(#trail:all(), 0)
end)

test("a mark under a hunter's eyes is found at once, and one still on its card leaves at the day's end", function()
  local bolgin, helga = begin()
  put(helga, 23)
  flee(bolgin, "east", "yes")
  expect(marks_on(23), 1)
  flee(bolgin, "east", "yes")
  end_the_day()
  walk(helga, "east")
  expect(marks_on(24), 0)
end)

-- Ancient powers

test("each ancient power adds a step of range and no damage, and the Beast may stay hidden", function()
  local bolgin, helga = begin(23)
  local target = piece_on(26, bear)
  walk(bolgin, "east")
  grant(bolgin, ancient_power(3))
  grant(bolgin, attack(), "spend-1", "yes")
  expect({ offered "boar-25", offered "bear-26" }, { true, false })
  choose "skip"
  grant(bolgin, attack(), "spend-2", "yes", target)
  expect({ target.wounds, bolgin.powers, bolgin.hidden }, { 1, 0, true })
  expect(#possible_places(bolgin, helga), 1)
end)

test("the Beast is revealed if it spends no power, or chooses to be", function()
  for _, answers in ipairs { { "spend-0" }, { "spend-1", "no" } } do
    local bolgin = begin(23)
    walk(bolgin, "east")
    grant(bolgin, ancient_power(1))
    grant(bolgin, attack(), table.unpack(answers))
    expect(bolgin.hidden, false)
  end
end)

test("a revealed Beast with nothing beside it attacks from afar, and range adds to Hydra's", function()
  local raaga = begin(23, "Raaga")
  local target = piece_on(25, boar)
  learn(raaga, "Wrath of Eirtir")
  grant(raaga, ancient_power(2))
  plays(raaga, "Hydra", "yes", "spend-1", piece_on(24, sheep), "yes", "spend-1", target)
  expect({ #pieces_on(24, sheep), target.wounds }, { 0, 1 })
end)

test("after a kill from afar, Infestation places its polyp where the victim fell", function()
  local bolgin = begin(23)
  learn(bolgin, "Infestation")
  grant(bolgin, ancient_power(1))
  plays(bolgin, "Engorge", "yes", "spend-1", piece_on(24, sheep))
  expect(options(), { "at-24", "skip" })
  choose(24)
  expect(#pieces_on(24, polyp), 1)
end)

test("a hunter's ancient power still adds damage", function()
  local bolgin, helga = begin(19)
  grant(helga, ancient_power(1))
  grant(helga, attack(), "spend-1")
  expect(bolgin.wounds, 2)
end)

-- Fire Traps

local function gear_up(helga, assar)
  deal(helga, "Outpost", "Outpost")
  deal(assar, "Hunter's Rest")
  run_step "End the night"
  choose(helga, helga, helga)
end

test("the hunters discard 3 items between them for a Fire Trap, and 2 are not enough", function()
  local _, helga, assar = begin()
  gear_up(helga, assar)
  expect({ hand_of(helga, item_card), hand_of(assar, item_card), options() }, { { "Fire Trap" }, {}, {} })
  deal(assar, "Flare")
  run_step "End the night"
  expect(options(), {})
end)

test("gearing up comes at the end of a night, and may be declined", function()
  local _, helga = begin()
  deal(helga, "Outpost", "Outpost", "Flare")
  run_step "Night"
  while not offered "helga" do
    choose "skip"
  end
  choose "skip"
  expect({ #hand_of(helga, item_card), options() }, { 3, {} })
end)

test("Abrupt Decay shows a Fire Trap, which still springs and can be gained again, and removes other traps", function()
  local bolgin, helga, assar = begin()
  gear_up(helga, assar)
  plays(helga, "Fire Trap", "barum", "swamp")
  plays(assar, "Hexing Trap", "barum", "swamp")
  local function seen() return traps.card(game.traps[1]) end
  grant(bolgin, grudges(2))
  plays(bolgin, "Abrupt Decay", "yes", "barum", "caves")
  expect({ #game.traps, seen_by(bolgin, seen) == nil }, { 2, true })
  plays(bolgin, "Abrupt Decay", "yes", "barum", "swamp")
  expect({ #game.traps, seen_by(bolgin, seen), was_told(bolgin, "Fire Trap on swamp") }, { 1, "Fire Trap", true })
  walk(bolgin, "east")
  grant(bolgin, reveal())
  pass(bolgin)
  expect({ bolgin.wounds, #game.traps, count_of("Fire Trap", cards_in "reserve") }, { 1, 0, 3 })
end)

-- Nights

test("night 1 pays a grudge for each mark, and a talent for each beyond 2", function()
  for uses, talents_won in pairs { [0] = 0, [2] = 0, [3] = 1, [4] = 2 } do
    local bolgin = begin()
    for _ = 1, uses do
      flee(bolgin, "east", "yes")
    end
    end_the_day()
    night(1)
    decline_the_rest()
    expect({ bolgin.grudges, #hand_of(bolgin, talent_card) }, { uses, 1 + talents_won })
  end
end)

---The Beast crosses the hunters' location so many times, and is then revealed.
local function leave_trails(bolgin, count)
  put(bolgin, 20)
  for _ = 1, count do
    walk(bolgin, "south", "north")
  end
  grant(bolgin, reveal())
end

test("night 1 prints no reward for the hunters, so 4 trails pay them nothing", function()
  local bolgin, helga = begin()
  leave_trails(bolgin, 4)
  night(1)
  decline_the_rest()
  expect({ helga.grudges, #hand_of(helga, item_card) }, { 2, 0 })
end)

test("night 2 pays each hunter for each trail beyond 2 in the best run between reveals", function()
  for best, won in pairs { [2] = 0, [3] = 1, [4] = 2 } do
    local bolgin, helga, assar = begin()
    leave_trails(bolgin, best)
    leave_trails(bolgin, 2)
    night(2)
    decline_the_rest()
    expect({ helga.grudges, #hand_of(helga, item_card), #hand_of(assar, item_card) }, { 2 + won, won, won })
  end
end)

test("night 2 prints no reward for the Beast, so marks on both habitats pay it nothing", function()
  local bolgin = begin()
  flee(bolgin, "east", "yes")
  flee(bolgin, "south", "yes")
  night(2)
  expect({ #bolgin.marks, bolgin.powers, options() }, { 2, 0, {} })
end)
