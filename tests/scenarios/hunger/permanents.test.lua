testing "hunger/1"

local function with_card(name, where)
  local me, other = start()
  put(me, where or 6)
  deal(me, "play", name)
  return me, other
end

-- What a card scores in a turn with no hunt, with a hunt of a Power, and with a hunt of two Humans.
local function turn_scores(name)
  local scores = {}
  for nth, prey in ipairs { {}, { "Swiftness" }, { "Eli", "Noble Elder" } } do
    local me = with_card(name)
    stock(1, 1, table.unpack(prey))
    take_turn(me, { "Gloom Stalker" }, "stay")
    if prey[1] then choose "hunt-1-1" end
    decline_the_rest()
    scores[nth] = me.points
  end
  return scores
end

test("the Owl scores 1 in a turn with no hunt", function() expect(turn_scores "Owl", { 1, 0, 0 }) end)

test("the Spider scores 1 in a turn when Humans are hunted", function() expect(turn_scores "Spider", { 0, 0, 1 }) end)

test("the Spider gives an extra hunt only to one who stays", function()
  for move, has_second in pairs { stay = true, ["move-at-7"] = false } do
    local me = with_card "Spider"
    stock(1, 1, "Noble 1")
    stock(2, 2, "Noble 2")
    take_turn(me, { "Gloom Stalker" }, move, "hunt-1-1")
    expect(offered "hunt-2-2", has_second)
  end
end)

test("the Toad gives 1 Speed to hunt with on a well, and none to leave it", function()
  local me = with_card("Toad", 7)
  stock(1, 1, "Noble 1")
  take_turn(me, { "Swiftness" }, "move-at-9")
  expect(offered "hunt-1-1", true)
  me = with_card("Toad", 9)
  stock(1, 1, "Noble 1")
  take_turn(me, { "Swiftness" })
  expect(destinations(), { 7, 8, 10, 11 })
  choose "move-at-7"
  expect(offered "hunt-1-1", false)
end)

test("the Toad can be discarded for an extra hunt in column 1", function()
  local me = with_card "Toad"
  stock(1, 1, "Noble 1")
  stock(2, 1, "Noble 2")
  stock(3, 2, "Noble 3")
  take_turn(me, { "Gloom Stalker" }, "stay", "hunt-1-1", "use-toad")
  expect({ options(), held(me, "play") }, { { "hunt-2-1", "end" }, { "Gloom Stalker" } })
end)

test("the Toad gives its Speed or its hunt, and never both", function()
  for _, first in ipairs { "use-toad", "hunt-1-1" } do
    local me = with_card("Toad", 7)
    stock(1, 1, "Noble 1")
    take_turn(me, { "Swiftness" }, "move-at-9", first)
    expect(options(), {})
  end
end)

test("the Raven brings a Mission, and scores 1 for each that is gained while it is in play", function()
  local me = with_card "Raven"
  stock_space(10, "Dizzy")
  stock(1, 1, "Raven")
  take_turn(me, { "Gloom Stalker" }, "stay", "hunt-1-1", "no", "at-10")
  expect({ me.points, held(me, "missions") }, { 1, { "Dizzy" } })
end)

test("the Cat gives 1 Speed for each Human in play worth 1 or 2", function()
  take_turn(with_card "Cat", { "Noble 1", "Noble 2", "Noble 3", "Eli" })
  expect(game.speed, 2)
end)

test("the Rat gives 2 Speed and 1 point with two Humans in play, and nothing with one", function()
  for second, gains in pairs { ["Noble 2"] = { 2, 1 }, Wolf = { 0, 0 } } do
    local me = with_card "Rat"
    take_turn(me, { "Noble 1", second })
    local total = game.speed
    decline_the_rest()
    expect({ total, me.points }, gains)
  end
end)

test("the Leech digests itself and another card in play, for 2 points", function()
  local me = with_card "Leech"
  deal(me, "discards", "Noble 2")
  take_turn(me, { "Gloom Stalker", "Noble 1" }, "use-leech")
  expect({ #options(), offered "noble-2" }, { 2, false })
  choose "noble-1"
  expect({ me.points, held(me, "digest") }, { 2, { "Leech", "Noble 1" } })
end)

test("the Moth discards itself and the hand, to draw 2 and score 1", function()
  local me = with_card "Moth"
  deal(me, "play", "Wolf")
  stack(me, "Gloom Stalker", "The Hunger")
  take_turn(me, { "Noble 1", "Noble 2", "Noble 3" }, "use-moth")
  expect({ me.points, held(me, "discards") }, { 1, { "Moth", "Noble 1", "Noble 2", "Noble 3" } })
  expect(held(me, "play"), { "Gloom Stalker", "The Hunger", "Wolf" })
end)

test("a Moth that draws itself back cannot score again in that turn", function()
  local me = with_card "Moth"
  deal(me, "digest", table.unpack(held(me, "deck")))
  take_turn(me, { "Swiftness" }, "use-moth")
  expect({ me.points, held(me, "play"), offered "stay" }, { 1, { "Moth", "Swiftness" }, true })
end)

test("the Boar scores 2 for a push, and the victim chooses a Permanent to discard", function()
  local me, other = with_card "Boar"
  put(other, 7)
  deal(other, "play", "Wolf", "Dead Rose")
  take_turn(me, { "Vampiric Claws" }, "move-at-7", "attack-blue", "at-8")
  expect({ asked(), #options() }, { other, 2 })
  choose "wolf"
  expect({ me.points, held(other, "play") }, { 2, { "Dead Rose" } })
end)

test("the Boar does nothing in an attack with no push", function()
  local me, other = with_card "Boar"
  put(other, 7)
  deal(other, "play", "Wolf")
  take_turn(me, { "Vampiric Claws" }, "move-at-7", "attack-blue", "skip")
  expect({ me.points, held(other, "play") }, { 0, { "Wolf" } })
end)

test("the Eternal Rose scores each turn, the Dead one after a hunt, and the Perfect one after none", function()
  expect(turn_scores "Eternal Rose", { 1, 1, 1 })
  expect(turn_scores "Dead Rose", { 0, 1, 1 })
  expect(turn_scores "Perfect Rose", { 2, 0, 0 })
end)

test("each Rose scores as it is picked, with no Forest bonus, and gives its Speed once it is in play", function()
  local roses = {
    { "Eternal Rose", "pick-eternal", 5, 1 },
    { "Dead Rose", "pick-dead", 3, 1 },
    { "Perfect Rose", "pick-perfect", 5, 0 },
    { "Rose Sword", "pick-rose-sword", 4, 0 },
  }
  for _, rose in ipairs(roses) do
    local me = with_card("Wolf", 36)
    take_turn(me, { "Swiftness" }, "stay", rose[2], "yes")
    decline_the_rest()
    expect({ me.points, table.find(held(me, "hand"), rose[1]) ~= nil }, { rose[3], true })
    take_turn(with_card(rose[1]), { "Swiftness" })
    expect(game.speed, 2 + rose[4])
  end
end)
