-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("Stampede east, Push north", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-ramble", "south", "play-stampede", "east", "no")
    choose("play-summon-warhog", "summon", "activate", "push", "north")
    expect(winners(), { "beast" })
  end
end)
