testing "beast/1"
with "once.lua"

local function strike(who, where)
  put(who, where)
  grant(who, attack())
  decline_the_rest()
end

test("a change to the damage holds for one attack", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  grant(fangrir, switch_on "The next attack deals 1 more")
  strike(fangrir, 7)
  strike(fangrir, 22)
  expect({ piece_on(7, bear).wounds, piece_on(22, bear).wounds }, { 2, 1 })
end)

test("a change to the bounty holds for one kill", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  local before = fangrir.grudges
  grant(fangrir, switch_on "The next kill pays 2 more")
  strike(fangrir, 5)
  strike(fangrir, 9)
  expect(fangrir.grudges - before, 3 + 1)
end)

test("a change to the steps holds for one move", function()
  local _, helga = start { "Fangrir", "Helga", "Assar" }
  put(helga, 3)
  grant(helga, { switch_on "The next move has 1 more step", move(1), move(1) }, "east", "east", "east")
  expect({ helga.at, asked() }, { 6, nil })
end)

test("a change to the price holds for one purchase, and looking at the offer does not use it up", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  local before = fangrir.grudges
  grant(fangrir, switch_on "The next upgrade is free")
  run_step("Buy upgrades", fangrir)
  choose "skip"
  run_step("Buy upgrades", fangrir)
  choose "great-howl"
  expect({ fangrir.grudges, offered "enraged" }, { before, false })
end)
