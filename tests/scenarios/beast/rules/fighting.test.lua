testing "beast/1"

local function begin() return start { "Fangrir", "Helga", "Assar" } end

test("each being has its health and bounty", function()
  local cases =
    { { sheep, 1, 1 }, { boar, 2, 2 }, { bear, 3, 3 }, { farmer, 2, 1 }, { noble, 3, 1 }, { watchtower, 1, 0 } }
  for _, case in ipairs(cases) do
    local fangrir = begin()
    local victim = spawn(case[1], 14)
    for _ = 1, case[2] do
      expect(victim.dead, false)
      grant(fangrir, attack())
    end
    expect({ victim.dead, fangrir.grudges }, { true, 2 + case[3] })
  end
end)

test("hunters attack only summons and a revealed Beast, and get nothing for it", function()
  local fangrir, helga = begin()
  local it = spawn(wolf, 1, fangrir)
  put(fangrir, 1)
  grant(helga, attack())
  expect(options(), { "fangrir", "wolf-1" })
  choose(it)
  hide(fangrir, "stay")
  grant(helga, attack())
  expect({ it.dead, fangrir.wounds, helga.grudges, options() }, { true, 0, 1, {} })
end)

test("the Beast may attack its own summon, for no grudge", function()
  local fangrir = begin()
  local it = spawn(wolf, 14, fangrir)
  plays(fangrir, "Rage", it)
  expect({ it.dead, fangrir.grudges }, { true, 2 })
end)

test("a Beast that attacks from hiding beside its own summon may spare it", function()
  local fangrir = begin()
  local it = spawn(wolf, 14, fangrir)
  hide(fangrir, "stay")
  plays(fangrir, "Rage", "yes", "skip")
  expect({ it.dead, fangrir.hidden }, { false, false })
end)

test("the rule that spares a Beast's own summons can be switched on", function()
  local fangrir = begin()
  local it = spawn(wolf, 14, fangrir)
  grant(fangrir, { switch_on "A Beast does not attack its own summons", attack() })
  expect({ it.dead, options() }, { false, {} })
end)

test("a summon's kill pays nothing, but counts", function()
  local fangrir = begin()
  slay(spawn(wolf, 3, fangrir), piece_on(11, boar))
  expect({ fangrir.grudges, holds(killed(1, boar), fangrir) }, { 2, true })
end)

test("each ancient power spent adds 1 damage, and there are only 3", function()
  local fangrir, helga = begin()
  grant(fangrir, ancient_power(2))
  grant(helga, ancient_power(2))
  expect({ fangrir.powers, helga.powers }, { 2, 1 })
  put(fangrir, 7)
  grant(fangrir, attack(), "spend-2")
  expect({ pieces_on(7, bear), fangrir.powers }, { {}, 0 })
end)

test("a dead hunter pays 1 and an action card, loses the rest, and keeps upgrades and traps", function()
  local fangrir, helga = begin()
  helga.grudges, helga.powers = 3, 1
  learn(helga, "Soothsayer")
  plays(helga, "Fire Trap", "barum", "swamp")
  deal(helga, "Rush", "Dash", "Outpost")
  slay(fangrir, helga)
  expect({ fangrir.grudges, #hand_of(fangrir, action_card), #cards_in "action discards" }, { 3, 1, 1 })
  expect(
    { helga.grudges, helga.powers, hand_of(helga), helga.upgrades, #game.traps },
    { 0, 0, {}, { "Soothsayer" }, 1 }
  )
end)

test("killing every hunter is no win", function()
  local fangrir, helga, assar = begin()
  slay(fangrir, helga)
  slay(fangrir, assar)
  expect(winners(), nil)
end)

test("a habitat token replaces all printed habitats, and any older token", function()
  local fangrir, helga = begin()
  grant(fangrir, transform(your_location))
  expect({ place(14).forest, place(14).swamp, place(14).caves }, { true, false, false })
  put(helga, 14)
  grant(helga, transform(your_location))
  expect({ place(14).forest, place(14).settlement }, { false, true })
end)

test("a player is asked to react whenever the others cannot rule the card out", function()
  local fangrir, helga = begin()
  put(fangrir, 2)
  stack "Outpost"
  grant(helga, random_items(1))
  plays(fangrir, "Rage", "sheep")
  expect(lone_questions()[1], "Helga: React with Smokebomb?")
end)

test("an attack with no target sets off Great Howl, and spends no ancient power", function()
  local fangrir = begin()
  clear_the_map()
  learn(fangrir, "Great Howl")
  grant(fangrir, ancient_power(1))
  spawn(wolf, 3, fangrir)
  hide(fangrir, "east")
  grant(fangrir, attack())
  expect({ fangrir.hidden, fangrir.powers, options() }, { false, 1, { "wolf-3", "skip" } })
end)

test("Ancient Bond answers an attack with no target", function()
  local fangrir, helga = begin()
  clear_the_map()
  learn(helga, "Ancient Bond")
  hide(fangrir, "east")
  grant(fangrir, attack())
  expect({ asked(), offered "play-track" }, { helga, true })
end)
