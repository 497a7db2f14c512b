-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("a tower on 31, and then the road west", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-track", "north", "play-cleaver", "yes", "yes")
    choose("play-dash", "west", "west", "end")
    choose("play-hunters-bell", "move-1", "west", "skip", "end")
    choose("flee", "north")
    expect(winners(), { "hunter1" })
  end
end)
