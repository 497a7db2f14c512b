testing "beast/1"
with "6-secret-goal.lua"

test("only a kill in the chosen town wins, and the hunters are not told which it is", function()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  expect({ was_told(fangrir, "town is Vintervik"), was_told(helga, "town is Vintervik") }, { true, false })
  slay(fangrir, piece_on("Vintervik", settler))
  expect(winners(), { "beast" })
end)

test("a kill elsewhere does not", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  slay(fangrir, piece_on("Tiveden", settler))
  expect(winners(), nil)
end)
