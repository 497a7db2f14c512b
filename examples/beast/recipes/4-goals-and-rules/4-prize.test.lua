testing "beast/1"
with "4-prize.lua"

test("the crown goes to the attacker, and pays only its holder", function()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  put(helga, 14)
  grant(helga, attack())
  run_step "Tribute"
  expect({ fangrir.grudges, helga.grudges }, { 2, 1 + 2 })
end)
