testing "beast/1"

local function begin(players) return start { "Fangrir", "Helga", "Assar", players = players } end

test("setup: the Beast lays 2 cards from the centre, and each hunter picks a settlement", function()
  new_game { options = { beast = "Fangrir", hunter1 = "Helga", hunter2 = "Assar" } }
  play_until "Round"
  expect(options(), { "north", "east", "west", "stay" })
  choose("north", "north")
  expect(options(), { "at-1", "at-17", "at-35" })
  choose(17, 17)
  local fangrir = the_beast:all()[1]
  expect({ fangrir.at, fangrir.last_seen, #pieces_on(17, hunter) }, { 29, 14, 2 })
  expect({ #cards_in "item market", #cards_in "talent market" }, { 3, 3 })
end)

test("a character can be chosen only once", function()
  new_game {}
  play_until "Round"
  choose("mara", "krim")
  expect(options(), { "assar", "grimgeir", "helga", "iona", "varja" })
end)

test("the draft leaves 4 action cards each and 4 unused, with 2 or 3 players", function()
  for players, first_pack in pairs { [2] = 6, [3] = 4 } do
    local fangrir, helga, assar = begin(players)
    run_step "Dawn"
    expect({ seat_asked(), #options() }, { "beast", first_pack })
    decline_the_rest()
    expect({ #hand_of(fangrir, action_card), #hand_of(helga, action_card), #hand_of(assar, action_card) }, { 4, 4, 4 })
    expect(#cards_in "unused action cards", 4)
  end
end)

test("packs pass clockwise, less the card that was kept", function()
  begin()
  run_step "Dawn"
  local passed = options()
  choose(table.remove(passed, 1), 1, 1, 1)
  expect({ seat_asked(), options() }, { "hunter1", passed })
end)

test("with 2 players the hunters keep 2 at a time", function()
  begin(2)
  run_step "Dawn"
  choose(1, 1)
  expect({ seat_asked(), #options() }, { "hunter1", 5 })
  choose(1)
  expect({ seat_asked(), #options() }, { "beast", 4 })
end)

test("a turn has room for one red and one blue card, in either order", function()
  local _, helga = begin()
  deal(helga, "Rush", "Fire Trap")
  take_turn(helga, "play-track", "skip")
  expect(options(), { "play-rush", "play-seer", "end" })
  choose("play-seer")
  expect(options(), {})
  take_turn(helga, "play-rush", "skip")
  expect(options(), { "play-fire-trap", "play-hunt", "end" })
end)

test("fleeing discards any card to move 1, and is the whole turn", function()
  local fangrir, helga = begin()
  take_turn(fangrir, "flee", "lurk", "east")
  take_turn(helga, "flee", "hunt", "east")
  expect({ fangrir.at, fangrir.hidden, helga.at, has_card(helga, "Hunt"), options() }, { 13, true, 2, false, {} })
end)

test("only a player with the fewest action cards may pass; ties are fine, and the dead do not count", function()
  local fangrir, helga, assar = begin()
  deal(fangrir, "Rush", "Hatred")
  deal(helga, "Dash")
  take_turn(fangrir)
  expect(offered "pass", false)
  choose("flee", "lurk", "stay")
  slay(fangrir, assar)
  take_turn(fangrir)
  expect(offered "pass", true)
end)

test("the day ends once all have passed in a row, and a dead hunter counts as passing", function()
  local fangrir, helga, assar = begin()
  run_step "Day"
  choose("pass", "pass", "flee", "hunt", "east", "pass", "pass")
  expect(asked(), assar)
  choose "pass"
  expect(options(), {})
  slay(fangrir, helga)
  run_step "Day"
  choose("pass", "pass")
  expect(options(), {})
end)

test("a card's cost must be affordable", function()
  local fangrir = begin()
  fangrir.grudges = 0
  expect(can_play(fangrir, "Hatred"), false)
end)

test("a drawback that kills gives nothing", function()
  local _, helga = begin()
  helga.wounds = 2
  deal(helga, "Dash")
  lay("action discards", "Rush")
  plays(helga, "Dark Dealings", "yes")
  expect({ helga.dead, hand_of(helga), options() }, { true, {}, {} })
end)

test("the market is not refilled before night, and a card just gained can be played", function()
  local fangrir = begin()
  take_turn(fangrir, "pass")
  grant(fangrir, talents(1), 1)
  expect(#cards_in "talent market", 2)
  stack "Hatred"
  deal(fangrir, "Pursuit")
  take_turn(fangrir, "play-pursuit", "gain", "draw", "skip")
  expect(offered "play-hatred", true)
end)

test("an empty deck is remade from its discards", function()
  local _, helga = begin()
  grant(helga, random_items(22))
  expect(cards_in "item deck", {})
  take_turn(helga, "flee", 1, "east")
  local discarded = cards_in "item discards"
  grant(helga, random_items(2))
  expect({ #discarded, #hand_of(helga, item_card), cards_in "item discards" }, { 1, 22, {} })
end)
