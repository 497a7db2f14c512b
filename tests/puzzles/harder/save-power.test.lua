-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("two small blows, and then the great one", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-tusk", "boar", "spend-0", "play-summon-warhog", "summon", "activate", "attack", "west")
    choose("play-ramble", "west", "play-rage", "yes", "spend-1")
    expect(winners(), { "beast" })
  end
end)
