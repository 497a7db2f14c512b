testing "beast/1"
with "5-count-deeds.lua"

local function search_twice()
  local fangrir, helga, assar = start { "Fangrir", "Helga", "Assar" }
  slay(fangrir, piece_on(1, farmer))
  hide(fangrir, "east")
  grant(helga, search())
  grant(assar, search())
  return helga
end

test("two searches by the team earn the item", function()
  local helga = search_twice()
  night(1, "draw")
  expect(#hand_of(helga, item_card), 1)
end)

test("yesterday's searches do not count", function()
  local helga = search_twice()
  night(2)
  decline_the_rest()
  expect(#hand_of(helga, item_card), 0)
end)
