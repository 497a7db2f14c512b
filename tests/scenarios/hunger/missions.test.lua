testing "hunger/1"

-- What a Mission adds at sunrise to one who has these cards, against a rival who has those.
local function pays(mission, mine, theirs)
  local me, rival = start()
  deal(me, "missions", mission)
  deal(me, "discards", table.unpack(mine))
  deal(rival, "discards", table.unpack(theirs or {}))
  run_step "Sunrise"
  return me.points - me.points_before_missions
end

local function come_home(me)
  put(me, 2)
  take_turn(me, { "Gloom Stalker" }, "move-at-1")
end

local FACTIONS = { Noble = "Soldier", Cleric = "Noble", Villager = "Cleric", Soldier = "Villager" }
local ONE_OF_EACH_WORTH = { "Novice", "Noble 1", "Noble 2", "Noble 3", "Noble 4", "Noble 5", "Dead Rose" }
local UNEVEN = { "Noble 1", "Noble 2", "Noble 3", "Cleric 1", "Cleric 2", "Villager 1", "Villager 2", "Soldier 1" }

test("four Missions pay 1 for each Human of a faction", function()
  for faction, other in pairs(FACTIONS) do
    expect(pays(faction .. "s", { faction .. " 1", faction .. " 2", other .. " 1" }), 2)
  end
end)

test("four Missions pay 6 for strictly the most of a faction", function()
  for faction, other in pairs(FACTIONS) do
    local mission = ("Most %ss"):format(faction:lower())
    expect(pays(mission, { faction .. " 1" }, { other .. " 1", other .. " 2" }), 6)
    expect(pays(mission, { faction .. " 1" }, { faction .. " 2" }), 0)
  end
end)

test("Glutton and Ascetic pay 5 for strictly the most and the fewest Humans", function()
  expect({ pays("Glutton", { "Noble 1" }), pays("Glutton", { "Noble 1", "Owl" }, { "Cleric 1" }) }, { 5, 0 })
  expect({ pays("Ascetic", { "Owl" }, { "Noble 1" }), pays("Ascetic", {}) }, { 5, 0 })
end)

test(
  "Menagerie pays 4 for strictly the most Familiars",
  function()
    expect({ pays("Menagerie", { "Owl", "Owl" }, { "Cat" }), pays("Menagerie", { "Owl" }, { "Cat" }) }, { 4, 0 })
  end
)

test("Banquet pays 5 for 13 Humans", function()
  local humans = { "Cleric 3", "Cleric 4", "Cleric 5", "Soldier 2", table.unpack(UNEVEN) }
  expect({ pays("Banquet", humans), pays("Banquet", { "Soldier 3", table.unpack(humans) }) }, { 0, 5 })
end)

test("Connoisseur pays 6 for five of a faction", function()
  expect(pays("Connoisseur", ONE_OF_EACH_WORTH), 6)
  expect(pays("Connoisseur", { "Noble 4", table.unpack(UNEVEN) }), 0)
end)

test(
  "Plain fare pays 6 for no Human worth 5",
  function() expect({ pays("Plain fare", { "Noble 4", "Eternal Rose" }), pays("Plain fare", { "Cleric 5" }) }, { 6, 0 }) end
)

test("Snacks, Dinners and Feasts pay 1 for each Human worth 1 or 2, 3, and 4 or more", function()
  for mission, worth in pairs { Snacks = 2, Dinners = 1, Feasts = 2 } do
    expect(pays(mission, ONE_OF_EACH_WORTH), worth)
  end
end)

test(
  "Balanced diet pays 3 a set, Rare taste 2 for the smallest faction, and Favourite dish 1 for the largest",
  function()
    local humans = { "Soldier 2", table.unpack(UNEVEN) }
    expect({ pays("Balanced diet", humans), pays("Rare taste", humans), pays("Favourite dish", humans) }, { 6, 4, 3 })
    expect({ pays("Balanced diet", ONE_OF_EACH_WORTH), pays("Rare taste", ONE_OF_EACH_WORTH) }, { 0, 0 })
  end
)

