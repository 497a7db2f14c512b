-- Upgrades. Each is a rule that is switched on for its buyer, or effects that happen when it is bought.

local amending = require "stdlib.language.amending"
local asking = require "stdlib.asking"
local characters = require "beast.rules.characters"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local rules = require "stdlib.rules"
local supplies = require "beast.rules.supplies"
local text = require "stdlib.text"
local things = require "stdlib.things"
local waiting = require "beast.rules.waiting"

local upgrades = {}

---@class Piece
---@field upgrades string[] The names of those that it has.

things.fields("piece", { upgrades = {} })

---@alias Upgrade { name: string, id: string, cost: integer, text: string?, now: Effect?, deed: Effect?, is_rule: boolean? }

---Every upgrade, by its name.
---@type table<string, Upgrade>
upgrades.by_name = {}

---Each character's upgrades, the cheapest first.
---@type table<string, Upgrade[]>
upgrades.of = {}

---@param owner string
---@param it Upgrade
local function put_on_sale(owner, it)
  assert(characters.printed(owner)).upgrades[it.name] = it.cost
  local stock = lists.with(lists.without(upgrades.of[owner] or {}, it), it)
  table.sort(stock, function(a, b) return a.cost < b.cost or a.cost == b.cost and a.name < b.name end)
  upgrades.of[owner] = stock
end

---The characters that can buy an upgrade.
---@param it Upgrade
---@return string[]
local function owners_of(it)
  return lists.filter(lists.keys(upgrades.of), function(owner) return table.find(upgrades.of[owner], it) end)
end

---The upgrades that a figure may choose from.
upgrades.stock = questions.new(
  "upgrade_stock",
  { fields = { by = "piece" }, actor = "by", usually = function(it) return upgrades.of[it.by.kind] end }
)

---The parts of a rule, in which `you` is the buyer, and these.
---@class UpgradeParts: RuleParts
---@field of (Filter|string)? A character that can buy it. Needed for a new upgrade, and so is `cost`.
---@field cost integer?
---@field icon string? For the scene, as named at game-icons.net.
---@field flavour string?
---@field text string? What it does. With only `now`, that speaks for itself.
---@field now (Effect|Effect[])? What happens when it is bought.

local PARTS = table.clone(rules.PARTS)
PARTS.text, PARTS.now, PARTS.switched = "string", "effect|table", nil
PARTS.of, PARTS.cost, PARTS.icon, PARTS.flavour = "filter|string", "number", "string", "string"

---Effects that the player may pass over, as on a card.
---@param given Effect|Effect[]
---@param what string
---@return Effect offered
---@return Effect wanted As it was written.
local function optional(given, what)
  local wanted = effects.from(given, what)
  local offered = effect(
    wanted.text,
    function(me, cause) effects.perform(wanted, me, { name = cause.name, optional = true }) end
  )
  return offered, wanted
end

---@param written Upgrade
---@param parts table Only what it does.
local function write_deed(written, parts)
  written.now, written.deed = nil, nil
  if parts.now then
    written.now, written.deed = optional(parts.now, "`now`")
  end
  written.text = parts.text or written.now and "once: " .. written.now.text
  checks.sort(written.text, "string", "An upgrade's `text`")
  parts.text, parts.now = nil, nil
  written.is_rule = next(parts) ~= nil
  if not written.is_rule then return end
  parts.switched, parts.gets = true, parts.gets and optional(parts.gets, "`gets`")
  rules.define(written.name, parts)
  rules.keep_off_the_card(written.name)
end

