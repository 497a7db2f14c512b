-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("Petrify, and then the Ram", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-summon-basilisk", "summon", "activate", "petrify", "east")
    choose("play-flood", "at-31", "skip")
    choose("play-slither", "north", "skip", "play-hydra", "yes")
    expect(winners(), { "beast" })
  end
end)
