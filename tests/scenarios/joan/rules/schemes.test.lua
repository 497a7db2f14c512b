-- Intrigues, and the ways in which a battle ends.

testing "schemes.lua"

test("an Intrigue needs its price in the scenario's currency", function()
  local reds = start()
  reds.legend, reds.xp = 1, 9
  take_turn(reds)
  expect({ offered "purse", offered "dawn" }, { false, true })
end)

test("each copy of an Intrigue is paid for and played once", function()
  local reds = start()
  reds.legend = 7
  take_turn(reds, "purse", "purse")
  expect({ reds.legend, reds.xp, offered "purse" }, { 3, 2, false })
end)

test("an Intrigue belongs to one side, and is not offered while it can do nothing", function()
  local chandos, foe = line_up("West", { "John Chandos" }, "Edge", { "John Chandos" })
  chandos.owner.legend, foe.owner.legend, foe.wounds = 1, 1, 1
  take_turn(chandos.owner)
  expect(offered "salve", false)
  take_turn(foe.owner)
  expect(options(), {})
end)

test("an Intrigue for the start of a turn is gone with the first order", function()
  local reds = line_up("West", { "Hero" }).owner
  reds.legend, reds.activations = 2, 1
  take_turn(reds, "activate-at-2", "end")
  expect({ offered "dawn", offered "purse" }, { false, true })
end)

test("an Intrigue for X repeats for each token paid", function()
  local reds = start()
  reds.legend = 3
  take_turn(reds, "alms", "yes", "no")
  expect({ reds.legend, reds.xp, offered "alms" }, { 1, 4, false })
end)

test("a combat Intrigue is offered in the attack that it names", function()
  local knights, wagon = line_up("West", { "Mounted Knights" }, "East", { "War Wagon" })
  knights.owner.legend = 1
  dice_show("R shield", "R shield", "R kill", "B disrupt", "B disrupt")
  order_attack("West", "East", "fury")
  expect({ wagon.wounds, knights.owner.legend }, { 1, 0 })
end)

test("it is not offered for the other kind of attack, or without its unit", function()
  line_up("West", { "Mounted Bowmen", "Peasants" }, "East", { "Priest" }).owner.legend = 1
  dice_show("W blank", "W blank", "Y blank")
  order_shot("West", "East", "attack-at-3")
  expect(options(), {})
end)

test("what cancels a result takes one that no Shield could block", function()
  local _, _, wagon = line_up("West", { "Winrich von Kniprode", "Peasants" }, "East", { "War Wagon" })
  wagon.owner.legend = 1
  dice_show("R disrupt", "W disrupt", "Y blank", "Y disrupt", "B shield", "B disrupt")
  order_attack("West", "East", "brace")
  expect(wagon.wounds, 1)
end)

test("the second player can buy an Interrupt in the enemy's turn, and use it there", function()
  local hero, pikemen = line_up("West", { "Hero" }, "Edge", { "Pikemen" })
  hero.owner.activations, pikemen.owner.legend = 1, 2
  take_turn(hero.owner, "activate-at-2", "end")
  expect(options(), { "riposte", "skip" })
  choose("riposte", "interrupt-at-5", "move-at-4")
  expect({ pikemen.at, pikemen.owner.legend, pikemen.owner.interrupts }, { "Far", 0, 0 })
end)

test("a side wins the moment that its condition holds", function()
  local _, first, second = line_up("West", { "Hero" }, "East", { "Hero", "John Chandos" })
  perform(function() destroy(first) end)
  expect(winners(), nil)
  perform(function() destroy(second) end)
  expect(winners(), { "reds" })
end)

test("a condition for the end waits for it, and then goes before the points", function()
  local hero = line_up("West", { "Hero" })
  hero.owner.points = 5
  perform(function() disrupt(hero) end)
  expect(winners(), nil)
  run_step "Time is up"
  expect(winners(), { "blues" })
end)

test("otherwise the most points win", function()
  start().points = 1
  run_step "Time is up"
  expect(winners(), { "reds" })
end)

test("a track of one segment never gives a fourth order", function()
  local reds = start()
  run_step "Hand out the orders"
  expect({ game.round, reds.activations }, { 2, 3 })
end)
