-- The word `summon_kind`, which gives a character its summons or changes them.

local characters = require "beast.rules.characters"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local things = require "stdlib.things"

local summon_kinds = {}

---@class SummonKindParts
---@field of (Filter|string)? The character whose summon it is. Needed for a new kind, and so is `count`.
---@field count integer? How many there can be at once.
---@field health integer? By default, 1.
---@field action string? The name of its own action, which it may use in place of moving 1 or attacking.
---@field gets (Effect|Effect[])? What that action does.
---@field also Effect? One more thing that it may do when it acts.
---@field plural string?
---@field glyph string? One character, for the map.
---@field icon string? For the scene, as named at game-icons.net.
---@field flavour string?

local PARTS = {
  of = "filter|string",
  count = "number",
  health = "number",
  action = "string",
  gets = "effect|table",
  also = "effect",
  plural = "string",
  glyph = "string",
  icon = "string",
  flavour = "string",
}

---@type table<string, { owner: string, brood: Brood, special: Effect?, more: Effect[] }>
local written = {}

---Each kind that `summon_kind` has written or changed, in order.
---@type { owner: string, brood: Brood }[]
summon_kinds.changes = {}

---@param name string
---@param deed Effect
---@return Effect
local function own_action(name, deed)
  local cause = { name = name, optional = true }
  checks.declare("cause", name)
  return effects.new {
    text = ("%s: %s"):format(name, deed.text),
    gist = deed.gist,
    asks = deed.asks,
    on_map = true,
    possible = deed.possible and function(me) return deed.possible(me, cause) end,
    run = function(me, _, chosen) return deed.run(me, cause, chosen) end,
  }
end

---@param name string
local function side_with_hunters(name)
  local kind = named(name)
  rule(("A hunter's %s attacks what hunters attack, and they spare it"):format(name)) {
    forbid(attack { by = kind, target = being:except(enemy) }),
    allow(attack { by = kind, target = enemy }),
    forbid(attack { by = hunter, target = kind:where(friend) }),
  }
end

---@param name string
---@param parts SummonKindParts
local function introduce(name, parts)
  if not (parts.of and parts.count) then
    checks.fail(
      "There is no summon '%s'.%s A new kind needs `of` and a `count`.",
      name,
      core.hint(name, lists.keys(written))
    )
  end
  pieces.check_free(name)
  local owner, brood = characters.name_of(parts.of, "`of`"), { kind = name, count = parts.count }
  written[name] = { owner = owner, brood = brood, more = {} }
  table.insert(assert(characters.printed(owner)).broods, brood)
  local health = data.pieces.summon.health
  pieces.kind(
    name,
    { being = true, summon = true, summoner = owner, printed_health = health, glyph = "x", colour = "magenta" }
  )
  display.look(name, { icon = "pentacle" })
  if data.characters.hunter[owner] then side_with_hunters(name) end
end

---Gives a character a kind of summon, or changes the given parts of one, and gives the filter for it:
---`local eel = summon_kind "eel" { of = ormr, count = 2, action = "Dart", gets = move(2) }`. One that has several
---kinds chooses among them when it summons.
---@param name string
---@return fun(parts: SummonKindParts): Filter
function summon_kind(name)
  checks.at_top "summon_kind"
  checks.sort(name, "string", "`summon_kind`")
  return function(parts)
    checks.fields(parts, PARTS, "A kind of summon")
    if not parts.action ~= not parts.gets then checks.fail "A summon's own action needs both `action` and `gets`." end
    if not written[name] then introduce(name, parts) end
    local it = written[name]
    if parts.of and characters.name_of(parts.of, "`of`") ~= it.owner then
      checks.fail("The %s is the summon of %s. Give this kind another name.", name, it.owner)
    end
    it.brood.plural, it.brood.count =
      parts.plural or it.brood.plural, checks.count(parts.count or it.brood.count, "`count`")
    it.special = parts.action and own_action(parts.action, effects.from(parts.gets, "`gets`")) or it.special
    it.more[#it.more + 1] = parts.also
    local printed, owner = assert(characters.printed(it.owner)), assert(things.defaults("piece", it.owner))
    printed.summon, owner.summon_kind = printed.broods[1], printed.broods[1].kind
    owner.summon_count = lists.sum(printed.broods, function(brood) return brood.count end)
    table.insert(summon_kinds.changes, { owner = it.owner, brood = it.brood })
    display.look(name, { icon = parts.icon, flavour = parts.flavour })
    local choices = lists.extend(lists.extend({ move(1), attack() }, { it.special }), it.more)
    local changes = { printed_health = parts.health, glyph = parts.glyph, special = it.special }
    changes.activation = one_of(table.unpack(choices))
    return pieces.kind(name, changes, it.brood.plural)
  end
end

return summon_kinds
