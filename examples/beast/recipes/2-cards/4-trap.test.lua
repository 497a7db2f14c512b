testing "beast/1"
with "4-trap.lua"

test("the Beast that springs it loses a turn, and the hunter gets the grudge back", function()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  plays(helga, "Pit", "vildmark", "forest")
  expect(helga.grudges, 0)
  hide(fangrir, "east")
  grant(fangrir, reveal())
  expect(helga.grudges, 1)
  take_turn(fangrir)
  expect(was_told(helga, "Fangrir loses this turn"), true)
end)
