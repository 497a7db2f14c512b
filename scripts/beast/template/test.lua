-- Run these with: huntmaster test FILE
-- A test arranges a position, acts, and says what it expects.

test("killing a boar heals the Beast, and killing a sheep does not", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  fangrir.wounds = 2

  put(fangrir, 2)
  plays(fangrir, "Rage", "sheep")
  expect(fangrir.wounds, 2)

  slay(fangrir, piece_on(11, boar))
  expect(fangrir.wounds, 1)
end)
