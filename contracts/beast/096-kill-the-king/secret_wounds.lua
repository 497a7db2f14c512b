-- Attacks from hiding whose victim stays a secret for as long as it lives. Each such blow is one secret value.

local asking = require "stdlib.asking"
local attacks = require "beast.rules.attacks"
local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local rules = require "stdlib.rules"
local storage = require "stdlib.storage"
local text = require "stdlib.text"

-- The damage of each of today's secret blows, or 0 once it has come to light.
local secret_blows = memory "secret blows"
-- What a Beast's attack from hiding is to do: "kill" or "wound".
local aim = memory "aim"

---@return integer[]
local function blows_today() return secret_blows:value() or {} end

local IN_THE_OPEN = { id = "reveal", verb = "reveal", label = "Reveal yourself, and attack anything", declines = true }
local KILL = { id = "kill", verb = "kill", label = "Stay hidden, and go for a kill. Everyone sees the victim" }

---@param nth integer
---@return string
local function blow_name(nth) return "victim of secret blow " .. nth end

---@param nth integer
---@return SecretValue
local function victim_of(nth) return assert(core.secret(blow_name(nth))) end

---The secret wounds of an animal, as far as the viewer knows.
---@param target Piece
---@return integer
local function wounds_of(target)
  local sum = 0
  for nth, size in ipairs(blows_today()) do
    if victim_of(nth).value == target then sum = sum + size end
  end
  return sum
end

---@param target Piece
---@return integer
local function true_health_left(target) return value_of(health_left, target) - wounds_of(target) end

---@param it table An attack, or its start.
---@param target Piece?
---@return integer
local function blow(it, target) return answer_to(attack_damage, { by = it.by, target = target, with = it.with }) end

---@param it table An attack, or its start.
---@param target Piece
---@return boolean
local function can_kill(it, target) return true_health_left(target) <= blow(it, target) + it.by.powers end

---@param it table The start of an attack.
---@return Option[]
local function options_for(it)
  local options, has_kill = {}, false
  for _, target in ipairs(animal:keep(attacks.targets_within(it.by, it.which or nil, it.range, { name = it.with }))) do
    local left = true_health_left(target)
    local id = ("wound-%s-%d-health-%d"):format(text.slug(target.name), target.at.number, left)
    has_kill = has_kill or can_kill(it, target)
    if left > blow(it, target) and not lists.find(options, function(other) return other.id == id end) then
      local label = ("Secretly wound the %s on %s, with %d health left"):format(target.name, tostring(target.at), left)
      table.insert(
        options,
        { id = id, verb = "wound", label = label, target = target, seen_by = figures.confidants(it.by) }
      )
    end
  end
  -- A feint looks like a wound and is always offered, so a wound gives away nothing about the Beast's location.
  local label = "Attack nothing, and let the hunters think that it may have hit"
  table.insert(options, { id = "feint", verb = "wound", label = label, seen_by = figures.confidants(it.by) })
  return lists.extend(options, has_kill and { KILL, IN_THE_OPEN } or { IN_THE_OPEN })
end

---Everyone learns the strength of the blow, and nothing of where it fell.
---@param it table The start of an attack.
---@param target Piece? Without one, the secret is the attacker itself.
---@param size integer
local function wound_secretly(it, target, size)
  local me, name, audience = it.by, blow_name(#blows_today() + 1), figures.confidants(it.by)
  local suspects = lists.filter(animal:all(), function(other) return value_of(health_left, other) > size end)
  core.set_secret(core.secret(name) or core.add_secret(name), target or me, lists.with(suspects, me), audience)
  secret_blows:set(lists.with(blows_today(), size))
  announce("{1} attacks from hiding for {2} damage, and nothing dies.", me, size)
  if target then core.tell(audience, "It hits the {1} on {2}.", target.name, target.at) end
  -- To the others it is an attack with no target or place.
  trigger(empty_attack, { by = me, with = it.with or nil })
end

local spend_powers = rules.response "Each ancient power that is spent adds 1 damage"

---An attack that is meant only to wound. If ancient powers make it a kill, everyone sees that.
---@param it table The start of an attack.
---@param target Piece?
local function strike_unseen(it, target)
  local me = it.by
  local strength = { by = me, amount = questions.use(attack_damage, { by = me, target = target, with = it.with }) }
  spend_powers(strength, me)
  if not target or strength.amount < true_health_left(target) then
    return wound_secretly(it, target, strength.amount)
  end
  hiding.is_near(me, target.at, it.range)
  announce("{1} attacks {2}.", me, target)
  aim:set("wound", me)
  trigger(attack, { by = me, target = target, at = target.at, amount = strength.amount, with = it.with or nil })
end

---@param stalks string
---@return Filter
local function stalking(stalks)
  return beast:hidden():where(function(it) return aim:value(it) == stalks end)
end

-- The Beast is asked wherever it stands, so that being asked tells nothing.
rule "A hidden Beast may stay hidden to attack an animal. If that survives, the hunters do not learn which it was" {
  forbid(attacks.empowering { by = stalking "wound" }),
  forbid(attack { by = stalking "kill", target = being:except(animal) }),
  forbid(attack { by = stalking "kill", target = function(target, me) return not can_kill({ by = me }, target) end }),
  before = attack_start { by = beast:hidden() },
  after = { attack { by = beast }, empty_attack { by = beast }, play { by = beast } },
  run = function(it)
    local me = it.by
    aim:set(nil, me)
    if not is(it, attack_start) then return end
    local chosen = asking.ask(me, { kind = "attack", text = "attack how?", options = options_for(it) })
    if chosen == IN_THE_OPEN then return end
    it.unseen = true
    if chosen == KILL then
      aim:set("kill", me)
    else
      strike_unseen(it, chosen.target)
      cancel(it)
    end
  end,
}

rule "An animal's secret wounds come to light when it is next hurt in the open" {
  before = damage,
  when = function() return blows_today()[1] end,
  run = function(it)
    local blows, shown = table.clone(blows_today()), 0
    for nth, size in ipairs(blows) do
      if size > 0 and storage.disclose(victim_of(nth), function(victim) return victim == it.to end) then
        blows[nth], shown = 0, shown + size
      end
    end
    -- A bot's guess at the secrets may put more on one piece than it could have survived.
    shown = math.min(shown, value_of(health_left, it.to) - 1)
    secret_blows:set(blows)
    it.to.wounds = it.to.wounds + shown
    if shown > 0 then announce("{1} had {2} already.", it.to, text.count(shown, "secret wound")) end
  end,
}

step "Secret wounds heal" { after = "Healing", run = function() secret_blows:set(nil) end }

panel "Secret wounds" {
  says = function()
    local lines = {}
    for nth, size in ipairs(blows_today()) do
      local victim = victim_of(nth).value
      local is_hit = is(victim, animal) and victim.at
      local where = is_hit and ("on the %s on %s"):format(victim.name, tostring(victim.at))
        or victim and "on nothing"
        or "on some animal, or on none"
      if size > 0 then table.insert(lines, ("%s: %s"):format(text.count(size, "wound"), where)) end
    end
    return lines
  end,
}
