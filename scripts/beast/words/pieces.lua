-- The kinds of pieces, and the filters that pick them.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local display = require "stdlib.display"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local things = require "stdlib.things"

local pieces = {}

---@class Piece
---@field wounds integer
---@field dead boolean
---@field team string Figures and summons have one.
---@field printed_health integer
---@field printed_bounty integer

things.fields("piece", { wounds = 0, dead = false, team = false, printed_health = 1, printed_bounty = 0 })

---Declares a kind of piece. Each has its own name as a tag.
---@param name string
---@param defaults table<string, any>
---@param plural string?
---@return Filter
function pieces.kind(name, defaults, plural)
  defaults[name] = true
  things.kind("piece", name, defaults)
  checks.declare("piece kind", name, "piece")
  local declared = filters.tagged("piece", name, name, plural)
  declared.is_declaration = true
  return declared
end

---Refuses a name for a new kind that pieces already use for something else.
---@param name string
function pieces.check_free(name)
  if things.has_field("piece", name) then checks.fail("The name '%s' is taken. Give this one another.", name) end
end

---The name of a habitat, from its filter or its name.
---@param given Filter|string
---@return string
function pieces.habitat_from(given)
  return checks.name("habitat", type(given) == "string" and given or given.tag or given.one)
end

---@param group "animal"|"settler"
---@param colour string
---@return table<string, Filter>
local function printed_kinds(group, colour)
  local kinds = {}
  for _, name in ipairs(lists.keys(data.pieces[group])) do
    local printed = data.pieces[group][name]
    kinds[name] = pieces.kind(name, {
      being = true,
      [group] = true,
      person = group == "settler",
      printed_health = printed.health,
      printed_bounty = printed.bounty,
      glyph = printed.glyph,
      colour = colour,
    }, printed.plural)
  end
  return kinds
end

local animals, settlers = printed_kinds("animal", "white"), printed_kinds("settler", "yellow")

---A sheep, boar or bear.
animal = filters.tagged("piece", "animal")

---The weakest animal.
sheep = animals.sheep

---The middling animal.
boar = animals.boar

---The strongest animal.
bear = animals.bear

---A farmer or noble.
settler = filters.tagged("piece", "settler")

---The weaker settler.
farmer = settlers.farmer

---The stronger settler.
noble = settlers.noble

---Any hunter.
hunter = filters.tagged("piece", "hunter")

---The hunters as a side, dead or alive.
hunters = hunter:called("the hunters", "the hunters")
hunters.among = function() return core.all_pieces "hunter" end

---Nobody at all: `final_night { winner = nobody }` is a draw.
nobody = filters.new { class = "piece", one = "Nobody", many = "Nobody", test = function() return false end }

---Any Beast.
beast = filters.tagged("piece", "beast", "Beast")

---The Beast, in a contract that has exactly one.
the_beast = beast:called("the Beast", "the Beast")

---A Beast or a hunter.
figure = filters.tagged("piece", "figure")

---Another figure that shares your hand, whether it is on the map, dead or yet to come.
partner = figure:where(function(it, you) return you and it ~= you and it.hand == you.hand end):called "partner"
partner.among = function() return core.all_pieces "figure" end

---Anything that can take wounds.
being = filters.tagged("piece", "being")

---Anyone's summon.
summons = filters.tagged("piece", "summon")

---A summon of yours.
your_summons = summons:of(you):called("summon of yours", "summons of yours")

---A watchtower.
watchtower = pieces.kind("watchtower", {
  being = true,
  printed_health = data.pieces.watchtower.health,
  glyph = "T",
  colour = "cyan",
})

---A trail token. Its owner is the Beast that left it.
trail = pieces.kind("trail", { glyph = "*", colour = "red" })

---A figure or summon of your own team, you included.
friend = being:where(function(it, you) return you and it.team and it.team == you.team end):called "friend"

