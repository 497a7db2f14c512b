-- The word `card`, which writes a new card or changes one.

local amending = require "stdlib.language.amending"
local characters = require "beast.rules.characters"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local lists = require "stdlib.lists"
local patterns = require "stdlib.patterns"
local pieces = require "beast.words.pieces"
local rules = require "stdlib.rules"
local text = require "stdlib.text"
local things = require "stdlib.things"
local traps = require "beast.rules.traps"
require "beast.rules.reactions"

local cards = {}

---The name of each card that `card` has written or changed, in order.
---@type string[]
cards.written = {}

---How many of those the box has.
cards.of_the_box = 0

---@param deck string
---@param printed table<string, PrintedCard>
local function declare_printed(deck, printed)
  for name, numbers in pairs(printed) do
    things.kind("card", name, numbers)
    things.kind("card", name, { deck = deck })
    checks.declare("cause", name)
  end
end

for deck, printed in pairs(data.cards) do
  declare_printed(deck, printed)
end

---@class CardParts
---@field deck ("action"|"ability"|"item"|"talent")? Needed for a new card, unless it has `of`.
---@field of (Filter|string)? The character that has it as an ability.
---@field colour ("red"|"blue"|"reaction"|"trap")? Needed for a new card.
---@field cost integer?
---@field copies integer?
---@field habitat (Filter|string|false)? It can be played only there.
---@field only_when Condition?
---@field gets (Effect|Effect[])? What it does. A trap's effects go to whoever set it.
---@field hunter (Effect|Effect[])? The top half of an action card.
---@field beast (Effect|Effect[])? The bottom half of an action card.
---@field before (Pattern|Event|(Pattern|Event)[])? What a reaction answers, or what springs a trap in place of a reveal.
---@field after (Pattern|Event|(Pattern|Event)[])?
---@field trigger string? The same in words, to follow "when".
---@field icon string? For the scene, as named at game-icons.net.
---@field flavour string?

local EFFECTS = "effect|table"
local PARTS = {
  deck = "string",
  of = "filter|string",
  colour = "string",
  cost = "number",
  copies = "number",
  habitat = "filter|string|boolean",
  only_when = "condition",
  gets = EFFECTS,
  hunter = EFFECTS,
  beast = EFFECTS,
  before = "pattern|event|table",
  after = "pattern|event|table",
  trigger = "string",
  icon = "string",
  flavour = "string",
}

---The names of the copies of each card that has any.
---@type table<string, string[]>
local copies_of = {}
local NO_COPIES = {}

---Declares a card that does all that another does, but belongs to another deck. If it is a reaction, it is offered
---right after the original.
---@param original string
---@param name string
---@param deck "action"|"ability"|"item"|"talent"
function cards.copy(original, name, deck)
  local parts = table.clone(things.defaults("card", original) or checks.fail("There is no card '%s'.", original))
  parts.deck = deck
  things.kind("card", name, parts)
  copies_of[original] = lists.with(copies_of[original] or {}, name)
end

---The rule fires for every event of the kind, since its pattern is read for each player in turn.
---@param name string
---@param timing "before"|"after"
---@param answered Pattern[]
local function add_reaction(name, timing, answered)
  local only = not answered[2] and answered[1]
  local sentence = name .. " can be played as a reaction"
  rules.define(sentence, {
    [timing] = lists.map(answered, function(pattern) return pattern.subject end),
    run = function(it)
      local pattern = only
        or assert(lists.find(answered, function(one)
          return is(it, one.subject --[[@as Event]])
        end))
      offer_reaction(name, it, pattern.test)
      local copies = copies_of[name] or NO_COPIES
      for nth = 1, #copies do
        offer_reaction(copies[nth], it, pattern.test)
      end
    end,
  })
  rules.keep_off_the_card(sentence)
end

---The cards that say what they answer, and where each card was last written.
---@type table<string, true>, table<string, string>
local has_moment, written_at = {}, {}

---Has a card answer what its `before` or `after` names: a trap by springing, and any other as a reaction.
---@param name string
---@param parts CardParts
local function add_moments(name, parts)
  local printed = assert(things.defaults("card", name))
  for _, timing in ipairs { "before", "after" } do
    local given = checks.sort_of(parts[timing]) == "table" and parts[timing] or { parts[timing] }
    local answered = lists.map(given, function(item) return patterns.from(item, ("`%s`"):format(timing)) end)
    has_moment[name] = parts[timing] and true or has_moment[name]
    if answered[1] then
      printed.trigger = parts.trigger or ("there is " .. text.a(text.list(answered, "or")))
      printed.has_own_trigger = printed.colour == "trap"
      local add = printed.colour == "trap" and traps.add_trigger or add_reaction
      add(name, timing, answered)
    end
  end
