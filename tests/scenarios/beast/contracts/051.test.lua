testing "beast/51"

---The Beasts stand revealed on the centre. Each has one summon, in a far corner, and no talent.
---With 2 players, the third result is Fangrir's wolf.
local function begin(players)
  local all = { start { "Fangrir", "Bolgin", players == 3 and "Mara" or nil, players = players or 2 } }
  for _, it in ipairs(summons:all()) do
    grant(it.owner, effect("leave", function() remove_from_game(it) end))
  end
  local first = spawn(wolf, 7, all[1])
  spawn(polyp, 22, all[2])
  if players == 3 then spawn(banshee, 19, all[3]) end
  for _, it in ipairs(beast:all()) do
    for _, name in ipairs(hand_of(it, talent_card)) do
      grant(it, discard(1), (name:lower():gsub(" ", "-")))
    end
  end
  return all[1], all[2], players == 3 and all[3] or first
end

local function trails_on(where) return #pieces_on(where, trail) end

---Fangrir kills Mara, whose player returns as Helga in Vintervik.
local function with_a_hunter()
  local fangrir, bolgin, mara = begin(3)
  slay(fangrir, mara, "helga", 1, "skip")
  return fangrir, bolgin, piece_on(1, hunter)
end

test("each Beast must summon twice, and starts with a grudge and a talent; 5 talents lie face up", function()
  new_game { players = 2 }
  play_until "Round"
  choose("fangrir", "bolgin")
  expect({ offered "skip", offered "activate" }, { false, false })
  choose(13, 39, 37, 16)
  expect({ #wolf:all(), #polyp:all(), #cards_in "talent market", #cards_in "item market" }, { 2, 2, 5, 3 })
  for _, it in ipairs(beast:all()) do
    expect({ it.grudges, #hand_of(it, talent_card) }, { 1, 1 })
  end
end)

test("each Beast drafts 4 cards", function()
  for players = 2, 3 do
    begin(players)
    run_step "Dawn"
    decline_the_rest()
    for _, it in ipairs(beast:all()) do
      expect(#hand_of(it, action_card), 4)
    end
  end
end)

test("a summon uncovers a rival's trails, but not its own Beast's; a Beast that only stands there does not", function()
  local fangrir, bolgin = begin()
  spawn(polyp, 13, bolgin)
  spawn(wolf, 12, fangrir)
  put(bolgin, 36)
  grant(fangrir, move(3), "east", "east", "north")
  expect({ trails_on(13), trails_on(12), trails_on(36) }, { 1, 0, 0 })
end)

test("a Beast that is revealed uncovers the rival's trails nearby, and no further", function()
  local fangrir, bolgin = begin()
  hide(bolgin, "east")
  hide(fangrir, "east", "east", "north")
  grant(bolgin, reveal())
  expect({ trails_on(13), trails_on(12), trails_on(36), fangrir.hidden }, { 1, 1, 0, true })
end)

test("a summon's attack can reveal a rival, but never wounds it", function()
  local fangrir, bolgin = begin()
  local hound = spawn(wolf, 13, fangrir)
  local lamb = spawn(sheep, 13)
  hide(bolgin, "east")
  grant(hound, attack(), "yes")
  expect({ bolgin.hidden, bolgin.wounds, lamb.dead }, { false, 0, false })
  grant(hound, attack())
  expect({ bolgin.wounds, lamb.dead }, { 0, true })
end)

test("a Beast that searches attacks the rival that it finds, and nothing else", function()
  local fangrir, bolgin = begin()
  local lamb = spawn(sheep, 13)
  hide(bolgin, "east")
  hide(fangrir, "east")
  grant(fangrir, attack(), "yes", "skip")
  expect({ fangrir.hidden, bolgin.hidden, bolgin.wounds, lamb.dead }, { false, false, 1, false })
  grant(fangrir, attack(), lamb)
  expect(lamb.dead, true)
end)

test("a search that misses loses the attack, and still reveals the attacker", function()
  local fangrir, bolgin = begin()
  local lamb = spawn(sheep, 13)
  hide(bolgin, "west")
  hide(fangrir, "east")
  grant(fangrir, attack(), "yes")
  expect({ #options(), fangrir.hidden, bolgin.hidden, lamb.dead }, { 0, false, true, false })
end)

test("an ordinary attack does not find a hidden rival", function()
  local fangrir, bolgin = begin()
  local lamb = spawn(sheep, 14)
  hide(bolgin, "stay")
  grant(fangrir, attack(), "no")
  expect({ bolgin.hidden, bolgin.wounds, lamb.dead }, { true, 0, true })
end)

test("a wounded Beast may flee up to 2 steps, and then loses a grudge to the attacker", function()
  local fangrir, bolgin = begin()
  grant(fangrir, attack(), "skip")
  expect({ bolgin.wounds, fangrir.grudges, bolgin.grudges }, { 1, 1, 1 })
  grant(fangrir, attack(), "east", "east")
  expect({ #options(), bolgin.at, bolgin.hidden, fangrir.grudges, bolgin.grudges }, { 0, 12, true, 2, 0 })
  put(bolgin, 14)
  grant(fangrir, attack(), "east", "skip")
  expect({ bolgin.at, fangrir.grudges, bolgin.grudges }, { 13, 2, 0 })
end)

test("a summon dies unless it is the last", function()
  local fangrir, bolgin, hound = begin()
  local other = spawn(wolf, 13, fangrir)
  slay(bolgin, other)
  expect(other.dead, true)
  slay(bolgin, hound)
  decline_the_rest()
  expect({ hound.dead, hound.wounds, #wolf:all() }, { false, 0, 1 })
end)

test("the last summon runs a shortest way home, stops on its habitat, and uncovers each trail on the way", function()
  local fangrir, bolgin, hound = begin()
  -- The one shortest way from 19 to 15 is 18, 17, 16. Only forest 15 suits a wolf.
  put(hound, 19)
  put(fangrir, 15)
  grant(fangrir, transform(15))
  put(bolgin, 42)
  hide(bolgin, "south", "north")
  slay(bolgin, hound)
  expect({ hound.at, trails_on(18), trails_on(42) }, { 15, 1, 0 })
end)

test("with none of its habitat on the way, the last summon stops anywhere within 2 steps of its Beast", function()
  local fangrir, bolgin, hound = begin()
  put(hound, 19)
  hide(fangrir, "west")
  slay(bolgin, hound)
  expect({ asked(), #options(), offered "at-15", offered "at-16", offered "at-17" }, { "Fangrir", 3, true, true, true })
  choose(17)
  expect({ hound.at, fangrir.hidden }, { 17, true })
end)

test("with 2 players the last Beast wins, even on 1 health", function()
  local fangrir, bolgin = begin()
  wound(bolgin, fangrir, 3)
  wound(fangrir, bolgin, 4)
  expect(winners(), nil)
  wound(fangrir, bolgin, 1)
  expect(winners(), { "beast1" })
end)

test("the first dead Beast's player returns as a hunter, with 3 grudges to spend at once", function()
  local fangrir, _, mara = begin(3)
  deal(mara, "Haste")
  slay(fangrir, mara)
  expect({ seat_asked(), #options() }, { "beast3", 6 })
  choose "helga"
  expect({ #options(), offered "at-1", offered "at-17", offered "at-35" }, { 3, true, true, true })
  choose(1, "clairvoyant", "skip")
  local helga = piece_on(1, hunter)
  expect({ helga.grudges, helga.upgrades, #banshee:all(), mara.grudges }, { 2, { "Clairvoyant" }, 0, 0 })
  expect({ hand_of(helga), game.order }, { { "Haste", "Hunt", "Seer", "Track" }, { "Fangrir", "Bolgin", "Helga" } })
  expect(winners(), nil)
end)

test("a Beast may flee from the hunter, who steals nothing", function()
  local fangrir, _, helga = with_a_hunter()
  put(helga, 14)
  grant(helga, attack(), fangrir, "east", "skip")
  expect({ fangrir.at, fangrir.grudges, helga.grudges }, { 13, 1, 3 })
end)

test("after the second death, a last Beast with 2 health wins at once", function()
  local fangrir, bolgin, helga = with_a_hunter()
  wound(helga, fangrir, 2)
  slay(helga, bolgin)
  expect(winners(), { "beast1" })
end)

test("a last Beast with 1 health plays on, and the hunter wins by killing it", function()
  local fangrir, bolgin, helga = with_a_hunter()
  wound(helga, fangrir, 3)
  slay(fangrir, bolgin)
  expect({ winners() == nil, #options(), #hunter:all() }, { true, 0, 1 })
  run_step "Dawn"
  decline_the_rest()
  expect({ #hand_of(fangrir, action_card), #hand_of(helga, action_card), #hand_of(bolgin) }, { 4, 4, 0 })
  slay(helga, fangrir)
  expect(winners(), { "beast3" })
end)

test("a last Beast with 1 health does not win by healing, but by living to the last night", function()
  local fangrir, bolgin, helga = with_a_hunter()
  wound(helga, fangrir, 3)
  slay(fangrir, bolgin)
  grant(fangrir, heal(1))
  expect(winners(), nil)
  night(3)
  expect(winners(), { "beast1" })
end)

test("night 1 gives a summon and a talent for the most grudges, and a summon for the second most", function()
  local fangrir, bolgin, mara = begin(3)
  bolgin.grudges, mara.grudges = 3, 2
  night(1)
  expect(asked(), "Bolgin")
  choose(37, "draw")
  expect(asked(), "Mara")
  choose(38)
  expect({ #options(), #polyp:all(), #banshee:all(), #wolf:all() }, { 0, 2, 2, 1 })
  expect({ #hand_of(bolgin, talent_card), #hand_of(mara, talent_card), #hand_of(fangrir, talent_card) }, { 1, 0, 0 })
end)

test("Beasts that tie share first place, and the hunter is not ranked", function()
  local fangrir, bolgin = with_a_hunter()
  night(1, 13, "draw", 37, "draw")
  expect({ #options(), #hand_of(fangrir, talent_card), #hand_of(bolgin, talent_card) }, { 0, 1, 1 })
end)

test("night 2 gives a power and a summon for the most settlers killed, and a summon for the second most", function()
  local fangrir, bolgin, mara = begin(3)
  slay(mara, piece_on(1, settler))
  slay(mara, piece_on(17, settler))
  slay(fangrir, piece_on(35, settler))
  night(2, 38, 13)
  expect({ #options(), mara.powers, fangrir.powers, bolgin.powers }, { 0, 1, 0, 0 })
  expect({ #banshee:all(), #wolf:all(), #polyp:all() }, { 2, 2, 1 })
end)

test("night 2, and no other, puts new settlers in the towns of the dead ones", function()
  for number = 1, 2 do
    local fangrir = begin()
    put(piece_on(17, noble), 16)
    slay(fangrir, piece_on(16, noble))
    game.round = number
    run_step "Night"
    decline_the_rest()
    expect({ #pieces_on(17, noble), #settler:all() }, { number - 1, number + 1 })
  end
end)

test("the last night goes to the fewest wounds, then to the most settlers killed, and else is a draw", function()
  for wounds_dealt, expected in ipairs { { "beast2" }, { "beast1" } } do
    local fangrir, bolgin = begin()
    slay(bolgin, piece_on(1, settler))
    wound(bolgin, fangrir, 1)
    wound(fangrir, bolgin, wounds_dealt)
    night(3)
    expect(winners(), expected)
  end
  begin()
  night(3)
  expect(winners(), {})
end)

test("the hunter cannot win on the last night", function()
  local fangrir, bolgin, helga = with_a_hunter()
  wound(helga, fangrir, 2)
  wound(helga, bolgin, 1)
  night(3)
  expect(winners(), { "beast2" })
end)

test("a dead Beast cannot win on the last night, though it killed more settlers", function()
  local fangrir, bolgin, helga = with_a_hunter()
  slay(bolgin, piece_on(17, settler))
  wound(helga, fangrir, 3)
  slay(fangrir, bolgin)
  bolgin.wounds = 0
  night(3)
  expect(winners(), { "beast1" })
end)

test("a Beast that a trap kills as it searches attacks nobody", function()
  local fangrir, bolgin, helga = with_a_hunter()
  plays(helga, "Fire Trap", "vildmark", "forest")
  fangrir.wounds = 3
  hide(fangrir, "east")
  hide(bolgin, "east")
  grant(fangrir, attack(), "yes")
  expect({ fangrir.dead, bolgin.wounds, winners() }, { true, 0, { "beast2" } })
end)

test("the new settlers are part of the second place's reward, so none come if nobody is second", function()
  local fangrir, bolgin = begin()
  slay(fangrir, piece_on(17, noble))
  slay(bolgin, piece_on(35, noble))
  game.round = 2
  run_step "Night"
  decline_the_rest()
  expect(#settler:all(), 1)
end)
