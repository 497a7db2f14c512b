testing "proving-ground.lua"

local core = require "stdlib.core"
local decks = require "stdlib.decks"

local function gunner(...)
  local me = start { players = 1 }
  deal(me, ...)
  return me
end

test("a shot at range 4 draws two cards, loses the armour and gets no bonus", function()
  local me = gunner "Bash"
  put(game.monster, node(5, 2))
  stack("elemental deck", "Elemental 3", "Elemental 4")
  take_turn(me, "shoot")
  expect({ game.monster.health, #cards_in "elemental deck", me.damage_deck.size }, { 45, 8, 12 })
  expect({ me.board.size, core.cards(me.board)[1].face_up, game.monster.break_tokens.hide or 0 }, { 1, false, 0 })
end)

test("an attack card does get the bonus", function()
  local me = gunner "Slash"
  put(me, node(4, 4))
  stack(me.damage_deck, "Damage 3")
  take_turn(me, "attack-slash")
  expect(game.monster.health, 48)
end)

test("no shot reaches 5 nodes", function()
  local me = gunner "Slash"
  put(game.monster, node(6, 2))
  take_turn(me)
  expect(offered "shoot-the-ballista", false)
end)

test("a shot needs the node, a card, a free slot, and a hunter who is awake", function()
  for _, spoil in ipairs {
    function(me) put(me, node(2, 6)) end,
    function(me) deal(me) end,
    function(me) tire(me, "Slash", "Slash", "Slash", "Slash", "Slash") end,
    function(me) afflict(me, "sleep") end,
  } do
    local me = gunner "Bash"
    spoil(me)
    take_turn(me)
    expect({ offered "shoot-the-ballista", offered "end" }, { false, true })
  end
end)

test("shots are outside the card limit, and may follow a walk", function()
  local me = gunner("Slash", "Slash", "Slash")
  put(me, node(2, 6))
  game.card_limit = 1
  take_turn(me, "walk", node(1, 6), "shoot", "shoot")
  expect({ game.played, offered "shoot-the-ballista" }, { 0, true })
end)

test("a shot is combat", function()
  local me = gunner("Slash", "Slash")
  me.health = 1
  take_turn(me, "drink")
  expect(offered "shoot-the-ballista", false)
end)

test("a reshuffle in the middle of a shot leaves out the card just drawn", function()
  local me, deck = gunner "Slash", decks.pile "elemental deck"
  decks.move_all(deck, decks.pile "elemental discards")
  stack(deck, "Elemental 4")
  take_turn(me, "shoot")
  expect({ deck.size, #cards_in "elemental discards" }, { 8, 2 })
end)
