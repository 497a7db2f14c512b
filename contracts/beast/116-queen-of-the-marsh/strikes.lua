-- Beasts that fight only through their summons.

local asking = require "stdlib.asking"
local attacks = require "beast.rules.attacks"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local habitats = require "beast.rules.habitats"
local harm = require "beast.rules.harm"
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

strikes.order_for_a_grudge = effects.new {
  text = "summon; on a kill, gain a grudge",
  asks = true,
  on_map = true,
  run = function(me, cause) return strikes.order.run(me, cause) and effects.perform(grudges(1), me, cause) end,
}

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
  announce("{1} spends {2}.", owner, text.some(spent, "ancient power"))
end

strikes.victim = either(enemy, settler, animal)

local victim_here, rival_summon_here = strikes.victim:here(), summons:that("", enemy.test):here()

local BURST = { name = "Burst" }
checks.declare("cause", BURST.name)

---An effect for a summon.
strikes.burst = effects.new {
  text = "Burst: search, attack every enemy, settler or animal here, then die",
  on_map = true,
  run = function(me)
    give(me, search(), BURST)
    events.raise(attack_start, { by = me, with = BURST.name })
    for _, target in ipairs(victim_here:all(me)) do
      attacks.strike(me, target, BURST)
    end
    harm.slay(me, nil, BURST.name)
  end,
}

---An effect: all summons at once deal damage on their locations. It is no attack. Then each transforms its location,
---unless it shared it with an enemy summon, and dies.
strikes.evening = effect(
  "every summon deals 1 damage to each enemy, settler or animal there, transforms, and dies",
  function(_, cause)
    -- All is settled first, so that a summon which falls still does its part.
    local bursts = {}
    for _, owner in ipairs(game.order) do
      for _, it in ipairs(summoning.of(owner)) do
        table.insert(
          bursts,
          { by = it, at = it.at, victims = victim_here:all(it), shared = rival_summon_here:all(it)[1] }
        )
      end
    end
    for _, burst in ipairs(bursts) do
      for _, victim in ipairs(burst.victims) do
        harm.deal(victim, 1, burst.by, cause.name)
      end
    end
    for _, burst in ipairs(bursts) do
      if not burst.shared then habitats.transform(burst.by, { burst.at }, cause) end
      harm.slay(burst.by, nil, cause.name)
    end
  end
)

return strikes
