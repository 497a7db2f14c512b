testing "hunger/1"

-- Ends the night with the vampires on these spaces and with these points.
local function end_with(spaces, scores)
  local all = { start { players = #spaces } }
  for nth, me in ipairs(all) do
    put(me, spaces[nth])
    me.points = scores[nth]
  end
  run_step "Sunrise"
  return table.unpack(all)
end

local function bonus(...)
  local me = start()
  deal(me, "discards", ...)
  run_step "Sunrise"
  return me.points
end

test("the Castle is safe, and the Cemetery costs 5", function()
  local red, blue = end_with({ 1, 4 }, { 20, 26 })
  expect({ red.points, blue.points, winners() }, { 20, 21, { "vampire2" } })
end)

test("whoever is anywhere else burns, and ranks below all survivors", function()
  end_with({ 5, 14, 36, 4 }, { 50, 60, 70, 0 })
  expect(winners(), { "vampire4" })
end)

test("if all burn, the most points win", function()
  end_with({ 5, 36 }, { 1, 2 })
  expect(winners(), { "vampire2" })
end)

test("a tie goes to the earlier return to the Castle, but one point outweighs it", function()
  for lead, winner in pairs { [0] = "vampire2", [1] = "vampire1" } do
    local red, blue = start()
    for _, me in ipairs { blue, red } do
      put(me, 2)
      take_turn(me, { "Gloom Stalker" }, "move-at-1")
    end
    red.points = blue.points + lead
    run_step "Sunrise"
    expect(winners(), { winner })
  end
end)

test("a tie outside the Castle goes to the nearer, and from one space it is a draw", function()
  end_with({ 4, 3 }, { 9, 9 })
  expect(winners(), { "vampire2" })
  end_with({ 3, 3 }, { 9, 9 })
  expect(winners(), {})
end)

test("an elder scores 1 for each Human of its faction, itself included", function()
  local elders =
    { ["Noble Elder"] = "Noble", ["Cleric Elder"] = "Cleric", ["Village Elder"] = "Villager", Eli = "Soldier" }
  for elder, faction in pairs(elders) do
    expect(bonus(elder, "Noble 1", "Cleric 1", "Villager 1", "Soldier 1", faction .. " 2"), 3)
  end
end)

test("Roxane is worth 2 to Baron Christien and 4 to the Smitten Soldier", function()
  expect(bonus("Baron Christien", "Smitten Soldier 3"), 0)
  expect({ bonus("Baron Christien", "Roxane"), bonus("Smitten Soldier 3", "Roxane") }, { 2, 4 })
end)

test(
  "a Rose is worth 2 to the Gallant Soldier",
  function() expect({ bonus "Gallant Soldier 2", bonus("Gallant Soldier 2", "Dead Rose") }, { 0, 2 }) end
)

test("each Wolf scores 1 for each Wolf, wherever its owner has it", function()
  local me = start()
  for _, pile in ipairs { "deck", "hand", "play", "digest" } do
    deal(me, pile, "Wolf")
  end
  run_step "Sunrise"
  expect({ me.points, bonus("Wolf", "Owl") }, { 16, 1 })
end)
