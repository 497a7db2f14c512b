testing "beast/1"
with "8-daily-action.lua"

test("a hunter rests once a day", function()
  local _, helga = start { "Fangrir", "Helga", "Assar" }
  helga.wounds, helga.grudges = 2, 3
  take_turn(helga, "rest")
  end_turn()
  expect({ helga.wounds, helga.grudges }, { 0, 2 })
  take_turn(helga)
  expect(offered "rest", false)
  choose "pass"
  game.round = 2
  take_turn(helga)
  expect(offered "rest", true)
end)
