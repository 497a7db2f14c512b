testing "beast/117"

local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local upgrades = require "beast.rules.upgrades"

local HOUSES = { 38, 13, 15, 30, 28, 32, 3, 5, 7, 9, 22, 36 }
local NOBLES = { 38, 30, 3, 5, 7, 9, 22 }

local function open_setup(seed)
  new_game { seed = seed, options = { beast = "Fangrir", hunter1 = "Assar", hunter2 = "Helga" } }
  play_until "Round"
end

---Day 1, with only abilities in hand. The house on 15 is empty, and those not in NOBLES have farmers.
local function begin(seed)
  open_setup(seed)
  choose(table.unpack(HOUSES))
  choose(table.unpack(NOBLES))
  choose(15)
  game.round, game.phase = 1, "day"
  return table.unpack(game.order)
end

local function keep_only(who, wanted)
  for _, card in ipairs(core.cards(who.hand)) do
    if not is(card, wanted) then piles.discard(card) end
  end
end

local function places_of(name)
  local found = {}
  for _, spot in ipairs(any_place:all()) do
    for _, it in ipairs(pieces_on(spot)) do
      if it.name == name then table.insert(found, spot) end
    end
  end
  return found
end

---A turn with this card, which is dealt first if need be. A last card plays itself.
local function turn(who, name, ...)
  if not has_card(who, name) then deal(who, name) end
  if who.hand.size == 1 then return take_turn(who, ...) end
  take_turn(who, name:lower(), ...)
end

---A hunter's turn: Hunt is played, and the blue Track and a red ability are left to flip.
local function walk(who, from, to, ...)
  put(who, from)
  turn(who, "Hunt", to, ...)
end

---Fangrir holds only red cards, has been on 30 and 38, and is now on 39.
local function haunted_town()
  local fangrir, assar, helga = begin()
  keep_only(fangrir, red_card)
  hide(fangrir, "east", "south", "south", "west", "west")
  return fangrir, assar, helga
end

---Plays the rest of a round in which the hunters have no cards, and the next dawn.
local function next_round(...)
  for _, it in ipairs(hunter:all()) do
    keep_only(it, item_card)
  end
  run_step "Day"
  run_step "Night"
  if winners() then return end
  run_step "Dawn"
  choose(...)
end

