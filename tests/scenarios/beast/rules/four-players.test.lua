testing "beast/19"

test("with 4 players the Beast ends the draft with 4 action cards, each hunter with 3, and 3 are unused", function()
  local fangrir, helga, assar, krim = start { "Fangrir", "Helga", "Assar", "Krim" }
  run_step "Dawn"
  expect({ #options(), #cards_in "beast's picks" }, { 3, 1 })
  decline_the_rest()
  local counts = {}
  for nth, player in ipairs { fangrir, helga, assar, krim } do
    counts[nth] = #hand_of(player, action_card)
  end
  expect({ counts, #cards_in "unused action cards" }, { { 4, 3, 3, 3 }, 3 })
end)

test("the big map's centre is in Barum, Vildmark and New Elda", function()
  local fangrir = start { "Fangrir" }
  plays(fangrir, "Rush")
  expect(options(), { "barum", "vildmark", "new-elda" })
end)
