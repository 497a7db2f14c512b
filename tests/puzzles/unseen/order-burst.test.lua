-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("Burst, then Engorge", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-summon-polyp", "move-1", "east", "activate", "burst", "west")
    choose("play-engorge", "yes")
    expect(winners(), { "beast" })
  end
end)
