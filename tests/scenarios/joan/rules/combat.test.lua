-- The dice, and an attack from the roll to the follow-up.

testing "drill.lua"

local function noted(name) return note_on(place "Camp", name) end

local function faces_of(roll)
  local counts = {}
  for position = 1, 6 do
    next_roll(position)
    local face = roll()
    counts[face] = (counts[face] or 0) + 1
  end
  return counts
end

for letter, printed in pairs {
  R = { 2, 2, 1, 1, 0 },
  B = { 1, 2, 0, 3, 0 },
  W = { 0, 2, 1, 2, 1 },
  Y = { 0, 1, 2, 1, 2 },
} do
  test("the faces of the die " .. letter, function()
    start()
    local it = faces_of(function()
      local face
      perform(function() face = roll_die(letter) end)
      return face
    end)
    expect({ it.kill or 0, it.disrupt or 0, it.push or 0, it.shield or 0, it.blank or 0 }, printed)
  end)
end

test("the faces of the Doom die", function()
  local reds = start()
  local it = faces_of(function()
    run_step("Doom", spawn(reds, "infirmary", "Pikemen"))
    return noted "fate"
  end)
  expect({ it.death, it.rally, it["delayed rally"], it.disrupt }, { 2, 2, 1, 1 })
end)

test("the attackers of an area pool their dice, and all the defenders roll", function()
  line_up("West", { "Mounted Knights", "Peasants" }, "East", { "Bowmen", "Mounted Hero" })
  dice_show("R shield", "R shield", "Y blank", "W blank", "B shield")
  order_attack("West", "East")
  expect({ noted "attack", noted "defence", noted "results" }, { "RR Y", "W B", "" })
  expect(was_told(find "Peasants", "Nothing gets through."), true)
end)

test("a unit may stay out of an attack, and make its own", function()
  local knights = line_up("West", { "Mounted Knights", "Peasants" }, "East", { "Wagon" })
  dice_show("R shield", "R shield", "B shield", "Y blank", "B shield")
  order("West", "attack-at-3", knights, "done")
  expect(noted "attack", "RR")
  choose "attack-at-3"
  expect(noted "attack", "Y")
end)

test("Shields cancel Kills first, then Disrupts, then Pushes", function()
  for shields, left in ipairs { "disrupt push", "push", "" } do
    line_up("West", { "Glorious Angel" }, "East", table.create(shields, "Wagon"))
    dice_show("R push", "R disrupt", "R kill", table.unpack(table.create(shields, "B shield")))
    order_attack("West", "East")
    decline_the_rest()
    expect(noted "results", left)
  end
end)

test("a Kill destroys and pays the reward, and a Disrupt only sends to the infirmary", function()
  local knights, peasants = line_up("West", { "Mounted Knights" }, "East", { "Peasants", "Priest" })
  dice_show("R disrupt", "R kill")
  order_attack("West", "East")
  expect(seat_asked(), "blues")
  choose(peasants, "done")
  expect({ pieces_in "graveyard", pieces_in "infirmary", knights.owner.xp }, { { "Peasants" }, { "Priest" }, 1 })
end)

test("each Kill or Disrupt costs 1 health, and the Wounds stay", function()
  local _, duke = line_up("West", { "Mounted Knights" }, "East", { "Bernard Szumborski" })
  dice_show("R kill", "R disrupt", "B disrupt")
  order_attack("West", "East")
  expect({ duke.at, duke.wounds }, { "East", 2 })
end)

test("a unit is destroyed if a Kill of this attack landed on it, even when a Disrupt takes its last health", function()
  local knights = line_up("West", { "Mounted Knights" }, "East", { "Mounted Hero" })
  dice_show("R kill", "R disrupt", "B disrupt")
  order_attack("West", "East", "done")
  expect({ pieces_in "graveyard", knights.owner.xp }, { { "Mounted Hero" }, 3 })
end)

test("the Kill of an earlier attack does not count for that", function()
  line_up("West", { "Mounted Knights" }, "East", { "Mounted Hero" })
  dice_show("R kill", "R shield", "B disrupt", "R disrupt", "R shield", "B disrupt")
  order_attack("West", "East")
  order_attack("West", "East", "done")
  expect(pieces_in "infirmary", { "Mounted Hero" })
end)

test("a Push moves a unit one area, where the attacker says, and not into the enemy", function()
  local _, peasants = line_up("West", { "Mounted Knights" }, "East", { "Peasants" })
  dice_show("R push", "R push")
  order_attack("West", "East")
  expect({ seat_asked(), areas_offered() }, { "reds", { "Far", "Marsh", "Town" } })
  choose(place "Far", "done")
  expect({ peasants.at, peasants.wounds, options() }, { "Far", 0, {} })
end)

