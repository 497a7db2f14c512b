testing "beast/1"
with "1-claim-places.lua"

local function stand(who, where)
  put(who, where)
  take_turn(who, "pass")
end

test("a claim pays once, passes to the other side, and three win", function()
  local fangrir, helga, assar = start { "Fangrir", "Helga", "Assar" }
  stand(helga, 7)
  stand(assar, 7)
  expect({ helga.grudges, assar.grudges }, { 2, 1 })
  stand(helga, 12)
  stand(fangrir, 12)
  stand(helga, 22)
  expect(winners(), nil)
  stand(assar, 12)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("a hidden Beast claims nothing", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  put(fangrir, 8)
  hide(fangrir, "north")
  take_turn(fangrir, "pass")
  expect(fangrir.grudges, 2)
end)

test("a shrine's offering goes to its side once", function()
  local fangrir, helga, assar = start { "Fangrir", "Helga", "Assar" }
  stand(assar, 7)
  run_step "Offerings"
  expect({ fangrir.grudges, helga.grudges, assar.grudges }, { 2, 1 + 1, 1 + 1 })
end)
