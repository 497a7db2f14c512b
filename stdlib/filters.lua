-- Filters: phrases that pick out pieces, places or cards, and can name what they pick.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

local filters = {}

local has_tag, has_any_tag, having = core.is, core.is_any, core.having

---`you` is whoever the line is being read for.
---@alias Test fun(thing: any, you: Piece?): any

---@class FilterParts
---@field one string Its name in the singular, with no article.
---@field many string? Its name in the plural, if that is not `one` and an s.
---@field class "piece"|"place"|"card"
---@field test Test
---@field tag string? A tag that everything it picks has, which lets the core do the searching.
---@field among (fun(you: Piece?): any[])? Where to search, if not the map.
---@field is_declaration boolean? Making it did something, so nothing has to use it.
---@field reach integer? All that it picks is within so many steps of `you`, and so tells where that is.

---@class Filter: FilterParts
---@field many string
---@field package among_passes Test All that `among` gives is known to pass this.
local Filter = { sort = "filter" }
Filter.__index = Filter
Filter.__tostring = function(self) return self.one end
checks.strict(
  Filter,
  { "tag", "among", "among_passes", "reach" },
  " It only describes things: `:all()` lists them, and `it.by` is one."
)

---Makes a filter.
---@param parts FilterParts
---@return Filter
function filters.new(parts)
  parts.many = parts.many or parts.one .. "s"
  return setmetatable(parts, Filter) --[[@as Filter]]
end

---The tests that look for one tag and nothing else. Asking the core for the tag directly saves a call.
---@type table<Test, string>
local tags_tested = {}
filters.tags_tested = tags_tested

---A test that begins by looking for any of some tags, which the core does for a whole list at once.
---@alias Sieve { tags: string[], rest: Test? }

---@type table<Test, Sieve>
local sieves = {}

---The things of a class that have a tag.
---@param class "piece"|"place"|"card"
---@param tag string
---@param one string?
---@param many string?
---@return Filter
function filters.tagged(class, tag, one, many)
  local function test(it) return has_tag(it, tag) end
  if checks.is_loading() then
    tags_tested[test], sieves[test] = tag, { tags = { tag } }
  end
  return filters.new { class = class, tag = tag, one = one or tag, many = many, test = test }
end

---A filter from a filter, a thing, or the name or number of one. A place's tag, such as its region, also
---counts as a name.
---@param given any
---@param class "piece"|"place"|"card"
---@param what string
---@return Filter
function filters.from(given, class, what)
  local sort =
    checks.sort_of(checks.sort(given, "filter|string|" .. class .. (class == "place" and "|number" or ""), what))
  if sort == "filter" then
    if given.class ~= class then
      checks.fail("%s needs %s, but '%s' is %s.", what, text.a(class), given.one, text.a(given.class))
    end
    return given
  end
  ---@type Test
  local test = function(it) return it == given end
  if sort == "string" then
    checks.name(class, given)
    test = function(it) return it.name == given or has_tag(it, given) end
  elseif sort == "number" then
    checks.name("place", tostring(given))
    test = function(it) return it.number == given end
  end
  return filters.new { class = class, one = tostring(given), many = tostring(given), test = test }
end

---Inside a function, everything that it picks now. Pieces must be on the map.
---@param you Piece?
---@return any[]
function Filter:all(you)
  local among, tag = self.among, self.tag
  if tag and not among and self.class == "piece" and tags_tested[self.test] == tag then return core.pieces(tag) end
  if among and self.among_passes == self.test then return among(you) end
  local candidates = among and among(you)
    or self.class == "place" and core.places(tag)
    or self.class == "piece" and core.pieces(tag)
    or checks.fail("'%s' can test a card, but cannot find one.", self.one)
  return self:keep(candidates --[[@as any[] ]], you)
end

