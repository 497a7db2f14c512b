testing "beast/1"
with "6-road-that-opens.lua"

test("it is closed on day 1, and open on day 2", function()
  local _, helga = start { "Fangrir", "Helga", "Assar" }
  put(helga, 26)
  grant(helga, move_up_to(1))
  expect(offered "east", false)
  decline_the_rest()
  game.round = 2
  grant(helga, move(1), "east")
  expect(helga.at, place(3))
end)
