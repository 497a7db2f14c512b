testing "siege/2"

test("Dig In has three fortifications ready, two to come, and destruction on", function()
  start { players = 2 }
  expect({ #fortification:all(), #cards_in "time deck", game.options.destruction }, { 3, 37, "yes" })
  for _, it in ipairs(fortification:all()) do
    expect(it.ready, true)
  end
end)
