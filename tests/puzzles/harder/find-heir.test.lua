-- A whole game from the real setup, on 5 seeds. The hunter's only choice is the den, and each is played.
-- The Beast goes only by what she has been told.
local function step_towards(me, goal)
  for _, it in ipairs(neighbours(me.at)) do
    if steps_between(it, goal) < steps_between(me.at, goal) then return choose(it) end
  end
end

test("Sniff, three steps, Dig", function()
  for seed = 1, 5 do
    for _, den in ipairs { 12, 27, 33, 40 } do
      new_game { seed = seed }
      play_until()
      choose(place(den))
      local fangrir = the_beast:first()
      choose("play-sniff", "yes", "play-lurk")
      local suspects = from_contract("hiding_place"):suspects()
      expect(#suspects, 1)
      step_towards(fangrir, suspects[1])
      for _, spare in ipairs { "prey-upon", "gather-the-pack" } do
        choose("flee", spare)
        step_towards(fangrir, suspects[1])
      end
      choose("dig")
      expect(winners(), { "beast" })
    end
  end
end)
