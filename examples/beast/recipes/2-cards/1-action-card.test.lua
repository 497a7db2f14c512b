testing "beast/1"
with "1-action-card.lua"

test("it is in the action deck, and a hunter plays the top half", function()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  expect(#cards_in "action deck", 17)
  put(helga, 13)
  hide(fangrir, "east")
  plays(helga, "Ambush", "yes", fangrir)
  expect(fangrir.wounds, 1)
end)
