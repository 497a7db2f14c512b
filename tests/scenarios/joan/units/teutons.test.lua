-- The powers of the Teutonic Order's units.

testing "../rules/drill.lua"
require "./helpers"

test("with two Disrupts, no Shield blocks Winrich von Kniprode, though Shields block his allies", function()
  line_up("West", { "Winrich von Kniprode", "Peasants" }, "East", { "War Wagon" })
  melee("R kill", "W disrupt", "Y disrupt", "Y disrupt", "B shield", "B shield")
  expect(noted "results", "kill disrupt disrupt")
end)

test("an ally's Disrupt does not count for Winrich von Kniprode", function()
  line_up("West", { "Winrich von Kniprode", "Peasants" }, "East", { "War Wagon" })
  melee("R kill", "W disrupt", "Y blank", "Y disrupt", "B shield", "B shield")
  expect(noted "results", "disrupt")
end)

test("each Kill of the Teutonic Hero rolls another black die, which may do so again", function()
  local hero = line_up("West", { "Teutonic Hero" }, "East", { "War Wagon" })
  melee("B kill", "B kill", "B disrupt", "B disrupt", "B disrupt")
  expect({ noted "results", was_told(hero, "The black die shows disrupt") }, { "kill kill disrupt", true })
end)

test("the Teutonic Hero rolls nothing more for a Disrupt, or in a defence", function()
  local hero = line_up("West", { "Teutonic Hero" }, "East", { "Teutonic Hero" })
  melee("B disrupt", "B kill", "B shield")
  expect({ noted "results", was_told(hero, "The black die") }, { "disrupt", false })
end)

test("a Kill in the defence of Teutonic Knights is a Shield, and in their attack a Kill", function()
  line_up("West", { "Teutonic Knights" }, "East", { "Teutonic Knights" })
  melee("R kill", "B kill", "B kill")
  expect(noted "results", "kill")
end)

test("Mounted Teutonic Knights add a white die against infantry", function()
  expect(attack_dice_of({ "Mounted Teutonic Knights" }, { "Pikemen" }), "RBW")
  expect(attack_dice_of({ "Mounted Teutonic Knights" }, { "Pikemen", "Peasants", "Mounted Knights" }), "RBW")
  expect(attack_dice_of({ "Mounted Teutonic Knights" }, { "Mounted Knights" }), "RB")
end)

test("a Shield in the attack of Pikemen with Pavise is a Push, and in their defence a Shield", function()
  line_up("West", { "Pikemen with Pavise" }, "East", { "War Wagon" })
  melee("W shield", "B disrupt", "B disrupt")
  expect(noted "results", "push")
  line_up("West", { "Peasants" }, "East", { "Pikemen with Pavise" })
  melee("Y disrupt", "B shield")
  expect(noted "results", "")
end)

test("Pikemen with Pavise retaliate against cavalry only", function()
  for attacker, reply in pairs { ["Mounted Knights"] = "kill", ["Foot Knights"] = "" } do
    line_up("West", { attacker }, "East", { "Pikemen with Pavise" })
    melee("R shield", "R shield", "B kill")
    expect(noted "retaliation", reply)
  end
end)

test("Mercenary Cavalry pay 1 XP for Haste 2, for one activation and once a round", function()
  local riders = line_up("West", { "Mercenary Cavalry" })
  riders.owner.xp = 2
  order "West"
  expect(offered "move-at-4", false)
  choose("spur-on", "move-at-4")
  order "Far"
  expect({ riders.owner.xp, offered "move-at-2", offered "spur-on-mercenary-cavalry" }, { 1, false, false })
  choose "end"
  run_step "Clear the orders"
  order "Far"
  expect(offered "spur-on-mercenary-cavalry", true)
end)

test("Mercenary Cavalry need the XP", function()
  line_up("West", { "Mercenary Cavalry" })
  order "West"
  expect(offered "spur-on-mercenary-cavalry", false)
end)

