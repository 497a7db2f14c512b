testing "beast/1"
with "3-new-hunter.lua"

test("she holds Hunt, Track, her Flare and her own card, which reaches one step", function()
  local fangrir, sigrid = start { "Fangrir", "Sigrid", "Assar" }
  expect(hand_of(sigrid), { "Flare", "Hunt", "Long Shot", "Track" })
  put(sigrid, 13)
  plays(sigrid, "Long Shot", fangrir)
  expect(fangrir.wounds, 1)
end)

test("Tough gives her, and her alone, a fourth health", function()
  local _, sigrid, helga = start { "Fangrir", "Sigrid", "Helga" }
  learn(sigrid, "Tough")
  expect({ value_of(health_left, sigrid), value_of(health_left, helga) }, { 4, 3 })
end)

test("her trait guards her alone, and only in a forest", function()
  local fangrir, sigrid, helga = start { "Fangrir", "Sigrid", "Helga" }
  local function may_attack(target, where)
    return answer_to(attack, { by = spawn(wolf, where, fangrir), target = target, at = place(where) })
  end
  expect({ may_attack(sigrid, 3), may_attack(helga, 3), may_attack(sigrid, 4) }, { false, true, true })
end)
