-- What killing each piece would be worth. The study tries each kill and measures the goals afterwards, so it
-- notices whatever a contract makes a death do.

local core = require "stdlib.core"
local events = require "stdlib.events"
local harm = require "beast.rules.harm"
local probing = require "beast.bot.probing"
local questions = require "stdlib.questions"

local prizes = {}

local answer = questions.answer

---@class Prize
---@field target Piece
---@field kind string
---@field team string?
---@field worth number
---@field health integer
---@field wounds integer The wounds that it had when it was probed.
---@field heals boolean Its wounds are gone by morning.
---@field is_shielded boolean It cannot be attacked now, but some other effect may kill it.
---@field later number The part of its worth that shows only as time goes by.

---Pieces that attack alike: a team's Beasts, its hunters or its summons.
---@class Force
---@field team string
---@field prizes Prize[] Sorted by worth, the highest first.
---@field prize_for table<Piece, Prize>

---What a piece's loss costs its own team, whatever the goals.
---@param target Piece
---@param own Weights
---@return number
function prizes.plain_worth(target, own)
  if core.is(target, "figure") then return own.figure end
  return core.is(target, "summon") and own.summon or core.is(target, "watchtower") and own.watchtower or 0
end

---What the next wound on a target is worth.
---@param prize Prize
---@param own Weights
---@return number
function prizes.per_wound(prize, own)
  local wounds = prize.target.wounds
  return prize.worth / math.max(1, prize.health - (prize.heals and wounds or wounds * (1 - own.early_wounds)))
end

---@param study Study
---@param attacker Piece
---@param target Piece
---@param is_shielded boolean
---@return number
---@return boolean is_typical Any other piece of its kind, with as many wounds, is worth the same.
---@return number later
local function probe(study, attacker, target, is_shielded)
  local gain, examined, later = probing.gain(study, attacker, function()
    local place, amount = target.at, health_left.of(target)
    core.put(target, place)
    core.put(attacker, place)
    if is_shielded then return harm.slay(target, attacker) end
    if not study.has_own_attack_rules then return harm.deal(target, amount, attacker) end
    events.raise(attack, { by = attacker, target = target, at = place, amount = amount })
  end)
  local is_typical = not study.has_own_death_rules and examined ~= nil and not table.find(examined, target)
  local plain = prizes.plain_worth(target, study.teams[attacker.team].weights)
  return gain + (target.team == attacker.team and -plain or plain), is_typical, later or 0
end

---@alias Probed { prize: Prize, was: Prize?, is_typical: boolean }

---Finds a probed piece whose result can be reused. It must be of the same kind, and either the goals cannot tell
---the two apart, or both had the same worth earlier in the day.
---@param kind string
---@param wounds integer
---@param team string?
---@param was Prize?
---@param done Probed[]
---@return Prize?
local function alike(kind, wounds, team, was, done)
  for _, other in ipairs(done) do
    local prize = other.prize
    if prize.kind == kind and prize.wounds == wounds and prize.team == team then
      if other.is_typical or was and other.was and was.worth == other.was.worth then return prize end
    end
  end
  return nil
end

---@param study Study
---@param attacker Piece
---@param earlier Force? The same force, earlier on the same day.
---@param is_unchanged boolean No goal has advanced since then.
---@return Force
function prizes.force_of(study, attacker, earlier, is_unchanged)
  local own_team, is_a_beast = attacker.team, attacker.role == "beast"
  local force, done = { team = own_team, prizes = {}, prize_for = {} }, {}
  local is_unusual = study.has_own_attack_rules and is_a_beast
  for _, target in ipairs(core.pieces "being") do
    local at, team = core.read(target, "at", "team")
    local is_shielded = not answer(attack, { by = attacker, target = target, at = at })
    -- A Beast never targets its own team, even if that would advance a goal.
    local is_spared = target == attacker or is_a_beast and team == own_team
    if not is_spared and (not is_shielded or is_unusual and not team) then
      local kind, wounds = core.read(target, "kind", "wounds")
      local was = earlier and earlier.prize_for[target]
      if was and was.kind ~= kind then was = nil end
      local known = is_unchanged and was or alike(kind, wounds, team, was, done)
      local health = answer(health, { of = target })
      local worth, is_typical, later = known and known.worth or 0, false, known and known.later or 0
      if not known then
        worth, is_typical, later = probe(study, attacker, target, is_shielded)
      end
      local prize = {
        target = target,
        kind = kind,
        team = team,
        worth = worth,
        health = health,
        wounds = wounds,
        heals = was and was.heals or not was and answer(night_healing, { of = target }),
        is_shielded = is_shielded,
        later = later,
      }
      if not known then done[#done + 1] = { prize = prize, was = was, is_typical = is_typical } end
      force.prizes[#force.prizes + 1], force.prize_for[target] = prize, prize
    end
  end
  table.sort(force.prizes, function(one, other) return one.worth > other.worth end)
  return force
end

return prizes