test("a War Wagon may take its area's Kills and Disrupts, but a Push goes to another", function()
  local _, wagon, priest = line_up("West", { "Glorious Angel" }, "East", { "War Wagon", "Priest" })
  melee("R kill", "R disrupt", "R push", "B disrupt", "B disrupt")
  choose(wagon, wagon, place "Far")
  expect({ wagon.wounds, wagon.at, priest.at }, { 2, "East", "Far" })
end)

test("a Push does nothing to a lone War Wagon, even a cornered one", function()
  local _, wagon = line_up("Pocket", { "Peasants" }, "Cell", { "War Wagon" })
  dice_show("Y push", "B disrupt", "B disrupt")
  order_attack("Pocket", "Cell")
  expect({ wagon.wounds, wagon.at }, { 0, "Cell" })
end)

test("a War Wagon's move takes the action of an infantry unit too", function()
  local wagon, pikemen = line_up("West", { "War Wagon", "Pikemen" })
  order_move("West", "East")
  expect({ wagon.at, pikemen.at, options() }, { "East", "West", {} })
end)

test("a War Wagon does not move with cavalry, or with infantry that has acted", function()
  local _, riders = line_up("West", { "War Wagon", "Mounted Knights", "Hero" })
  order("West", "pray", "gain-1-xp", "move-at-3")
  expect({ pieces_in "East", riders.at, options() }, { { "Mounted Knights" }, "East", {} })
end)

test("one infantry unit hauls one War Wagon", function()
  line_up("West", { "War Wagon", "War Wagon", "Pikemen" })
  order_move("West", "East")
  expect(pieces_in "East", { "War Wagon" })
end)

test("Ulrich von Jungingen has another die when two others attack with him", function()
  expect(attack_dice_of({ "Ulrich von Jungingen", "Peasants", "Peasants" }, { "Wagon" }), "RRBW Y Y")
  expect(attack_dice_of({ "Ulrich von Jungingen", "Peasants", "Priest" }, { "Wagon" }), "RRB Y")
end)

test("after two Kills, blocked or not, an ally next door may join Ulrich von Jungingen", function()
  local ulrich = line_up("West", { "Ulrich von Jungingen" }, "East", { "War Wagon" })
  local near = spawn(ulrich.owner, "Camp", "Pikemen")
  spawn(ulrich.owner, "Back", "Bowmen")
  melee("R kill", "R disrupt", "B shield", "B shield", "B shield")
  expect(options(), {})
  melee("R kill", "R kill", "B shield", "B shield", "B shield")
  expect(options(), { "pikemen-1", "skip" })
  choose(near)
  expect(near.at, "West")
end)

test("two Disrupts of Friedrich von Wallenrode bring back a spent Reroll token, but give no second", function()
  for _, case in ipairs { { 0, "B disrupt", 1 }, { 0, "B shield", 0 }, { 1, "B disrupt", 1 } } do
    local reds = line_up("West", { "Friedrich von Wallenrode" }, "East", { "War Wagon" }).owner
    reds.rerolls = case[1]
    melee("R disrupt", case[2], "B shield", "B shield")
    choose "keep"
    expect(reds.rerolls, case[3])
  end
end)

test("Bernard Szumborski duels one unit next door: only those two roll, and only that one is hit", function()
  local _, _, hero = line_up("West", { "Bernard Szumborski", "Pikemen" }, "East", { "Hero", "Sergeants-at-Arms" })
  dice_show("R kill", "W disrupt", "B disrupt")
  order("West", "duel", hero, "keep")
  expect({ noted "attack", noted "defence" }, { "RW", "B" })
  expect({ pieces_in "East", offered "duel-bernard-szumborski" }, { { "Sergeants-at-Arms" }, false })
end)

test("Bernard Szumborski duels nobody further off", function()
  line_up("West", { "Bernard Szumborski" }, "Far", { "Hero" })
  order "West"
  expect(offered "duel-bernard-szumborski", false)
end)
