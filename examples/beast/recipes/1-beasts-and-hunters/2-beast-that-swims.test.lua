testing "beast/1"
with "2-beast-that-swims.lua"

test("she swims on from water, and stops on land", function()
  local nykr = start { "Nykr", "Helga", "Assar" }
  put(nykr, 3)
  plays(nykr, "Swim", "east", "east")
  expect(nykr.at, place(5))
  expect(offered "east", false)
end)

test("a hunter cannot enter water", function()
  local _, helga = start { "Nykr", "Helga", "Assar" }
  put(helga, 3)
  grant(helga, move_up_to(1))
  expect(offered "east", false)
  expect(offered "south", true)
end)
