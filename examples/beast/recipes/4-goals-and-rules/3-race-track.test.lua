testing "beast/1"
with "3-race-track.lua"

test("each team has its own marker, and the one ahead wins at the end", function()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  slay(fangrir, sheep:first())
  expect(fangrir.grudges, 2 + 1)
  slay(fangrir, sheep:first())
  slay(fangrir, sheep:first())
  expect(fangrir.grudges, 2 + 3 + 1)
  put(helga, 14)
  grant(helga, attack())
  expect(helga.grudges, 1 + 1)
  night(3)
  expect(winners(), { "beast" })
end)
