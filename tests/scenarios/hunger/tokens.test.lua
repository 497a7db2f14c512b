testing "hunger/1"

local function with_token(name)
  local me = start()
  put(me, 6)
  deal(me, "tokens", name)
  return me
end

local function last_turn_is_over(token, where)
  local me = with_token(token)
  put(me, where)
  game.round = 15
  deal(me, "hand", "Gloom Stalker")
  stock(1, 1, "Swiftness")
  run_step "Parasols"
  return me
end

test("Velvet scores 4 in all", function()
  local me = start()
  put(me, 41)
  stock_space(42, "Velvet")
  take_turn(me, { "Swiftness" }, "move-at-42")
  expect(me.points, 4)
end)

test("a Speed token adds 1 or 2 for one turn, and works once", function()
  for more = 1, 2 do
    local me = with_token("Speed token " .. more)
    take_turn(me, { "Noble 1" }, "use-speed-token")
    expect({ #destinations(), offered("use-speed-token-" .. more) }, { 2 * more, false })
    choose("stay")
    decline_the_rest()
    take_turn(me, { "Noble 2" })
    expect(options(), {})
  end
end)

test("an Attack token adds 1 or 2, which pays for a hunt but not for a move", function()
  for more = 1, 2 do
    local me = with_token("Attack token " .. more)
    stock(1, 1, "Noble 1")
    stock(1, 2, "Noble 2")
    take_turn(me, { "Cleric 1" }, "use-attack-token")
    expect({ offered "hunt-1-1", offered "hunt-1-2", destinations() }, { true, more == 2, {} })
  end
end)

test("a Hunt token gives one extra hunt", function()
  local me = with_token "Hunt token"
  stock(1, 1, "Noble 1")
  stock(2, 2, "Noble 2")
  take_turn(me, { "Gloom Stalker" }, "stay", "hunt-1-1")
  expect(offered "hunt-2-2", false)
  choose("use-", "hunt-2-2")
  expect(options(), {})
end)

test("a Draw token may be kept, or draws 1 into play", function()
  local me = with_token "Draw token"
  take_turn(me, { "Swiftness" }, "done", "stay")
  decline_the_rest()
  stack(me, "Stealth")
  take_turn(me, { "Swiftness" }, "use-draw-token")
  expect({ held(me, "play"), offered "stay" }, { { "Stealth", "Swiftness" }, true })
end)

test("a Swap token discards a card and draws one", function()
  local me = with_token "Swap token"
  stack(me, "Gloom Stalker")
  take_turn(me, { "Noble 1" }, "use-swap-token")
  expect({ held(me, "play"), held(me, "discards") }, { { "Gloom Stalker" }, { "Noble 1" } })
end)

test("a Mission token gives a Mission from any crypt", function()
  local me = with_token "Mission token"
  stock_space(31, "Dizzy", "Glutton")
  take_turn(me, { "Swiftness" }, "use-mission-token", "at-31", "glutton")
  expect({ held(me, "missions"), offered "stay" }, { { "Glutton" }, true })
end)

test("a Parasol gives one more turn, with no Event and no hunt", function()
  local me = last_turn_is_over("Parasol", 6)
  choose("yes", "move-at-5")
  expect({ options(), cards_in "events in force", #cards_in "event deck" }, { {}, { "Ordinary Night" }, 14 })
  decline_the_rest()
  expect({ me.at, options() }, { 5, {} })
end)

test("a Parasol's turn can reach the Castle and its token", function()
  local me = last_turn_is_over("Parasol", 5)
  choose("yes", "move-at-1")
  expect(me.points, 10)
end)

test("a Parasol may stay shut", function()
  local me = last_turn_is_over("Parasol", 4)
  choose "no"
  expect({ options(), held(me, "hand") }, { {}, { "Gloom Stalker" } })
end)

test("there is no extra turn without a Parasol, or in the Castle, and two Parasols give one", function()
  last_turn_is_over("Velvet", 6)
  expect({ options(), game.round }, { {}, 15 })
  last_turn_is_over("Parasol", 1)
  expect(options(), {})
  local me = with_token "Parasol"
  deal(me, "tokens", "Parasol")
  run_step "Parasols"
  choose("yes")
  decline_the_rest()
  expect(options(), {})
end)
