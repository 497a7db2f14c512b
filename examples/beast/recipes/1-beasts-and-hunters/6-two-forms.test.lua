testing "beast/1"
with "6-two-forms.lua"

local function begin() return start { "Vespa", "Helga", "Assar" } end

test("Moult swaps itself for Soar for good, and traps then stay set", function()
  local vespa, helga = begin()
  plays(helga, "Fire Trap", "vildmark", "forest")
  plays(vespa, "Moult")
  run_step "Reset the hands"
  expect(hand_of(vespa), { "Lay", "Soar", "Swarm" })
  hide(vespa, "east")
  grant(vespa, reveal())
  expect({ vespa.wounds, #game.traps }, { 0, 1 })
end)

test("each kind has its own count", function()
  local vespa = begin()
  grant(vespa, place_summons(1, 3), "drone")
  grant(vespa, place_summons(1, 4), "drone")
  plays(vespa, "Lay", 14)
  expect({ #pieces_on(3, summons), piece_on(4, summons).name, piece_on(14, summons).name }, { 0, "drone", "egg" })
  expect(value_of(summons_left, vespa), 1)
end)
