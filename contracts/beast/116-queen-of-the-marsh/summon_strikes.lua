-- Beasts that fight only through their summons.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local habitats = require "beast.rules.habitats"
local harm = require "beast.rules.harm"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local summoning = require "beast.rules.summoning"
local text = require "stdlib.text"

local strikes = {}

---A Beast's summons have killed during one `order`. `at` is where the first victim fell.
strikes.first_kill = events.new("first_kill", { fields = { by = "piece", at = "place", with = "cause" }, actor = "by" })

local summon_once = summon(1)

---An effect to stand in for a card's attack: summon, and raise `first_kill` if that kills. `run` returns whether it did.
strikes.order = effects.new {
  text = "summon",
  asks = true,
  on_map = true,
  run = function(me, cause)
    local earlier = #core.recorded "kill"
    summon_once.run(me, cause)
    local first = core.recorded "kill"[earlier + 1]
    return first ~= nil and events.raise(strikes.first_kill, { by = me, at = first.at, with = cause.name })
  end,
}

---An effect: summon, and get something more, once, if your summons kill by it.
---@param what Effect|Effect[]
---@return Effect
function strikes.order_for(what)
  local prize = effects.from(what, "`order_for`")
  return effects.new {
    text = "summon; on a kill, " .. prize.text,
    asks = true,
    on_map = true,
    run = function(me, cause) return strikes.order.run(me, cause) and effects.perform(prize, me, cause) end,
  }
end

---Inside a function, lets a Beast place a summon on one given location, however far away.
---@param owner Piece
---@param place Place
---@param cause Cause
function strikes.offer_summon(owner, place, cause)
  local words = ("place %s on %s?"):format(text.a(owner.summon_kind), tostring(place))
  if confirm(owner, effects.titled(cause, words)) then summoning.place(owner, place, cause) end
end

---For the `run` of a rule before a summon's attack: its Beast may spend ancient powers on it.
---@param it { by: Piece, target: Piece, amount: integer }
function strikes.lend_powers(it)
  local owner, options = assert(it.by.owner), {}
  if owner.powers == 0 then return end
  for count = 0, owner.powers do
    local label = count == 0 and "None" or text.count(count, "ancient power")
    options[count + 1] = { id = "spend-" .. count, label = label, count = count, declines = count == 0 }
  end
  local words = ("spend ancient powers against %s, for 1 more damage each?"):format(text.a(it.target.name))
  local spent = asking.ask(owner, { kind = "power", text = words, options = options }).count
  if spent == 0 then return end
  owner.powers, it.amount = owner.powers - spent, it.amount + spent
  core.log("{1} spends {2}.", owner, text.some(spent, "ancient power"))
end

local search_here = search()

---An effect for a summon: search, attack every such piece on its location one by one, and then die.
---@param name string What the action is called.
---@param which Filter
---@return Effect
function strikes.last_attack(name, which)
  checks.declare("cause", name)
  return effects.new {
    text = ("%s: search, attack every %s here, then die"):format(name, which.one),
    on_map = true,
    run = function(me)
      search_here.run(me, { name = name })
      events.raise(attack_start, { by = me, with = name })
      for _, target in ipairs(which:here():all(me)) do
        if target.at then
          local amount = questions.answer(attack_damage, { by = me, target = target, with = name })
          core.log("{1} attacks {2}.", me, target)
          events.raise(attack, { by = me, target = target, at = target.at, amount = amount, with = name })
        end
      end
      harm.slay(me, nil, name)
    end,
  }
end

---An effect: all summons at once deal damage to every such piece on their locations. It is no attack. Then each
---transforms its location, unless it shared it with an enemy summon, and dies.
---@param amount integer
---@param which Filter
---@return Effect
function strikes.all_burst(amount, which)
  local victims_of, rivals_of = which:here(), summons:that("", enemy.test):here()
  return effects.new {
    text = ("every summon deals %d damage to each %s there, transforms, and dies"):format(amount, which.one),
    for_nobody = true,
    run = function(_, cause)
      -- All is settled first, so that a summon which falls still does its part.
      local bursts = {}
      for _, owner in ipairs(game.order) do
        lists.extend(
          bursts,
          lists.map(
            summoning.of(owner),
            function(it) return { by = it, at = it.at, victims = victims_of:all(it), shared = rivals_of:all(it)[1] } end
          )
        )
      end
      for _, burst in ipairs(bursts) do
        for _, victim in ipairs(burst.victims) do
          harm.deal(victim, amount, burst.by, cause.name)
        end
      end
      for _, burst in ipairs(bursts) do
        if not burst.shared then habitats.transform(burst.by, { burst.at }, cause) end
        harm.slay(burst.by, nil, cause.name)
      end
    end,
  }
end

return strikes
