-- Damage, healing, death and what a kill pays.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local figures = require "beast.rules.figures"
local peering = require "stdlib.peering"
local questions = require "stdlib.questions"
local statistics = require "stdlib.statistics"
local supplies = require "beast.rules.supplies"
local text = require "stdlib.text"

local harm = {}

local answer = questions.answer

---@return integer
local function wounds_in_use()
  local sum = 0
  for _, it in ipairs(core.pieces "being") do
    sum = sum + it.wounds
  end
  return sum
end

---The team that a piece's deeds count for.
---@param actor Piece
---@return string
local function credited(actor) return (actor.controller or actor).team end

---Inside a function, deals damage. It is no attack.
---@param target Piece
---@param amount integer
---@param dealer Piece?
---@param cause_name string?
function harm.deal(target, amount, dealer, cause_name)
  local place, team = target.last_seen, dealer and credited(dealer)
  if place then
    events.raise(damage, { to = target, by = dealer, at = place, amount = amount, team = team, with = cause_name })
  end
end

---Inside a function, deals damage, which is no attack: `deal_damage(it.target, 1, me, cause)`.
---@param target Piece
---@param amount integer
---@param dealer Piece?
---@param cause (Cause|string)?
function deal_damage(target, amount, dealer, cause)
  checks.count(amount, "`deal_damage`")
  harm.deal(checks.sort(target, "piece", "`deal_damage`"), amount, dealer or nil, effects.cause_from(cause).name)
end

function damage.happens(it)
  it.amount = math.min(it.amount, health_left.of(it.to), supplies.left("wound", wounds_in_use))
  it.cancelled = it.amount <= 0
  if it.cancelled then return core.log("{1} takes no damage.", it.to) end
  it.to.wounds = it.to.wounds + it.amount
  core.log("{1} takes {2} damage.", it.to, it.amount)
end

rule "A hidden Beast cannot be damaged" {
  forbid(damage { to = beast:hidden(), by = being }),
  unless = function(it) return answer(affecting_hidden, { by = it.by, target = it.to, with = it.with }) end,
}

---Inside a function, a being dies, whatever its health.
---@param victim Piece
---@param killer Piece?
---@param cause_name string?
function harm.slay(victim, killer, cause_name)
  local place = victim.last_seen
  if not place or not events.raise(death, { of = victim, by = killer, at = place, with = cause_name }) then return end
  if killer then
    statistics.heat("Kills", place)
    events.raise(kill, { by = killer, victim = victim, at = place, team = credited(killer), with = cause_name })
  end
end

---Inside a function, a being dies, whatever its health. With a killer, that is a kill.
---@param victim Piece
---@param killer Piece?
---@param cause (Cause|string)?
function put_to_death(victim, killer, cause)
  harm.slay(checks.sort(victim, "piece", "`put_to_death`"), killer or nil, effects.cause_from(cause).name)
end

---An effect: every such piece dies. Nobody has killed it, so it pays no bounty.
---@param which Filter
---@return Effect
function slay_every(which)
  which = filters.from(which, "piece", "`slay_every`")
  return effects.new {
    text = ("every %s dies"):format(which.one),
    gain = true,
    for_nobody = true,
    run = function(me, cause)
      for _, victim in ipairs(peering.picked(me, which)) do
        harm.slay(victim, nil, cause.name)
      end
    end,
  }
end

rule "A being dies when its wounds reach its health" {
  after = damage,
  run = function(it)
    if health_left.of(it.to) <= 0 then harm.slay(it.to, it.by or nil, it.with or nil) end
  end,
}

function death.happens(it)
  local victim = it.of
  core.log(core.is(victim, "watchtower") and "{1} falls on {2}." or "{1} dies on {2}.", victim, it.at)
  core.put(victim, nil)
  victim.dead = true
end

---For `bounty`: the number printed for the victim.
---@param it { victim: Piece }
---@return integer
function printed_bounty(it) return it.victim.printed_bounty end

rule "Only a Beast's own kills have a bounty" { bounty { by = beast, is = printed_bounty } }

rule "A kill pays its bounty" {
  after = kill,
  run = function(it)
    local payee = it.by.owner or it.by
    if payee.hand then
      figures.earn(payee, questions.use(bounty, { by = it.by, victim = it.victim, with = it.with }))
    end
  end,
}

function heal.happens(it)
  it.amount = math.min(it.amount, it.of.wounds)
  it.cancelled = it.amount <= 0
  if it.cancelled then return end
  it.of.wounds = it.of.wounds - it.amount
  core.log("{1} heals {2}.", it.of, it.amount)
end

---@param count integer
function heal.effect(count)
  return effects.new {
    text = "heal " .. checks.count(count, "`heal`"),
    gist = { deed = "heal", count = count },
    gain = true,
    on_map = true,
    run = function(me, cause) events.raise(heal, { of = me, amount = count, with = cause.name }) end,
  }
end

---An effect: lose all your wounds.
heal_fully = effects.new {
  text = "heal fully",
  gist = { deed = "heal", count = 4 },
  gain = true,
  on_map = true,
  run = function(me, cause) events.raise(heal, { of = me, amount = me.wounds, with = cause.name }) end,
}

---An effect: take damage that nobody deals.
---@param count integer
---@return Effect
function suffer(count)
  local words = "suffer " .. text.some(checks.count(count, "`suffer`"), "wound")
  return effects.new {
    text = words,
    gist = { deed = "suffer", count = count },
    run = function(me, cause) harm.deal(me, count, nil, cause.name) end,
  }
end

---An effect for `setup`: begin with wounds. They are not damage, and count for nothing that was dealt.
---@param count integer
---@return Effect
function starting_wounds(count)
  local words = "start with " .. text.some(checks.count(count, "`starting_wounds`"), "wound")
  return effect(words, function(me)
    me.wounds = me.wounds + count
    core.log("{1} starts with {2}.", me, text.some(count, "wound"))
  end)
end

return harm
