rule "A Beast in a swamp is asked whether it likes it" {
  after = turn_start { by = hunter },
  run = function()
    local quarry = the_beast:all()[1]
    if is(quarry.at, swamp) then confirm(quarry, "Do you like it here?") end
  end,
}
