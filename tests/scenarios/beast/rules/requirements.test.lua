testing "beast/1"
with "requirements.lua"

local function begin()
  local fangrir, helga = start { "Fangrir", "Helga", "Assar" }
  fangrir.grudges = 0
  return fangrir, helga
end

local function visit(where) grant(piece_on(1, settler), { jump_to(where), jump_to(1) }) end

local function paid_on(number, fangrir)
  local before = fangrir.grudges
  night(number)
  return fangrir.grudges - before
end

test("a requirement counts if it was met at any time so far", function()
  for _, has_visited in ipairs { false, true } do
    local fangrir = begin()
    slay(fangrir, piece_on(2, sheep))
    if has_visited then visit(3) end
    expect(paid_on(1, fangrir), has_visited and 1 or 0)
  end
end)

test("what was met on day 1 counts for a later night", function()
  local fangrir = begin()
  grant(fangrir, { jump_to(13), jump_to(14) })
  expect(paid_on(3, fangrir), 3)
end)

test("that none is dead is judged at night, and so is all that it is joined to", function()
  local fangrir = begin()
  grant(piece_on(1, settler), jump_to(4))
  expect(paid_on(2, fangrir), 2)
  slay(fangrir, piece_on(11, boar))
  expect(paid_on(2, fangrir), 0)
end)

test("that so many are alive is judged at night", function()
  local fangrir, helga = begin()
  visit(3)
  slay(fangrir, piece_on(17, settler))
  night(4)
  expect(helga.grudges, 1)
end)

test("a deed of one day does not count for another", function()
  local fangrir = begin()
  slay(fangrir, piece_on(7, bear))
  visit(3)
  expect(paid_on(3, fangrir), 0)
end)

test("where a hidden Beast has passed does not count, since the goals would show it", function()
  local fangrir = begin()
  hide(fangrir, "east")
  visit(3)
  put(fangrir, 14)
  expect(paid_on(3, fangrir), 0)
end)

test("`at_nightfall` counts only what holds then", function()
  local fangrir = begin()
  visit(5)
  expect(paid_on(4, fangrir), 0)
  grant(piece_on(1, settler), jump_to(5))
  expect(paid_on(4, fangrir), 4)
end)

test("what the team achieves while a hunter is dead counts for that hunter too", function()
  local fangrir, helga = begin()
  slay(fangrir, helga)
  visit(6)
  grant(
    fangrir,
    effect("revive", function()
      helga.dead, helga.wounds = false, 0
    end)
  )
  put(helga, 1)
  night(3)
  expect(helga.grudges, 1)
end)
