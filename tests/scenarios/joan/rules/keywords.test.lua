-- The keywords of a battle.

testing "drill.lua"

local function noted(name) return note_on(place "Camp", name) end

test("Retaliation strikes back with the hits of the defence dice, unblocked, even as the unit falls", function()
  local knights, sergeants = line_up("West", { "Mounted Knights" }, "East", { "Sergeants-at-Arms" })
  dice_show("R kill", "R shield", "R kill")
  order_attack("West", "East")
  expect(pieces_in "graveyard", { "Mounted Knights", "Sergeants-at-Arms" })
  expect({ knights.owner.xp, sergeants.owner.xp }, { 1, 1 })
end)

test("only the dice of a unit with Retaliation strike back, and only at those who attacked", function()
  local chandos, priest = line_up("West", { "John Chandos", "Priest" }, "East", { "Sergeants-at-Arms", "Wagon" })
  dice_show("B shield", "Y blank", "R disrupt", "B kill")
  order_attack("West", "East")
  expect({ chandos.wounds, chandos.at, priest.at }, { 1, "West", "West" })
end)

test("a Push of Retaliation moves the attacker, who then cannot follow", function()
  local knights = line_up("West", { "Teutonic Knights" }, "East", { "Sergeants-at-Arms" })
  dice_show("R kill", "B shield", "R push")
  order_attack("West", "East")
  expect(seat_asked(), "blues")
  choose(place "Camp")
  expect({ knights.at, options() }, { "Camp", {} })
end)

test("there is no Retaliation against a shot", function()
  local archers = line_up("West", { "Militia Bowmen" }, "East", { "Sergeants-at-Arms" })
  dice_show("B shield", "R kill")
  order_shot("West", "East")
  expect(archers.at, "West")
end)

test("Retaliation is dealt by those who strike back, not by all the defenders", function()
  line_up("West", { "Mounted Knights" }, "East", { "Sergeants-at-Arms", "Glorious Angel" })
  dice_show("R shield", "R shield", "R kill", "B kill", "B kill")
  order_attack("West", "East")
  expect(noted "dealers", "Sergeants-at-Arms")
end)

test("Feint rerolls one of the unit's own attack dice, once", function()
  line_up("West", { "Lithuanian Heavy Cavalry", "Peasants" }, "East", { "War Wagon" })
  dice_show("R shield", "R push", "Y blank", "R kill", "B disrupt", "B disrupt")
  order_attack("West", "East")
  expect(options(), { "lithuanian-heavy-cavalry-red-shield", "lithuanian-heavy-cavalry-red-push", "keep" })
  choose "lithuanian-heavy-cavalry-red-shield"
  expect({ noted "results", options() }, { "kill push", {} })
end)

test("Parry rerolls one defence die, once, also in a forest", function()
  line_up("West", { "Militia Bowmen" }, "Wood", { "Teutonic Sergeants" })
  dice_show("B kill", "B disrupt", "W blank", "W shield")
  order_shot("West", "Wood", "teutonic-sergeants-white-blank")
  expect({ noted "results", options() }, { "", {} })
end)

test("Feint is not for a defence, nor Parry for an attack", function()
  line_up("West", { "Lithuanian Hero" }, "East", { "Hero" })
  dice_show("W blank", "B disrupt")
  order_attack("West", "East")
  expect({ noted "defence", options() }, { "B", {} })
end)

test("with a blank, a unit with Dodge escapes to an area next door, and the others take the results", function()
  local _, archers = line_up("West", { "Mounted Knights" }, "East", { "Militia Bowmen", "Peasants" })
  dice_show("R kill", "R kill", "Y blank")
  order_attack("West", "East")
  expect({ seat_asked(), areas_offered() }, { "blues", { "Far", "Marsh", "Town" } })
  choose(place "Far", "done")
  expect({ archers.at, pieces_in "graveyard" }, { "Far", { "Peasants" } })
end)

test("a Dodge also escapes a shot, and may be passed over", function()
  local _, archers = line_up("West", { "Crossbowmen" }, "East", { "Militia Bowmen" })
  dice_show("R kill", "Y blank")
  order_shot("West", "East", "skip")
  expect(archers.at, nil)
end)

test("a Dodge needs the keyword, the unit's own blank, and a way out", function()
  for _, case in ipairs {
    { "West", "East", { "Pikemen" }, { "Y blank" } },
    { "West", "East", { "Militia Bowmen", "Pikemen" }, { "Y push", "Y blank" } },
    { "Pocket", "Cell", { "Militia Bowmen" }, { "Y blank" } },
  } do
    line_up(case[1], { "Angry Peasants" }, case[2], case[3])
    dice_show("W blank", table.unpack(case[4]))
    order_attack(case[1], case[2])
    expect(options(), {})
  end
end)

local function rolled(name, attackers, defenders)
  line_up("West", attackers, "East", defenders)
  order_attack("West", "East")
  decline_the_rest()
  return noted(name)
end

test("Support adds a white die when three of one name attack", function()
  expect(rolled("attack", { "Peasants", "Peasants", "Peasants" }, { "Wagon" }), "Y Y Y W")
  expect(rolled("attack", { "Peasants", "Peasants", "Angry Peasants" }, { "Wagon" }), "Y Y W")
  expect(rolled("attack", { "Guisarmiers", "Guisarmiers", "Guisarmiers" }, { "Wagon" }), "Y Y Y")
end)

