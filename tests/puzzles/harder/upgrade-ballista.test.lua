-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("walk, buy Ballista, shoot", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("flee", "hunt", "east")
    choose("flee", "silver-arrow", "east")
    choose("play-track", "east")
    choose("ballista")
    choose("play-silver-arrow", "east", "hogbad")
    expect(winners(), { "hunter1" })
  end
end)
