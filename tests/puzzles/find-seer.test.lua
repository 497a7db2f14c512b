-- The Beast's only choice is its opening move. Each of its paths is played here, and the hunter goes only by what
-- she has been told, so the line always wins.
local function each_opening(hunt)
  local played = 0
  for _, first in ipairs { "north", "east", "south", "west", "stay" } do
    for _, second in ipairs { "north", "east", "south", "west", "stay" } do
      new_game { seed = 1 }
      play_until()
      if offered(first) then
        choose(first)
        if offered(second) then
          choose(second)
          hunt(hunter:all()[1], the_beast:all()[1])
          expect(winners(), { "hunter1" })
          played = played + 1
        end
      end
    end
  end
  expect(played, 17)
end

local function nearest(me, places)
  local best = places[1]
  for _, it in ipairs(places) do
    if steps_between(me.at, it) < steps_between(me.at, best) then best = it end
  end
  return best
end

local function step_towards(me, goal)
  for _, it in ipairs(nearby:all(me)) do
    if steps_between(it, goal) < steps_between(me.at, goal) then return choose(it) end
  end
end

test("Seer, Horse, Hunt", function()
  each_opening(function(helga, fangrir)
    choose("play-seer", "end")
    local places = possible_places(fangrir, helga)
    expect(#places, 1)
    choose "play-horse"
    while helga.at ~= places[1] do
      step_towards(helga, nearest(helga, places))
    end
    if offered "skip" then choose "skip" end
    choose("play-hunt", "yes", "fangrir")
  end)
end)
