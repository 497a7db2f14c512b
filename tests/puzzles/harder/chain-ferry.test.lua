-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
-- The other side takes its turns. Its answers change with the seed.
local function others(seed)
  while not winners() and seat_asked() == "hunter1" do
    local ids = options()
    choose(ids[seed % #ids + 1])
  end
end

test("the sheep, the ferry, Stalk", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-summon-changeling", "move-1", "north", "skip", "play-murder", "sheep", "east")
    others(seed)
    choose("take-the-ferry")
    others(seed)
    choose("play-stalk", "west", "yes")
    expect(winners(), { "beast" })
  end
end)
