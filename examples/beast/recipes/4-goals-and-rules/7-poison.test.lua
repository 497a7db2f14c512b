testing "beast/1"
with "7-poison.lua"

test("the poison bars red cards until dawn", function()
  local fangrir, helga, assar = start { "Fangrir", "Helga", "Assar" }
  put(helga, 4)
  grant(spawn(wolf, 4, fangrir), attack())
  expect({ can_play(helga, "Seer"), can_play(helga, "Hunt"), can_play(assar, "Scout") }, { false, true, true })
  run_step "After the draft"
  expect(can_play(helga, "Seer"), true)
end)
