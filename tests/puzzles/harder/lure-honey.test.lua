-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("honey on 29", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("flee", "seer", "east")
    choose("flee", "hunt", "east")
    choose("play-track", "north", "play-honey", "yes")
    expect(winners(), { "hunter1" })
  end
end)