---Writes an upgrade, or changes one: `upgrade "Venom" { of = ormr, cost = 1, now = summon(1) }`. With only `of` or `cost`,
---what it does stays as it is.
---@param name string
---@return fun(parts: UpgradeParts)
function upgrade(name)
  checks.sort(name, "string", "`upgrade`")
  return function(parts)
    checks.fields(parts, PARTS, "An upgrade")
    checks.once(("the upgrade '%s'"):format(name))
    local written, deed = upgrades.by_name[name], table.clone(parts)
    deed.of, deed.cost, deed.icon, deed.flavour = nil, nil, nil, nil
    if not written and not (parts.of and parts.cost) then
      local hint = core.hint(name, lists.keys(upgrades.by_name))
      checks.fail("There is no upgrade '%s'.%s A new one needs `of` and a `cost`.", name, hint)
    end
    local is_repriced = written and parts.cost
    written = written or { name = name, id = text.slug(name) }
    upgrades.by_name[name], written.cost = written, checks.count(parts.cost or written.cost, "`cost`")
    checks.declare("upgrade", name)
    checks.declare("cause", name)
    if next(deed) or not written.text then write_deed(written, deed) end
    if parts.icon or parts.flavour then display.look(name, { icon = parts.icon, flavour = parts.flavour }) end
    local owners = is_repriced and owners_of(written) or {}
    owners[#owners + 1] = parts.of and characters.name_of(parts.of, "`of`")
    for _, owner in ipairs(owners) do
      put_on_sale(owner, written)
    end
  end
end

amending.allow("upgrade", upgrade, {
  drop = function(name)
    local found = upgrades.by_name[checks.sort(name, "string", "`drop(upgrade, ...)`")]
      or checks.fail("There is no upgrade '%s'.%s", name, core.hint(assert(name), lists.keys(upgrades.by_name)))
    for _, owner in ipairs(owners_of(found)) do
      upgrades.of[owner] = lists.without(upgrades.of[owner], found)
      assert(characters.printed(owner)).upgrades[found.name] = nil
    end
    return "the upgrade " .. found.name
  end,
})

function upgrades.finish()
  for _, name in ipairs(characters.written) do
    upgrades.of[name] = upgrades.of[name] or {}
  end
end

---Inside a function, the names of the upgrades that are printed for a figure, the cheapest first.
---@param who Piece
---@return string[]
function upgrades_of(who)
  return lists.map(upgrades.of[checks.sort(who, "piece", "`upgrades_of`").kind] or {}, function(it) return it.name end)
end

---Inside a function, the cost that is printed for an upgrade.
---@param name string
---@return integer
function printed_cost(name) return upgrades.by_name[checks.name("upgrade", name)].cost end

---A condition: you have this upgrade.
---@param name string
---@return Condition
function has_upgrade(name)
  checks.name("upgrade", checks.sort(name, "string", "`has_upgrade`"))
  return condition("you have " .. name, function(me) return table.find(me.upgrades, name) end)
end

function purchase.happens(it)
  local me, bought = it.by, upgrades.by_name[it.upgrade]
  figures.pay(me, it.paid)
  me.invested, me.upgrades = me.invested + it.paid, lists.with(me.upgrades, bought.name)
  core.log("{1} unlocks {2}: {3}.", me, bought.name, bought.text)
  if bought.is_rule then rules.switch(bought.name, me, true) end
  local deed, cause = bought.deed, { name = bought.name }
  if deed and waiting.is_outside(me) and (not deed.gain or waiting.needs_the_map(deed, me, cause)) then
    waiting.add(me, "Use an upgrade", { by = me, upgrade = bought.name })
  elseif bought.now then
    bought.now.run(me, cause)
  end
end

step "Use an upgrade" {
  ---@param it { by: Piece, upgrade: string }
  run = function(it)
    local now = upgrades.by_name[it.upgrade].now
    if now then now.run(it.by, { name = it.upgrade }) end
  end,
}

---Gives a figure an upgrade for nothing, unless it has it.
---@param me Piece
---@param name string
---@return boolean
function upgrades.grant(me, name)
  return not table.find(me.upgrades, name) and events.raise(purchase, { by = me, upgrade = name, paid = 0 })
end

---An effect: you get this upgrade for nothing.
---@param name string
---@return Effect
function unlock(name)
  checks.name("upgrade", checks.sort(name, "string", "`unlock`"))
  return effects.new { text = "unlock " .. name, gain = true, run = function(me) return upgrades.grant(me, name) end }
end

---@return integer
local function markers_in_use()
  local sum = 0
  for _, it in ipairs(core.all_pieces "figure") do
    sum = sum + #it.upgrades
  end
  return sum
end

---@param me Piece
---@param is_free boolean
---@return Option[]
local function on_offer(me, is_free)
  local options, owned, purse = {}, me.upgrades, figures.grudges(me)
  local stock = questions.answer(upgrades.stock, { by = me })
  for _, it in ipairs(supplies.left("upgrade marker", markers_in_use) > 0 and stock or {}) do
    local cost = is_free and 0
      or math.max(0, questions.answer(price, { by = me, upgrade = it.name, printed = it.cost }))
    local is_allowed = cost <= purse and questions.answer(purchase, { by = me, upgrade = it.name, paid = cost })
    if is_allowed and not table.find(owned, it.name) then
      options[#options + 1] = { id = it.id, upgrade = it, cost = cost, brief = it.name }
    end
  end
  return options
end

upgrades.on_offer = on_offer

---@param option Option
---@return string
local function label(option)
  local cost = option.cost == 0 and "free" or text.count(option.cost, "grudge")
  return ("%s (%s): %s"):format(option.upgrade.name, cost, option.upgrade.text)
end

---Offers a player one upgrade.
---@param me Piece
---@param is_free boolean
---@param cause Cause
---@return boolean bought
function upgrades.offer(me, is_free, cause)
  local words = is_free and "unlock an upgrade for free?" or "buy an upgrade?"
  local query = { kind = "upgrade", text = choosing.text, words = words, cause = cause, label = label, public = true }
  query.options = on_offer(me, is_free)
  local chosen = asking.offer(me, query)
  if chosen and not is_free then
    questions.use(price, { by = me, upgrade = chosen.upgrade.name, printed = chosen.upgrade.cost })
  end
  return chosen ~= nil and events.raise(purchase, { by = me, upgrade = chosen.upgrade.name, paid = chosen.cost })
end

---@param count integer? Without one, there is no limit.
---@param is_free boolean
---@param words string
---@return Effect
local function unlocking(count, is_free, words)
  return effects.new {
    text = words:format(count and text.some(count, "upgrade") or "any number of upgrades"),
    gist = { deed = "upgrade", is_free = is_free },
    asks = true,
    possible = function(me) return on_offer(me, is_free)[1] end,
    run = function(me, cause)
      for _ = 1, count or math.huge do
        if not upgrades.offer(me, is_free, cause) then return end
      end
    end,
  }
end

---An effect: you may buy up to so many upgrades now. Without a number, as many as you can pay for.
---@param count integer?
---@return Effect
function buy_upgrade(count) return unlocking(count and checks.count(count, "`buy_upgrade`"), false, "may buy %s") end

---An effect: you may unlock up to so many upgrades for nothing.
---@param count integer
---@return Effect
function free_upgrade(count) return unlocking(checks.count(count, "`free_upgrade`"), true, "may unlock %s for free") end

return upgrades
