testing "beast/1"
with "2-token.lua"

test("the hunters win with the third herb, whoever picks each", function()
  local _, helga, assar = start { "Fangrir", "Helga", "Assar" }
  grant(helga, jump_to(3))
  grant(assar, jump_to(19))
  grant(assar, jump_to(3))
  expect(winners(), nil)
  grant(helga, jump_to(44))
  expect(winners(), { "hunter1", "hunter2" })
end)
