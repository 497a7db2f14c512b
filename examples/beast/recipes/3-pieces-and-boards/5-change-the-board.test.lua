testing "beast/1"
with "5-change-the-board.lua"

test("the farm stands, one road is cut both ways, and the ford joins the two halves", function()
  start { "Fangrir", "Helga", "Assar" }
  expect(piece_on("High Farm", farmer).at, place(8))
  expect(habitats_of(place(8)), { "settlement" })
  expect({ road_from(place(24), "east"), road_from(place(25), "west") }, {})
  expect(steps_between(place(26), place(3)), 2)
  expect(road_from(place(3), "west"), place "The Ford")
end)
