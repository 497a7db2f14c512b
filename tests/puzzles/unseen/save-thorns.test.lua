-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
-- The other side takes its turns. Its answers change with the seed.
local function others(seed)
  while not winners() and seat_asked() == "beast" do
    local ids = options()
    choose(ids[seed % #ids + 1])
  end
end

test("the long way round, and then the stone", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    others(seed)
    choose("play-track", "north", "play-dash", "east", "east")
    others(seed)
    choose("flee", "scout", "south")
    others(seed)
    choose("bleed-on-the-stone")
    expect(winners(), { "hunter1" })
  end
end)
