-- Attacks: declare, name a target, commit ancient powers, let others react, deal the damage.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local harm = require "beast.rules.harm"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local wording = require "beast.rules.wording"

local attacks = {}

local answer = questions.answer

local AIMING = { deed = "attack" }

---The most steps that rules may add to an attack's range. They do so before `attack_start`, by raising `it.range`.
attacks.spare_range = questions.new("spare_range", { fields = { by = "piece" }, actor = "by", usually = 0 })

---Whether the ancient powers that a piece spends add damage.
attacks.empowering = questions.new("empowering", { fields = { by = "piece" }, actor = "by", usually = true })

---The same as the word `plain_targets`.
attacks.plain_targets = questions.new("plain_targets", { fields = { by = "piece" }, actor = "by", usually = false })

---The targets of an attack whose card names none, such as `being:nearby()`. By default, the beings on your location.
plain_targets = attacks.plain_targets

---How many steps further than its card says an attack reaches.
extra_range = questions.new("extra_range", { fields = { by = "piece" }, actor = "by", usually = 0 })

rule "Hunters attack summons and revealed Beasts" { allow(attack { by = hunter, target = either(beast, summons) }) }

rule "A Beast attacks any being" { allow(attack { by = beast }) }

rule "Summons attack animals, settlers, hunters and watchtowers" {
  allow(attack { by = summons, target = either(pieces.prey, watchtower) }),
}

-- The rulebook has no such limit, so it is off until a contract switches it on.
rule "A Beast does not attack its own summons" { switched = true, forbid(attack { by = you, target = friend }) }

local scripted_beast = beast:that("no player runs", function(it) return it.seat and it.seat.scripted end)

rule "A Beast that no player runs spares its own team" { forbid(attack { by = scripted_beast, target = friend }) }

rule "A hidden Beast may attack nothing, to reveal itself" { allow(blind_attack { by = beast:hidden() }) }

rule "Attacking reveals the Beast" {
  after = attack_start { by = beast },
  run = function(it)
    if not it.unseen then hiding.reveal(it.by, it.with or nil) end
  end,
}

---@param count integer
---@return string
local function powers_label(count) return count == 0 and "None" or text.count(count, "ancient power") end

rule "Each ancient power that is spent adds 1 damage" {
  before = attack,
  run = function(it)
    local held, options = it.by.powers, {}
    if held == 0 or not answer(attacks.empowering, { by = it.by }) then return end
    for count = 0, held do
      options[count + 1] = { id = "spend-" .. count, label = powers_label(count), count = count, declines = count == 0 }
    end
    local spent = asking.ask(
      it.by,
      { kind = "power", text = "Spend ancient powers, for 1 more damage each?", options = options, attack = it }
    ).count
    if spent == 0 then return end
    it.by.powers, it.amount = held - spent, it.amount + spent
    core.log("{1} spends {2}.", it.by, text.some(spent, "ancient power"))
  end,
}

function attack.happens(it)
  if not it.by.dead then harm.deal(it.target, it.amount, it.by, it.with or nil) end
end

