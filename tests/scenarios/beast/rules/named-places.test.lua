testing "beast/1"
with "named-places.lua"

local function begin() return start { "Fangrir", "Helga", "Assar" } end

test("a name or a number says where figures start", function()
  local fangrir, helga = begin()
  expect({ fangrir.origin, helga.at }, { 3, "Tiveden" })
end)

test("a list of them says where the dead return", function()
  local fangrir, helga = begin()
  slay(fangrir, helga)
  run_step "Healing"
  expect(options(), { "at-1", "at-5" })
end)

test("a number says where No Movement is barred", function()
  for _, where in ipairs { 1, 4 } do
    local fangrir = begin()
    put(fangrir, where)
    grant(fangrir, move(1))
    expect(offered "stay", where == 1)
  end
end)
