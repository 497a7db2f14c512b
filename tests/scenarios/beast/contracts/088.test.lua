testing "beast/88"

local discarding = require "discarding"

---Fangrir on 39, Bolgin and Mara far off in Vildmark, and Helga on 16 in Barum, on an empty map.
local function begin()
  local fangrir, bolgin, mara, helga = start { "Fangrir", "Bolgin", "Mara", "Helga" }
  clear_the_map()
  put(fangrir, 39)
  put(bolgin, 7)
  put(mara, 9)
  put(helga, 16)
  return fangrir, helga, bolgin, mara
end

---Leaves one card in a Beast's deck.
local function rig(who, name)
  local core = require "stdlib.core"
  for _, it in ipairs(core.cards(who.hand)) do
    if it.name ~= name then core.move_card(it, who.spent) end
  end
end

test("a Beast starts in each settlement, and dawn brings all summons and 6 action cards", function()
  local fangrir, _, _, helga = start { "Fangrir", "Bolgin", "Mara", "Helga" }
  run_step "Dawn"
  expect({ #pieces_on(1, beast), #pieces_on(17, beast), #pieces_on(35, beast) }, { 1, 1, 1 })
  expect({ helga.at, helga.grudges, #hand_of(helga, action_card), #summons:all() }, { place(14), 1, 6, 8 })
  for _, it in ipairs(wolf:all()) do
    expect({ steps_between(fangrir.at, it.at), #pieces_on(it.at, wolf) }, { 1, 1 })
  end
end)

test("dawn restores summons, unless their Beast or all of them died", function()
  local fangrir, helga, bolgin, mara = begin()
  spawn(wolf, 20, fangrir)
  slay(helga, spawn(wolf, 21, fangrir))
  slay(helga, spawn(polyp, 21, bolgin))
  local orphan = spawn(banshee, 22, mara)
  slay(helga, mara)
  run_step "Dawn"
  expect({ #wolf:all(), #polyp:all(), #banshee:all(), orphan.at }, { 3, 0, 1, place(22) })
end)

test("a Beast in the hunter's zone closes in and attacks, and earns a talent", function()
  local fangrir, helga = begin()
  rig(fangrir, "Prey Upon")
  run_step("Turn", fangrir)
  expect({ fangrir.at, helga.wounds, #hand_of(fangrir, talent_card) }, { place(16), 1, 1 })
end)

test("a Beast in the other zone does nothing", function()
  local _, _, bolgin = begin()
  run_step("Turn", bolgin)
  expect({ bolgin.at, #hand_of(bolgin) }, { place(7), 4 })
end)

test("the second action activates the summons, and places none", function()
  local fangrir, helga = begin()
  put(fangrir, 22)
  rig(fangrir, "Lurk")
  local far = spawn(wolf, 19, fangrir)
  spawn(wolf, 16, fangrir)
  run_step("Turn", fangrir)
  expect({ far.at, helga.wounds, #wolf:all() }, { place(18), 1, 2 })
end)

test("an empty deck is reshuffled", function()
  local fangrir = begin()
  rig(fangrir, "none")
  run_step("Turn", fangrir)
  expect(was_told(fangrir, "Fangrir plays"), true)
end)

test("with no hunter in reach a Beast kills animals, and the second brings a summon", function()
  local fangrir = begin()
  for count = 0, 1 do
    spawn(sheep, 39)
    grant(fangrir, attack())
    expect({ #sheep:all(), #wolf:all() }, { 0, count })
  end
end)

test("a Beast's death gives the others their damage upgrade", function()
  local fangrir, helga, bolgin, mara = begin()
  slay(helga, mara)
  expect({ fangrir.upgrades[1], bolgin.upgrades[1], winners() }, { "Enraged", "Withering Maw" })
end)

test("a summon with its Beast cannot be attacked", function()
  local fangrir, helga = begin()
  put(fangrir, 16)
  local guarded = spawn(wolf, 16, fangrir)
  grant(helga, attack())
  expect({ guarded.dead, fangrir.wounds }, { false, 1 })
end)

test("Track goes on from a summon", function()
  local fangrir, helga = begin()
  spawn(wolf, 17, fangrir)
  plays(helga, "Track", "west", "west")
  expect(helga.at, place(18))
end)

test("a killed animal gives its health in grudges or healing", function()
  local _, helga = begin()
  slay(helga, spawn(bear, 16), "gain")
  helga.wounds = 2
  spawn(sheep, 16)
  grant(helga, attack(), "heal")
  expect({ helga.grudges, helga.wounds }, { 4, 1 })
end)

test("a watchtower drives enemies off its location", function()
  local fangrir, helga = begin()
  put(fangrir, 16)
  grant(helga, build_watchtower, place(40))
  expect(fangrir.at, place(40))
end)

test("a trap lies face up, and springs when a Beast walks onto it", function()
  local fangrir, helga = begin()
  plays(helga, "Fire Trap", "barum", "swamp")
  expect(game.traps[1].face_up, true)
  grant(fangrir, move(1))
  expect({ fangrir.wounds, #game.traps }, { 1, 0 })
end)

test("Seer turns up the card that a Beast plays next", function()
  local fangrir, helga = begin()
  plays(helga, "Seer", "yes", fangrir)
  local shown = cards_in("Fangrir's next cards")[1]
  run_step("Turn", fangrir)
  expect(was_told(helga, "Fangrir plays " .. shown), true)
end)

test("the hunter cannot pass with a card to play, and a pass ends the day", function()
  local fangrir, helga = begin()
  put(fangrir, 8)
  run_step "Day"
  for _ = 1, 3 do
    expect(offered "pass", false)
    choose "flee"
    if not offered "west" then choose(1) end
    choose "west"
  end
  expect({ asked(), was_told(helga, "The day is over") }, { nil, true })
end)

test("the hunter wins with the last summon", function()
  local fangrir, helga = begin()
  local first, last = spawn(wolf, 20, fangrir), spawn(wolf, 21, fangrir)
  slay(helga, first)
  expect(winners(), nil)
  slay(helga, last)
  expect(winners(), { "hunter" })
end)

test("the Beasts win when the hunter dies", function()
  local fangrir, helga = begin()
  slay(fangrir, helga)
  expect(winners(), { "beasts" })
end)

test("the Beasts win on the third night", function()
  begin()
  night(3)
  expect(winners(), { "beasts" })
end)

test("the nights reward a wound, and each summon killed", function()
  local fangrir, helga, bolgin = begin()
  night(1)
  expect({ #fangrir.upgrades, helga.grudges }, { 0, 1 })
  spawn(wolf, 20, fangrir)
  slay(helga, spawn(wolf, 21, fangrir))
  slay(helga, spawn(wolf, 21, fangrir))
  wound(fangrir, helga, 1)
  night(1)
  expect({ #fangrir.upgrades, #bolgin.upgrades, helga.grudges }, { 1, 1, 3 })
  night(2)
  expect({ fangrir.powers, bolgin.powers }, { 1, 1 })
end)

test("a turn lost to Petrify does not end the day", function()
  local raaga, bolgin, mara, helga = start { "Raaga", "Bolgin", "Mara", "Helga" }
  clear_the_map()
  for _, it in ipairs { raaga, bolgin, mara } do
    put(it, 7)
  end
  put(helga, 16)
  grant(spawn(basilisk, 17, raaga), activate)
  run_step "Day"
  expect({ was_told(helga, "Helga loses this turn"), asked() }, { true, helga })
end)

test("an action card that cannot be played does not keep the day going", function()
  local _, helga = begin()
  grant(helga, discarding.every(ability_card))
  deal(helga, "Dark Dealings", "Smokebomb")
  take_turn(helga)
  expect(was_told(helga, "Helga passes"), true)
end)

test("an item keeps the day going, if it can be paid for", function()
  for held, must_pass in pairs { [0] = true, [1] = false } do
    local _, helga = begin()
    grant(helga, discarding.every(ability_card))
    helga.grudges = held
    deal(helga, "Wolfsbane")
    take_turn(helga)
    expect({ was_told(helga, "Helga passes"), offered "pass" }, { must_pass, false })
  end
end)

test("a bereft Beast has its summons again at the dawn after", function()
  local fangrir, helga, bolgin = begin()
  spawn(wolf, 20, fangrir)
  slay(helga, spawn(polyp, 21, bolgin))
  run_step "Dawn"
  expect(#polyp:all(), 0)
  run_step "Dawn"
  expect(#polyp:all(), 3)
end)

test("a summon's damage earns its Beast a talent, and another Beast does not guard it", function()
  local fangrir, helga, bolgin = begin()
  spawn(wolf, 20, fangrir)
  local pest = spawn(polyp, 16, bolgin)
  put(fangrir, 16)
  grant(pest, activate)
  grant(helga, attack(), pest)
  expect({ #hand_of(bolgin, talent_card), #hand_of(fangrir, talent_card), pest.dead }, { 1, 0, true })
end)

test("a Beast spares settlers", function()
  local fangrir = begin()
  local bystander = spawn(farmer, 39)
  grant(fangrir, attack())
  expect(bystander.wounds, 0)
end)

test("a night pays only for that day's summons", function()
  local fangrir, helga = begin()
  spawn(wolf, 20, fangrir)
  slay(helga, spawn(wolf, 21, fangrir))
  game.round = 2
  slay(helga, spawn(wolf, 21, fangrir))
  night(2)
  expect({ helga.grudges, fangrir.powers }, { 2, 0 })
end)

test("a Beast spares summons", function()
  local fangrir, _, bolgin = begin()
  local own, allied = spawn(wolf, 39, fangrir), spawn(polyp, 39, bolgin)
  grant(fangrir, attack())
  expect({ own.dead, allied.dead }, { false, false })
end)
