testing "beast/1"

local function begin(name) return start { name, "Helga", "Assar" } end

test("Bolgin, Hogbad and Raaga have 5 health, and Esmeria, Fangrir and Mara 4", function()
  for name, expected in pairs { Bolgin = 5, Esmeria = 4, Fangrir = 4, Hogbad = 5, Mara = 4, Raaga = 5 } do
    local it, helga = begin(name)
    expect(#hand_of(it), 4)
    wound(helga, it, expected - 1)
    expect(winners(), nil)
    wound(helga, it, 1)
    expect(winners(), { "hunter1", "hunter2" })
  end
end)

test("Summon Polyp, Summon Changeling, Summon Wolf, Summon Warhog and Summon Basilisk summon and move 1", function()
  local cases = {
    Bolgin = { "Polyp", 37 },
    Esmeria = { "Changeling", 12 },
    Fangrir = { "Wolf", 13 },
    Hogbad = { "Warhog", 39 },
    Raaga = { "Basilisk", 16 },
  }
  for name, case in pairs(cases) do
    local it = begin(name)
    plays(it, "Summon " .. case[1], "summon", case[2], "north")
    expect({ piece_on(case[2], summons), it.at }, { case[1]:lower(), 38 })
  end
end)

test("Bolgin, Fangrir and Hogbad have 3 summons, and the others 2", function()
  for name, limit in pairs { Bolgin = 3, Esmeria = 2, Fangrir = 3, Hogbad = 3, Mara = 2, Raaga = 2 } do
    local it = begin(name)
    for _ = 1, 4 do
      grant(it, summon(1), 14)
    end
    expect(#summons:all(), limit)
  end
end)

test(
  "Withering Maw, Accursed Wrath, Enraged, Infernal Tusks, Soul Harvest and Leviathan cost 5, for 2 damage",
  function()
    local names = {
      Bolgin = "withering-maw",
      Esmeria = "accursed-wrath",
      Fangrir = "enraged",
      Hogbad = "infernal-tusks",
      Mara = "soul-harvest",
      Raaga = "leviathan",
    }
    for name, id in pairs(names) do
      local it = begin(name)
      it.grudges = 5
      grant(it, buy_upgrade(1), id)
      put(it, 7)
      plays(it, "Rage", "bear")
      expect({ it.grudges, piece_on(7, bear).wounds }, { 0, 2 })
    end
  end
)

test("Engorge, Tusk, Hydra, Murder, Feed and Prey Upon need their habitat", function()
  local cases = {
    { "Bolgin", "Engorge", 37 },
    { "Bolgin", "Leap", 37 },
    { "Hogbad", "Tusk", 2 },
    { "Hogbad", "Stampede", 2 },
    { "Raaga", "Hydra", 37 },
    { "Raaga", "Slither", 37 },
    { "Esmeria", "Murder", 5 },
    { "Esmeria", "Deceive", 5 },
    { "Mara", "Feed", 5 },
    { "Mara", "Obscure Talent", 5 },
    { "Fangrir", "Prey Upon", 2 },
    { "Fangrir", "Gather the Pack", 2 },
  }
  for _, case in ipairs(cases) do
    local it = begin(case[1])
    for _, where in ipairs { 1, 2, 5, 37, 14 } do
      put(it, where)
      expect(can_play(it, case[2]), where == case[3] or where == 14)
    end
  end
end)
