testing "beast/2"

local function begin() return start { "Bolgin", "Helga", "Assar" } end

local base = from_contract "base"
local HUNTERS = { "hunter1", "hunter2" }

test("the hunters win with the Beast's last wound", function()
  local quarry, helga = begin()
  wound(helga, quarry, 4)
  expect(winners(), nil)
  wound(helga, quarry, 1)
  expect(winners(), HUNTERS)
end)

test("night 3 is the last", function()
  begin()
  night(2)
  decline_the_rest()
  expect(winners(), nil)
  night(3)
  expect(winners(), HUNTERS)
end)

test("Bolgin may transform after each opening step", function()
  new_game { options = { beast = "Bolgin", hunter1 = "Helga", hunter2 = "Assar" } }
  play_until "Round"
  choose("skip", "east", "yes", "east", "yes")
  expect({ place(14).token, place(36).token }, { "swamp", "swamp" })
end)

test("the Beast wins with both nobles, once their watchtowers are down", function()
  local bolgin = begin()
  for _, town in ipairs { 17, 35 } do
    expect(winners(), nil)
    slay(bolgin, piece_on(town, watchtower))
    slay(bolgin, piece_on(town, noble))
  end
  expect(winners(), { "beast" })
end)

test("nobles cannot be moved", function()
  local bolgin, helga = begin()
  put(bolgin, 33)
  grant(helga, lead_every(noble, 1))
  decline_the_rest()
  grant(piece_on(35, noble), jump_to(33))
  expect({ pieces_on(17, noble), pieces_on(35, noble) }, { { "noble" }, { "noble" } })
end)

test("a watchtower loses a grudge for good, still shelters, and is fortified to 3 but not 4", function()
  local bolgin, helga = begin()
  local tower = piece_on(35, watchtower)
  expect(base:value(tower), 1)
  base:set(3, tower)
  helga.grudges = 2
  put(helga, 35)
  wound(bolgin, tower, 1)
  wound(bolgin, piece_on(35, noble), 1)
  wound(bolgin, helga, 1)
  run_step "Healing"
  expect({ base:value(tower), piece_on(35, noble).wounds, helga.wounds }, { 2, 0, 0 })
  take_turn(helga, "yes", "hunt", "pass")
  expect({ base:value(tower), helga.grudges, has_card(helga, "Hunt") }, { 3, 1, false })
  take_turn(helga)
  expect(offered "yes", false)
end)

test("a watchtower in the wild shelters nobody", function()
  local bolgin, helga = begin()
  put(helga, 3)
  grant(helga, build_watchtower)
  wound(bolgin, helga, 1)
  expect({ helga.wounds, base:value(piece_on(3, watchtower)) }, { 1, 1 })
end)

test("a polyp pays its killer a grudge", function()
  local bolgin, helga = begin()
  slay(helga, spawn(polyp, 3, bolgin))
  expect(helga.grudges, 2)
end)

