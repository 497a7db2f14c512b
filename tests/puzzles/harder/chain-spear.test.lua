-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("the nugget, the forge, the throw", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-track", "north", "play-hunters-bell", "move-1", "north", "skip")
    choose("forge-the-spear")
    choose("flee", "hunt", "east")
    choose("play-silver-spear", "hogbad")
    expect(winners(), { "hunter1" })
  end
end)