end

---Keeps the table of characters in step with an ability, and hands the ability to its owner.
---@param name string
---@param owner string?
local function note_ability(name, owner)
  local printed = assert(things.defaults("card", name))
  if printed.deck ~= "ability" then
    return owner and checks.fail("'%s' is in the %s deck, so it can be no character's own.", name, printed.deck)
  end
  checks.declare("ability", name)
  data.characters.ability[name] = { colour = printed.colour, cost = printed.cost, habitat = printed.habitat or nil }
  local abilities = owner and assert(characters.printed(owner)).abilities
  if abilities and not table.find(abilities, name) then
    for _ = 1, printed.copies or 1 do
      table.insert(abilities, name)
    end
  end
end

---Writes a card, or changes the given parts of one: `card "Flare" { cost = 0 }`.
---@param name string
---@return fun(parts: CardParts)
function card(name)
  checks.sort(name, "string", "`card`")
  return function(parts)
    checks.fields(parts, PARTS, "A card")
    local is_new, owner = not things.defaults("card", name), parts.of and characters.name_of(parts.of, "`of`")
    if is_new and not ((parts.deck or owner) and parts.colour) then
      local hint = core.hint(name, things.names "card")
      checks.fail(
        "There is no card '%s'.%s A new card needs a `deck` and a `colour`, or `of` and a `colour`.",
        name,
        hint
      )
    end
    ---@type table<string, any>
    local changes = { deck = is_new and owner and "ability" or nil }
    for _, field in ipairs(lists.keys(parts)) do
      local value, what = parts[field], ("`%s`"):format(field)
      if PARTS[field] == EFFECTS then
        changes[field] = effects.from(value, what)
      elseif PARTS[field] == "number" then
        changes[field] = checks.count(value, what)
      elseif field == "habitat" and value then
        changes.habitat = pieces.habitat_from(checks.sort(value, "filter|string", what))
      elseif things.has_field("card", field) then
        changes[field] = type(value) == "string" and field ~= "trigger" and checks.name(field, value) or value
      end
    end
    things.kind("card", name, changes)
    checks.declare("cause", name)
    if parts.icon or parts.flavour then display.look(name, { icon = parts.icon, flavour = parts.flavour }) end
    note_ability(name, owner)
    add_moments(name, parts)
    written_at[name] = checks.is_users_declaration() and checks.here() or nil
    if not table.find(cards.written, name, cards.of_the_box + 1) then table.insert(cards.written, name) end
  end
end

amending.allow("card", card, {
  drop = function(name)
    local printed = things.defaults("card", checks.sort(name, "string", "`drop(card, ...)`"))
      or checks.fail("There is no card '%s'.%s", name, core.hint(assert(name), things.names "card"))
    printed.copies = 0
    for _, role in ipairs { "beast", "hunter" } do
      for _, it in pairs(data.characters[role]) do
        it.abilities = lists.without(it.abilities, name)
      end
    end
    return "the card " .. name
  end,
})

---@param it Effect|false|nil
---@return Effect?
local function part_that_answers(it)
  if not it or it.answers_an_event then return it or nil end
  for _, part in ipairs(it.gist and it.gist.parts or {}) do
    local found = part_that_answers(part)
    if found then return found end
  end
  return nil
end

---Refuses a card of the contract's that could never be played, or would fail if it were.
---@param name string
---@param printed table
local function check_moment(name, printed)
  if has_moment[name] or printed.colour == "trap" then return end
  local stray = part_that_answers(printed.gets) or part_that_answers(printed.hunter) or part_that_answers(printed.beast)
  if printed.colour == "reaction" then
    local advice = "such as `before = attack { target = you }`. If only `offer_reaction` offers it, write `after = {}`."
    checks.fail_at(written_at[name], "The reaction '%s' answers nothing. Give it a moment, %s", name, advice)
  elseif stray then
    checks.fail_at(
      written_at[name],
      "“%s” works only on a trap or a reaction, and '%s' is neither.",
      stray.text,
      name
    )
  end
end

function cards.finish()
  for _, name in ipairs(things.names "card") do
    local printed = assert(things.defaults("card", name))
    if written_at[name] then check_moment(name, printed) end
    if not (printed.gets or printed.hunter or printed.beast) then
      checks.fail("The card '%s' does nothing. Write what it does: card \"%s\" { gets = { ... } }", name, name)
    end
  end
end

return cards
