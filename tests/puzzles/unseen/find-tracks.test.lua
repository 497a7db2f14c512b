-- A whole game from the real setup, on 5 seeds. The Beast's only choice is its hidden run, and each is played.
-- The hunter goes only by what he has been told.
local function step_towards(me, goal)
  for _, it in ipairs(neighbours(me.at)) do
    if steps_between(it, goal) < steps_between(me.at, goal) then return choose(it) end
  end
end

test("read the trails, run there, Hunt", function()
  for seed = 1, 5 do
    for _, exit in ipairs { "north", "east", "south", "west" } do
      new_game { seed = seed }
      play_until()
      choose(exit)
      local assar, hogbad = hunter:first(), the_beast:first()
      local places = possible_places(hogbad, assar)
      expect(#places, 1)
      for _, run in ipairs { "play-dash", "play-rush" } do
        if assar.at ~= places[1] then
          choose(run)
          step_towards(assar, places[1])
          step_towards(assar, places[1])
          choose("end")
        end
      end
      choose("play-hunt", "yes", "hogbad")
      expect(winners(), { "hunter1" })
    end
  end
end)