---@param me Piece
---@param candidates Piece[]
---@param cause Cause
---@return Piece[]
local function legal_targets(me, candidates, cause)
  local targets = {}
  for _, target in ipairs(candidates) do
    if target ~= me and answer(attack, { by = me, target = target, at = target.last_seen, with = cause.name }) then
      targets[#targets + 1] = target
    end
  end
  return targets
end

---@param me Piece
---@return integer
local function added_range(me) return extra_range.is_adjusted and answer(extra_range, { by = me }) or 0 end

---@param me Piece
---@return integer
local function spare_range(me)
  return added_range(me) + (attacks.spare_range.is_adjusted and answer(attacks.spare_range, { by = me }) or 0)
end

---@param me Piece
---@return Filter?
local function usual_targets(me) return plain_targets.is_adjusted and answer(plain_targets, { by = me }) or nil end

---The same targets at any distance. A filter measures from its reader, so it is read as if from each target's place.
---@param which Filter?
---@return Filter
local function at_any_distance(which)
  if not which then return being end
  return being:where(function(it, me) return which.test(it, setmetatable({ at = it.at }, { __index = me })) end)
end

---The targets in the open within so many steps, whatever the printed range.
---@param me Piece
---@param which Filter?
---@param range integer
---@param cause Cause
---@return Piece[]
function attacks.targets_within(me, which, range, cause)
  local found = {}
  for _, place in ipairs(core.within(me.at, range)) do
    lists.extend(found, core.pieces_in(place, "being"))
  end
  return legal_targets(me, at_any_distance(which):keep(found, me), cause)
end

---@param me Piece
---@param which Filter?
---@param cause Cause
---@return Piece[]
local function targets_in_sight(me, which, cause)
  which = which or usual_targets(me)
  local spare = spare_range(me)
  if spare > 0 then return attacks.targets_within(me, which, (which and which.reach or 0) + spare, cause) end
  return legal_targets(me, which and which:all(me) or core.pieces_in(me.at, "being"), cause)
end

---@param me Piece
---@param which Filter?
---@param cause Cause
---@param may_spare boolean? The attacker may name nothing, if all in range are of its own team.
---@param range integer? If not the printed one.
---@return Piece?
local function name_target(me, which, cause, may_spare, range)
  which = which or usual_targets(me)
  local reach = which and which.reach or 0
  if range and range > reach then
    reach, which = range, at_any_distance(which)
  end
  local targets = legal_targets(me, hiding.caught(core.within(me.at, reach), which or being, me, cause), cause)
  if may_spare and #friend:keep(targets, me) == #targets then cause = { name = cause.name, optional = true } end
  return choosing.one(me, targets, "attack whom?", cause, reach, AIMING)
end

---Inside a function, one piece attacks another at any range, if both are on the map. Nothing is declared first.
---@param me Piece
---@param target Piece
---@param cause Cause
---@return Piece|false target
function attacks.strike(me, target, cause)
  if not me.at or not target.at then return false end
  local amount = questions.use(attack_damage, { by = me, target = target, with = cause.name })
  core.log("{1} attacks {2}.", me, target)
  return events.raise(attack, { by = me, target = target, at = target.last_seen, amount = amount, with = cause.name })
    and target
end

---Inside a function, one piece attacks another at any range, if a rule allows that. Nothing is declared first.
---@param attacker Piece
---@param target Piece
---@param cause (Cause|string)?
function strike(attacker, target, cause)
  checks.sort(attacker, "piece", "`strike`")
  local reason = effects.cause_from(cause)
  if legal_targets(attacker, { checks.sort(target, "piece", "`strike`") }, reason)[1] then
    attacks.strike(attacker, target, reason)
  end
end

---Ends an attack that has been declared. With no target on the map, it hurts nothing.
---@param me Piece
---@param target Piece?
---@param cause Cause
---@return Piece|false target
local function follow_through(me, target, cause)
  if not me.at then return false end
  if target and target.at then return attacks.strike(me, target, cause) end
  core.log("{1} finds nothing to attack.", me)
  events.raise(empty_attack, { by = me, at = not me.hidden and me.at, with = cause.name })
  return false
end

---@param query Query
---@return string
local function declare_text(query)
  return effects.titled(query.cause, ("attack? (%s)"):format(query.hint(query.who, query.cause)))
end

---@param me Piece
---@param which Filter?
---@param cause Cause
---@return table
local function declaration(me, which, cause)
  return { by = me, with = cause.name, which = which or false, range = (which and which.reach or 0) + added_range(me) }
end

---An attack whose target is named only after it is declared, since declaring it may change who is there.
---@param me Piece
---@param which Filter?
---@param cause Cause
---@return Piece|false target
local function attack_unseen(me, which, cause)
  local it, may_spare = declaration(me, which, cause), cause.optional or me.hidden
  if not events.raise(attack_start, it) or not me.at then return false end
  -- An unseen attacker may hold back, or naming no target would tell that none is in range.
  local target = name_target(me, which, { name = cause.name, optional = it.unseen }, may_spare, it.range)
  return follow_through(me, target, cause)
end

---The effect's `run` returns the target.
---@param which Filter?
function attack.effect(which)
  if which then
    which = filters.from(which, "piece", "`attack`")
    which = which.reach and which or which:here():called(which.one)
  end

  ---@type fun(me: Piece, cause: Cause): string
  local function hint(me, cause)
    local targets = targets_in_sight(me, which, cause)
    return (me.hidden and "from hiding, " or "") .. (targets[1] and choosing.names(targets) or "nothing in sight")
  end

  return effects.new {
    text = which and "attack " .. text.a(which.one) or "attack",
    gist = { deed = "attack", which = which },
    asks = true,
    on_map = true,
    hint = hint,
    possible = function(me, cause)
      return me.hidden or targets_in_sight(me, which, cause)[1] or answer(blind_attack, { by = me })
    end,
    run = function(me, cause, chosen)
      local is_blind = answer(blind_attack, { by = me })
      if not is_blind and not me.hidden and spare_range(me) == 0 then
        local target = name_target(me, which, chosen and { name = cause.name } or cause, cause.optional)
        return target ~= nil
          and events.raise(attack_start, declaration(me, which, cause))
          and follow_through(me, target, cause)
      end
      if cause.optional and not chosen or not is_blind and me.hidden then
        local query = { kind = "attack", text = declare_text, cause = cause, hint = hint, which = which }
        if not asking.confirm(me, query, is_blind or targets_in_sight(me, which, cause)[1] ~= nil) then return false end
      end
      return attack_unseen(me, which, cause)
    end,
  }
end

---An effect: attack, and get something more if that kills the target.
---@param what Effect|Effect[]
---@return Effect
function attack_for(what)
  local prize, blow = effects.from(what, "`attack_for`"), attack()
  local parts = table.clone(blow)
  parts.text, parts.on_map = "attack; on a kill, " .. prize.text, nil
  parts.run = function(me, cause, chosen)
    local target = blow.run(me, cause, chosen)
    return target and target.dead and effects.perform(prize, me, cause)
  end
  return parts
end

---An effect: make this attack, and a target that survives gets the rest: `on_hit(attack(), lose_next_turn)`. What needs
---a hand or a turn passes over a target that has none.
---@param blow Effect
---@param what Effect|Effect[]
---@return Effect
function on_hit(blow, what)
  local gist, curse = checks.sort(blow, "effect", "`on_hit`").gist, effects.from(what, "`on_hit`")
  if not gist or gist.deed ~= "attack" then checks.fail "`on_hit` needs an attack first, such as `attack()`." end
  local parts = table.clone(blow)
  parts.text = ("%s; the target must then %s"):format(blow.text, wording.for_another(curse))
  parts.run = function(me, cause, chosen)
    local target = blow.run(me, cause, chosen)
    if target and target.at then curse.run(target, { name = cause.name }) end
    return target
  end
  return parts
end

---@param which Filter
---@return fun(me: Piece, cause: Cause): any
local function might_hurt(which)
  local is_in_sight = choosing.any(which)
  return function(me, cause) return hiding.exposed_to(me, cause)[1] or is_in_sight(me) end
end

---An effect: choose one such piece, and deal damage to it. It is no attack. It reaches a hidden Beast only where a rule
---allows `affecting_hidden`.
---@param amount integer
---@param which Filter
---@return Effect
function hurt_one(amount, which)
  which = filters.from(which, "piece", "`hurt_one`")
  return effects.new {
    text = ("deal %d damage to %s"):format(checks.count(amount, "`hurt_one`"), text.a(which.one)),
    asks = true,
    on_map = true,
    possible = might_hurt(which),
    run = function(me, cause)
      local targets = lists.extend(lists.without(which:revealed():all(me), me), hiding.reached(which, me, cause))
      local target = choosing.one(me, targets, "hurt whom?", cause, which.reach or nil)
      return target ~= nil and harm.deal(target, amount, me, cause.name)
    end,
  }
end

---An effect: deal damage to every such piece, as `hurt_one` does to one.
---@param amount integer
---@param which Filter
---@return Effect
function hurt_every(amount, which)
  which = filters.from(which, "piece", "`hurt_every`")
  return effects.new {
    text = ("deal %d damage to each %s"):format(amount, which.one),
    gist = { deed = "hurt", which = which, amount = amount },
    on_map = true,
    possible = might_hurt(which),
    run = function(me, cause)
      if which.reach then hiding.is_near(me, me.at, 0) end
      local targets = lists.without(which:all(me), me)
      for _, target in ipairs(which.reach and lists.extend(targets, hiding.reached(which, me, cause)) or targets) do
        harm.deal(target, amount, me, cause.name)
      end
    end,
  }
end

return attacks
