testing "beast/1"
with "1-add.lua"

test("the hunters have the contract's grudge and the item", function()
  local _, helga = start { "Fangrir", "Helga", "Assar" }
  expect({ helga.grudges, #hand_of(helga, item_card) }, { 1, 1 })
end)

test("the grudges come with the Beast's reward, and only then", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  night(1)
  decline_the_rest()
  expect(fangrir.grudges, 2)
  slay(fangrir, boar:first())
  night(1)
  decline_the_rest()
  expect(fangrir.grudges, 2 + 2 + 2)
end)

test("the eighth sheep wins", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  for _ = 1, 8 do
    expect(winners(), nil)
    slay(fangrir, sheep:first())
  end
  expect(winners(), { "beast" })
end)
