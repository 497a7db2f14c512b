-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
-- The other side takes its turns. Its answers change with the seed.
local function others(seed)
  while not winners() and seat_asked() == "hunter1" do
    local ids = options()
    choose(ids[seed % #ids + 1])
  end
end

test("walk, buy nothing, walk, pay", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    choose("play-leap", "east")
    others(seed)
    choose("play-summon-polyp", "move-1", "east", "skip")
    others(seed)
    choose("flee", "engorge", "east")
    others(seed)
    choose("flee", "east")
    others(seed)
    while offered("pass") do
      choose("pass")
      others(seed)
    end
    choose("skip")
    others(seed)
    choose("flee", "engorge", "east")
    others(seed)
    choose("pay-the-witch")
    expect(winners(), { "beast" })
  end
end)
