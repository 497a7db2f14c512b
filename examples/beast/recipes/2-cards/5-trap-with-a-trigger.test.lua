testing "beast/1"
with "5-trap-with-a-trigger.lua"

test("a reveal leaves it set, and a wolf springs it only on its habitat", function()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  plays(helga, "Snare", "vildmark", "forest")
  expect({ was_told(fangrir, "is Snare"), was_told(fangrir, "on forest") }, { true, false })
  hide(fangrir, "east")
  grant(fangrir, reveal())
  local scout = spawn(wolf, 5, fangrir)
  grant(scout, move(1), "west")
  expect({ #game.traps, scout.dead }, { 1, false })
  grant(scout, move(1), "west")
  expect({ #game.traps, scout.dead }, { 0, true })
end)
