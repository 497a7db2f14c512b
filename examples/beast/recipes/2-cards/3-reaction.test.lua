testing "beast/1"
with "3-reaction.lua"

test("it takes 1 off the damage", function()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  deal(fangrir, "Thick Hide")
  put(helga, 14)
  plays(helga, "Hunt", fangrir, "play")
  expect(fangrir.wounds, 0)
  expect(has_card(fangrir, "Thick Hide"), false)
end)