test("the Beast lays 12 settlements, none on or beside another", function()
  open_setup()
  expect({ asked(), #options() }, { "Fangrir", 33 })
  for _, barred in ipairs { 1, 17, 35, 2, 27, 29, 16, 18, 41, 11, 31, 33 } do
    expect(offered("at-" .. barred), false)
  end
  choose(38)
  expect({ offered "at-38", offered "at-37", offered "at-14", offered "at-13" }, { false, false, false, true })
  choose(table.unpack(HOUSES, 2))
  expect(#settlement:all(), 15)
end)

test("no order of choices leaves too little room for the 12", function()
  for stride = 1, 12 do
    open_setup()
    for nth = 1, 12 do
      choose(options()[nth * stride % #options() + 1])
    end
    expect(#settlement:all(), 15)
  end
end)

test("7 nobles and 7 farmers live one to a house, where the Beast wants them", function()
  begin()
  expect(places_of "noble", { 3, 5, 7, 9, 22, 30, 38 })
  expect(places_of "farmer", { 1, 13, 17, 28, 32, 35, 36 })
  expect(#animal:all(), 0)
end)

test("the Beast starts in the open on Vintervik, and the hunters on the centre", function()
  local fangrir, assar, helga = begin()
  expect({ fangrir.at, fangrir.hidden, assar.at, helga.at, assar.grudges }, { 1, false, 14, 14, 0 })
end)

test("starting on a house gives no candy", function()
  open_setup()
  choose(14)
  decline_the_rest()
  local assar = game.order[2]
  expect({ assar.at, #pieces_on(14, settler), assar.grudges }, { 14, 1, 0 })
end)

test("each gets 5 action cards with no draft, there is no market, and hunters hide their hands", function()
  local fangrir, assar, helga = begin()
  game.round = 0
  run_step "Dawn"
  expect(options(), {})
  expect({ fangrir.hand.size, assar.hand.size, helga.hand.size, #hand_of(assar, action_card) }, { 9, 8, 8, 5 })
  expect({ cards_in "item market", cards_in "talent market" }, { {}, {} })
  expect(seen_by(assar, function() return core.can_see(helga.hand) end), false)
end)

test("the Beast goes first, and a turn is one card whose text is not used", function()
  local fangrir, assar = begin()
  run_step "Day"
  expect({ asked(), #options(), offered "pass", offered "flee" }, { "Fangrir", 4, false, false })
  choose "prey-upon"
  expect(options(), { "move-1", "place-crowd-of-kids" })
  choose("move", "south")
  expect({ fangrir.at, fangrir.spent.size, asked() }, { 29, 1, "Assar" })
  expect(seen_by(assar, function() return fangrir.at end), 1)
  choose "hunt"
  expect(options(), { "north", "east", "west" })
  choose "west"
  expect({ assar.at, asked() }, { 15, "Helga" })
end)

test("the Beast may stand still beside a settler, and passers-by find no trails", function()
  local fangrir, assar = begin()
  turn(fangrir, "Lurk", "move", "stay")
  turn(fangrir, "Rush", "move", "south")
  turn(fangrir, "Dash", "move", "east")
  walk(assar, 28, 29)
  expect({ fangrir.at, core.hidden_steps(fangrir), #trail:all(), assar.at }, { 30, 3, 0, 29 })
end)

test("a crowd goes on any settlement without a hunter, and bars hunters but not the Beast", function()
  local fangrir, assar, helga = begin()
  put(helga, 13)
  turn(fangrir, "Lurk", "place")
  expect({ #options(), offered "at-13", offered "at-14", offered "at-22" }, { 14, false, false, true })
  choose(38)
  turn(assar, "Hunt")
  expect(options(), { "east", "west" })
  choose "west"
  put(fangrir, 29)
  turn(fangrir, "Rush", "move", "south")
  expect(fangrir.at, 38)
end)

test("after 2 crowds the Beast can only move, and a hunter between them stays", function()
  local fangrir, assar = begin()
  turn(fangrir, "Lurk", "place", 13)
  turn(fangrir, "Rush", "place", 36)
  turn(fangrir, "Dash")
  expect(options(), { "east", "south", "west", "stay" })
  choose "stay"
  put(assar, 12)
  turn(assar, "Hunt")
  expect({ assar.at, assar.hand.size, places_of "crowd of kids" }, { 12, 2, { 13, 36 } })
end)

test("a farmer gives 1 candy, a noble 2, and an empty house none", function()
  local _, assar = begin()
  walk(assar, 14, 13)
  expect(assar.grudges, 1)
  walk(assar, 14, 38)
  expect(assar.grudges, 3)
  walk(assar, 14, 15)
  expect({ assar.grudges, places_of "closed door" }, { 3, { 13, 38 } })
end)

test("a closed house can be entered, and gives nobody more", function()
  local _, assar, helga = begin()
  walk(assar, 14, 38)
  walk(helga, 14, 38)
  walk(assar, 14, 38)
  expect({ assar.grudges, helga.grudges, helga.at }, { 2, 0, 38 })
end)

test("in a haunted house red on red spooks: no candy, and the door stays open", function()
  local _, assar = haunted_town()
  walk(assar, 37, 30, "scout")
  expect({ assar.at == nil, assar.grudges, places_of "closed door", winners() == nil }, { true, 0, {}, true })
  expect(places_of "trail", { 1, 30 })
end)

test("a haunted house tells where the Beast can be before its cards are shown", function()
  local fangrir, assar = begin()
  hide(fangrir, "east", "south", "east")
  walk(assar, 37, 30)
  expect({ asked(), core.hidden_steps(fangrir) }, { "Assar", 3 })
  expect(possible_places(fangrir, assar), { 2, 29, 31, 37 })
end)

test("blue on blue spooks too", function()
  local fangrir, assar = begin()
  keep_only(fangrir, blue_card)
  hide(fangrir, "east", "south", "south")
  walk(assar, 31, 30, "track")
  expect(assar.at, nil)
end)

test("blue on red is a treat, and both keep the flipped cards", function()
  local fangrir, assar = haunted_town()
  walk(assar, 37, 30, "track")
  expect({ assar.at, assar.grudges, places_of "closed door" }, { 30, 2, { 30 } })
  expect({ hand_of(assar), fangrir.hand.size }, { { "Scout", "Track" }, 2 })
end)

test("nothing is shown before the hunter has chosen, and then both cards are", function()
  local fangrir, assar, helga = haunted_town()
  walk(assar, 37, 30)
  expect({ asked(), was_told(assar, "Fangrir flips"), core.hidden_steps(fangrir) }, { "Assar", false, 5 })
  choose "track"
  expect({ was_told(helga, "Assar flips Track"), was_told(helga, "Fangrir flips") }, { true, true })
end)

test("the Beast's card is random", function()
  local outcomes = {}
  for seed = 1, 12 do
    local fangrir, assar = begin(seed)
    hide(fangrir, "south")
    walk(assar, 2, 1, "track")
    outcomes[assar.at and "treat" or "trick"] = true
  end
  expect({ outcomes.treat, outcomes.trick }, { true, true })
end)

test("only the way to that house is shown, with a trail on each settlement", function()
  local fangrir, assar, helga = haunted_town()
  walk(assar, 37, 30, "track")
  expect({ places_of "trail", core.hidden_steps(fangrir), fangrir.at }, { { 1, 30 }, 3, 39 })
  expect(seen_by(helga, function() return fangrir.at end), 30)
  expect(was_told(helga, "as far as 30: east and south."), true)
  walk(helga, 14, 38, "track")
  expect({ places_of "trail", core.hidden_steps(fangrir) }, { { 1, 30, 38 }, 1 })
end)

test("houses passed on the way stay haunted, even closed, and show nothing more", function()
  local fangrir, assar, helga = haunted_town()
  walk(assar, 14, 38, "track")
  expect(places_of "trail", { 1, 30, 38 })
  walk(assar, 37, 30, "track")
  walk(helga, 37, 30, "seer")
  expect({ helga.at == nil, places_of "trail", core.hidden_steps(fangrir) }, { true, { 1, 30, 38 }, 1 })
end)

test("of two visits, the way to the first is shown", function()
  local fangrir, assar = begin()
  keep_only(fangrir, red_card)
  hide(fangrir, "south", "east", "west", "east", "north")
  walk(assar, 37, 30, "track")
  expect(core.hidden_steps(fangrir), 3)
end)

test("a hunter with an empty hand uses the card just played", function()
  local _, assar, helga = haunted_town()
  keep_only(assar, red_card)
  put(assar, 37)
  turn(assar, "Scout", 30)
  keep_only(helga, item_card)
  walk(helga, 37, 30)
  expect({ assar.at == nil, helga.at, helga.grudges }, { true, 30, 2 })
end)

test("the Beast spooks whoever enters its house, with no flip and no cards shown", function()
  local fangrir, assar = begin()
  walk(assar, 14, 13)
  hide(fangrir, "south", "south")
  walk(assar, 14, 38)
  expect({ assar.at == nil, assar.grudges, options(), core.hidden_steps(fangrir) }, { true, 1, {}, 2 })
  expect(possible_places(fangrir, assar), { 38 })
end)

test("meeting the Beast outside a house, or being walked in on, does nothing", function()
  local fangrir, assar, helga = begin()
  hide(fangrir, "south")
  walk(assar, 30, 29)
  put(helga, 38)
  turn(fangrir, "Lurk", "move", "south")
  expect({ assar.at, helga.at, fangrir.at, fangrir.hidden }, { 29, 38, 38, true })
end)

test("a spooked hunter has no turns, and the round ends with the other's last card", function()
  local fangrir, assar, helga = begin()
  walk(assar, 29, 1)
  run_step "Day"
  choose("lurk", "move", "stay", "hunt", "west", "prey", "move", "stay", "track", "east")
  choose("summon", "move", "stay", "west")
  expect({ options(), helga.hand.size, assar.hand.size, fangrir.hand.size }, { {}, 0, 2, 1 })
end)

test("a full round is 8 turns each", function()
  local fangrir, assar, helga = begin()
  game.round = 0
  run_step "Dawn"
  run_step "Day"
  while asked() do
    -- The Beast stays at home, and the hunters pace between 14 and 15.
    local way = asked() == fangrir and "stay" or asked().at == place(14) and "west" or "east"
    choose(offered(way) and way or options()[1])
  end
  expect({ fangrir.hand.size, assar.hand.size, helga.hand.size, winners() == nil }, { 1, 0, 0, true })
end)

test("between rounds all is reset but the candy, and the movement cards stay unseen", function()
  local fangrir, assar, helga = haunted_town()
  turn(fangrir, "Rush", "place", 13)
  walk(assar, 37, 30, "track")
  walk(assar, 37, 30, "scout")
  walk(helga, 14, 15)
  next_round "no"
  expect({ fangrir.at, fangrir.hidden, assar.at, helga.at, assar.grudges }, { 1, false, 14, 14, 2 })
  expect({ places_of "trail", places_of "crowd of kids", places_of "closed door" }, { {}, {}, {} })
  expect({ fangrir.hand.size, assar.hand.size, helga.hand.size, options() }, { 9, 8, 8, {} })
  expect({ was_told(assar, "is revealed"), places_of "noble" }, { false, { 3, 5, 7, 9, 22, 30, 38 } })
  walk(assar, 37, 30)
  expect({ assar.grudges, options() }, { 4, {} })
end)

test("the Beast may rearrange the settlers for rounds 2 and 3", function()
  begin()
  next_round("yes", 1, 13, 15, 17, 28, 32, 35, 38)
  expect(places_of "noble", { 1, 13, 15, 17, 28, 32, 35 })
  expect(places_of "farmer", { 3, 5, 7, 9, 22, 30, 36 })
  next_round()
  expect({ game.round, asked(), options() }, { 3, "Fangrir", { "yes", "no" } })
end)

test("the Beast wins by spooking both hunters in one round", function()
  local _, assar, helga = begin()
  walk(assar, 29, 1)
  expect(winners(), nil)
  walk(helga, 29, 1)
  expect(winners(), { "beast" })
end)

test("the Beast wins by spooking each hunter once, but not one of them twice", function()
  local _, assar, helga = begin()
  walk(assar, 29, 1)
  next_round "no"
  walk(assar, 29, 1)
  next_round "no"
  expect(winners(), nil)
  walk(helga, 29, 1)
  expect(winners(), { "beast" })
end)

test("after round 3 the hunter with the most candy wins alone, even if spooked", function()
  local _, assar, helga = begin()
  walk(assar, 14, 13)
  walk(helga, 14, 38)
  next_round "no"
  next_round "no"
  walk(helga, 29, 1)
  expect(winners(), nil)
  next_round()
  expect(winners(), { "hunter2" })
end)

test("equal candy is a draw", function()
  local _, assar, helga = begin()
  walk(assar, 14, 38)
  walk(helga, 37, 30)
  night(3)
  expect(winners(), {})
end)

test("the second crowd may join the first", function()
  local fangrir = begin()
  turn(fangrir, "Lurk", "place", 13)
  turn(fangrir, "Rush", "place")
  expect(offered "at-13", true)
end)

test("each hunter's way to win is among the goals", function()
  begin()
  local shown = lists.filter(display.goals(), function(line) return (line.text or ""):find "candy" end)
  expect(#shown, 2)
end)

test("no character lists an upgrade, since none can be bought", function()
  for _, player in ipairs { begin() } do
    expect(#upgrades.of[player.kind], 0)
  end
end)
