testing "beast/1"
with "7-own-board.lua"

test("the game is played on the file's nine locations", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  expect(#any_place:all(), 9)
  expect(fangrir.origin, place(5))
  expect(piece_on("Northwatch", settler).name, "farmer")
end)