test("Cohesion adds a white die when three of one name defend", function()
  expect(rolled("defence", { "Peasants" }, { "Pikemen", "Pikemen", "Pikemen" }), "Y Y Y W")
  expect(rolled("defence", { "Peasants" }, { "Pikemen", "Pikemen", "Guisarmiers" }), "Y Y W")
  expect(rolled("defence", { "Peasants" }, table.create(3, "Provincial Militia")), "Y Y Y")
end)

test("a Slayer's Kill counts twice on a Character, but not its Disrupt or an ally's Kill", function()
  local _, _, duke = line_up("West", { "John Chandos", "Mounted Knights" }, "East", { "Mounted du Guesclin" })
  dice_show("B kill", "Y disrupt", "R kill", "R shield", "R push")
  order_attack("West", "East")
  expect(duke.wounds, 4)
end)

test("a Slayer's Kill counts once on anything else", function()
  local _, wagon = line_up("West", { "John Chandos" }, "East", { "War Wagon" })
  dice_show("B kill", "Y blank", "B disrupt", "B disrupt")
  order_attack("West", "East")
  expect(wagon.wounds, 1)
end)

test("a Slayer's Retaliation counts twice too", function()
  local angel = line_up("West", { "Glorious Angel" }, "East", { "John Chandos" })
  dice_show("R shield", "R shield", "R shield", "R kill")
  order_attack("West", "East")
  expect(angel.wounds, 2)
end)

test("with Targeting, the attacker allocates", function()
  local _, _, priest = line_up("West", { "The Wyvern" }, "East", { "Peasants", "Priest" })
  dice_show("R kill", "R shield", "R shield", "W blank")
  order_attack("West", "East")
  expect(seat_asked(), "reds")
  choose(priest)
  expect(pieces_in "graveyard", { "Priest" })
end)

test("a Bodyguard may take a Kill or a Disrupt for another, but no Push", function()
  local _, priest, guard = line_up("Pocket", { "The Wyvern" }, "Cell", { "Priest", "War Wagon" })
  dice_show("R kill", "R disrupt", "R push", "W blank", "B disrupt", "B disrupt")
  order_attack("Pocket", "Cell", priest)
  expect(seat_asked(), "blues")
  choose(guard, priest, guard)
  expect({ guard.wounds, pieces_in "infirmary" }, { 2, { "Priest" } })
end)

test("a Bodyguard may step in for the target of a duel", function()
  local _, priest, guard = line_up("West", { "Bernard Szumborski" }, "East", { "Priest", "War Wagon" })
  dice_show("R kill", "W blank")
  order("West", "duel", priest, "keep", guard)
  expect({ priest.at, guard.wounds }, { "East", 1 })
end)

test("Tough has an even chance against the Kill that would take the last health", function()
  for _, case in ipairs { { "lucky", "East" }, { "unlucky" } } do
    local _, laima = line_up("West", { "Sacred Tree" }, "East", { "Laima" })
    dice_show("R kill", "R kill", "W blank", "B disrupt", "W blank", case[1])
    order_attack("West", "East")
    expect({ laima.at, laima.wounds }, { case[2], case[2] and 1 or 2 })
    decline_the_rest()
  end
end)

test("Tough does nothing against a Disrupt", function()
  line_up("West", { "Sacred Tree" }, "East", { "Laima" })
  dice_show("R disrupt", "R disrupt", "W blank", "B disrupt", "W blank", "lucky")
  order_attack("West", "East")
  expect(pieces_in "infirmary", { "Laima" })
end)

local function facing_terror(attacker, defender, ...)
  line_up("West", { attacker }, "East", { defender })
  dice_show(...)
  order_attack("West", "East")
  decline_the_rest()
  return noted "attack"
end

test("a melee attacker who fails against Terror rolls one die, or none if it has but one", function()
  expect(facing_terror("Mounted Knights", "Sacred Tree", "lucky"), "RR")
  expect(facing_terror("Mounted Knights", "Sacred Tree", "unlucky"), "R")
  expect(facing_terror("Peasants", "Sacred Tree", "unlucky"), "")
end)

test("Terror 2 takes two tests", function()
  expect(facing_terror("Mounted Knights", "Wickerman", "lucky", "lucky"), "RR")
  expect(facing_terror("Mounted Knights", "Wickerman", "lucky", "unlucky"), "R")
end)

test("a Big unit knows no Terror, and neither does one with as much of its own", function()
  expect(facing_terror("Sacred Tree", "Wickerman", "unlucky"), "RRW")
  expect(facing_terror("Aitvaras", "Sacred Tree", "unlucky"), "RRW")
  expect(facing_terror("Aitvaras", "Wickerman", "unlucky"), "R")
end)

test("Terror does not touch a shot", function()
  line_up("West", { "Bowmen" }, "East", { "Wickerman" })
  dice_show("Y push", "Y push", "W shield", "W shield")
  order_shot("West", "East")
  expect(noted "attack", "YY")
end)

test("an Impetuous unit must follow, and the others may", function()
  local knights, peasants = line_up("West", { "Teutonic Knights", "Peasants" }, "East", { "Priest" })
  dice_show("R kill", "B shield", "Y blank")
  order_attack("West", "East")
  expect(options(), { "peasants-2", "done" })
  choose "done"
  expect({ knights.at, peasants.at }, { "East", "West" })
end)

test("Impetuous units follow only as far as there is room", function()
  line_up("Third", table.create(4, "Teutonic Knights"), "Hut", { "Priest" })
  for _ = 1, 4 do
    dice_show("R kill", "B shield")
  end
  order_attack("Third", "Hut")
  expect({ #pieces_in "Hut", #pieces_in "Third" }, { 3, 1 })
end)
