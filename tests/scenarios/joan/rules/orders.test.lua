-- The four orders, and the actions of an activation.

testing "drill.lua"

test("an Activation order activates one area of its player's, and is used up", function()
  local hero = line_up("West", { "Hero" }, "Edge", { "Pikemen" })
  local reds = hero.owner
  spawn(reds, "Back", "Pikemen")
  reds.activations = 1
  take_turn(reds)
  expect(areas_offered "activate", { "Back", "West" })
  choose("activate-at-2", "move-at-3")
  expect({ hero.at, reds.activations, options() }, { "East", 0, {} })
end)

test("an area takes one Activation or Charge in a round, and then only a Reactivation", function()
  local reds = line_up("West", { "Hero" }).owner
  spawn(reds, "Back", "Pikemen")
  reds.activations, reds.charges, reds.reactivations = 2, 1, 1
  take_turn(reds)
  expect(areas_offered "reactivate", {})
  choose("activate-at-2", "pray", "gain-1-xp")
  expect(
    { areas_offered "activate", areas_offered "charge", areas_offered "reactivate" },
    { { "Back" }, { "Back" }, { "West" } }
  )
  choose("reactivate-at-2", "pray", "gain-1-xp")
  expect({ reds.xp, reds.activations, reds.reactivations, areas_offered "reactivate" }, { 2, 1, 0, {} })
end)

test("a unit that has moved on may be activated again in its new area", function()
  local hero = line_up("West", { "Hero" })
  hero.owner.activations = 2
  take_turn(hero.owner, "activate-at-2", "move-at-3", "activate-at-3", "move-at-4")
  expect(hero.at, "Far")
end)

test("each unit takes one action", function()
  line_up("West", { "Hero", "Priest" }, "East", { "Pikemen" })
  order("West", "pray-hero", "gain-1-xp")
  expect({ offered "pray-hero", areas_offered "attack", offered "pray-priest" }, { false, {}, true })
end)

test("under a Charge order, a unit with Charge moves and then attacks", function()
  local knights, peasants = line_up("West", { "Teutonic Knights" }, "Far", { "Peasants" })
  knights.owner.charges = 1
  take_turn(knights.owner, "charge-at-2", "move-at-3")
  expect(options(), { "attack-at-4", "end" })
  dice_show("R kill", "B shield")
  choose "attack-at-4"
  expect({ peasants.at, knights.owner.charges }, { nil, 0 })
end)

test("without Charge, or without the order, a move ends the unit's activation", function()
  local hero = line_up("West", { "Hero" }, "Far", { "Peasants" })
  order("West", "charge", "move-at-3")
  expect(options(), {})
  spawn(hero.owner, "West", "Teutonic Knights")
  order_move("West", "East")
  expect(options(), {})
end)

test("a charging unit that attacks first does not move afterwards", function()
  line_up("West", { "Teutonic Knights" }, "East", { "Peasants" })
  dice_show("R shield", "B shield")
  order("West", "charge", "attack-at-3")
  expect(options(), {})
end)

test("an Interrupt activates an area after an order of the enemy's, and leaves that area unordered", function()
  local hero, pikemen = line_up("West", { "Hero" }, "Edge", { "Pikemen" })
  local reds, blues = hero.owner, pikemen.owner
  reds.activations, blues.interrupts = 2, 1
  take_turn(reds)
  expect(seat_asked(), "reds")
  choose("activate-at-2", "move-at-3")
  expect(seat_asked(), "blues")
  choose("interrupt-at-5", "move-at-4")
  expect({ pikemen.at, blues.interrupts, #blues.ordered, seat_asked() }, { "Far", 0, 0, "reds" })
end)

test("an Interrupt may be kept, and is no order for one's own turn", function()
  local hero, pikemen = line_up("West", { "Hero" }, "Edge", { "Pikemen" })
  hero.owner.activations, pikemen.owner.interrupts = 1, 1
  take_turn(hero.owner, "activate-at-2", "end", "skip")
  take_turn(pikemen.owner)
  expect({ options(), pikemen.owner.interrupts }, { {}, 1 })
end)

test("a Prayer gains 1 XP or 1 Legend token, and needs the keyword", function()
  local reds = line_up("West", { "Hero", "Priest", "Pikemen" }).owner
  order("West", "pray-hero", "gain-1-xp", "pray-priest", "gain-1-legend")
  expect({ reds.xp, reds.legend, offered "pray-pikemen" }, { 1, 1, false })
end)

test("Heal removes one Wound from an ally in the healer's area", function()
  local _, near = line_up("West", { "Apothecary", "Bernard Szumborski" })
  local far = spawn(near.owner, "East", "John Chandos")
  far.wounds = 1
  order "West"
  expect(offered "heal-apothecary", false)
  near.wounds = 2
  order("West", "heal-apothecary")
  expect({ near.wounds, far.wounds, offered "heal-apothecary" }, { 1, 1, false })
end)

test("Rally brings an allied troop from the infirmary to the unit's area", function()
  local leader, foe = line_up("West", { "Mounted Hero (Polish)" }, "Edge", { "Pikemen" })
  spawn(leader.owner, "infirmary", "Hero")
  spawn(leader.owner, "graveyard", "Peasants")
  spawn(foe.owner, "infirmary", "Bowmen")
  order "West"
  expect(offered "rally-mounted-hero-polish", false)
  local troop = spawn(leader.owner, "infirmary", "Polish Knights")
  order("West", "rally")
  expect({ troop.at, options() }, { "West", {} })
end)

test("Rally needs room", function()
  local leader = line_up("Hut", { "Mounted Hero (Polish)", "Pikemen", "Pikemen" })
  spawn(leader.owner, "infirmary", "Polish Knights")
  order "Hut"
  expect(offered "rally-mounted-hero-polish", false)
end)

test("a Character's Discussion wins a Civilian over, for 1 XP, once", function()
  local reds = line_up("West", { "Hero" }).owner
  local farmer = spawn(nil, "West", "Farmer")
  expect(units_in(place "West"), { "Hero" })
  order("West", "discuss")
  expect({ reds.xp, farmer.owner, units_in(place "West") }, { 1, "Reds", { "Hero", "Farmer" } })
  order "West"
  expect(offered "discuss-hero", false)
end)

test("a Civilian on nobody's side takes room, but holds no area and is no target", function()
  local hero = line_up("West", { "Hero" })
  spawn(nil, "East", "Farmer")
  order "West"
  expect({ areas_offered "attack", room_in(place "East") }, { {}, 7 })
  choose "move-at-3"
  expect(hero.at, "East")
end)

test("a troop has no Discussion", function()
  line_up("West", { "Pikemen" })
  spawn(nil, "West", "Farmer")
  order "West"
  expect(offered "discuss-pikemen", false)
end)

test("a unit that is taken off the map while its menu is open neither moves nor attacks", function()
  for _, deed in ipairs { "move-at-1", "attack-at-3", "pray-hero" } do
    local hero = line_up("West", { "Hero" }, "East", { "Peasants" })
    order "West"
    clear_the_map()
    choose(deed)
    expect({ hero.at, hero.owner.xp, options() }, { nil, 0, {} })
  end
end)
