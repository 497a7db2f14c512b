testing "beast/99"

-- Only this level's numbers. Contract 34's tests cover what the three levels share.

local function begin() return start { "Fangrir", "Assar", "Helga", "Iona" } end

local function items_drawn() return 25 - #cards_in "item deck" end

test("the Beast starts with no grudges, and each hunter gains 3 items at the start and with a reward", function()
  local fangrir = begin()
  expect({ fangrir.grudges, items_drawn() }, { 0, 9 })
  night(1)
  expect(items_drawn(), 18)
end)

test("the Beast wins with 5 settlers dead, and not with 4", function()
  local fangrir = begin()
  for _ = 1, 5 do
    expect(winners(), nil)
    slay(fangrir, spawn(farmer, 3))
  end
  expect(winners(), { "beast" })
end)

test("the hunters win on the fourth night, or when the Beast dies", function()
  begin()
  night(4)
  expect(winners(), { "hunters" })
  local fangrir, assar = begin()
  slay(assar, fangrir)
  expect(winners(), { "hunters" })
end)
