testing "beast/62"

local HUNTERS = { "hunter1", "hunter2", "hunter3" }

---Starts with the lair on this location, or else on 14, and the hunters in Vintervik.
local function begin(lair)
  new_game { options = { hunter1 = "Helga", hunter2 = "Assar", hunter3 = "Iona" } }
  play_until "Round"
  local bolgin = asked()
  choose(place(lair or 14))
  decline_the_rest()
  game.round, game.phase = 1, "day"
  put(bolgin, 87)
  return bolgin, table.unpack(hunter:all())
end

---A turn in which a hunter plays one card as a Key.
local function key(who, card, use)
  take_turn(who, "key", card, use)
  end_turn()
end

test("Bolgin starts with 2 grudges, a wound and 2 talents, and each hunter with a grudge and an item", function()
  local bolgin, helga, assar, iona = begin()
  expect({ bolgin, bolgin.grudges, bolgin.wounds, #hand_of(bolgin, talent_card) }, { "Bolgin", 2, 1, 2 })
  for _, it in ipairs { helga, assar, iona } do
    expect({ it.grudges, #hand_of(it, item_card) }, { 1, 1 })
  end
  expect({ #cards_in "item market", #cards_in "talent market" }, { 3, 3 })
end)

test("the lair can be any location, and only Bolgin is told which", function()
  new_game { options = { hunter1 = "Helga", hunter2 = "Assar", hunter3 = "Iona" } }
  play_until "Round"
  expect({ seat_asked(), #options() }, { "beast", 89 })
  local bolgin, helga = begin(63)
  key(helga, "hunt", "ask")
  expect({ was_told(bolgin, "63"), was_told(helga, "63") }, { true, false })
end)

test("a hunter's menus are the same wherever the lair is", function()
  local menus = {}
  for _, lair in ipairs { 1, 14 } do
    local _, helga = begin(lair)
    take_turn(helga)
    local turn = options()
    choose("key", "hunt")
    table.insert(menus, { turn, options() })
  end
  expect(menus[1], menus[2])
end)

test("a Key tells everyone the fewest steps to the lair, and spends the card without its cost or effect", function()
  local bolgin, helga, assar = begin()
  deal(helga, "Wolfsbane")
  hide(bolgin, "north", "north", "north")
  local held = #hand_of(helga)
  key(helga, "wolfsbane", "ask")
  expect({ was_told(assar, "Helga: 11."), was_told(bolgin, "Helga: 11.") }, { true, true })
  expect({ helga.grudges, bolgin.hidden, #hand_of(helga), options() }, { 1, true, held - 1, {} })
end)

test("a Key needs no grudges, and asking on the lair itself destroys nothing", function()
  local _, helga = begin(1)
  helga.grudges = 0
  deal(helga, "Wolfsbane")
  key(helga, "wolfsbane", "ask")
  expect({ was_told(helga, "Helga: 0."), winners() }, { true, nil })
end)

test("a Key is the turn's one blue card", function()
  local _, helga = begin()
  take_turn(helga, "key", "hunt", "ask")
  expect({ offered "key", offered "play-track", offered "play-seer" }, { false, false, true })
  take_turn(helga, "play-track", "skip")
  expect(offered "key", false)
end)

test("red cards and traps are no Keys, and Bolgin has none", function()
  local bolgin, helga = begin()
  deal(helga, "Rush", "Fire Trap", "Adapt")
  take_turn(helga, "key")
  expect({ offered "adapt", offered "rush", offered "seer", offered "fire-trap" }, { true, false, false, false })
  choose("adapt", "ask")
  take_turn(bolgin)
  expect(offered "key", false)
end)

test("digging on the lair wins for the hunters, and one step from it for the Beast", function()
  for where, winning in pairs { [14] = HUNTERS, [15] = { "beast" } } do
    local _, helga = begin()
    put(helga, where)
    key(helga, "hunt", "dig")
    expect(winners(), winning)
  end
end)

test("Bolgin may summon after her own kill in a swamp, and after no other", function()
  local bolgin = begin()
  put(bolgin, 37)
  slay(bolgin, piece_on(37, sheep))
  expect(options(), {})
  slay(spawn(polyp, 35, bolgin), piece_on(35, sheep))
  expect(options(), {})
  put(bolgin, 69)
  plays(bolgin, "Engorge", "sheep")
  expect(offered "skip", true)
  choose(70)
  expect(pieces_on(70), { "polyp" })
end)

test("the Beast wins when a hunter dies", function()
  local bolgin, helga = begin()
  wound(bolgin, helga, 2)
  expect(winners(), nil)
  wound(spawn(polyp, 1, bolgin), helga, 1)
  expect(winners(), { "beast" })
end)

test("the Beast wins with the second dead settler", function()
  local bolgin = begin()
  slay(bolgin, piece_on(84, farmer))
  expect(winners(), nil)
  slay(bolgin, piece_on(71, noble))
  expect(winners(), { "beast" })
end)

test("the Beast wins on night 3", function()
  begin()
  night(2)
  expect(winners(), nil)
  night(3)
  expect(winners(), { "beast" })
end)

test("the hunters win with 4 damage, since Bolgin starts wounded", function()
  local bolgin, helga = begin()
  wound(helga, bolgin, 3)
  expect(winners(), nil)
  wound(helga, bolgin, 1)
  expect(winners(), HUNTERS)
end)

test("night 1: 2 sheep or a boar let Bolgin move the lair in secret", function()
  for _, victims in ipairs { { 2, 5 }, { 16 } } do
    local bolgin, helga = begin()
    for _, where in ipairs(victims) do
      slay(bolgin, piece_on(where, animal))
    end
    night(1, place(63), "draw", "draw", "draw")
    expect({ was_told(bolgin, "63"), was_told(helga, "63") }, { true, false })
    put(helga, 63)
    key(helga, "hunt", "dig")
    expect(winners(), HUNTERS)
  end
end)

test("night 1: one sheep leaves the lair alone, and each hunter gains a grudge and an item", function()
  local bolgin, helga, assar, iona = begin()
  slay(bolgin, piece_on(2, sheep))
  night(1, "draw", "draw", "draw")
  for _, it in ipairs { helga, assar, iona } do
    expect({ it.grudges, #hand_of(it, item_card) }, { 2, 2 })
  end
end)

test("night 1: a dead settler costs the hunters their reward", function()
  local bolgin, helga = begin()
  slay(bolgin, piece_on(84, farmer))
  night(1)
  expect({ helga.grudges, options() }, { 1, {} })
end)

test("night 2: 2 damage to the hunters, all told, earns an ancient power and a summon", function()
  local bolgin, helga, assar = begin()
  wound(bolgin, helga, 1)
  night(2)
  expect({ bolgin.powers, options() }, { 0, {} })
  wound(bolgin, assar, 1)
  night(2, 69)
  expect({ bolgin.powers, #polyp:all(), options() }, { 1, 1, {} })
end)

test("night 2: so does a settler", function()
  local bolgin = begin()
  slay(bolgin, piece_on(84, farmer))
  night(2, 69)
  expect({ bolgin.powers, #polyp:all() }, { 1, 1 })
end)

test("night 2: 2 damage dealt, not counting the starting wound, earns each hunter a free upgrade", function()
  local bolgin, helga, assar, iona = begin()
  wound(helga, bolgin, 1)
  night(2)
  expect(options(), {})
  wound(helga, bolgin, 1)
  night(2, "soothsayer", "seeker", "ballista")
  expect(
    { helga.upgrades, assar.upgrades, iona.upgrades, helga.grudges },
    { { "Soothsayer" }, { "Seeker" }, { "Ballista" }, 1 }
  )
end)

test("night 2: so do 2 polyps killed, not counting one that burst", function()
  local bolgin, helga = begin()
  slay(helga, spawn(polyp, 3, bolgin))
  grant(spawn(polyp, 3, bolgin), activate, "burst", "east")
  night(2)
  expect(options(), {})
  slay(helga, spawn(polyp, 3, bolgin))
  night(2, "soothsayer")
  expect(helga.upgrades, { "Soothsayer" })
end)
