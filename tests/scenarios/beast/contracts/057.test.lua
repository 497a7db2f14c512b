testing "beast/57"

local function begin() return start { "Fangrir", "Helga", "Assar" } end

local HUNTERS = { "hunter1", "hunter2" }

local function end_the_day()
  game.passes = #game.order
  run_step("Next player", 0)
end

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
  plays(helga, "Seer", lord, "sheep")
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
