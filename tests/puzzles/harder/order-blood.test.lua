-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
-- The other side takes its turns. Its answers change with the seed.
local function others(seed)
  while not winners() and seat_asked() == "beast" do
    local ids = options()
    choose(ids[seed % #ids + 1])
  end
end

test("Hunt, the Bell, Dark Rituals, Hunt", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    others(seed)
    choose("flee", "command", "east")
    others(seed)
    choose("play-track", "east", "skip", "end")
    others(seed)
    choose("play-hunt", "esmeria", "end")
    others(seed)
    choose("play-hunters-bell", "nearby-hunter", "varja", "skip", "play-dark-rituals", "yes", "hunt")
    others(seed)
    choose("play-hunt", "esmeria")
    expect(winners(), { "hunter1" })
  end
end)
