-- Beasts that fight only through their summons.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local text = require "stdlib.text"

local strikes = {}

---A Beast's summons have killed during one `order`. `at` is where the first victim fell.
strikes.first_kill = event "first_kill"

local summon_once = summon(1)

---@param me Piece
---@param cause Cause
---@return any killed
local function order(me, cause)
  local earlier = #core.recorded "kill"
  give(me, summon_once, cause)
  local first = core.recorded "kill"[earlier + 1]
  return first ~= nil and trigger(strikes.first_kill, { by = me, at = first.at, with = cause.name })
end

---@param me Piece
---@param cause Cause
local function order_for_a_grudge(me, cause)
  if strikes.order.run(me, cause) then give(me, grudges(1), cause) end
end

---An effect to stand in for a card's attack: summon, and raise `first_kill` if that kills. `run` returns whether it did.
strikes.order = effect("summon", order):skippable():like(summon_once)

strikes.order_for_a_grudge =
  effect("summon; on a kill, gain a grudge", order_for_a_grudge):skippable():like(summon_once)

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

local victim_here, rival_summon_here = strikes.victim:here(), summons:where(enemy):here()

---An effect for a summon.
strikes.burst = effect("Burst: search, attack every enemy, settler or animal here, then die", function(me)
  give(me, search(), "Burst")
  trigger(attack_start, { by = me, with = "Burst" })
  for _, target in ipairs(victim_here:all(me)) do
    strike(me, target, "Burst")
  end
  put_to_death(me, nil, "Burst")
end)

---An effect: all summons at once deal damage on their locations. It is no attack. Then each transforms its location,
---unless it shared it with an enemy summon, and dies.
strikes.evening = effect(
  "every summon deals 1 damage to each enemy, settler or animal there, transforms, and dies",
  function(_, cause)
    -- All is settled first, so that a summon which falls still does its part.
    local bursts = {}
    for _, owner in ipairs(game.order) do
      for _, it in ipairs(your_summons:all(owner)) do
        table.insert(
          bursts,
          { by = it, at = it.at, victims = victim_here:all(it), shared = rival_summon_here:first(it) }
        )
      end
    end
    for _, burst in ipairs(bursts) do
      for _, victim in ipairs(burst.victims) do
        deal_damage(victim, 1, burst.by, cause)
      end
    end
    for _, burst in ipairs(bursts) do
      -- The effect `transform` would do nothing for a summon that has fallen.
      if not burst.shared then trigger(transform, { by = burst.by, places = { burst.at }, with = cause.name }) end
      put_to_death(burst.by, nil, cause)
    end
  end
)

return strikes
