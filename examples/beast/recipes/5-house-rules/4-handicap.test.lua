testing "beast/1"
with "4-handicap.lua"

test("each hunter gets as many more grudges as the option says", function()
  local _, helga = start { "Fangrir", "Helga", "Assar", options = { handicap = 3 } }
  expect(helga.grudges, 1 + 3)
end)
