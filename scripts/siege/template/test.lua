-- Run these with: huntmaster test FILE
-- A test arranges a position, acts, and says what it expects.

test("breaking the tail earns a potion", function()
  local me = start { players = 1 }
  put(me, node(4, 2))
  deal(me, "Bash", "Bash")

  take_turn(me, "attack-bash", "attack-bash")
  expect(game.potions, 3)
end)
