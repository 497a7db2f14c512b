testing "beast/34"

local function begin() return start { "Fangrir", "Assar", "Helga", "Iona" } end

---Every item that has left the deck, wherever the hunters have put it.
local function items_drawn() return 25 - #cards_in "item deck" end

local function kill_some(killer, count, kind)
  for _ = 1, count do
    slay(killer, spawn(kind, 3))
  end
end

test("the Beast starts with 4 grudges, and each of three hunters with 1 from the item deck", function()
  local fangrir = begin()
  expect({ fangrir.grudges, #hunter:all(), items_drawn() }, { 4, 3, 3 })
end)

test("the hunters take their turns without a player", function()
  local _, assar = begin()
  take_turn(assar)
  expect(asked(), nil)
  expect(was_told(assar, "Assar plays"), true)
end)

test("the Beast wins with 3 settlers dead, and not with 2", function()
  local fangrir = begin()
  kill_some(fangrir, 2, farmer)
  expect(winners(), nil)
  kill_some(fangrir, 1, farmer)
  expect(winners(), { "beast" })
end)

test("the hunters win when the Beast dies", function()
  local fangrir, assar = begin()
  slay(assar, fangrir)
  expect(winners(), { "hunters" })
end)

test("the hunters win on the fourth night", function()
  begin()
  night(3)
  expect(winners(), nil)
  night(4)
  expect(winners(), { "hunters" })
end)

for _, case in ipairs { { 1, 2, sheep }, { 1, 1, boar }, { 2, 1, noble }, { 3, 2, noble } } do
  local number, count, kind = case[1], case[2], case[3]
  test(("night %d pays the Beast for %d %s, and not for fewer"):format(number, count, kind.many), function()
    local fangrir = begin()
    kill_some(fangrir, count - 1, kind)
    night(number)
    expect(asked(), nil)
    kill_some(fangrir, 1, kind)
    local held = fangrir.grudges
    night(number)
    expect(was_told(fangrir, "Fangrir earns"), true)
    if number == 2 then choose "skip" end
    choose "draw"
    expect(#hand_of(fangrir, talent_card), 1)
    expect({ fangrir.grudges - held, fangrir.powers }, { number == 1 and 1 or 0, number == 3 and 1 or 0 })
  end)
end

local function items_on_night(number)
  local before = items_drawn()
  night(number)
  return items_drawn() - before
end

test("night 1 pays the hunters only while no settler is dead", function()
  local fangrir = begin()
  expect(items_on_night(1), 3)
  kill_some(fangrir, 1, farmer)
  expect(items_on_night(1), 0)
end)

test("night 2 pays the hunters once they have hurt the Beast", function()
  local fangrir, assar = begin()
  expect(items_on_night(2), 0)
  wound(assar, fangrir, 1)
  expect(items_on_night(2), 3)
end)

test("night 3 pays the hunters unless one died that day", function()
  local fangrir, assar, helga = begin()
  slay(fangrir, assar) -- It is still day 1.
  expect(items_on_night(3), 2)
  slay(fangrir, helga)
  expect(items_on_night(3), 0)
end)

test("Hidden Passage brings the furthest hunter to the one on the Beast, and not to the third", function()
  for seed = 1, 6 do
    local fangrir, assar, helga, iona = start { "Fangrir", "Assar", "Helga", "Iona", seed = seed }
    put(assar, fangrir.at)
    put(helga, nearby:except(your_location):all(fangrir)[1])
    put(iona, town:all()[1])
    deal(assar, "Hidden Passage")
    take_turn(assar)
    expect(iona.at, fangrir.at)
  end
end)
