testing "beast/1"

local function begin() return start { "Fangrir", "Helga", "Assar" } end

local function numbers(places)
  local found = {}
  for nth, it in ipairs(places) do
    found[nth] = it.number
  end
  table.sort(found)
  return found
end

test(":where takes a filter, a condition or a function, and keeps the name", function()
  local _, helga, assar = begin()
  helga.wounds = 1
  expect(hunter:where(at_least(1, wounds)):all(), { helga })
  expect(figure:where(named "Assar"):all(), { assar })
  expect(hunter:where(function(it, you) return it ~= you end):first(assar), helga)
  expect(tostring(hunter:where(at_least(1, wounds))), "hunter")
end)

test(":adjacent leaves out your own location", function()
  local _, helga = begin()
  put(helga, 3)
  expect(numbers(any_place:adjacent():all(helga)), { 2, 4 })
end)

test(":anywhere finds the dead too", function()
  local fangrir = begin()
  slay(fangrir, bear:first())
  expect({ #bear:all(), #bear:anywhere():all() }, { 1, 2 })
end)

test(":with_least and :with_most keep all that are tied", function()
  local _, helga, assar = begin()
  expect(hunter:with_least(wounds):all(), { helga, assar })
  assar.wounds = 2
  expect(hunter:with_most(wounds):all(), { assar })
  expect(numbers(town:with_least(function(it) return steps_between(place(19), it) end):all()), { 17 })
end)

test("a renamed condition keeps its progress and its ways", function()
  local fangrir = begin()
  local feast = killed(3, sheep):called "a feast"
  slay(fangrir, sheep:first())
  expect({ feast.text, feast.progress(fangrir), feast.ways[1](fangrir) }, { "a feast", "a feast (1 of 3)", 2 })
end)

test("total adds an amount up, and opposite turns a condition round", function()
  local _, helga, assar = begin()
  helga.wounds, assar.wounds = 1, 2
  expect(value_of(total(wounds, hunter)), 3)
  expect(
    { holds(opposite(you_are(beast)), helga), holds(there_is(wolf)), holds(there_is_no(wolf)) },
    { true, false, true }
  )
end)

test("for_grudges does nothing for one who cannot pay, and lose_grudges stops at none", function()
  local _, helga = begin()
  helga.wounds = 2
  grant(helga, for_grudges(2, heal(1)))
  expect({ helga.wounds, helga.grudges }, { 2, 1 })
  grant(helga, for_grudges(1, heal(1)))
  expect({ helga.wounds, helga.grudges }, { 1, 0 })
  grant(helga, lose_grudges(2))
  expect(helga.grudges, 0)
end)

test("a hidden Beast that chooses among what is nearby gives a clue", function()
  local fangrir, helga = begin()
  hide(fangrir, "north", "north")
  expect(#possible_places(fangrir, helga) > 3, true)
  grant(fangrir, effect("point", function(me) choose_one(me, nearby, "where?") end), place(28))
  expect(numbers(possible_places(fangrir, helga)), { 29, 39 })
end)

test("what a hidden Beast's effect shows of its location is a clue", function()
  local function left_after(what)
    local fangrir, helga = begin()
    hide(fangrir, "east")
    grant(fangrir, what)
    return numbers(possible_places(fangrir, helga))
  end
  expect(left_after(add(1, sheep, your_location)), { 13 })
  expect(left_after(only_if(standing_on(forest), grudges(1))), { 13, 14 })
  expect(left_after(each(sheep:nearby(), suffer(1))), { 13 })
  expect(left_after(remove_every(sheep:nearby())), { 13 })
  expect(left_after(per(number_of(sheep:nearby()), grudges(1))), { 13, 15 })
  expect(left_after(slay_every(bear:nearby())), { 13, 14, 15, 38 })
end)
