-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("three heads, three lambs", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("flee", "flood", "east")
    choose("flee", "hydra", "east")
    choose("flee", "slither", "north")
    choose("pass")
    choose("wrath-of-eirtir", "mendrs-fury", "skip")
    choose("play-hydra", "yes", "lamb-2", "lamb")
    expect(winners(), { "beast" })
  end
end)
