-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("Iona goes west, and Grimgeir east", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("flee", "cleaver", "east")
    choose("play-track", "west", "play-silver-arrow", "west", "polyp")
    choose("play-track", "east")
    choose("pass")
    choose("play-hunt", "polyp")
    expect(winners(), { "hunter1", "hunter2" })
  end
end)
