testing "siege/3"

local function in_front(...)
  local me = start { players = 1 }
  put(me, node(4, 4))
  deal(me, ...)
  return me
end

test("a dodge lays cards face down up to the value, cancels the hit and moves 1", function()
  local me = in_front("Bash", "Slash", "Slash")
  monster_uses("Thrash Left", "yes", "bash")
  expect({ #options(), offered "skip", offered("at-" .. node(4, 3)) }, { 7, false, false })
  choose(node(5, 4))
  expect({ me.health, me.at, me.hand.size, me.board.size, options() }, { 8, node(5, 4), 1, 2, {} })
  for _, card in ipairs(require("stdlib.core").cards(me.board)) do
    expect(card.face_up, false)
  end
end)

test("a dodge escapes the ailment too, and may overpay", function()
  local me = in_front("Lunge", "Lunge")
  monster_uses("Skull Slam", "yes", node(4, 5))
  expect({ me.health, me.ailments, me.board.size }, { 8, {}, 2 })
end)

test("a hunter may take the hit instead", function()
  local me = in_front "Lunge"
  monster_uses("Thrash Left", "no")
  expect({ me.health, me.hand.size, me.at }, { 3, 1, node(4, 4) })
end)

test("one agility too few is no dodge", function()
  local me = in_front("Slash", "Slash")
  monster_uses "Thrash Left"
  expect({ options(), me.health }, { {}, 3 })
end)

test("each card of a dodge needs a free slot", function()
  local me = in_front("Bash", "Bash")
  tire(me, "Slash", "Slash", "Slash", "Slash")
  monster_uses "Thrash Left"
  expect({ options(), me.health }, { {}, 3 })
end)

test("a card that would leave the dodge short is not offered", function()
  local me = in_front("Slash", "Bash", "Lunge")
  tire(me, "Cleave", "Cleave", "Cleave", "Cleave")
  monster_uses("Thrash Left", "yes", node(4, 5))
  expect({ cards_in "Hunter A's hand", me.health }, { { "Bash", "Slash" }, 8 })
end)

test("each hunter who is struck decides for themselves", function()
  local a, b = start { players = 2 }
  put(a, node(4, 4))
  put(b, node(4, 4))
  deal(a, "Bash")
  deal(b, "Bash")
  monster_uses("Mud Shake", "no")
  expect(asked(), b)
  choose("yes", node(4, 5))
  expect({ a.health, b.health }, { 3, 8 })
end)
