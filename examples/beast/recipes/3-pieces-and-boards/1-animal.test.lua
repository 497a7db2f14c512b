testing "beast/1"
with "1-animal.lua"

test("it is an animal with 2 health that pays 3, and bolts when hurt", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  local elk = piece_on(7, animal)
  wound(fangrir, elk, 1, "south")
  expect({ elk.name, elk.at }, { "elk", place(8) })
  wound(fangrir, elk, 1)
  expect(fangrir.grudges, 2 + 3)
end)
