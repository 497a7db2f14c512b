testing "beast/1"
with "3-remove.lua"

test("what is dropped is gone, and the rest stays", function()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  expect({ fangrir.grudges, helga.grudges }, { 2, 0 })
  expect(table.find(upgrades_of(fangrir), "Enraged"), nil)
  take_turn(helga)
  expect(table.find(options(), "flee"), nil)
end)

test("night 2 gives nothing, and night 3 is still the last", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  slay(fangrir, piece_on(1, farmer))
  night(2)
  expect({ fangrir.powers, winners() }, { 0 })
  night(3)
  expect(winners(), { "hunter1", "hunter2" })
end)

test("Mara cannot be chosen", function()
  new_game()
  play_until "Round"
  expect({ offered "mara", offered "raaga" }, { false, true })
end)
