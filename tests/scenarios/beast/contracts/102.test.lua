testing "beast/102"

local lists = require "stdlib.lists"
local text = require "stdlib.text"

local function numbers(places)
  local found = {}
  for nth, it in ipairs(places) do
    found[nth] = it.number
  end
  table.sort(found)
  return found
end

local function leads_of(quarry) return numbers(possible_places(quarry)) end

-- Fangrir is revealed on 14. The hunters stand in far corners, in different zones, with nothing on the map.
local function begin(first, second, seed)
  local fangrir, one, two = start { "Fangrir", first or "Helga", second or "Assar", seed = seed }
  clear_the_map()
  put(one, 22)
  put(two, 7)
  return fangrir, one, two
end

local function with_settlers() return start { "Fangrir", "Helga", "Assar" } end

-- Fangrir takes three unseen steps from 14, so that order 5 no longer fits.
local function wander(fangrir) grant(fangrir, move(3), "north", "south", "north") end

local function turn(who, ...)
  deal(who, ...)
  take_turn(who)
end

local function followed(who, order, name)
  expect(was_told(who, ("%s follows Order %d:"):format(who.name, order)), true)
  expect(was_told(who, ("%s plays %s."):format(who.name, name)), true)
end

local function played(who, name) return was_told(who, ("%s plays %s."):format(who.name, name)) end

local function pool(who) return (who.purse or who).grudges end

local function draw(who, name)
  stack(name)
  grant(who, items(1))
end

-- Setup and endings

