-- Run these with: huntmaster test FILE
-- A test arranges a position, acts, and says what it expects.

test("the Middle Ground scores at the end of a round", function()
  local french, english = start()
  put(find "Hero", "Middle Ground")

  run_step "End the round"
  expect({ french.points, english.points }, { 1, 0 })
end)
