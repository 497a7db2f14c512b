testing "beast/1"
with "3-escort.lua"

test("a red card leads the Envoy, and Tiveden wins", function()
  local _, helga = start { "Fangrir", "Helga", "Assar" }
  put(piece_on(19, settler), 31)
  plays(helga, "Seer", settler:at(31):first(), "east")
  expect(winners(), { "hunter1", "hunter2" })
end)

test("the Envoy's death wins for the Beast", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  slay(fangrir, piece_on(19, settler))
  expect(winners(), { "beast" })
end)
