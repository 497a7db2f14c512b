testing "beast/1"
with "2-item.lua"

test("there are two, and one costs a grudge and hurts from a step away", function()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  expect(#cards_of("item deck", "Throwing Axe") + #cards_of("item market", "Throwing Axe"), 2)
  put(helga, 13)
  plays(helga, "Throwing Axe", fangrir)
  expect({ fangrir.wounds, helga.grudges }, { 1, 0 })
end)