---A figure or summon of another team.
enemy = being:where(function(it, you) return you and it.team and it.team ~= you.team end):called("enemy", "enemies")

---A Beast of another team.
rival = beast:where(enemy):called "rival Beast"

---What a Beast's cards mean by "hunter". `counts_as_hunter` can widen it.
pieces.quarry = filters.new {
  class = "piece",
  one = "hunter",
  test = function(it, you)
    if not counts_as_hunter.is_adjusted then return core.is(it, "hunter") end
    return questions.answer(counts_as_hunter, { by = you, piece = it })
  end,
}

---What a Beast's cards can pull and carry.
pieces.prey = either(pieces.quarry, settler, animal)

---The one kind of piece that a filter names.
---@param which Filter
---@param what string
---@return string
function pieces.kind_of(which, what)
  local tag = filters.from(which, "piece", what).tag
  if not tag or not things.defaults("piece", tag) then
    checks.fail("%s needs one kind of piece, such as `farmer`, but got '%s'.", what, which.one)
  end
  return tag --[[@as string]]
end

---@class PieceParts
---@field like Filter? It has that kind's numbers, and counts as one.
---@field counts_as Filter? `animal`, `settler` or `summons`: cards and rules about those reach it too. It has no owner: for that, write `summon_kind`.
---@field health integer? Without any, it is a token, which nothing can attack.
---@field bounty integer?
---@field glyph string? One character, for the map.
---@field icon string? For the scene, as named at game-icons.net.
---@field colour string? As for `look`.
---@field flavour string?
---@field plural string?

---The name of each kind that `piece` has written or changed, in order.
---@type string[]
pieces.written = {}

local PARTS = {
  like = "filter",
  counts_as = "filter",
  health = "number",
  bounty = "number",
  glyph = "string",
  icon = "string",
  colour = "string",
  flavour = "string",
  plural = "string",
}

---@param defaults table<string, any>
---@param group Filter
local function join_group(defaults, group)
  if group ~= animal and group ~= settler and group ~= summons then
    checks.fail("`counts_as` takes `animal`, `settler` or `summons`. To count as one kind, write `like`.")
  elseif not defaults.being then
    checks.fail("To count as %s, a piece needs `health`.", group.many)
  end
  defaults[group.tag], defaults.person = true, defaults.person or group == settler
end

---Declares a kind of piece, and gives the filter for it: `local king = piece "King" { like = noble, health = 7 }`.
---@param name string
---@return fun(parts: PieceParts): Filter
function piece(name)
  checks.sort(name, "string", "`piece`")
  return function(parts)
    checks.fields(parts, PARTS, "A piece")
    display.check_look(parts)
    local model = parts.like and pieces.kind_of(parts.like, "`like`") or name
    local like = things.defaults("piece", model)
    display.look(name, { icon = parts.icon, colour = parts.colour, flavour = parts.flavour, like = model })
    local defaults = like and table.clone(like) or { colour = "magenta" }
    defaults.printed_health = parts.health or defaults.printed_health
    defaults.printed_bounty = parts.bounty or defaults.printed_bounty
    defaults.being = defaults.printed_health ~= nil
    defaults.glyph = parts.glyph or not parts.like and defaults.glyph or name:match(utf8.charpattern)
    defaults.colour = parts.colour or defaults.colour
    if not table.find(pieces.written, name) then table.insert(pieces.written, name) end
    if parts.counts_as then join_group(defaults, parts.counts_as) end
    return pieces.kind(name, defaults, parts.plural)
  end
end

---The character, location, zone or card of this name: `named "Vintervik"`. For any of several, write `either`.
---@param name string|integer A number is that of a location.
---@return Filter
function named(name)
  local words = tostring(checks.sort(name, "string|number", "`named`"))
  if things.defaults("piece", words) then return filters.tagged("piece", words, words, words) end
  return filters.from(name, things.defaults("card", words) and "card" or "place", "`named`")
end

return pieces