---Inside a function, those of a list that it picks.
---@generic T
---@param things T[]
---@param you Piece?
---@return T[]
function Filter:keep(things, you)
  local test, sieve = self.test, sieves[self.test]
  if sieve then
    things, test = having(things, table.unpack(sieve.tags)), sieve.rest
    if not test then return things end
  end
  local kept = {}
  for _, thing in ipairs(things) do
    if test(thing, you) then kept[#kept + 1] = thing end
  end
  return kept
end

---Inside a function, the first that it picks now, or nil.
---@param you Piece?
---@return any
function Filter:first(you) return self:all(you)[1] end

---@param given Filter|Condition|Test
---@param what string
---@return Test
local function test_from(given, what)
  local sort = checks.sort_of(checks.sort(given, "function|filter|condition", what))
  if sort == "function" then
    return checks.test(given --[[@as Test]])
  end
  return sort == "filter" and given.test or given.holds
end

---Narrows it, and says how in its name: `pawn:that("is hurt", at_least(1, wounds))`. The test is as for `:where`.
---@param words string
---@param test Filter|Condition|Test
---@return Filter
function Filter:that(words, test)
  checks.sort(words, "string", "`:that`")
  return self:narrowed("that " .. words, test_from(test, "`:that`"))
end

---Narrows it and keeps its name, for `:called` to replace. The test is another filter, a condition in which `you` is
---each in turn, or a function such as `function(it, you) return it.at == you.at end`.
---@param test Filter|Condition|Test
---@return Filter
function Filter:where(test) return self:narrowed("", test_from(test, "`:where`")):called(self.one, self.many) end

---Those that are dead or off the map too.
---@return Filter
function Filter:anywhere()
  local wider, tag = table.clone(filters.from(self, "piece", "`:anywhere`")), self.tag or nil
  wider.among, wider.among_passes = function() return core.all_pieces(tag) end, nil
  return wider
end

---@param filter Filter
---@param measure Amount|fun(it: any, you: Piece?): number?
---@param sign 1|-1
---@param word string
---@return Filter
local function extremes(filter, measure, sign, word)
  local is_amount = checks.sort_of(checks.sort(measure, "amount|function", ("`:with_%s`"):format(word))) == "amount"
  local of = is_amount and function(it) return measure.of(it) end or measure
  local function among(you)
    return lists.all_lowest(filter:all(you), function(it)
      local value = of(it, you)
      return value and sign * value
    end)
  end
  local words = ("with the %s%s"):format(word, is_amount and " " .. measure.many or "")
  local best = filter:narrowed(words, function(it, you) return table.find(among(you), it) end)
  best.among, best.among_passes = among, best.test
  return best
end

---Those that share the lowest of an amount, or of what a function such as `function(it, you)` gives for each. That is
---among all that it picks, also in `:keep`.
---@param measure Amount|fun(it: any, you: Piece?): number?
---@return Filter
function Filter:with_least(measure) return extremes(self, measure, 1, "least") end

---Those that share the highest, as for `:with_least`.
---@param measure Amount|fun(it: any, you: Piece?): number?
---@return Filter
function Filter:with_most(measure) return extremes(self, measure, -1, "most") end

---@package
---@param words string
---@param test Test
---@return Filter
function Filter:narrowed(words, test)
  local wider = self.test
  local narrower = table.clone(self)
  narrower.one, narrower.many = self.one .. " " .. words, self.many .. " " .. words
  local tag = tags_tested[wider]
  narrower.test = tag and function(it, you) return has_tag(it, tag) and test(it, you) end
    or function(it, you) return wider(it, you) and test(it, you) end
  local sieve = checks.is_loading() and sieves[wider]
  if sieve then
    local rest = sieve.rest
    local both = rest and function(it, you) return rest(it, you) and test(it, you) end
    sieves[narrower.test] = { tags = sieve.tags, rest = both or test }
  end
  return narrower
end

---@param filter Filter
---@param field string
---@param words string
---@param other Filter
---@return Filter
local function by_field(filter, field, words, other)
  return filter:narrowed(words .. " " .. text.a(other.one), function(it, you)
    local value = it[field]
    return value and other.test(value, you)
  end)
end

---The same filter under another name.
---@param one string
---@param many string?
---@return Filter
function Filter:called(one, many)
  local renamed = table.clone(self)
  renamed.one, renamed.many = checks.sort(one, "string", "`:called`"), many or one .. "s"
  return renamed
end

---Those that stand on such a place now. Of places, those that are also such a place.
---@param where Filter|Place|string|integer
---@return Filter
function Filter:at(where)
  local there = filters.from(where, "place", "`:at`")
  if self.class == "place" then return self:narrowed("in " .. text.a(there.one), there.test) end
  return by_field(self, "at", "in", there)
end

---@param filter Filter
---@param reach integer
---@param wording string
---@return Filter
local function in_reach(filter, reach, wording)
  local of_places = filter.class == "place"
  local near = filter:narrowed("", function(it, you)
    local from, to = you and you.at, of_places and it or it.at
    return from and to and (from == to or reach > 0 and table.find(core.within(from, reach), to) ~= nil)
  end)
  near.one, near.many, near.reach = wording:format(filter.one), wording:format(filter.many), reach
  near.among = function(you)
    local centre = you and you.at
    if centre and reach == 0 and not of_places then return core.pieces_in(centre, filter.tag) end
    local places, pieces = centre and core.within(centre, reach) or {}, {}
    if of_places then return places end
    for _, place in ipairs(places) do
      lists.extend(pieces, core.pieces_in(place, filter.tag))
    end
    return pieces
  end
  return near
end

---Those on your place, or one step from it.
---@return Filter
function Filter:nearby() return in_reach(self, 1, "nearby %s") end

---Those one step from your place, and not on it.
---@return Filter
function Filter:adjacent()
  local near = in_reach(self, 1, "adjacent %s")
  return near:where(function(it, you) return (self.class == "place" and it or it.at) ~= assert(you).at end)
end

---Those on your place.
---@return Filter
function Filter:here() return in_reach(self, 0, "%s here") end

---Those that started the game on such a place.
---@param where Filter|Place|string|integer
---@return Filter
function Filter:from(where) return by_field(self, "origin", "from", filters.from(where, "place", "`:from`")) end

---Those that belong to such a piece.
---@param owner Filter|Piece
---@return Filter
function Filter:of(owner) return by_field(self, "owner", "of", filters.from(owner, "piece", "`:of`")) end

---All but those that another filter picks.
---@param unwanted Filter|Piece|Place|string|integer
---@return Filter
function Filter:except(unwanted)
  local other = filters.from(unwanted, self.class, "`:except`")
  return self:narrowed("other than " .. text.a(other.one), function(it, you) return not other.test(it, you) end)
end

---Those that are hidden.
---@return Filter
function Filter:hidden()
  return self:narrowed("in hiding", function(it) return it.hidden end)
end

---Those that are not hidden.
---@return Filter
function Filter:revealed()
  return self:narrowed("in the open", function(it) return not it.hidden end)
end

---@param given any
---@return string?
local function class_meant_by(given)
  local sort = checks.sort_of(given)
  if sort == "string" then return checks.category_of(given, { "place", "piece", "card" }) end
  return sort == "filter" and given.class or sort == "number" and "place" or core.class_of(given)
end

---@param tests Test[]
---@return Test
local function any_of(tests)
  ---Each is a test, or the tags of several in a row that look for nothing else.
  ---@type (Test|string[])[]
  local parts = {}
  for _, test in ipairs(tests) do
    local tags, last = sieves[test] and not sieves[test].rest and sieves[test].tags, parts[#parts]
    if tags and type(last) == "table" then
      lists.extend(last, tags)
    else
      parts[#parts + 1] = tags and table.clone(tags) or test
    end
  end
  local first = parts[1]
  if type(first) == "table" and not parts[2] then
    local function test(it) return has_any_tag(it, table.unpack(first)) end
    if checks.is_loading() then sieves[test] = { tags = first } end
    return test
  end
  return function(it, you)
    for nth = 1, #parts do
      local part = parts[nth]
      if type(part) == "table" then
        if has_any_tag(it, table.unpack(part)) then return true end
      elseif part(it, you) then
        return true
      end
    end
    return false
  end
end

---@param choices any[]
---@return Filter
function filters.either(choices)
  local telling = lists.find(choices, function(choice) return checks.sort_of(choice) == "filter" end)
  local class = class_meant_by(telling or lists.find(choices, class_meant_by)) or "place"
  choices = lists.map(choices, function(choice) return filters.from(choice, class, "`either`") end)
  return filters.new {
    class = class,
    one = text.list(lists.map(choices, function(choice) return choice.one end), "or"),
    many = text.list(lists.map(choices, function(choice) return choice.many end), "or"),
    test = any_of(lists.map(choices, function(choice) return choice.test end)),
  }
end

---"each pawn", or for what has names of its own "Rome and Milan".
---@param which Filter
---@return string
function filters.each_of(which)
  local has_names = which.one == which.many and not which.one:find "^%l"
    or which.one:find "^the "
    or which.one:find "^your "
  return has_names and (which.one:gsub(" or ", " and ")) or "each " .. which.one
end

---The things that a filter, a list or one thing stands for.
---@param who any
---@param you Piece?
---@return any[]
function filters.members(who, you)
  if getmetatable(who) == Filter then return who:all(you) end
  return type(who) == "table" and who or { who }
end

---Whoever the line is being read for: the owner of a card or upgrade, or else the actor of the event.
you = filters.new {
  class = "piece",
  one = "You",
  many = "You",
  test = function(it, reader) return it == reader end,
  among = function(reader) return { reader } end,
}

---Every place on the map.
any_place = filters.new { class = "place", one = "location", test = function() return true end }

---A location where such a piece stands in the open.
---@param which Filter
---@return Filter
function location_with(which)
  which = filters.from(which, "piece", "`location_with`")
  local function has_one(spot, reader) return which:keep(core.pieces_in(spot, which.tag), reader)[1] end
  return any_place:that("has " .. text.a(which.one), has_one)
end

---The locations within so many steps of such a location, of such a piece in the open, or of `you`. Choosing one near
---a hidden `you` is a clue.
---@param steps integer
---@param centre Filter|Place|string|integer
---@return Filter
function within(steps, centre)
  checks.count(steps, "`within`")
  local is_piece = checks.sort_of(centre) == "filter" and (centre --[[@as Filter]]).class == "piece"
  local named = filters.from(centre, is_piece and "piece" or "place", "`within`")
  local words = (" within %s of %s"):format(text.count(steps, "step"), centre == you and "you" or text.a(named.one))
  local starts = centre == you and any_place:here() or is_piece and location_with(named) or named
  local function is_near(spot, reader)
    return lists.find(core.leading_to(spot, steps), function(start) return starts.test(start, reader) end)
  end
  local reach = centre == you and steps or nil
  return filters.new {
    class = "place",
    one = "location" .. words,
    many = "locations" .. words,
    reach = reach,
    test = is_near,
  }
end

---Inside a function, whether a filter picks a thing: `is(it.by, pawn)`. In a rule that answers several events,
---`is(it, capture)` tells which has happened.
---@param thing any
---@param filter Filter|Event
---@param reader Piece? Who `you` is.
---@return boolean
function is(thing, filter, reader)
  if checks.sort(filter, "filter|event", "`is`").sort == "event" then return getmetatable(thing) == filter.instance end
  return core.class_of(thing) == filter.class and filter.test(thing, reader) and true or false
end

return filters
