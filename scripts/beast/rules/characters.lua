-- The word `character`, which writes a new Beast or hunter or changes one.

local amending = require "stdlib.language.amending"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local rules = require "stdlib.rules"
local things = require "stdlib.things"

local characters = {}

local EVERY_HUNTERS = { "Hunt", "Track" }

---The name of each character that `character` has written or changed, in order.
---@type string[]
characters.written = {}

---@param name string
---@return PrintedCharacter?
function characters.printed(name) return data.characters.beast[name] or data.characters.hunter[name] end

---The name of the character that a filter or a name stands for. It must have been written already.
---@param given Filter|string
---@param what string
---@return string
function characters.name_of(given, what)
  local name = tostring(type(checks.sort(given, "filter|string", what)) == "table" and given.tag or given)
  if not characters.printed(name) then
    local known = lists.extend(lists.keys(data.characters.beast), lists.keys(data.characters.hunter))
    checks.fail("%s needs a character, and there is no '%s' above this line.%s", what, name, core.hint(name, known))
  end
  return name
end

---@class CharacterParts
---@field role Filter? `beast` or `hunter`. Needed for a new character, and so is `health`.
---@field health integer?
---@field habitat (Filter|string)? What it transforms locations into, and summons on. Needed for a new Beast.
---@field abilities string[]? Cards that it shares with others. By default, a hunter has Hunt and Track.
---@field starts_with (Effect|Effect[])? What it gets once all are on the map, such as `gain_card "Flare"`.
---@field glyph string? One character, for the map.
---@field icon string? For the scene, as named at game-icons.net.
---@field flavour string?

local PARTS = {
  role = "filter",
  health = "number",
  habitat = "filter|string",
  abilities = "table",
  starts_with = "effect|table",
  glyph = "string",
  icon = "string",
  flavour = "string",
}

---@param name string
---@param parts CharacterParts
local function introduce(name, parts)
  local role = parts.role == beast and "beast" or parts.role == hunter and "hunter"
  if not role or not parts.health then
    local hint = core.hint(name, lists.extend(table.clone(figures.characters.beast), figures.characters.hunter))
    checks.fail("There is no character '%s'.%s A new one needs `health`, and the `role` beast or hunter.", name, hint)
  elseif role == "beast" and not parts.habitat then
    checks.fail("A new Beast needs a `habitat`, such as: habitat = swamp")
  end
  pieces.check_free(name)
  local is_hunter = role == "hunter"
  data.characters[role][name] = {
    health = parts.health,
    abilities = is_hunter and table.clone(EVERY_HUNTERS) or {},
    upgrades = {},
    broods = {},
    traits = {},
  }
  table.insert(figures.characters[role], name)
  table.sort(figures.characters[role])
  checks.declare("character", name)
  pieces.kind(name, {
    being = true,
    figure = true,
    person = is_hunter,
    [role] = true,
    role = role,
    printed_bounty = is_hunter and data.pieces.hunter.bounty or 0,
    habitat = "settlement",
    glyph = is_hunter and name:match(utf8.charpattern) or "@",
    colour = is_hunter and "cyan" or "red",
  })
  display.look(name, { icon = is_hunter and "hooded-figure" or "triple-scratches" })
end

---Writes a Beast or a hunter, or changes the given parts of one, and gives the filter for it:
---`local ormr = character "Ormr" { role = beast, health = 5, habitat = swamp }`. A `card`, an `upgrade`, a
---`trait` or a `summon_kind` with `of = ormr` is then its own.
---@param name string
---@return fun(parts: CharacterParts): Filter
function character(name)
  checks.at_top "character"
  checks.sort(name, "string", "`character`")
  return function(parts)
    checks.fields(parts, PARTS, "A character")
    if not characters.printed(name) then introduce(name, parts) end
    local printed, role = assert(characters.printed(name)), assert(things.defaults("piece", name)).role
    if parts.role and parts.role.tag ~= role then checks.fail("%s is a %s, and cannot change sides.", name, role) end
    if parts.health and checks.count(parts.health, "`health`") == 0 then checks.fail "`health` must be at least 1." end
    local home = parts.habitat and pieces.habitat_from(parts.habitat)
    printed.health, printed.habitat = parts.health or printed.health, home or printed.habitat
    printed.starts_with = parts.starts_with and effects.from(parts.starts_with, "`starts_with`") or printed.starts_with
    if parts.abilities then
      printed.abilities = lists.map(
        parts.abilities,
        function(ability) return checks.name("ability", checks.sort(ability, "string", "`abilities`")) end
      )
    end
    display.look(name, { icon = parts.icon, flavour = parts.flavour })
    table.insert(characters.written, name)
    return pieces.kind(name, { printed_health = parts.health, habitat = home, glyph = parts.glyph }, name)
  end
end

---@class TraitParts: RuleParts
---@field of Filter|string The character that has it.

---Writes a rule that always holds for one character, who is `you` in it. Its name is printed with the character:
---`trait "You are never pushed" { of = ormr, forbid(arrival { of = you, with = "Push" }) }`.
---@param name string
---@return fun(parts: TraitParts)
function trait(name)
  checks.sort(name, "string", "`trait`")
  return function(parts)
    local owner, rest = characters.name_of(checks.sort(parts, "table", "A trait").of, "`of`"), table.clone(parts) --[[@as table]]
    rest.of, rest.switched = nil, true
    rules.define(name, rest)
    rules.keep_off_the_card(name)
    local printed = assert(characters.printed(owner))
    printed.traits = lists.with(lists.without(printed.traits, name), name)
    table.insert(characters.written, owner)
  end
end

step "Equip the characters" {
  run = function()
    for _, it in ipairs(game.order) do
      local goods = (characters.printed(it.kind) or {}).starts_with
      if goods then goods.run(it, { name = "Setup" }) end
    end
  end,
}

amending.allow("character", character, {
  drop = function(which)
    local name = characters.name_of(assert(checks.sort(which, "string", "`drop(character, ...)`")), "`drop`")
    local others = figures.characters[assert(things.defaults("piece", name)).role]
    if table.find(others, name) then table.remove(others, table.find(others, name)) end
    return "the character " .. name
  end,
})

return characters
