-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("the farmer first, and then the Beast", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-track", "east", "play-command", "move-hunter", "varja", "east", "farmer", "south")
    choose("play-rush", "east", "north", "play-hunt", "esmeria")
    expect(winners(), { "hunter1" })
  end
end)
