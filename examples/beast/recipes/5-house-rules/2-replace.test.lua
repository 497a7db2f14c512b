testing "beast/1"
with "2-replace.lua"

test("the Beast's setup and second night are new, and the hunters' are not", function()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  expect({ fangrir.grudges, helga.grudges }, { 5, 1 })
  wound(helga, fangrir, 2)
  slay(fangrir, piece_on(1, farmer))
  night(2)
  decline_the_rest()
  expect({ fangrir.wounds, fangrir.powers, helga.grudges }, { 0, 0, 2 })
end)

test("two dead settlers no longer win, and night 3 is not the last", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  slay(fangrir, settler:first())
  slay(fangrir, settler:first())
  night(3)
  expect(winners(), nil)
  slay(fangrir, settler:first())
  expect(winners(), { "beast" })
end)
