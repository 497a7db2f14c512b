-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("Strange Summons, then Flicker", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-strange-summons", "summon", "activate", "banshee-39", "attack", "attack", "east")
    choose("play-flicker", "east", "east")
    expect(winners(), { "beast" })
  end
end)
