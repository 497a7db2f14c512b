testing "beast/1"
with "8-random-events.lua"

test("a feast gives each hunter a grudge", function()
  local _, helga, assar = start { "Fangrir", "Helga", "Assar" }
  next_roll(1)
  run_step "After the draft"
  expect({ helga.grudges, assar.grudges }, { 2, 2 })
end)