test("the Beast has 2 grudges, the hunters 2 between them, and no item lies face up", function()
  local fangrir, helga, assar = with_settlers()
  expect({ fangrir.grudges, pool(helga), pool(assar), helga.grudges + assar.grudges }, { 2, 2, 2, 2 })
  expect({ #cards_in "item market", #cards_in "talent market" }, { 0, 3 })
  run_step "Reset"
  expect({ #cards_in "item market", #cards_in "talent market" }, { 0, 3 })
end)

test("the player picks the hunters, who start on random settlements after the Beast has moved", function()
  local seen, shared = {}, false
  for seed = 1, 12 do
    new_game { seed = seed }
    play_until "Round"
    choose("fangrir", "krim", "iona", "north")
    expect(#hunter:all(), 0)
    choose "south"
    local krim, iona = table.unpack(hunter:all())
    expect({ krim.name, iona.name }, { "Krim", "Iona" })
    seen[krim.at.number], shared = krim.at, shared or krim.at == iona.at
  end
  expect({ seen[1] ~= nil, seen[17] ~= nil, seen[35] ~= nil, shared }, { true, true, true, true })
end)

test("the Beast wins with the second dead settler", function()
  local fangrir = with_settlers()
  slay(fangrir, piece_on(17, noble))
  expect(winners(), nil)
  slay(fangrir, piece_on(1, farmer))
  expect(winners(), { "beast" })
end)

test("the Beast loses with its last wound", function()
  local fangrir, helga = begin()
  wound(helga, fangrir, 3)
  expect(winners(), nil)
  wound(helga, fangrir, 1)
  expect(winners(), { "hunters" })
end)

test("the Beast loses on night 3", function()
  begin()
  night(2)
  expect(winners(), nil)
  night(3)
  expect(winners(), { "hunters" })
end)

-- Nights

test("night 1: one sheep is too few, and with no settler dead each hunter adds a grudge and steps", function()
  local fangrir, helga = with_settlers()
  put(helga, 12)
  slay(fangrir, piece_on(2, sheep))
  night(1)
  expect({ #noble:all(), pool(helga), helga.at.number }, { 2, 4, 13 })
end)

test("night 1: two sheep or a boar demote a noble, and a dead settler costs the hunters their reward", function()
  for _, prey in ipairs { { { 2, sheep }, { 5, sheep } }, { { 11, boar } } } do
    local fangrir, helga = with_settlers()
    for _, it in ipairs(prey) do
      slay(fangrir, piece_on(it[1], it[2]))
    end
    slay(fangrir, piece_on(1, farmer))
    night(1, piece_on(17, noble))
    expect({ #noble:all(), pool(helga) }, { 1, 2 })
  end
end)

test("night 2: a settler from Barum and 1 damage earn nothing", function()
  local fangrir, helga = with_settlers()
  slay(fangrir, piece_on(17, noble))
  wound(helga, fangrir, 1)
  night(2)
  expect({ fangrir.powers, pool(helga) }, { 0, 2 })
end)

test("night 2: a settler from Vildmark earns a power, and 2 damage a grudge and an item each", function()
  local fangrir, helga = with_settlers()
  slay(fangrir, piece_on(35, noble))
  wound(helga, fangrir, 2)
  stack "Outpost"
  stack "Grapeshot"
  night(2)
  expect({ fangrir.powers, pool(helga) }, { 1, 4 })
  expect(hand_of(helga, item_card), { "Grapeshot", "Outpost" })
end)

test("the hunters buy upgrades of both until the pool can pay for no more", function()
  local owners = {}
  for seed = 1, 8 do
    local _, helga, assar = begin("Helga", "Assar", seed)
    stack "Outpost"
    helga.grudges = 1
    run_step "Upgrades"
    decline_the_rest()
    expect({ pool(helga), #helga.upgrades + #assar.upgrades }, { 0, 1 })
    owners[helga.upgrades[1] or assar.upgrades[1]] = true
  end
  expect({ owners.Clairvoyant, owners.Explore }, { true, true })
  local _, helga, assar = begin()
  stack "Outpost"
  helga.grudges = 17
  run_step "Upgrades"
  decline_the_rest()
  expect({ pool(helga), #helga.upgrades, #assar.upgrades }, { 1, 4, 4 })
end)

-- Dawn and the shared hand

test("dawn: packs of 4, 3 and 2 leave the Beast 4 cards, the hunters 5, and 7 unused", function()
  local fangrir, helga = begin()
  run_step "Dawn"
  for _, pack in ipairs { { 4, 0, 0 }, { 3, 1, 0 }, { 3, 1, 2 }, { 2, 2, 4 } } do
    expect({ #options(), #hand_of(fangrir, action_card), #hand_of(helga, action_card) }, pack)
    choose(1)
  end
  expect({ #hand_of(fangrir, action_card), #hand_of(helga, action_card), #cards_in "unused action cards" }, { 4, 5, 7 })
end)

test("the Beast sees the hunters' hand, and either hunter plays from it, but only its own abilities", function()
  local fangrir, helga, assar = begin()
  deal(helga, "Dash")
  expect(seen_by(fangrir, function() return hand_of(helga) end), { "Dash", "Hunt", "Seer", "Track" })
  turn(assar)
  followed(assar, 11, "Dash")
  expect(hand_of(helga), { "Hunt", "Seer", "Track" })
end)

test("the Beast may pass only with no more action cards than the shared hand", function()
  local fangrir, helga = begin()
  deal(helga, "Dash")
  deal(fangrir, "Rush")
  take_turn(fangrir, "pass")
  deal(fangrir, "Haste")
  take_turn(fangrir)
  expect(offered "pass", false)
end)

test("a kill steals from the shared hand, whose rest is lost only with the last hunter", function()
  local fangrir, helga, assar = begin()
  deal(helga, "Dash", "Outpost")
  draw(helga, "Flare")
  slay(fangrir, assar)
  expect({ has_card(fangrir, "Dash"), has_card(helga, "Outpost"), pool(helga) }, { true, true, 2 })
  slay(fangrir, helga)
  expect({ #hand_of(helga), pool(assar), #cards_in "hunters' reactions" }, { 0, 0, 0 })
end)

-- Leads

test("the Beast cannot stand still, so after a step its last location is no lead", function()
  local fangrir = begin()
  expect(leads_of(fangrir), { 14 })
  grant(fangrir, move(1))
  expect(options(), { "north", "east", "west" })
  choose "north"
  expect(leads_of(fangrir), { 13, 15, 38 })
end)

test("the Beast's player sees the hunters' leads, even in the middle of a move", function()
  local fangrir = begin()
  local function marked()
    return numbers(seen_by(fangrir, function() return game.leads end))
  end
  grant(fangrir, move(2), "north")
  expect(marked(), { 13, 15, 38 })
  choose "north"
  expect(marked(), { 12, 14, 16, 29, 37, 39 })
  grant(fangrir, reveal())
  expect(marked(), {})
end)

test("Leap cannot stand still either", function()
  local bolgin = start { "Bolgin", "Helga", "Assar" }
  plays(bolgin, "Leap")
  expect(offered "stay", false)
end)

test("a card that needs a habitat removes the other leads", function()
  local fangrir = begin()
  grant(fangrir, move(1), "east")
  plays(fangrir, "Gather the Pack", "skip")
  expect(leads_of(fangrir), { 13 })
end)

test("a trail in the middle of the Beast's move leaves only the leads that follow from it", function()
  local fangrir, helga = begin()
  put(helga, 37)
  grant(fangrir, move(3), "east", "north")
  expect(leads_of(fangrir), { 37 })
  choose "north"
  expect(leads_of(fangrir), { 13, 30, 36, 38 })
end)

test("a hunter's step removes a lead with no trail, and all others if it finds the only step's trail", function()
  for exit, left in pairs { north = { 15, 38 }, east = { 13 } } do
    local fangrir, helga = begin()
    grant(fangrir, move(1), exit)
    grant(helga, jump_to(13))
    expect(leads_of(fangrir), left)
  end
end)

-- The hunters' movement

test("each lead adds a card for each direction in which it lies", function()
  -- 13 is due south of 30, and 15 and 38 are each south and west.
  for face, to in ipairs { 37, 37, 29, 37, 29 } do
    local fangrir, helga = begin()
    put(helga, 30)
    grant(fangrir, move(1), "north")
    next_roll(face)
    grant(helga, move(1))
    expect({ was_told(fangrir, "from: south ×3, west ×2."), helga.at.number }, { true, to })
  end
end)

test("No Movement uses up one step, and the next is drawn anew", function()
  local fangrir, helga = begin()
  grant(fangrir, move(1), "north")
  put(helga, 13)
  next_roll(1)
  next_roll(2)
  grant(helga, move_up_to(2))
  expect({ was_told(fangrir, "Helga draws No Movement"), helga.at.number }, { true, 14 })
end)

test("a hunter takes the road to a lead next to it, however it bends, and stops on the only lead", function()
  local fangrir, helga = begin()
  put(fangrir, 16)
  put(helga, 15)
  grant(helga, move_up_to(2))
  expect(helga.at.number, 16)
end)

test("where no road points at a lead, a hunter takes the shortest way", function()
  local fangrir, helga = begin()
  put(fangrir, 3)
  put(helga, 26)
  grant(helga, move(1))
  expect(helga.at.number, 27)
end)

-- The order of actions

test(
  "order 1: on the revealed Beast, Hidden Passage fetches the other hunter; red goes before order 2's Hunt",
  function()
    local fangrir, helga, assar = begin()
    put(helga, 14)
    turn(helga, "Hidden Passage", "Avarice", "Charge")
    decline_the_rest()
    followed(helga, 1, "Hidden Passage")
    followed(helga, 2, "Hunt")
    expect({ assar.at.number, fangrir.wounds }, { 14, 1 })
    expect(hand_of(helga, action_card), { "Avarice", "Charge" })
  end
)

test("order 1: with both there, Avarice has both attack", function()
  local fangrir, helga, assar = begin()
  put(helga, 14)
  put(assar, 14)
  turn(helga, "Hidden Passage", "Avarice")
  decline_the_rest()
  followed(helga, 1, "Avarice")
  expect(fangrir.wounds, 3)
end)

test("order 2: on the only lead, Hunt searches first and then attacks, and Pursuit does when Hunt is spent", function()
  local fangrir, helga = begin()
  put(helga, 38)
  grant(fangrir, move(1), "north")
  grant(helga, turn_up(1))
  turn(helga, "Pursuit")
  decline_the_rest()
  followed(helga, 2, "Hunt")
  expect({ fangrir.hidden, fangrir.wounds }, { false, 1 })
  turn(helga)
  followed(helga, 2, "Pursuit")
  expect(fangrir.wounds, 2)
end)

test("order 3: Charge moves onto a revealed Beast and then attacks, but not from two steps away", function()
  local fangrir, helga = begin()
  put(helga, 13)
  turn(helga, "Charge", "Dash")
  decline_the_rest()
  followed(helga, 3, "Charge")
  expect(fangrir.wounds, 2)
  fangrir, helga = begin()
  put(helga, 12)
  turn(helga, "Charge", "Dash")
  expect(played(helga, "Charge"), false)
end)

test("order 4: Adapt or Hunter's Passage goes to the settlement by a lead", function()
  for _, name in ipairs { "Adapt", "Hunter's Passage" } do
    local fangrir, helga = begin()
    put(fangrir, 11)
    stack "Outpost"
    turn(helga, name)
    followed(helga, 4, name)
    expect(helga.at.number, 35)
  end
  local fangrir, helga = begin()
  put(fangrir, 10)
  turn(helga, "Adapt")
  expect(played(helga, "Adapt"), false)
end)

test("order 5: Unearth or Seer after 2 steps, but not after 3", function()
  local fangrir, helga = begin()
  grant(fangrir, move(2), "north", "north")
  turn(helga, "Dash", "Unearth")
  followed(helga, 5, "Unearth")
  fangrir, helga = begin()
  grant(fangrir, move(2), "north", "north")
  turn(helga, "Dash")
  followed(helga, 5, "Seer")
  fangrir, helga = begin()
  wander(fangrir)
  turn(helga, "Dash", "Unearth")
  followed(helga, 11, "Dash")
end)

test("order 6: with every lead nearby a hunter moves, rather than Bolster", function()
  local _, helga, assar = begin()
  put(helga, 13)
  put(assar, 13)
  turn(helga, "Bolster")
  followed(helga, 6, "Track")
  expect(helga.at.number, 14)
end)

test("order 7: together, they play Bolster or Dark Rituals", function()
  local _, helga, assar = begin()
  put(assar, 22)
  stack "Outpost"
  stack "Grapeshot"
  turn(helga, "Bolster", "Dark Rituals")
  followed(helga, 7, "Bolster")
  expect(pool(helga), 4)
  _, helga, assar = begin()
  put(assar, 22)
  grant(assar, discard(1))
  turn(helga, "Dark Rituals")
  followed(helga, 7, "Dark Rituals")
  expect({ helga.wounds, #hand_of(assar) }, { 1, 3 })
end)

test("order 8: a summon here is attacked, and one next door is approached", function()
  local fangrir, helga = begin()
  local here = spawn(wolf, 22, fangrir)
  turn(helga)
  decline_the_rest()
  followed(helga, 8, "Hunt")
  expect(here.dead, true)
  fangrir, helga = begin()
  put(helga, 43)
  local near = spawn(wolf, 23, fangrir)
  turn(helga, "Dash")
  decline_the_rest()
  followed(helga, 8, "Dash")
  expect({ helga.at.number, near.dead }, { 23, true })
end)

test("order 8: Pursuit and Grapeshot strike a summon next door, but none is chased from two steps", function()
  for _, name in ipairs { "Pursuit", "Grapeshot" } do
    local fangrir, helga = begin()
    local near = spawn(wolf, 23, fangrir)
    stack "Outpost"
    turn(helga, name)
    followed(helga, 8, name)
    expect(near.dead, true)
  end
  local fangrir, helga = begin()
  spawn(wolf, 24, fangrir)
  turn(helga)
  expect(was_told(helga, "Order 8"), false)
end)

test("order 9: by one of several leads, Prowl and Track", function()
  local fangrir, helga = begin()
  wander(fangrir)
  put(helga, 36)
  turn(helga, "Dash", "Prowl")
  followed(helga, 9, "Prowl")
  expect(played(helga, "Dash"), false)
end)

test("order 10: Command and Incite in one zone, but not in two", function()
  local _, varja, assar = begin "Varja"
  put(assar, 19)
  turn(varja, "Dash", "Incite")
  followed(varja, 10, "Command")
  followed(varja, 10, "Incite")
  _, varja = begin "Varja"
  turn(varja, "Dash", "Incite")
  expect({ played(varja, "Dash"), was_told(varja, "Order 10") }, { true, false })
end)

test("orders 11 to 13: Dash before other moves, and any move before any other card", function()
  local _, helga = begin()
  turn(helga, "Rush", "Dash", "Charge", "Outpost", "Ensnare")
  followed(helga, 11, "Dash")
  followed(helga, 12, "Track")
  put(helga, 22)
  turn(helga)
  followed(helga, 11, "Rush")
  local grimgeir = select(2, begin "Grimgeir")
  turn(grimgeir)
  followed(grimgeir, 13, "Cleaver")
end)

test("a card with no effect stays in hand beside another, and alone it is discarded to flee", function()
  local fangrir, helga = begin()
  turn(helga)
  expect(hand_of(helga), { "Hunt", "Seer" })
  put(helga, 12)
  turn(helga)
  expect({ hand_of(helga)[1], #hand_of(helga), helga.at.number }, { "Hunt", 1, 13 })
  expect({ was_told(fangrir, "Helga takes the action Flee"), played(helga, "Seer") }, { true, false })
end)

test("a hunter who can play nothing passes, and an item must be paid for", function()
  local _, helga = begin()
  grant(helga, discard(3))
  helga.grudges = 0
  turn(helga, "Aurora's Passage")
  expect(was_told(helga, "Helga passes"), true)
  helga.grudges = 1
  turn(helga)
  expect({ played(helga, "Aurora's Passage"), pool(helga) }, { true, 0 })
end)

test("Ensnare discards a random ability", function()
  local lost = {}
  for seed = 1, 6 do
    local fangrir, helga = begin("Helga", "Assar", seed)
    grant(helga, discard(3))
    turn(helga, "Ensnare")
    expect(#hand_of(fangrir), 3)
    lost[table.concat(hand_of(fangrir))] = true
  end
  expect(next(lost, (next(lost))) ~= nil, true)
end)

test("Dark Dealings takes a discarded card for a wound, but never for the last", function()
  for wounds, after in pairs { [1] = 2, [2] = 2 } do
    local _, helga = begin()
    grant(helga, discard(3))
    helga.wounds = wounds
    lay("action discards", "Rush")
    turn(helga, "Dark Dealings", "Animate")
    expect({ helga.wounds, has_card(helga, "Rush") }, { after, wounds == 1 })
  end
end)

test("an ancient power is spent on the Beast, and not on a summon", function()
  local fangrir, iona = begin "Iona"
  iona.powers = 1
  spawn(wolf, 22, fangrir)
  grant(iona, attack())
  expect(iona.powers, 1)
  put(iona, 14)
  spawn(wolf, 14, fangrir)
  grant(iona, attack())
  expect({ iona.powers, fangrir.wounds }, { 0, 2 })
end)

-- Traps and reactions

test("traps go at once to the Beast's zone, then the next, and then under the deck", function()
  local fangrir, helga = begin()
  helga.grudges = 3
  grant(fangrir, move(1), "east")
  draw(helga, "Fire Trap")
  expect({ game.traps[1].zone, pool(helga) }, { "Vildmark", 2 })
  draw(helga, "Hexing Trap")
  expect({ game.traps[2].zone, pool(helga) }, { "Barum", 1 })
  stack "Outpost"
  draw(helga, "Shrieker Trap")
  expect({ #game.traps, pool(helga), #cards_in "item deck" }, { 2, 1, 22 })
  expect(hand_of(helga, item_card), { "Outpost" })
end)

test("a trap waits until the hunters can pay", function()
  local _, helga = begin()
  helga.grudges = 0
  draw(helga, "Fire Trap")
  expect(#game.traps, 0)
  turn(helga, "Unearth")
  expect({ #game.traps, pool(helga), played(helga, "Track") }, { 1, 0, true })
end)

test("a trap springs on any habitat of its zone, and not in the other", function()
  for _, spot in ipairs { 13, 12, 37, 35 } do
    local fangrir, helga = begin()
    put(fangrir, 13)
    draw(helga, "Fire Trap")
    grant(fangrir, move(2), "west", "west")
    grant(fangrir, reveal())
    expect(fangrir.wounds, 0)
    grant(fangrir, move(1), "east")
    grant(fangrir, jump_to(spot))
    expect({ fangrir.wounds, #game.traps }, { 1, 0 })
  end
end)

test("Abrupt Decay removes the trap of a zone", function()
  local fangrir, helga = begin()
  put(fangrir, 13)
  draw(helga, "Fire Trap")
  plays(fangrir, "Abrupt Decay", "yes", "vildmark")
  expect(#game.traps, 0)
end)

test("Trapmaster gains a second item only after a trap", function()
  for first, held in pairs { ["Fire Trap"] = { "Outpost" }, Grapeshot = { "Grapeshot" } } do
    local _, krim = begin "Krim"
    stack "Outpost"
    stack(first)
    turn(krim)
    expect(hand_of(krim, item_card), held)
    expect(#game.traps, first == "Fire Trap" and 1 or 0)
  end
end)

test("Smokebomb lies apart from the hand, and goes off by itself if it can be paid for", function()
  for grudges_left, wounds_taken in pairs { [0] = 1, [1] = 0 } do
    local fangrir, helga, assar = begin()
    draw(helga, "Smokebomb")
    expect({ cards_in("hunters' reactions")[1], has_card(helga, "Smokebomb") }, { "Smokebomb", false })
    helga.grudges = grudges_left
    put(assar, 14)
    grant(fangrir, attack())
    expect({ assar.wounds, pool(helga) }, { wounds_taken, 0 })
  end
end)

test("Flare moves the settler by whom a trail appears", function()
  local fangrir, helga = begin()
  local far, near = spawn(farmer, 1), spawn(farmer, 38)
  draw(helga, "Flare")
  grant(fangrir, move(1), "north")
  expect({ far.at.number, near.at.number ~= 38, pool(helga) }, { 1, true, 1 })
end)

test("the pool outlives the first hunter, and the second spends it", function()
  local fangrir, helga, assar = begin()
  slay(fangrir, helga)
  draw(assar, "Fire Trap")
  expect({ #game.traps, pool(assar) }, { 1, 1 })
end)

test("the hunters do not learn which cards the Beast drafts", function()
  local fangrir, helga = begin()
  run_step "Dawn"
  choose(1, 1, 1, 1)
  expect({ was_told(fangrir, "Fangrir keeps"), was_told(helga, "Fangrir keeps") }, { true, false })
  expect({ was_told(fangrir, "Fangrir sets"), was_told(helga, "Fangrir sets") }, { true, false })
end)

test("the player decides which card of the first pack is set aside, and so which two the hunters get", function()
  for aside = 2, 4 do
    local fangrir, helga = begin()
    run_step "Dawn"
    local first = options()
    choose(first[1])
    expect(options(), { first[2], first[3], first[4] })
    choose(first[aside], 1, 1)
    for nth, id in ipairs(first) do
      local holder = (nth == 1 or nth == aside) and fangrir or helga
      expect(table.find(lists.map(hand_of(holder), text.slug), id) ~= nil, true)
    end
  end
end)

test("the Beast's Ensnare reaches the shared hand, of which abilities are no part on the Beast's turn", function()
  local fangrir, helga = begin()
  deal(helga, "Dash", "Outpost")
  plays(fangrir, "Ensnare")
  expect({ offered "dash", offered "outpost", offered "hunt", offered "seer" }, { true, true, false, false })
  choose "dash"
  expect(hand_of(helga), { "Hunt", "Outpost", "Seer", "Track" })
end)
