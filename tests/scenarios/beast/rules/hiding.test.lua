testing "beast/1"

local function begin() return start { "Fangrir", "Helga", "Assar" } end

test("hunters see the last known location and the number of cards, and never the path", function()
  local fangrir, helga = begin()
  plays(fangrir, "Disperse", "east", "north")
  expect(seen_by(helga, function() return fangrir.at end), 14)
  expect(seen_by(fangrir, function() return fangrir.at end), 37)
  expect({ was_told(helga, "lays 2 movement cards"), was_told(helga, "37") }, { true, false })
end)

test("No Movement hides, leaves no trail, and is barred beside a hunter or settler but not an animal", function()
  local fangrir, helga = begin()
  put(fangrir, 2)
  plays(fangrir, "Lurk", "stay")
  plays(helga, "Track", "east", "skip")
  expect({ fangrir.hidden, pieces_on(2, trail) }, { true, {} })
  plays(fangrir, "Lurk")
  expect(offered "stay", false)
  choose "north"
  put(fangrir, 35)
  plays(fangrir, "Lurk")
  expect(offered "stay", false)
end)

test("a location entered twice gets two trails, and only once", function()
  local fangrir, helga, assar = begin()
  hide(fangrir, "north", "north", "east", "west")
  plays(helga, "Track", "south", "skip")
  plays(assar, "Track", "south", "skip")
  expect({ #pieces_on(29, trail), fangrir.hidden }, { 2, true })
end)

test("a trail on a watched location appears only after the whole move", function()
  local fangrir = begin()
  put(fangrir, 29)
  plays(fangrir, "Disperse", "north")
  expect(pieces_on(1, trail), {})
  choose "east"
  expect(#pieces_on(1, trail), 1)
end)

test("a manned watchtower uncovers the trails nearby, and one with only a settler does not", function()
  local fangrir, helga = begin()
  spawn(watchtower, 35)
  hide(fangrir, "east", "east", "north", "east")
  grant(fangrir, move(1), "east")
  expect(#trail:all(), 0)
  grant(helga, jump_to(35))
  expect({ #pieces_on(11, trail), #trail:all() }, { 1, 1 })
end)

test("with all 6 watchtowers out, one is moved", function()
  local _, helga = begin()
  for where = 3, 8 do
    spawn(watchtower, where)
  end
  plays(helga, "Outpost", "yes", "watchtower-5")
  expect({ #watchtower:all(), pieces_on(5, watchtower), #pieces_on(1, watchtower) }, { 6, {}, 1 })
end)

test("an attack reveals, clears the trails, and needs no target", function()
  local fangrir, helga = begin()
  put(helga, 38)
  plays(fangrir, "Disperse", "north", "south")
  plays(fangrir, "Rage", "yes")
  expect(
    { fangrir.hidden, fangrir.last_seen, trail:all(), was_told(helga, "north and south") },
    { false, 14, {}, true }
  )
end)

test("summoning and transforming do not reveal", function()
  local fangrir = begin()
  hide(fangrir, "east")
  grant(fangrir, { summon(1), transform(your_location) }, 13)
  expect(fangrir.hidden, true)
end)

test("a summon is placed within 2 steps, on the Beast's habitat", function()
  local fangrir = begin()
  put(fangrir, 7)
  grant(fangrir, summon(1))
  expect(options(), { "at-8", "at-9" })
end)

test("activating lets each summon move, attack or use its own action", function()
  local fangrir = begin()
  local one, other = spawn(wolf, 3, fangrir), spawn(wolf, 9, fangrir)
  grant(fangrir, summon(1), "activate", one, "move", "east", "attack")
  expect({ one.at, pieces_on(9) }, { 4, { other } })
end)

test("a trap springs only on a reveal in its zone and habitat, and the Beast sees only the zone", function()
  local fangrir, helga = begin()
  put(fangrir, 13)
  plays(helga, "Fire Trap", "vildmark", "forest")
  expect(
    { was_told(fangrir, "trap in Vildmark"), was_told(fangrir, "Fire"), was_told(fangrir, "forest") },
    { true, false, false }
  )
  for _, exits in ipairs { { "east" }, { "west", "west", "west", "north" } } do
    hide(fangrir, table.unpack(exits))
    grant(fangrir, reveal())
  end
  expect({ fangrir.at, fangrir.wounds }, { 39, 0 })
  hide(fangrir, "east", "south")
  grant(fangrir, reveal())
  expect(fangrir.wounds, 1)
end)

test("all matching traps spring, in the hunters' order", function()
  local fangrir, helga, assar = begin()
  plays(helga, "Fire Trap", "vildmark", "forest")
  plays(assar, "Hexing Trap", "barum", "caves")
  hide(fangrir, "stay")
  grant(fangrir, reveal())
  expect({ seat_asked(), options() }, { "hunter1", { "trap-1", "trap-2" } })
  choose "trap-2"
  expect(fangrir.wounds, 0)
  choose(1, 1)
  expect(fangrir.wounds, 1)
end)

test("a trap that kills the Beast ends the game before its blow lands", function()
  local fangrir, helga = begin()
  fangrir.wounds = 3
  plays(helga, "Fire Trap", "vildmark", "caves")
  hide(fangrir, "east", "east")
  plays(fangrir, "Rage", "yes")
  expect({ winners(), #pieces_on(12, sheep) }, { { "hunter1", "hunter2" }, 1 })
end)
