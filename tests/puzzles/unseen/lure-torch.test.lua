-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("push, follow, push", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-track", "east", "play-torch", "bolgin", "at-36")
    choose("flee", "hunt", "south")
    choose("play-torch", "bolgin", "at-12")
    expect(winners(), { "hunter1" })
  end
end)
