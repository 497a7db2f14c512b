-- A whole game from the real setup, on 5 seeds. The line uses no drawn card.
-- The other side takes its turns. Its answers change with the seed.
local function others(seed)
  while not winners() and seat_asked() == "beast" do
    local ids = options()
    choose(ids[seed % #ids + 1])
  end
end

test("Assar takes the winch, and Krim the gate", function()
  for seed = 1, 5 do
    new_game { seed = seed }
    play_until()
    others(seed)
    choose("flee", "hunt", "west")
    choose("flee", "hunt", "north")
    others(seed)
    choose("flee", "scout", "west")
    choose("flee", "trapmaster", "east")
    others(seed)
    choose("pass")
    choose("play-track", "east")
    expect(winners(), { "hunter1", "hunter2" })
  end
end)
