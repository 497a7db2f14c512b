testing "beast/1"
with "2-doom-track.lua"

test("each threshold pays once, and the top wins", function()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  local function eat(...) slay(fangrir, sheep:first(), ...) end
  eat()
  eat "draw"
  expect(#hand_of(fangrir, talent_card), 1)
  wound(helga, fangrir, 1)
  eat()
  expect({ #hand_of(fangrir, talent_card), asked() }, { 1 })
  eat()
  expect(helga.wounds, 0)
  eat()
  expect(helga.wounds, 1)
  eat()
  expect(winners(), nil)
  eat()
  expect(winners(), { "beast" })
end)
