-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
-- The other side takes its turns. Its answers change with the seed.
local function others(seed)
  while not winners() and seat_asked() == "hunter1" do
    local ids = options()
    choose(ids[seed % #ids + 1])
  end
end

test("Evolve, Vanish, Feed", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-evolve", "buy-upgrade", "vanish", "at-14", "skip", "end")
    others(seed)
    choose("play-shadow-step", "move-1", "west", "play-feed", "yes")
    expect(winners(), { "beast" })
  end
end)
