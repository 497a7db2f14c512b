testing "beast/64"

local core = require "stdlib.core"
local piles = require "beast.rules.piles"

local function empty_deck(who)
  for _, card in ipairs(core.cards(who.hand)) do
    piles.discard(card)
  end
end

---The Beast is on 30, the first hunter on `where` and Helga far off on 22. Both decks are empty.
local function begin(where, character, hunter_name)
  local quarry, first, helga =
    start { character or "Fangrir", hunter_name or "Assar", "Helga", options = { mode = "easy" } }
  empty_deck(first)
  empty_deck(helga)
  put(quarry, 30)
  put(first, where or 1)
  put(helga, 22)
  return quarry, first, helga
end

local function draws(who, ...)
  deal(who, ...)
  take_turn(who)
end

local function active(who) return cards_in(who.name .. "'s active cards") end

for count, mode in ipairs { "easy", "standard", "hard" } do
  test(("in %s mode each hunter gains %d items at the start and with each reward"):format(mode, count), function()
    local fangrir, assar, helga = start { "Fangrir", "Assar", "Helga", options = { mode = mode } }
    expect({ fangrir.grudges, fangrir.at.number, assar.at.number }, { 2, 14, 1 })
    expect(helga.at.number == 17 or helga.at.number == 35, true)
    for number = 1, 2 do
      night(number)
      expect({ #hand_of(assar, item_card), assar.powers }, { number * count, 0 })
      wound(assar, fangrir, 1)
      night(number)
      expect({ #hand_of(helga, item_card), helga.powers }, { (number + 1) * count, number - 1 })
    end
    expect(assar.at.number ~= 1, true)
  end)
end

test("the draft gives everyone 4 action cards, and a dead hunter returns closest to the Beast", function()
  local fangrir, assar, helga = begin()
  slay(fangrir, assar)
  run_step "Healing"
  expect(assar.dead, true)
  put(fangrir, 11)
  run_step "Dawn"
  for _, size in ipairs { 3, 2 } do
    expect(#options(), size)
    choose(1)
  end
  for _, it in ipairs { fangrir, assar, helga } do
    expect(#hand_of(it, action_card), 4)
  end
  expect(assar.at.number, 35)
end)

test("a hunter plays two cards of any colour for nothing, and passes with none", function()
  local _, assar = begin(22)
  draws(assar, "Dash", "Haste", "Rush")
  expect(assar.hand.size, 1)
  take_turn(assar)
  expect({ assar.hand.size, was_told(assar, "Assar passes") }, { 0, false })
  take_turn(assar)
  expect(was_told(assar, "Assar passes"), true)
end)

test("a hunter prefers east or west, and stops on the Beast", function()
  local _, assar = begin()
  grant(assar, move_up_to(1))
  expect(assar.at.number, 2)
  draws(assar, "Track")
  expect(assar.at.number, 30)
end)

test("a hunter turns to a nearby summon only if it cannot reach the Beast", function()
  local fangrir, assar = begin()
  spawn(wolf, 27, fangrir)
  draws(assar, "Track")
  expect(assar.at.number, 30)
  put(assar, 1)
  put(fangrir, 31)
  draws(assar, "Track")
  expect(assar.at.number, 27)
end)

test("an attack waits for an enemy, and spends powers only on the Beast", function()
  local fangrir, assar = begin(2)
  assar.powers = 1
  draws(assar, "Hunt")
  expect(active(assar), { "Hunt" })
  grant(fangrir, place_summons(1, 2))
  decline_the_rest()
  expect({ #wolf:all(), assar.powers, #active(assar) }, { 0, 1, 0 })
  draws(assar, "Wolfsbane")
  grant(fangrir, move(1), "north")
  expect({ fangrir.wounds, assar.powers }, { 2, 0 })
end)

test("a new attack replaces the old one, and dawn leaves only reactions", function()
  local _, assar = begin(22)
  for _, name in ipairs { "Hunt", "Grapeshot", "Flare", "Smokebomb", "Charge" } do
    draws(assar, name)
  end
  expect(active(assar), { "Charge", "Flare", "Grapeshot", "Smokebomb" })
  run_step "Dawn"
  expect(active(assar), { "Flare", "Smokebomb" })
end)

test("Intuition answers Hunt when it attacks, not when it is played", function()
  local fangrir, assar = begin(2)
  deal(fangrir, "Intuition")
  draws(assar, "Hunt")
  expect(asked(), nil)
  grant(assar, move_up_to(1), "play-intuition", "east")
  expect({ fangrir.at.number, fangrir.wounds }, { 31, 0 })
end)

test("Pursuit and Grapeshot reach nearby summons, and Silver Arrow a nearby Beast", function()
  local fangrir, iona = begin(1, "Fangrir", "Iona")
  spawn(wolf, 27, fangrir)
  draws(iona, "Pursuit")
  expect({ #wolf:all(), #hand_of(iona, item_card) }, { 0, 1 })
  fangrir, iona = begin(1, "Fangrir", "Iona")
  spawn(wolf, 27, fangrir)
  spawn(wolf, 2, fangrir)
  draws(iona, "Grapeshot")
  expect(#wolf:all(), 0)
  draws(iona, "Silver Arrow")
  expect({ iona.at.number, fangrir.wounds }, { 2, 1 })
end)

test("Smokebomb prevents a wound", function()
  local fangrir, assar = begin(2)
  draws(assar, "Smokebomb")
  grant(fangrir, attack())
  expect({ piece_on(30, boar).wounds, #active(assar) }, { 0, 0 })
end)

test("Flare sends a settler away from the Beast and its summons, unless Mara has Fear the Night", function()
  for _, case in ipairs { { false, 2 }, { true, 1 } } do
    local mara, assar = begin(3, "Mara")
    local peasant = piece_on(1, farmer)
    if case[1] then learn(mara, "Fear the Night") end
    spawn(banshee, 28, mara)
    draws(assar, "Flare")
    put(mara, 29)
    grant(mara, move(1), "north")
    expect(peasant.at.number, case[2])
  end
end)

test("a trap goes into the Beast's zone, and half of the tokens spring it at once", function()
  local hits = 0
  for face = 1, 6 do
    local fangrir, assar = begin()
    draws(assar, "Fire Trap")
    expect(game.traps[1].zone, "Vildmark")
    next_roll(face)
    grant(fangrir, attack())
    hits = hits + fangrir.wounds
    expect(#game.traps, 1 - fangrir.wounds)
    for _, where in ipairs { 2, 29 } do
      put(fangrir, where)
      grant(fangrir, attack())
    end
    expect({ #game.traps, fangrir.wounds }, { 0, 1 })
  end
  expect(hits, 3)
end)

test("Trapmaster sets a trap at once", function()
  local fangrir, krim = begin(1, "Fangrir", "Krim")
  put(fangrir, 14)
  stack "Hexing Trap"
  draws(krim, "Trapmaster")
  expect({ game.traps[1].zone, krim.hand.size }, { "Vildmark", 0 })
end)

test("a watchtower bars the Beast", function()
  local fangrir, assar = begin(2)
  draws(assar, "Outpost")
  grant(fangrir, move(1))
  expect({ offered "north", offered "east" }, { false, true })
end)

test("Ensnare takes the attack ability, and then another", function()
  local fangrir, assar = begin()
  draws(assar, "Ensnare")
  expect(has_card(fangrir, "Prey Upon"), false)
  draws(assar, "Ensnare")
  expect(#hand_of(fangrir, ability_card), 2)
end)

test("Dark Dealings and Dark Rituals cost a wound, but never the last", function()
  for _, name in ipairs { "Dark Dealings", "Dark Rituals" } do
    for before, after in pairs { [2] = 3, [3] = 3 } do
      local _, assar = begin(22)
      lay("action discards", "Animate")
      assar.wounds = before
      draws(assar, name)
      expect({ assar.wounds, assar.hand.size }, { after, after - before })
    end
  end
end)

test("the jumps only ever bring a hunter closer", function()
  local _, assar, helga = begin(2)
  draws(assar, "Hidden Passage")
  expect({ assar.at.number, helga.at.number }, { 2, 2 })
  put(assar, 21)
  draws(assar, "Scout")
  expect({ assar.at.number, place(21).settlement }, { 1, true })
  draws(helga, "Hunter's Passage")
  expect({ helga.at.number, place(2).settlement }, { 2, true })
end)

test("Command moves the closest hunter, and the closest settler away", function()
  local _, varja, helga = begin(22, "Fangrir", "Varja")
  local peasant = piece_on(1, farmer)
  put(helga, 32)
  draws(varja, "Command")
  expect({ varja.at.number, helga.at.number, peasant.at.number }, { 22, 2, 27 })
end)

test("Avarice attacks or moves, and Bell, Rest and Blade need no range or grudges", function()
  local fangrir, assar, helga = begin(30)
  put(helga, 2)
  draws(assar, "Avarice")
  expect({ fangrir.wounds, helga.at.number }, { 1, 30 })
  put(helga, 22)
  helga.wounds, piece_on(17, noble).wounds = 2, 1
  draws(assar, "Hunter's Bell", "Hunter's Rest")
  draws(assar, "Blade of Valh")
  expect({ helga.wounds, piece_on(17, noble).wounds, assar.powers, assar.grudges }, { 0, 0, 1, 0 })
end)

test("Disappear needs a hunter nearby, and Amass answers an attack", function()
  local hogbad, assar = begin(1, "Hogbad")
  expect(can_play(hogbad, "Disappear"), false)
  put(assar, 2)
  expect(can_play(hogbad, "Disappear"), true)
  put(hogbad, 31)
  learn(hogbad, "Amass")
  grant(hogbad, attack(), 1)
  expect(#warhog:all(), 2)
end)

test("the Beast's rewards need a boar, and then a settler from Vildmark", function()
  local fangrir = begin()
  slay(fangrir, piece_on(2, sheep))
  night(1)
  night(2)
  expect({ #noble:all(), fangrir.powers }, { 2, 0 })
  slay(fangrir, piece_on(30, boar))
  slay(fangrir, piece_on(1, farmer))
  night(1, 1)
  night(2)
  expect({ #noble:all(), fangrir.powers }, { 1, 1 })
end)

test("the second dead settler wins", function()
  local fangrir = begin()
  slay(fangrir, piece_on(1, farmer))
  expect(winners(), nil)
  slay(fangrir, piece_on(17, noble))
  expect(winners(), { "beast" })
end)

test("the hunters win on the third night, or when the Beast dies", function()
  begin()
  night(3)
  expect(winners(), { "hunters" })
  local fangrir, assar = begin()
  slay(assar, fangrir)
  expect(winners(), { "hunters" })
end)

test("an ability that is still active at dawn goes into the new deck", function()
  local _, iona = begin(22, "Fangrir", "Iona")
  for _, name in ipairs { "Hunt", "Silver Arrow" } do
    draws(iona, name)
    expect(active(iona), { name })
    run_step "Reset"
    run_step "Dawn"
    choose(1, 1)
    expect(hand_of(iona, ability_card), { "Hunt", "Silver Arrow", "Track" })
    empty_deck(iona)
  end
end)

test("so does one that attacks at night, after the hands are reset", function()
  local fangrir, assar = begin(2)
  draws(assar, "Hunt")
  run_step "Reset"
  grant(fangrir, move(1), "north")
  expect(fangrir.wounds, 1)
  run_step "Dawn"
  choose(1, 1)
  expect(has_card(assar, "Hunt"), true)
end)

test("Prowl, Unearth and Seer move, and Unearth, Seer, Animate and Bolster add to the deck", function()
  for name, after in pairs {
    Prowl = { 24, 0 },
    Unearth = { 24, 1 },
    Seer = { 23, 1 },
    Animate = { 22, 1 },
    Bolster = { 22, 1 },
  } do
    local _, assar, helga = begin(22)
    lay("unused action cards", "Rush")
    draws(helga, name)
    expect({ helga.at.number, helga.hand.size }, after)
    expect({ assar.hand.size, helga.grudges }, { name == "Bolster" and 1 or 0, 0 })
  end
end)

test("a mesmerised hunter obeys for two actions, and then plays its own cards", function()
  local esmeria, assar = begin(1, "Esmeria")
  local victim = piece_on(1, farmer)
  learn(esmeria, "Mesmerise")
  run_step "After the draft"
  choose(assar)
  draws(assar, "Track")
  choose("attack", "attack")
  expect({ victim.dead, assar.at.number }, { true, 30 })
end)

test("two sheep earn night 1's reward too", function()
  local fangrir = begin()
  slay(fangrir, piece_on(2, sheep))
  slay(fangrir, piece_on(5, sheep))
  night(1, 1)
  expect(#noble:all(), 1)
end)

test("only the Beast needs another action card for Dark Dealings", function()
  local fangrir = begin(22)
  expect(can_play(fangrir, "Dark Dealings"), false)
  deal(fangrir, "Rush")
  expect(can_play(fangrir, "Dark Dealings"), true)
  local _, assar = begin(22)
  lay("action discards", "Animate")
  draws(assar, "Dark Dealings")
  expect({ assar.wounds, hand_of(assar) }, { 1, { "Animate" } })
end)

test("with nothing to take back, Dark Dealings and Dark Rituals cost no wound", function()
  local _, assar = start { "Fangrir", "Assar", "Helga" }
  for _, name in ipairs { "Dark Dealings", "Dark Rituals" } do
    require("stdlib.decks").move_all(assar.hand, piles.unused())
    draws(assar, name)
    expect({ was_told(assar, "Assar plays " .. name), assar.wounds }, { true, 0 })
  end
end)

test("a trap follows the Beast into Barum, and an attack in Vildmark leaves it unseen", function()
  local fangrir, assar = begin()
  put(fangrir, 21)
  draws(assar, "Fire Trap")
  put(fangrir, 30)
  grant(fangrir, attack())
  expect({ game.traps[1].zone, was_told(fangrir, "lies on") }, { "Barum", false })
end)

test("of two settlements as close to the Beast, a dead hunter returns to the western one", function()
  local fangrir, assar = begin()
  slay(fangrir, assar)
  expect({ steps_between(place(1), fangrir.at), steps_between(place(35), fangrir.at) }, { 2, 2 })
  run_step "Dawn"
  expect(assar.at.number, 1)
end)

test("hunters buy no upgrade, even with grudges", function()
  local _, assar = begin()
  assar.grudges = 5
  run_step "Upgrades"
  decline_the_rest()
  expect(assar.upgrades, {})
end)

test("Incite moves the hunters of one zone for no grudge, and Adapt jumps closer and gains an item", function()
  local _, assar, helga = begin(7)
  draws(assar, "Incite")
  expect({ assar.at.number, helga.at.number, assar.grudges }, { 6, 22, 0 })
  draws(helga, "Adapt")
  expect({ helga.at.number, #hand_of(helga, item_card) }, { 1, 1 })
end)

test("no item shows a cost, and the hunter's half of Dark Dealings shows no condition", function()
  local things, wording = require "stdlib.things", require "beast.rules.wording"
  for _, name in ipairs { "Fire Trap", "Hexing Trap", "Shrieker Trap", "Aurora's Passage", "Flare", "Wolfsbane" } do
    expect(wording.effect(things.defaults("card", name), "hunter"):find "pay", nil)
  end
  expect(wording.effect(things.defaults("card", "Dark Dealings"), "hunter"):find "another action card", nil)
end)

test("the Beast can play Dark Dealings with one other action card", function()
  local fangrir = begin(22)
  lay("action discards", "Animate")
  deal(fangrir, "Rush")
  plays(fangrir, "Dark Dealings", "animate")
  expect(hand_of(fangrir, action_card), { "Animate", "Rush" })
end)
