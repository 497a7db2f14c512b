testing "beast/11"

local SUN = { "beast1", "hunter1" }

---Fangrir and Helga play against Bolgin and Assar. The farmer is on 1, and the nobles are on 17 and 35.
local function begin() return start { "Fangrir", "Bolgin", "Helga", "Assar" } end

local function corrupt(who, where, grudges, ...)
  put(who, where)
  who.grudges = grudges
  take_turn(who, "corrupt", ...)
end

local function can_corrupt(who, where, grudges)
  put(who, where)
  who.grudges = grudges
  take_turn(who)
  local is_offered = offered "corrupt"
  choose "pass"
  return is_offered
end

test("each team divides 4 grudges, and everyone drafts 3 cards", function()
  local fangrir, _, helga = begin()
  expect({ fangrir.grudges, helga.grudges }, { 0, 4 })
  run_step "Dawn"
  decline_the_rest()
  expect({ #hand_of(fangrir, action_card), #hand_of(helga, action_card) }, { 3, 3 })
end)

test("a farmer takes 4 grudges and a noble 6, and only a hunter corrupts", function()
  local fangrir, _, helga = begin()
  expect({ can_corrupt(helga, 1, 3), can_corrupt(helga, 1, 4) }, { false, true })
  expect({ can_corrupt(helga, 17, 5), can_corrupt(helga, 17, 6), can_corrupt(fangrir, 1, 9) }, { false, true, false })
end)

test("a bid of 5 is beaten by 6, which costs 4 with a noble's discount", function()
  local _, _, helga, assar = begin()
  corrupt(helga, 1, 5, "bid-5")
  corrupt(assar, 17, 6)
  expect({ helga.powers, assar.powers, can_corrupt(assar, 1, 3) }, { 1, 0, false })
  corrupt(assar, 1, 4)
  expect({ assar.grudges, piece_on(1, farmer).team, piece_on(1, farmer)["counter bribe"] }, { 0, "moon", 2 })
end)

test("each day's first corruption gives a power", function()
  local _, _, helga = begin()
  corrupt(helga, 1, 4)
  game.round = 2
  corrupt(helga, 17, 5)
  expect({ helga.powers, helga.grudges, was_told(helga, "Helga corrupts a noble") }, { 2, 0, true })
end)

test("5 influence wins at the day's end, and 4 does not", function()
  local _, _, helga = begin()
  corrupt(helga, 17, 6)
  corrupt(helga, 35, 4)
  end_the_day()
  corrupt(helga, 1, 0)
  expect(winners(), nil)
  end_the_day()
  expect(winners(), SUN)
end)

test("the free settlers win a day on which none is corrupted", function()
  begin()
  end_the_day()
  expect(winners(), { "free settlers" })
end)

test("a zone with no animal left ends the game for the most influence", function()
  local fangrir, _, helga = begin()
  corrupt(helga, 17, 6)
  corrupt(helga, 1, 2)
  local herd = animal:from("Barum"):all()
  for nth = 2, #herd do
    slay(fangrir, herd[nth])
  end
  end_the_day()
  expect(winners(), nil)
  slay(fangrir, herd[1])
  end_the_day()
  expect(winners(), SUN)
end)

test("settlers cannot be hurt, and hunters earn bounties on animals", function()
  local fangrir, _, helga = begin()
  wound(fangrir, piece_on(1, farmer), 2)
  put(helga, 2)
  grant(helga, attack())
  expect({ piece_on(1, farmer).wounds, pieces_on(2, sheep), helga.grudges }, { 0, {}, 5 })
end)

test("a killer takes the grudges and an action card, and the Beast returns to its team's settler", function()
  local fangrir, _, helga, assar = begin()
  corrupt(helga, 17, 6)
  fangrir.grudges = 3
  deal(fangrir, "Dash")
  slay(assar, fangrir)
  expect({ assar.grudges, has_card(assar, "Dash"), fangrir.grudges, winners() == nil }, { 7, true, 0, true })
  run_step "Healing"
  expect({ fangrir.at.number, fangrir.wounds }, { 17, 0 })
end)

test("with no settler of its own, a Beast returns to a free one", function()
  local _, bolgin, helga = begin()
  corrupt(helga, 17, 6)
  slay(helga, bolgin)
  run_step "Healing"
  expect(options(), { "at-1", "at-35" })
end)

test("a dead hunter pays no bounty besides", function()
  local fangrir, _, _, assar = begin()
  slay(fangrir, assar)
  expect(fangrir.grudges, 4)
end)

test("team mates exchange grudges only when nearby", function()
  local fangrir, _, helga = begin()
  put(fangrir, 14)
  put(helga, 12)
  take_turn(helga)
  expect(offered "exchange", false)
  choose "pass"
  put(helga, 13)
  take_turn(helga, "exchange", "keep-1")
  expect({ helga.grudges, fangrir.grudges, options() }, { 1, 3, {} })
end)

test("a hunter finds their own Beast's trails, and a search reveals it", function()
  local fangrir, _, helga = begin()
  put(fangrir, 14)
  put(helga, 13)
  grant(fangrir, move(1), "east")
  expect(#pieces_on(13, trail), 1)
  grant(helga, search())
  expect(fangrir.hidden, false)
end)

test("on any night, the team behind gains by the difference and the other takes cards", function()
  local fangrir, bolgin, helga, assar = begin()
  corrupt(helga, 17, 6)
  game.round = 9
  run_step "Nightfall"
  run_step "Rewards"
  choose("draw", "gain", "draw", "move", "east", "skip")
  expect({ #hand_of(fangrir, talent_card), #hand_of(helga, item_card) }, { 1, 1 })
  expect({ bolgin.grudges, assar.grudges, winners() == nil }, { 2, 4, true })
end)

test("tied teams get no reward", function()
  begin()
  run_step "Rewards"
  expect(options(), {})
end)

for stalemate, outcome in pairs { [25] = { SUN }, [0] = {} } do
  test(("with the option stalemate at %d, day 25 ends the game or does not"):format(stalemate), function()
    local _, _, helga = start { "Fangrir", "Bolgin", "Helga", "Assar", options = { stalemate = stalemate } }
    corrupt(helga, 17, 6)
    corrupt(helga, 1, 2)
    game.round = 24
    end_the_day()
    expect(winners(), nil)
    game.round = 25
    end_the_day()
    expect(winners(), outcome[1])
  end)
end

test("the rewards come before the dead return, reach them too, and leave the next day a full market", function()
  local fangrir, bolgin, helga, assar = begin()
  corrupt(helga, 17, 6)
  slay(bolgin, fangrir)
  slay(helga, assar)
  run_step "Night"
  expect({ fangrir.dead, asked() }, { true, "Fangrir" })
  choose(1, "gain", 1)
  expect({ #hand_of(fangrir, talent_card), #hand_of(helga, item_card), assar.grudges }, { 1, 1, 2 })
  decline_the_rest()
  expect({ fangrir.at.number, #cards_in "talent market", #cards_in "item market" }, { 17, 3, 3 })
end)

test("team mates can attack each other", function()
  local fangrir, _, helga = begin()
  put(fangrir, 13)
  put(helga, 13)
  grant(helga, attack())
  grant(fangrir, attack())
  expect({ fangrir.wounds, helga.wounds }, { 1, 1 })
end)

test("a trap springs only on the opposing Beast", function()
  local fangrir, bolgin, helga = begin()
  plays(helga, "Fire Trap", "vildmark", "forest")
  for _, it in ipairs { fangrir, bolgin } do
    hide(it, "east")
    grant(it, reveal())
  end
  expect({ fangrir.wounds, bolgin.wounds }, { 0, 1 })
end)

test("an empty zone goes to the free settlers if they lead, and a tie with them is a draw", function()
  for _, case in ipairs { { rival_buys = false, winners = { "free settlers" } }, { rival_buys = true, winners = {} } } do
    local fangrir, _, helga, assar = begin()
    corrupt(helga, 1, 4)
    if case.rival_buys then corrupt(assar, 17, 6) end
    for _, it in ipairs(animal:from("Vildmark"):all()) do
      slay(fangrir, it)
    end
    end_the_day()
    expect(winners(), case.winners)
  end
end)

test("by default no day ends a stalled game", function()
  local _, _, helga = begin()
  corrupt(helga, 17, 6)
  game.round = 25
  end_the_day()
  expect(winners(), nil)
end)

test("a search is offered while only the hunter's own Beast is hidden", function()
  for _, name in ipairs { "Hunt", "Wolfsbane", "Pursuit" } do
    local fangrir, _, helga = begin()
    put(helga, 13)
    hide(fangrir, "east")
    plays(helga, name, name == "Pursuit" and "search" or "yes")
    if name == "Pursuit" and offered "yes" then choose "yes" end
    expect(fangrir.hidden, false)
  end
end)

test("so is Seeker's search", function()
  local fangrir, _, _, assar = begin()
  local bolgin = game.order[2]
  learn(assar, "Seeker")
  put(assar, 13)
  hide(bolgin, "east")
  plays(assar, "Track", "skip", "yes")
  expect({ bolgin.hidden, fangrir.hidden }, { false, false })
end)
