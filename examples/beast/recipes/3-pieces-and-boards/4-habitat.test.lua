testing "beast/1"
with "4-habitat.lua"

test("a hunter slides once", function()
  local _, helga = start { "Fangrir", "Helga", "Assar" }
  put(helga, 2)
  grant(helga, move(1), "north", "east")
  expect({ helga.at, asked() }, { place(4) })
  expect(habitats_of(place(4)), { "ice" })
end)

test("a trap can lie on it", function()
  local _, helga = start { "Fangrir", "Helga", "Assar" }
  plays(helga, "Fire Trap", "vildmark")
  expect(offered "ice", true)
end)
