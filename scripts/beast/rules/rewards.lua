-- Who gets something at setup or at night, and in which order.

local checks = require "stdlib.checks"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"

---@alias Recipient { key: string, title: string, role: string?, among: Filter?, is_unnamed: boolean? }

---`beast` and `each_beast` mean the same. One or the other reads better.
---@type Recipient[]
local recipients = {
  { key = "beast", title = "The Beast", role = "beast" },
  { key = "each_beast", title = "Each Beast", role = "beast" },
  { key = "each_hunter", title = "Each hunter", role = "hunter" },
}

local rewards = {}

---Adds a key that `setup` and the nights take, so that one role can have several rewards in a night.
---@param recipient Recipient
function rewards.add_recipient(recipient) table.insert(recipients, recipient) end

---A recipient for one more reward. The hunters' rewards stay behind the Beasts'.
---@param title string
---@param role string?
---@param among Filter?
---@return Recipient
function rewards.another(title, role, among)
  local added = { key = "reward " .. #recipients + 1, title = title, role = role, among = among, is_unnamed = true }
  local first_hunter = assert(lists.find(recipients, function(it) return it.role == "hunter" end))
  table.insert(recipients, role == "hunter" and #recipients + 1 or assert(table.find(recipients, first_hunter)), added)
  return added
end

---The same parts, in which each unnamed item, which says whom it is for with `to`, has a key as the others have.
---@param parts table
---@param what string
---@return table
function rewards.keyed(parts, what)
  local keyed = {}
  for _, key in ipairs(lists.keys(checks.sort(parts, "table", what))) do
    keyed[key] = parts[key]
  end
  for _, item in ipairs(parts) do
    if checks.sort_of(item) ~= "table" or not item.to then
      local advice = "Write it as `beast = ...` or `each_hunter = ...`, or as `{ to = ..., gets = ... }`."
      checks.fail("%s has %s that is for nobody. %s", what, text.describe(item), advice)
    end
    local to, rest = filters.from(item.to, "piece", "`to`"), table.clone(item)
    local kind = to.tag and things.defaults("piece", to.tag)
      or { role = (to.tag == "beast" or to.tag == "hunter") and to.tag }
    local title = (to == beast or to == hunter) and "Each " .. to.one or text.capital(to.many)
    rest.to = nil
    keyed[rewards.another(title, kind.role or nil, to ~= beast and to ~= hunter and to or nil).key] = rest
  end
  return keyed
end

---The recipients that a table names.
---@param given table<string, any>
---@return Recipient[]
function rewards.named_in(given)
  local named = {}
  for _, recipient in ipairs(recipients) do
    if given[recipient.key] then named[#named + 1] = recipient end
  end
  return named
end

---Those of them that go to the same figures as this recipient.
---@param given table<string, any>
---@param recipient Recipient
---@return Recipient[]
function rewards.covered_by(given, recipient)
  return lists.filter(
    rewards.named_in(given),
    function(other) return other == recipient or other.role == recipient.role and not recipient.among end
  )
end

---"the Beast and each hunter".
---@param some Recipient[]
---@return string
function rewards.titles(some)
  return text.list(lists.map(some, function(it) return (it.title:gsub("^The ", "the "):gsub("^Each ", "each ")) end))
end

---For `checks.fields`: every recipient, taking this sort of value.
---@param sort string
---@return table<string, string>
function rewards.sorts(sort)
  local sorts = {}
  for _, recipient in ipairs(recipients) do
    sorts[recipient.key] = sort
  end
  return sorts
end

---@param recipient Recipient
---@return Piece[]
function rewards.players(recipient)
  local players = recipient.role and figures.players(recipient.role) or game.order
  return recipient.among and recipient.among:keep(players) or players
end

---Private.
---@class EffectParts
---@field needs_summons boolean? It does nothing for a figure that has no kind of summon.

---The first part of an effect that its recipient gets in person, whatever the position, and that passes a test.
---@param given Effect
---@param test fun(part: Effect): any
---@return Effect?
local function find_part(given, test)
  if test(given) then return given end
  local gist = given.gist
  for _, part in ipairs(gist and gist.deed ~= "each" and gist.deed ~= "only if" and gist.parts or {}) do
    local found = find_part(part, test)
    if found then return found end
  end
  return nil
end

---@param part Effect
---@return any
local function needs_summons(part)
  local gist = part.gist or {}
  return part.needs_summons or gist.deed == "summon" or gist.who == your_summons
end

---@param part Effect
---@return any
local function needs_a_hidden_enemy(part)
  return part.gist and (part.gist.deed == "search" or part.gist.deed == "turn up")
end

---@return boolean
local function can_hunters_summon()
  local function has_summons(name) return assert(things.defaults("piece", name)).summon_kind end
  return lists.find(figures.characters.hunter, has_summons) ~= nil
end

---The first reward of a Beast's that is of use only against another Beast.
---@type Effect?
local for_rivals = nil

---Refuses a reward that its recipient could never use.
---@param recipient Recipient
---@param given Effect?
function rewards.check_use(recipient, given)
  if not given or not recipient.role then return end
  if recipient.role == "beast" then
    for_rivals = for_rivals or find_part(given, needs_a_hidden_enemy)
    return
  end
  local useless = not can_hunters_summon() and find_part(given, needs_summons)
  if useless then
    checks.fail(
      "`%s` gets “%s”, but hunters have no summons. Is it meant for `beast`?",
      recipient.is_unnamed and recipient.title or recipient.key,
      useless.text
    )
  end
end

---Refuses what only the final seating shows to be of no use.
---@param has_one_beast boolean
function rewards.finish(has_one_beast)
  if has_one_beast and for_rivals then
    checks.fail("The Beast gets “%s”, but nobody hides from it. Is it meant for `each_hunter`?", for_rivals.text)
  end
end

return rewards
