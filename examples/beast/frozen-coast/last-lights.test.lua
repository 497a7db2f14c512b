local parts = require "parts"

test("a beacon that the Beast claims turns to ice", function()
  local hrimla = start { "Hrimla", "Tove", "Helga" }
  put(hrimla, 18)
  take_turn(hrimla, "pass")
  expect(habitats_of(place(18)), { "ice" })
end)

test("a beacon that a hunter claims stays as it is", function()
  local _, tove = start { "Hrimla", "Tove", "Helga" }
  put(tove, 18)
  take_turn(tove, "pass")
  expect(habitats_of(place(18)), { "forest" })
end)

test("the Beast wins with a third beacon, which a skua can claim", function()
  local hrimla = start { "Hrimla", "Tove", "Helga" }
  put(hrimla, 1)
  take_turn(hrimla, "pass")
  put(hrimla, 5)
  take_turn(hrimla, "pass")
  expect(winners(), nil)

  grant(piece_on(21, parts.skua), move(1), "north")
  expect(winners(), { "beast" })
end)

test("Sledge Run crosses 3 locations of ice", function()
  local _, tove = start { "Hrimla", "Tove", "Helga" }
  put(tove, 18)
  plays(tove, "Sledge Run", "east", "east", "east")
  expect(tove.at, place(21))
end)
