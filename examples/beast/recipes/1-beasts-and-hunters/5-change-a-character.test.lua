testing "beast/1"
with "5-change-a-character.lua"

test("the given parts change, and the rest stays", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  expect(value_of(health_left, fangrir), 5)
  expect(value_of(summons_left, fangrir), 4)
  expect(printed_cost "Enraged", 4)
  expect(hand_of(fangrir), { "Gather the Pack", "Lurk", "Prey Upon", "Snarl", "Summon Wolf" })
  learn(fangrir, "Enraged")
  expect(answer_to(attack_damage, { by = fangrir }), 2)
end)
