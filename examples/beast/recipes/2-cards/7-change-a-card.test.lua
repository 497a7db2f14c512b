testing "beast/1"
with "7-change-a-card.lua"

test("Ensnare is gone, and there are three free Flares", function()
  local _, helga = start { "Fangrir", "Helga", "Assar" }
  expect(#cards_in "action deck", 15)
  expect(#cards_of("item deck", "Flare") + #cards_of("item market", "Flare"), 3)
  deal(helga, "Flare")
  expect(cards_of(helga.hand, "Flare")[1].cost, 0)
end)

test("a hunter's Haste goes three steps", function()
  local _, helga = start { "Fangrir", "Helga", "Assar" }
  put(helga, 3)
  plays(helga, "Haste", "east", "east", "east")
  expect(helga.at, place(6))
end)
