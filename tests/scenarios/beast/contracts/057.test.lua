testing "beast/57"

local function begin() return start { "Fangrir", "Helga", "Assar" } end

local HUNTERS = { "hunter1", "hunter2" }

local cultist = being:that("is a cultist", function(it) return it.name:find "^cultist" end)

test("the hunters win with the Beast's last wound", function()
  local quarry, helga = begin()
  wound(helga, quarry, 3)
  expect(winners(), nil)
  wound(helga, quarry, 1)
  expect(winners(), HUNTERS)
end)

test("night 3 is the last", function()
  begin()
  night(2)
  decline_the_rest()
  expect(winners(), nil)
  night(3)
  expect(winners(), { "beast" })
end)

test("three nobles face three cultists", function()
  local fangrir, helga = begin()
  expect({ #noble:at(settlement):all(), #settler:all(), #cultist:all() }, { 3, 3, 3 })
  expect({ pieces_on(7, cultist), pieces_on(22, cultist) }, { { "cultist farmer" }, { "cultist farmer" } })
  expect({ fangrir.grudges, helga.grudges, #hand_of(helga, item_card) }, { 4, 3, 3 })
end)

test("the third noble wins for the Beast, and the third cultist for the hunters", function()
  for _, is_beast in ipairs { true, false } do
    local fangrir, helga = begin()
    for _, victim in ipairs((is_beast and noble or cultist):all()) do
      expect(winners(), nil)
      slay(is_beast and fangrir or helga, victim)
    end
    expect(winners(), is_beast and { "beast" } or HUNTERS)
  end
end)

test("more settlers than cultists win the final night", function()
  local _, helga = begin()
  slay(helga, piece_on(7, cultist))
  night(3)
  expect(winners(), HUNTERS)
end)

test("a blue card moves a noble", function()
  local _, helga = begin()
  local lord = piece_on(35, noble)
  put(helga, 1)
  plays(helga, "Hunt", lord, "north")
  expect(lord.at.number, 33)
end)

test("a red card has a noble attack, and the bounty waits in Vintervik", function()
  local fangrir, helga, assar = begin()
  local lord = piece_on(35, noble)
  put(lord, 33)
  put(helga, 3)
  put(assar, 1)
  plays(helga, "Seer", lord)
  expect({ pieces_on(33, sheep), helga.grudges, fangrir.grudges }, { {}, 3, 4 })
  take_turn(assar, "collect")
  expect({ assar.grudges, offered "collect", offered "flee" }, { 4, false, true })
end)

test("a hunter who enters Vintervik takes as many as they like", function()
  local _, helga = begin()
  slay(piece_on(35, noble), piece_on(7, bear))
  put(helga, 2)
  grant(helga, move(1), "west", "yes", "n2")
  expect(helga.grudges, 5)
end)

test("a summon lets cultists attack, and their animals pay the Beast", function()
  local fangrir = begin()
  local zealot = piece_on(7, cultist)
  put(zealot, 9)
  grant(fangrir, summon(1), zealot, "attack", "skip", 13)
  expect({ pieces_on(9, sheep), fangrir.grudges, #wolf:all() }, { {}, 5, 1 })
end)

test("the day's end pays a grudge for each living cultist", function()
  local fangrir, helga = begin()
  slay(helga, piece_on(7, cultist))
  end_the_day()
  expect(fangrir.grudges, 6)
end)

test("night 2: two cultists earn 3 talents, and a noble's bear heals the hunters", function()
  local fangrir, helga = begin()
  slay(helga, piece_on(7, cultist))
  slay(piece_on(35, noble), piece_on(7, bear))
  wound(fangrir, helga, 2)
  night(2, "draw", "draw", "draw", "draw", "draw")
  expect({ #hand_of(fangrir, talent_card), fangrir.powers, helga.wounds, helga.powers }, { 3, 1, 0, 1 })
end)

test("the cultists may wait until the summons have acted, but do not act twice", function()
  local mara = start { "Mara", "Helga", "Assar" }
  local zealot, lord, singer = piece_on(7, cultist), piece_on(35, noble), spawn(banshee, 33, mara)
  put(zealot, 33)
  grant(mara, summon(1), "skip", "activate", "lure", zealot, "attack", lord, "skip")
  expect({ lord.at, lord.wounds, singer.at }, { 33, 1, 33 })
  grant(mara, summon(1), zealot, "attack", lord, "skip", 15)
  expect(offered "cultist-farmer-33", false)
  choose "skip"
  expect({ lord.wounds, options() }, { 2, {} })
end)

test("a hunter may leave the nobles alone, and a trap gives no order", function()
  local _, helga = begin()
  put(piece_on(35, noble), 33)
  plays(helga, "Seer", "skip")
  expect({ pieces_on(33, sheep), options() }, { { "sheep" }, {} })
  plays(helga, "Fire Trap", "barum", "swamp")
  expect(options(), {})
end)

test("a noble attacks a cultist or the revealed Beast, and the Beast no cultist", function()
  local fangrir, helga, assar = begin()
  local lord, zealot = piece_on(35, noble), piece_on(7, cultist)
  for _, it in ipairs { lord, zealot, fangrir } do
    put(it, 4)
  end
  plays(helga, "Seer", lord, zealot)
  put(assar, 19)
  plays(assar, "Unearth", lord, fangrir)
  grant(fangrir, attack())
  expect({ zealot.wounds, fangrir.wounds, lord.wounds }, { 1, 1, 1 })
end)

test("night 1: the Beast needs 3 sheep, or a sheep and a boar", function()
  for _, case in ipairs { { { 2, 5 }, 0 }, { { 11, 18 }, 0 }, { { 2, 5, 9 }, 2 }, { { 2, 11 }, 2 } } do
    local fangrir = begin()
    for _, where in ipairs(case[1]) do
      slay(fangrir, piece_on(where, animal))
    end
    night(1)
    if options()[1] then choose("skip", 13, "skip", "skip", 13, "skip") end
    expect({ #wolf:all(), options() }, { case[2], {} })
  end
end)

test("one dead cultist earns the hunters night 1, and two cost the Beast night 2", function()
  local fangrir, helga = begin()
  slay(helga, piece_on(7, cultist))
  night(1, "draw", "draw")
  expect({ helga.grudges, #hand_of(helga, item_card) }, { 5, 4 })
  slay(helga, piece_on(22, cultist))
  night(2)
  expect({ fangrir.powers, options() }, { 0, {} })
end)

test("night 2: the nobles need a second boar", function()
  local _, helga = begin()
  for _, den in ipairs { 7, 22 } do
    slay(helga, piece_on(den, cultist))
  end
  for powers, where in ipairs { 11, 18 } do
    slay(piece_on(35, noble), piece_on(where, boar))
    night(2)
    expect(helga.powers, powers - 1)
  end
end)

test("a cultist may act between the deeds of two summons, and another after them", function()
  local fangrir = begin()
  local early, late = piece_on(7, cultist), piece_on(22, cultist)
  local first, second = spawn(wolf, 3, fangrir), spawn(wolf, 19, fangrir)
  grant(fangrir, summon(1), "skip", "activate", first, "move", "east", early, "move", "south", "skip")
  expect({ first.at, early.at, second.at }, { 4, 8, 19 })
  choose("move", "north")
  expect({ offered "cultist-farmer-8", offered "cultist-farmer-22" }, { false, true })
  choose(late, "move", "east", "skip")
  expect({ second.at, late.at, options() }, { 20, 23, {} })
end)

test("each summon symbol lets a cultist act anew", function()
  local fangrir = begin()
  local zealot = piece_on(7, cultist)
  grant(fangrir, summon(2), zealot, "move", "south", "skip", 13, "skip", zealot, "move", "south")
  expect(zealot.at, 9)
end)

test("a banshee that acts by Obscure Talent lets no cultist act, even after a summon was passed over", function()
  local mara = start { "Mara", "Helga", "Assar" }
  plays(mara, "Bolster", "skip", "skip", "skip")
  spawn(banshee, 3, mara)
  put(mara, 14)
  take_turn(mara, "play-obscure-talent")
  choose(options()[2], piece_on(3, banshee), "move", "east")
  expect(offered "cultist-farmer-7", false)
end)
