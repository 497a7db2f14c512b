testing "beast/12"

---The first team is Fangrir, Helga and Krim, and holds the East. Bolgin, Assar and Grimgeir hold the West.
local function begin(settings)
  local all = {}
  for _, it in ipairs { start { "Fangrir", "Bolgin", "Assar", "Grimgeir", "Helga", "Krim", options = settings } } do
    all[it.name] = it
  end
  return all.Fangrir, all.Bolgin, all.Helga, all.Assar, all.Krim, all.Grimgeir
end

local EAST, WEST = { "beast1", "hunter3", "hunter4" }, { "hunter1", "hunter2", "beast2" }

local function trails_on(where) return #pieces_on(where, trail) end

local function offers(name)
  for _, id in ipairs(options()) do
    if id:find(name, 1, true) then return true end
  end
  return false
end

test("the first team picks its half, and then the teams choose by turns, the second team first", function()
  new_game()
  play_until "Round"
  expect({ seat_asked(), #options() }, { "beast1", 2 })
  choose "west"
  local seats = {}
  for nth, name in ipairs { "bolgin", "fangrir", "assar", "helga", "iona", "krim" } do
    seats[nth] = seat_asked()
    choose(name)
  end
  expect(seats, { "beast2", "beast1", "hunter1", "hunter3", "hunter2", "hunter4" })
  expect(game.order, { "Fangrir", "Assar", "Iona", "Bolgin", "Helga", "Krim" })

  expect({ asked(), offered "at-64", offered "at-34", offered "at-2" }, { "Fangrir", true, false, false })
  choose(64)
  expect({ pieces_on(64), is(place(64), settlement), is(place(64), forest) }, { { "noble" }, true, false })
  expect(piece_on(64, noble).team, "first")

  choose("stay", "stay", "stay", "stay")
  expect(
    { asked(), #options(), offered "at-1", offered "at-48", offered "at-71", offered "at-75" },
    { "Assar", 4, true, true, true, true }
  )
  choose(1, 1)
  expect(
    { asked(), #options(), offered "at-57", offered "at-64", offered "at-81", offered "at-84" },
    { "Helga", 4, true, true, true, true }
  )
end)

test("each Beast starts with 2 grudges and each hunter with 1, and each team has 4 settlers", function()
  local fangrir, bolgin, helga, assar = begin()
  expect({ fangrir.grudges, bolgin.grudges, helga.grudges, assar.grudges }, { 2, 2, 1, 1 })
  expect({ #friend:keep(settler:all(), fangrir), #friend:keep(settler:all(), bolgin) }, { 4, 4 })
end)

test("the Beasts take turns to go first, each followed by the opposing hunters", function()
  begin()
  game.round = 0
  local one, other = { "Fangrir", "Assar", "Grimgeir" }, { "Bolgin", "Helga", "Krim" }
  for _, order in ipairs { one, other, one } do
    run_step "Dawn"
    decline_the_rest()
    expect({ game.order[1], game.order[2], game.order[3] }, order)
  end
end)

test("hunters draft 3 cards among themselves, and Beasts 2 cards and 2 talents", function()
  local fangrir, bolgin, helga, assar, krim, grimgeir = begin()
  run_step "Deal"
  expect({ #cards_in "beast1's pack", #cards_in "hunter1's pack", #cards_in "unused action cards" }, { 4, 3, 0 })
  local packs = {}
  for _, name in ipairs { "beast1", "beast2", "hunter2", "hunter4" } do
    packs[name] = cards_in(name .. "'s pack")
  end
  run_step "Pass the packs"
  expect({ cards_in "beast2's pack", cards_in "beast1's pack" }, { packs.beast1, packs.beast2 })
  expect({ cards_in "hunter3's pack", cards_in "hunter1's pack" }, { packs.hunter2, packs.hunter4 })
  decline_the_rest()
  for _, it in ipairs { helga, assar, krim, grimgeir } do
    expect({ #hand_of(it, action_card), #hand_of(it, talent_card) }, { 3, 0 })
  end
  local drafted = either(action_card, talent_card)
  expect({ #hand_of(fangrir, drafted), #hand_of(bolgin, drafted) }, { 4, 4 })
  expect(#hand_of(fangrir, talent_card) + #hand_of(bolgin, talent_card), 4)
end)

test("a face-up item or talent is replaced as soon as it is taken", function()
  local fangrir, _, helga = begin()
  grant(fangrir, talents(2))
  choose(options()[1])
  expect(#cards_in "talent market", 3)
  choose "draw"
  grant(helga, items(1))
  choose(options()[1])
  expect(#cards_in "item market", 3)
end)

test("a Beast attacks opposing summons and the revealed opposing Beast, besides its usual targets", function()
  local fangrir, bolgin, helga, assar = begin()
  put(helga, 87)
  put(assar, 87)
  spawn(polyp, 87, bolgin)
  spawn(wolf, 87, fangrir)
  put(piece_on(1, farmer), 87)
  put(piece_on(57, noble), 87)
  grant(fangrir, attack())
  expect({ #options(), offers "bolgin", offers "polyp", offers "assar", offers "noble" }, { 7, true, true, true, true })
  expect({ offers "wolf", offers "helga", offers "farmer" }, { true, true, true })
  choose(bolgin)
  expect(bolgin.wounds, 1)
  hide(bolgin, "stay")
  grant(fangrir, attack())
  expect({ #options(), offers "bolgin" }, { 6, false })
end)

test("a hunter attacks any summon, and the opposing Beast, hunters and settlers, and nothing else", function()
  local fangrir, bolgin, helga, assar, krim = begin()
  for _, it in ipairs { helga, assar, krim, piece_on(1, farmer), piece_on(57, noble) } do
    put(it, 87)
  end
  spawn(polyp, 87, bolgin)
  spawn(wolf, 87, fangrir)
  spawn(sheep, 87)
  grant(helga, attack())
  expect({ #options(), offers "bolgin", offers "polyp", offers "assar", offers "noble" }, { 5, true, true, true, true })
  expect(offers "wolf", true)
end)

test("with the option `truce`, nobody attacks their own team, or is kept from standing still by it", function()
  local fangrir = begin { truce = "on" }
  local ally = settler:that("is hers", function(it) return it.team == fangrir.team end):all()[1]
  put(ally, 87)
  put(rival:all(fangrir)[1], 88)
  grant(fangrir, { attack(), move(1) })
  expect({ ally.wounds, offered "stay" }, { 0, true })
end)

test("only the opposing team's pieces uncover a Beast's trails", function()
  for _, own in ipairs { true, false } do
    for _, kind in ipairs { "hunter", "settler", "summon", "Beast" } do
      local fangrir, bolgin, helga, assar = begin()
      if kind == "hunter" then put(own and helga or assar, 88) end
      if kind == "settler" then put(piece_on(own and 1 or 84, farmer), 88) end
      if kind == "summon" then spawn(own and wolf or polyp, 88, own and fangrir or bolgin) end
      if kind == "Beast" and not own then put(bolgin, 88) end
      grant(fangrir, move(2), "east", "east")
      expect({ kind, trails_on(88) }, { kind, own and 0 or 1 })
    end
  end
end)

test("a hidden Beast uncovers no trail until it is revealed", function()
  local fangrir, bolgin = begin()
  hide(bolgin, "east")
  grant(fangrir, move(2), "east", "east")
  expect(trails_on(88), 0)
  grant(bolgin, reveal())
  expect(trails_on(88), 1)
end)

test("a summon on a watchtower uncovers the trails nearby, as a hunter would", function()
  local fangrir, bolgin = begin()
  spawn(watchtower, 69)
  spawn(polyp, 69, bolgin)
  grant(fangrir, move(1), "east")
  expect(trails_on(88), 1)
end)

test("any hunter bars No Movement", function()
  local fangrir, bolgin, helga = begin()
  put(helga, 87)
  grant(fangrir, move(1))
  expect(offered "stay", false)
  choose "east"
  grant(bolgin, move(1))
  expect(offered "stay", false)
end)

test("a team sees its own Beast's hidden location, and the other team does not", function()
  local fangrir, _, helga, assar = begin()
  grant(fangrir, move(1), "east")
  local function look() return fangrir.at end
  expect({ seen_by(helga, look), seen_by(assar, look) }, { 88, 87 })
end)

test("a dead hunter returns only in their own half", function()
  local _, bolgin, helga = begin()
  slay(bolgin, helga)
  run_step "Healing"
  expect(
    { #options(), offered "at-1", offered "at-48", offered "at-71", offered "at-75" },
    { 4, true, true, true, true }
  )
end)

test("with no settlement left in their half, a hunter returns to where one was printed", function()
  local _, bolgin, helga = begin()
  for _, town in ipairs { 1, 48, 71, 75 } do
    grant(bolgin, transform(town))
  end
  slay(bolgin, helga)
  run_step "Healing"
  expect({ #options(), offered "at-1", offered "at-84" }, { 4, true, false })
end)

test("Animate copies an action card that stays in hand, and shows it", function()
  local fangrir, _, helga, assar = begin()
  put(helga, 1)
  deal(helga, "Haste")
  plays(helga, "Animate", "haste", "east", "east")
  expect({ helga.at, has_card(helga, "Haste"), was_told(assar, "Helga shows Haste") }, { 40, true, true })
  deal(fangrir, "Unearth")
  plays(fangrir, "Animate", "skip", "unearth", "draw")
  expect({ fangrir.powers, has_card(fangrir, "Unearth") }, { 1, true })
end)

test("Tormenting Visions copies an action card for a wound", function()
  local _, _, helga = begin()
  put(helga, 1)
  learn(helga, "Tormenting Visions")
  deal(helga, "Haste")
  run_step "After the draft"
  choose("yes", "haste", "east", "east")
  expect({ helga.at, helga.wounds, hand_of(helga, action_card) }, { 40, 1, { "Haste" } })
end)

test("a hunter's cards and upgrades help only their own team", function()
  local _, _, helga, assar, krim, grimgeir = begin()
  for _, it in ipairs { helga, assar, krim } do
    put(it, 1)
  end
  plays(helga, "Bolster", "draw", "draw")
  expect({ helga.grudges, krim.grudges, assar.grudges }, { 2, 2, 1 })
  learn(grimgeir, "Refuge")
  spawn(watchtower, 1)
  helga.wounds, assar.wounds = 1, 1
  take_turn(helga, "pass")
  take_turn(assar, "pass")
  expect({ helga.wounds, assar.wounds }, { 1, 0 })
end)

test("a Beast's Dash counts only opposing hunters", function()
  local fangrir, _, helga, assar, krim, grimgeir = begin()
  for _, it in ipairs { helga, assar, krim } do
    put(it, 1)
  end
  put(grimgeir, 57)
  put(fangrir, 3)
  plays(fangrir, "Dash", "yes", "east", "east")
  expect({ fangrir.at, #options() }, { 5, 0 })
end)

test("a team wins when the opposing Beast dies", function()
  local fangrir, bolgin, helga, assar = begin()
  wound(helga, bolgin, 4)
  expect(winners(), nil)
  wound(fangrir, bolgin, 1)
  expect(winners(), EAST)
  fangrir, _, _, assar = begin()
  slay(assar, fangrir)
  expect(winners(), WEST)
end)

test("a team wins when 3 opposing settlers are dead, wherever they died", function()
  local fangrir, bolgin, helga = begin()
  slay(bolgin, piece_on(1, farmer))
  slay(bolgin, piece_on(75, farmer))
  slay(fangrir, piece_on(84, farmer))
  slay(helga, piece_on(81, farmer))
  expect(winners(), nil)
  put(piece_on(57, noble), 1)
  slay(helga, piece_on(1, noble))
  expect(winners(), EAST)
end)

test("night 1 rewards a Beast for 2 sheep or a boar, and hunters for a wound by their team", function()
  local fangrir, bolgin, helga, assar, krim = begin()
  slay(fangrir, piece_on(2, sheep))
  slay(bolgin, piece_on(5, sheep))
  night(1)
  expect({ #options(), fangrir.powers, bolgin.powers, helga.grudges }, { 0, 0, 0, 1 })
  slay(fangrir, piece_on(9, sheep))
  wound(fangrir, bolgin, 1)
  night(1, 88)
  expect({ asked(), #pieces_on(88, wolf) }, { "Helga", 1 })
  decline_the_rest()
  expect({ fangrir.powers, bolgin.powers, helga.grudges, krim.grudges, assar.grudges }, { 1, 0, 2, 2, 1 })
  slay(bolgin, piece_on(10, boar))
  night(1)
  decline_the_rest()
  expect(bolgin.powers, 1)
end)

test("night 2 rewards a Beast for 2 wounds, and hunters for an opposing settler", function()
  local fangrir, bolgin, helga, assar, krim = begin()
  wound(helga, bolgin, 1)
  night(2)
  expect({ #options(), fangrir.grudges, helga.grudges }, { 0, 2, 1 })
  wound(helga, bolgin, 1)
  slay(krim, piece_on(84, farmer))
  night(2, 88)
  expect({ #options(), offers "farmer" }, { 3, true })
  choose(piece_on(1, farmer))
  expect({ #options(), #pieces_on(1, noble), #pieces_on(88, wolf) }, { 0, 1, 1 })
  expect({ fangrir.grudges, bolgin.grudges, helga.grudges, krim.grudges, assar.grudges }, { 5, 2, 3, 3, 1 })
end)

test("night 3 rewards a Beast for 2 opposing settlers, and hunters for 3 wounds", function()
  local fangrir, bolgin, helga, assar, krim = begin()
  wound(helga, bolgin, 2)
  slay(krim, piece_on(84, farmer))
  night(3)
  expect(#options(), 0)
  wound(helga, bolgin, 1)
  slay(krim, piece_on(81, farmer))
  night(3, 88, "draw", "draw", "soothsayer", "scavenger")
  expect({ #hand_of(fangrir, talent_card), helga.upgrades, krim.upgrades }, { 2, { "Soothsayer" }, { "Scavenger" } })
  expect({ #options(), #assar.upgrades, helga.grudges }, { 0, 0, 1 })
end)

test("the last night adds the health of the settlers killed to the opposing Beast's wounds", function()
  -- The East has a noble and a wound, 4. The West has a farmer, 2, and 1 to 3 wounds.
  for dealt_by_west, expected in ipairs { EAST, {}, WEST } do
    local fangrir, bolgin, helga, assar = begin()
    slay(helga, piece_on(57, noble))
    wound(helga, bolgin, 1)
    slay(bolgin, piece_on(1, farmer))
    wound(assar, fangrir, dealt_by_west)
    night(4)
    expect(winners(), expected)
  end
end)

test("the score counts each settler that the team has killed, even one of its own", function()
  local fangrir = begin()
  slay(fangrir, settler:that("is hers", function(it) return it.team == fangrir.team end):all()[1])
  night(4)
  expect(winners(), EAST)
end)
