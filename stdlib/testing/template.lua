-- Run these with: huntmaster test FILE
-- `huntmaster help start` and the reference list the words that a test can use.

test("a game in which everyone says no to all they can comes to an end", function()
  new_game { for_bots = true }
  play_until()
  decline_the_rest()
  expect(winners() ~= nil, true)
end)
