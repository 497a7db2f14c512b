-- The powers of the Lithuanian and Polish units.

testing "../rules/drill.lua"
require "./helpers"

test("Narimantas strikes back with a Push for each result that he takes", function()
  line_up("Pocket", { "Glorious Angel" }, "Cell", { "Narimantas" })
  dice_show("R disrupt", "R push", "R shield", "B disrupt")
  order_attack("Pocket", "Cell")
  decline_the_rest()
  expect(noted "retaliation", "push push")
end)

test("Narimantas does not for a result that is blocked or goes to another, or against a shot", function()
  local _, _, priest = line_up("West", { "Mounted Knights" }, "East", { "Narimantas", "Priest" })
  melee("R kill", "R disrupt", "B shield")
  choose(priest)
  expect(noted "retaliation", "")
  local archers = line_up("West", { "Crossbowmen" }, "East", { "Narimantas" })
  dice_show("R kill", "B disrupt")
  order_shot("West", "East")
  expect({ archers.at, options() }, { "West", {} })
end)

test("from a forest, each Disrupt of Manvydas adds a Push, in melee and at range", function()
  expect(results(order_attack, "Wood", "Manvydas", "W disrupt", "W disrupt"), "disrupt disrupt push push")
  expect(results(order_shot, "Wood", "Manvydas", "Y disrupt", "Y blank"), "disrupt push")
  expect(results(order_attack, "East", "Manvydas", "W disrupt", "W blank"), "disrupt")
end)

test("a Push of Forest Striders counts twice, but only in a melee from a forest", function()
  expect(results(order_attack, "Wood", "Forest Striders", "Y push"), "push push")
  expect(results(order_shot, "Wood", "Forest Striders", "Y push", "Y blank"), "push")
  expect(results(order_attack, "East", "Forest Striders", "Y push"), "push")
end)

test("Tatar Archers who dodge a melee strike back with a yellow die", function()
  local peasants = line_up("West", { "Peasants" }, "East", { "Tatar Archers" })
  melee("Y disrupt", "W blank", "Y disrupt")
  choose(place "Far")
  expect({ pieces_in "infirmary", was_told(peasants, "The yellow die") }, { { "Peasants" }, true })
end)

test("Tatar Archers do not if they stay, or dodge a shot", function()
  line_up("West", { "Peasants" }, "East", { "Tatar Archers" })
  melee("Y blank", "W blank", "Y disrupt")
  choose "skip"
  expect(noted "retaliation", "")
  local archers = line_up("West", { "Crossbowmen" }, "East", { "Tatar Archers" })
  dice_show("R kill", "W blank", "Y disrupt")
  order_shot("West", "East", place "Far")
  expect({ archers.at, was_told(archers, "The yellow die") }, { "West", false })
end)

test("each blank of Mounted Lancers cancels a Shield", function()
  for third, left in pairs { ["Y blank"] = "disrupt", ["Y shield"] = "" } do
    line_up("West", { "Mounted Lancers" }, "East", { "War Wagon" })
    melee("Y disrupt", "Y blank", third, "B shield", "B shield")
    expect(noted "results", left)
  end
end)

test("Light Infantry retaliate against infantry only", function()
  for attacker, reply in pairs { ["Mounted Knights"] = "", ["Foot Knights"] = "disrupt" } do
    line_up("West", { attacker }, "East", { "Light Infantry" })
    melee("R shield", "R shield", "Y disrupt")
    expect(noted "retaliation", reply)
  end
end)

test("Lithuanian Heavy Cavalry cancel one Push", function()
  line_up("West", { "Glorious Angel" }, "East", { "Lithuanian Heavy Cavalry" })
  melee("R push", "R push", "R disrupt", "B disrupt", "W blank")
  expect(noted "results", "disrupt push")
end)

for name, dice in pairs { ["Polish Knights"] = { "RWR", "RW" }, ["Polish Mounted Hero"] = { "RBB", "RB" } } do
  test(name .. ": another die in a Charge, but not without the move or afterwards", function()
    line_up("Camp", { name }, "East", { "War Wagon" })
    order("Camp", "charge", "move-at-2", "attack-at-3")
    expect(noted "attack", dice[1])
    order("West", "charge", "attack-at-3")
    expect(noted "attack", dice[2])
  end)
end

test("after two Disrupts, Vytautas rolls a white die that no Shield blocks", function()
  for second, wounds in pairs { ["R disrupt"] = 1, ["R shield"] = 0 } do
    local _, wagon = line_up("West", { "Vytautas" }, "East", { "War Wagon" })
    melee("R disrupt", second, "W blank", "B shield", "B shield", "W disrupt")
    choose "keep"
    expect(wagon.wounds, wounds)
  end
end)

test("Vytautas rolls no more once Retaliation has felled him", function()
  local duke, chandos = line_up("West", { "Vytautas" }, "East", { "John Chandos", "War Wagon" })
  duke.wounds = 2
  melee("R disrupt", "R disrupt", "W blank", "R disrupt", "B shield", "B shield", "W disrupt")
  choose "keep"
  expect({ duke.at, chandos.wounds, options() }, { nil, 0, {} })
end)

test("Ladislas II Jagiello may pay 2 XP for one more defence die", function()
  for _, case in ipairs { { 4, "yes", "BWW", 2 }, { 2, "no", "BW", 2 }, { 1, nil, "BW", 1 } } do
    local _, king = line_up("West", { "Peasants" }, "East", { "Ladislas II Jagiello" })
    king.owner.xp = case[1]
    melee "Y blank"
    if case[2] then choose(case[2]) end
    choose "keep"
    expect({ noted "defence", king.owner.xp }, { case[3], case[4] })
  end
end)

test("with Ladislas II Jagiello, an attack of cavalry alone adds a die for each unit", function()
  expect(attack_dice_of({ "Ladislas II Jagiello", "Polish Knights" }, { "Wagon" }), "RB RW WW")
  expect(attack_dice_of({ "Ladislas II Jagiello", "Peasants" }, { "Wagon" }), "RB Y")
end)

test("when King Casimir IV defends alone, one Disrupt becomes a Push", function()
  for left, defenders in pairs {
    ["push disrupt"] = { "King Casimir IV" },
    ["disrupt disrupt"] = { "King Casimir IV", "Priest" },
  } do
    line_up("West", { "Mounted Knights" }, "East", defenders)
    melee("R disrupt", "R disrupt", "B disrupt", "W blank")
    decline_the_rest()
    expect(noted "results", left)
  end
end)