test("a unit that cannot give way suffers a Disrupt for each Push", function()
  line_up("Pocket", { "Mounted Knights" }, "Cell", { "Mounted Hero" })
  dice_show("R push", "R push", "B disrupt")
  order_attack("Pocket", "Cell", "done")
  expect(pieces_in "infirmary", { "Mounted Hero" })
end)

test("a full area is no way out", function()
  local _, peasants = line_up("Frost", { "Mounted Knights" }, "Hut", { "Peasants" })
  spawn(peasants.owner, "Third", "Wickerman", "Sacred Tree")
  spawn(opponent_of(peasants), "Crypt", "Pikemen")
  dice_show("R push", "R shield")
  order_attack("Frost", "Hut", "done")
  expect(pieces_in "infirmary", { "Peasants" })
end)

test("melee attackers may follow into the area that they emptied, each as it likes", function()
  local knights, militia = line_up("West", { "Mounted Knights", "Angry Peasants" }, "East", { "Peasants" })
  dice_show("R kill", "R shield", "W blank")
  order_attack("West", "East", knights, "done")
  expect({ knights.at, militia.at }, { "East", "West" })
end)

test("nobody follows while a defender stands, or after a shot", function()
  line_up("West", { "Mounted Knights" }, "East", { "Peasants", "Peasants" })
  dice_show("R kill", "R shield")
  order_attack("West", "East")
  expect(options(), {})
  line_up("West", { "Crossbowmen" }, "East", { "Peasants" })
  dice_show "R kill"
  order_shot("West", "East")
  expect({ options(), pieces_in "East" }, { {}, {} })
end)

test("the Reroll token rerolls one die of an attack, and is gone", function()
  local reds = line_up("West", { "Mounted Knights" }, "East", { "Bernard Szumborski" }).owner
  reds.rerolls = 1
  dice_show("R shield", "R shield", "R kill", "B disrupt")
  order_attack("West", "East", "mounted-knights-red-shield")
  expect({ noted "results", reds.rerolls, options() }, { "kill", 0, {} })
end)

test("the Reroll token serves in a defence too, and may be kept", function()
  local knights, wagon = line_up("West", { "Mounted Knights" }, "East", { "Wagon" })
  knights.owner.rerolls, wagon.owner.rerolls = 1, 1
  dice_show("R kill", "R shield", "B disrupt", "B shield")
  order_attack("West", "East", "keep", "wagon-black-disrupt")
  expect({ noted "results", knights.owner.rerolls, wagon.owner.rerolls }, { "", 1, 0 })
end)

test("no die is rerolled twice", function()
  local reds = line_up("West", { "Hero" }, "East", { "Peasants" }).owner
  reds.rerolls = 1
  dice_show("R shield", "R shield")
  order_attack("West", "East", "hero-red-shield")
  expect({ options(), reds.rerolls }, { {}, 1 })
end)

for _, area in ipairs { "Wood", "Town" } do
  test("the defenders of a forest or a village have Parry: " .. area, function()
    line_up("Marsh", { "Mounted Knights" }, area, { "Wagon" })
    dice_show("R kill", "R shield", "B disrupt", "B shield")
    order_attack("Marsh", area, "wagon-black-disrupt")
    expect(noted "results", "")
  end)
end

test("a hill gives no Parry, and neither does the attacker's forest", function()
  line_up("Copse", { "Mounted Knights" }, "Hill", { "Bernard Szumborski" })
  dice_show("R kill", "R shield", "B disrupt")
  order_attack("Copse", "Hill")
  expect({ noted "results", options() }, { "kill", {} })
end)

test("a swamp takes one Shield from its defenders, and none if they have none", function()
  for _, case in ipairs { { "B shield", "kill" }, { "B disrupt", "kill kill" } } do
    line_up("West", { "Mounted Knights" }, "Marsh", { "War Wagon" })
    dice_show("R kill", "R kill", case[1], case[1])
    order_attack("West", "Marsh")
    expect(noted "results", case[2])
  end
end)

test("a wall gives its defenders one Shield", function()
  line_up("West", { "Mounted Knights" }, "East", { "War Wagon" })
  perform(function() add_token(wall, place "East") end)
  dice_show("R kill", "R kill", "B disrupt", "B disrupt")
  order_attack("West", "East")
  expect(noted "results", "kill")
end)

test("rocks give Retaliation with one die, the best", function()
  local angel = line_up("West", { "Glorious Angel" }, "East", { "War Wagon" })
  perform(function() add_token(rocks, place "East") end)
  dice_show("R shield", "R shield", "R shield", "B disrupt", "B kill")
  order_attack("West", "East")
  expect({ noted "retaliation", angel.wounds }, { "kill", 1 })
end)

test("rocks do not make a die strike back twice", function()
  line_up("West", { "Glorious Angel" }, "East", { "Sergeants-at-Arms" })
  perform(function() add_token(rocks, place "East") end)
  dice_show("R shield", "R shield", "R shield", "R kill")
  order_attack("West", "East")
  expect(noted "retaliation", "kill")
end)
