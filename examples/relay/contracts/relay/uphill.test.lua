local core = require "stdlib.core"

test("a sprint takes a runner from the start to 3", function()
  new_game {}
  play_until "Turn"
  local red = runner:all()[1]
  core.add_card("Sprint", "pace", red.hand)
  core.add_card("Walk", "pace", red.hand)

  run_step("Turn", red)
  choose "sprint"
  expect(red.at, 3)
end)
