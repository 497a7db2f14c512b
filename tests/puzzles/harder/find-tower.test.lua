-- A whole game from the real setup, on 5 seeds. The Beast's only choice is its hidden step, and each is played.
-- The hunter goes only by what he has been told.
test("Haste, Cleaver, Track, and two blows", function()
  for seed = 1, 5 do
    for _, exit in ipairs { "north", "east", "south", "west", "stay" } do
      new_game { seed = seed }
      play_until()
      choose(exit)
      local grimgeir, mara = hunter:first(), the_beast:first()
      choose("play-haste", "east", "east", "end")
      choose("play-cleaver", "yes", "yes")
      local places = possible_places(mara, grimgeir)
      expect(#places, 1)
      if grimgeir.at ~= places[1] then
        choose("play-track", places[1], "skip")
      else
        choose("end")
      end
      choose("play-hunt", "yes", "mara")
      choose("play-wolfsbane", "mara")
      expect(winners(), { "hunter1" })
    end
  end
end)
