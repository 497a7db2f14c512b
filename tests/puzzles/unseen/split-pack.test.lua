-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("north, east and west", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-summon-wolf", "move-1", "north", "activate", "move-1", "east", "move-1", "west")
    choose("play-roam", "move-1", "north", "wolf-28", "east", "wolf-41", "west")
    expect(winners(), { "beast" })
  end
end)