test("Dizzy pays 4 for Confuse, even beyond 10, and Daredevil 2 for Confuse, Spicy or Holy Water", function()
  local humans = { "Confusing Noble 4", "Confusing Soldier 2", "Confusing Villager 1", "Spicy Cleric 1" }
  humans = { "Holy Noble 4", "Fast Villager 1", table.unpack(humans) }
  expect({ pays("Dizzy", humans), pays("Daredevil", humans) }, { 12, 10 })
end)

test("Many powers and Many pets pay 1 for each different one, and starters do not count", function()
  local cards = { "Stealth", "Stealth", "Hypnosis", "Owl", "Owl", "Cat", "Rat" }
  expect({ pays("Many powers", cards), pays("Many pets", cards) }, { 2, 3 })
end)

test(
  "Romantic pays 5 for a Rose",
  function() expect({ pays("Romantic", { "Rose Sword" }), pays("Romantic", {}, { "Dead Rose" }) }, { 5, 0 }) end
)

test("Good digestion pays 2 for each digested Human, and the banes 2 for each defeated Threat", function()
  for mission, worth in pairs { ["Good digestion"] = 6, ["Wolf bane"] = 4, ["Hunter's bane"] = 2 } do
    local me = start()
    deal(me, "missions", mission)
    deal(me, "digest", "Noble 1", "Noble 2", "Noble 3", "Owl", "Hugo", "Old Werewolf", "Lady Hawke")
    deal(me, "discards", "Noble 4")
    run_step "Sunrise"
    expect(me.points, worth)
  end
end)

test("Trinkets pays 1 for each Bonus token, used or not", function()
  local me = start()
  deal(me, "missions", "Trinkets")
  deal(me, "tokens", "Parasol", "Speed token 1")
  take_turn(me, { "Noble 1" }, "use-speed-token-1", "stay")
  run_step "Sunrise"
  expect(me.points, 2)
end)

test("a faction token counts as a Human, and the wild one as the faction that its holder names", function()
  local me = start()
  deal(me, "missions", "Nobles", "Balanced diet", "Snacks")
  deal(me, "tokens", "Cleric token", "Villager token", "Soldier token", "Noble token", "Wild token")
  run_step "Sunrise"
  choose "noble"
  expect(me.points, 2 + 3)
end)

test("Dutiful pays 1 for each of one's own Missions that scores, itself included", function()
  local me = start()
  lay("public missions", "Plain fare")
  deal(me, "missions", "Dutiful", "Nobles", "Clerics", "Second helping")
  deal(me, "discards", "Noble 1")
  run_step "Sunrise"
  expect(me.points, 6 + 1 + 2)
end)

test("First home pays 6 to the first one back", function()
  local red, blue = start()
  lay("public missions", "First home")
  come_home(blue)
  come_home(red)
  run_step "Sunrise"
  expect({ blue.points, red.points }, { 10 + 6, 6 })
end)

test("Homeward pays 2 for getting home, and 2 for each rival who came later or never", function()
  local red, blue, green = start { players = 3 }
  lay("public missions", "Homeward")
  come_home(red)
  come_home(blue)
  put(green, 2)
  run_step "Sunrise"
  expect({ red.points, blue.points, green.points }, { 10 + 6, 6 + 4, -5 })
end)

test("Front runner pays 4 and Underdog 10, by the scores before any Mission", function()
  local red, blue = start()
  lay("public missions", "Front runner", "Underdog")
  blue.points = 1
  run_step "Sunrise"
  expect({ red.points, blue.points }, { 10, 5 })
  expect({ pays("Front runner", {}), pays("Underdog", {}) }, { 0, 0 })
end)

test("a private Mission pays only its holder", function()
  local red, blue = start()
  deal(red, "missions", "Plain fare")
  run_step "Sunrise"
  expect({ red.points, blue.points }, { 6, 0 })
end)