test("Rampant Growth summons twice for two cards and the turn", function()
  local bolgin = begin()
  take_turn(bolgin, "rampant-growth", "leap", "engorge", 37, 37)
  expect({ #polyp:all(), has_card(bolgin, "Leap"), has_card(bolgin, "Engorge"), options() }, { 2, false, false, {} })
end)

test("a fused polyp has 2 health, and its Burst kills a boar for Bolgin's purse", function()
  local bolgin, helga = begin()
  local big, small = spawn(polyp, 11, bolgin), spawn(polyp, 10, bolgin)
  grant(big, activate, "fusion")
  wound(helga, big, 1)
  expect({ base:value(big), big.dead, small.dead }, { 2, false, true })
  grant(big, activate, "burst", "skip")
  expect({ pieces_on(11, boar), bolgin.grudges }, { {}, 4 })
end)

test("a polyp's plain attack pays nothing", function()
  local bolgin = begin()
  slay(spawn(polyp, 2, bolgin), piece_on(2, sheep))
  expect(bolgin.grudges, 2)
end)

test("a Burst that fells the watchtower hurts nobody behind it", function()
  local bolgin, helga = begin()
  put(helga, 35)
  grant(spawn(polyp, 35, bolgin), activate, "burst", "skip")
  expect({ pieces_on(35, watchtower), helga.wounds, piece_on(35, noble).wounds }, { {}, 0, 0 })
end)

test("night 1 needs both watchtowers, and night 2 one on 3 grudges", function()
  local bolgin, helga = begin()
  night(1)
  decline_the_rest()
  slay(bolgin, piece_on(17, watchtower))
  night(1)
  expect({ helga.grudges, options() }, { 3, {} })
  base:set(2, piece_on(35, watchtower))
  night(2)
  expect(options(), {})
  base:set(3, piece_on(35, watchtower))
  night(2)
  expect(asked(), helga)
end)

test("the starting goods", function()
  local bolgin, helga = begin()
  expect({ bolgin.grudges, #hand_of(bolgin, talent_card), helga.grudges, #hand_of(helga, item_card) }, { 2, 2, 1, 1 })
end)

test("Rampant Growth needs two cards", function()
  for held, is_open in pairs { false, true } do
    local bolgin = begin()
    grant(bolgin, discard(#hand_of(bolgin) - held))
    decline_the_rest()
    take_turn(bolgin)
    expect(offered "rampant-growth", is_open)
  end
end)

test("Fortify needs a grudge", function()
  local _, helga = begin()
  put(helga, 35)
  helga.grudges = 0
  take_turn(helga)
  expect({ offered "yes", offered "pass" }, { false, true })
end)

test("Fusion reaches only a nearby polyp, and adds one grudge even from a taller one", function()
  local bolgin = begin()
  local small, big = spawn(polyp, 3, bolgin), spawn(polyp, 5, bolgin)
  base:set(3, big)
  grant(small, activate)
  expect(offered "fusion", false)
  decline_the_rest()
  put(big, 4)
  grant(small, activate, "fusion")
  expect({ base:value(small), big.dead }, { 2, true })
end)

test("a farmer earns Bolgin night 1, and only a noble night 2", function()
  local bolgin = begin()
  slay(bolgin, piece_on(17, watchtower))
  slay(bolgin, piece_on(1, farmer))
  night(1, 37, 37, 37, "draw", "draw")
  expect({ #polyp:all(), #hand_of(bolgin, talent_card) }, { 3, 4 })
  night(2)
  expect({ bolgin.grudges, options() }, { 3, {} })
  slay(bolgin, piece_on(17, noble))
  night(2, "draw")
  expect({ bolgin.grudges, #hand_of(bolgin, talent_card), offered "activate" }, { 6, 5, true })
end)

test("Rampant Growth is no pass", function()
  local bolgin = begin()
  game.passes = 3
  take_turn(bolgin, "rampant-growth")
  decline_the_rest()
  expect(game.passes, 0)
end)

test("night 1 asks for the starting watchtowers, whatever becomes of a second one in the town", function()
  for _, loses_first in ipairs { false, true } do
    local bolgin, helga = begin()
    local first = piece_on(35, watchtower)
    put(helga, 35)
    grant(helga, build_watchtower)
    slay(bolgin, loses_first and first or piece_on(35, watchtower:except(first)))
    night(1)
    decline_the_rest()
    expect(helga.grudges, loses_first and 1 or 3)
  end
end)

test("night 2 pays for a watchtower that stood on 3 grudges and has lost them since", function()
  for damage_dealt = 1, 3, 2 do
    local bolgin, helga = begin()
    put(helga, 35)
    grant(helga, grudges(1))
    take_turn(helga, "yes", "hunt", "pass")
    take_turn(helga, "yes", "track", "pass")
    wound(bolgin, piece_on(35, watchtower), damage_dealt)
    night(2)
    decline_the_rest()
    expect(helga.powers, 1)
  end
end)
