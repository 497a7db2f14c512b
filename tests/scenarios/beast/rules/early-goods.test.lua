testing "beast/1"
with "early-goods.lua"

test("what a hunter gets at setup waits until they are on the map", function()
  new_game { players = 3, options = { beast = "Fangrir", hunter1 = "Helga", hunter2 = "Assar" } }
  play_until "Round"
  local helga = hunters:all()[1]
  -- The contract gives 1 grudge, and the house rule 3 more.
  expect({ helga.grudges, helga.at }, { 4, nil })
  choose("stay", "stay", place(1), place(17))
  choose("yes", "gain", "draw", "east")
  expect({ #pieces_on(1, watchtower), #hand_of(helga, item_card), helga.at }, { 1, 1, 2 })
end)
