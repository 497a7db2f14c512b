testing "beast/1"
with "9-story.lua"

test("the scarecrow is a token, which nothing attacks", function()
  local fangrir = start { "Fangrir", "Helga", "Assar" }
  put(fangrir, "Vintervik")
  grant(fangrir, attack())
  expect(#options(), 3)
  expect(table.concat(options()):find "scarecrow", nil)
end)
