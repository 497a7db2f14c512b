-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
test("Feed, send the banshee, Shadow Step", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("flee", "flicker", "north")
    choose("play-feed", "sheep", "at-29", "play-obscure-talent", "summon", "banshee", "move-1", "east", "skip")
    choose("play-roam", "move-every", "banshee", "east", "skip", "play-shadow-step", "jump", "at-31")
    expect(winners(), { "beast" })
  end
end)
