testing "beast/1"
with "4-hunter-with-a-hound.lua"

test("the hound finds a hidden Beast", function()
  local fangrir, ulf = start { "Fangrir", "Ulf", "Assar" }
  put(ulf, 13)
  hide(fangrir, "east")
  plays(ulf, "Whistle", "place", 13)
  grant(piece_on(13, summons), activate, "sniff")
  expect(fangrir.hidden, false)
end)

test("it attacks the Beast, and neither sheep nor hunters, who spare it too", function()
  local fangrir, ulf = start { "Fangrir", "Ulf", "Assar" }
  local hound, lamb = spawn(summons, 2, ulf), piece_on(2, sheep)
  local function may_attack(by, target) return answer_to(attack, { by = by, target = target }) end
  expect({ may_attack(hound, fangrir), may_attack(fangrir, hound) }, { true, true })
  expect({ may_attack(hound, lamb), may_attack(hound, ulf), may_attack(ulf, hound) }, { false, false, false })
end)
