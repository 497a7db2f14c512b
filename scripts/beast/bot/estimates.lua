-- Estimates of what an effect is worth now, from its gist. Every part of a card may be skipped, so none counts below 0.

local blows = require "beast.bot.blows"
local core = require "stdlib.core"
local danger = require "beast.bot.danger"
local figures = require "beast.rules.figures"
local heuristics = require "beast.bot.heuristics"
local jumping = require "beast.rules.jumping"
local lures = require "beast.bot.lures"
local outlooks = require "beast.bot.outlook"
local prizes = require "beast.bot.prizes"
local traits = require "beast.bot.traits"
local upgrades = require "beast.rules.upgrades"
local ways = require "beast.bot.ways"
local weights = require "beast.bot.weights"
local zones = require "beast.rules.zones"

local estimates = {}

local max, min, position = math.max, math.min, heuristics.position

---What the piece can do right after an effect: how many attacks, and whether it searches first.
---@alias FollowUp { attacks: number, searches: boolean }

---An estimator for each kind of effect. It returns the gain, and then the piece's new place and the enemies'
---uncertainty about it, if those change. The gain leaves out the worth of the new position.
---@type table<string, fun(gist: Gist, heuristic: Heuristic, at: Place, uncertainty: number, follow_up: FollowUp?): number, Place?, number?>
local DEEDS = {}

estimates.DEEDS = DEEDS

---An attack that gains less than this is not worth being seen for.
estimates.LEAST_ATTACK = 0.5

local UNKNOWN_WOUND = 5

---@param gist Gist?
---@param heuristic Heuristic
---@param at Place
---@param uncertainty number
---@param follow_up FollowUp?
---@return number gain
---@return Place at
---@return number uncertainty
function estimates.run(gist, heuristic, at, uncertainty, follow_up)
  local deed = gist and DEEDS[gist.deed]
  if not deed then return 0, at, uncertainty end
  local gain, moved, uncertainty_after = deed(gist --[[@as Gist]], heuristic, at, uncertainty, follow_up)
  return gain, moved or at, uncertainty_after or uncertainty
end

local run = estimates.run

---What an effect is worth to a piece where it stands, its new position included.
---@param gist Gist?
---@param heuristic Heuristic
---@param follow_up FollowUp?
---@return number
function estimates.now(gist, heuristic, follow_up)
  local from = heuristic.at
  if not from then return 0 end
  local gain, at, uncertainty = run(gist, heuristic, from, heuristic.uncertainty, follow_up)
  if at == from and uncertainty == heuristic.uncertainty then return gain end
  return gain + position(heuristic, at, uncertainty) - position(heuristic, from, heuristic.uncertainty)
end

---@param heuristic Heuristic
---@return number[]
local function hidden_worths(heuristic)
  local worths = table.create(#heuristic.outlook.study.places)
  for _, enemy in ipairs(heuristic.outlook.enemies) do
    local prize = enemy.is_hidden and heuristic.force and heuristic.force.prize_for[enemy.piece]
    local per_wound, numbers = prize and prizes.per_wound(prize, heuristic.weights), enemy.numbers
    for nth = 1, prize and #numbers or 0 do
      worths[numbers[nth]] = (worths[numbers[nth]] or 0) + enemy.chances[nth] * per_wound
    end
  end
  heuristic.hidden_worths = worths
  return worths
end

---The chance that a hidden enemy is on a place, times what a wound on it is worth.
---@param heuristic Heuristic
---@param place Place
---@return number
function estimates.hidden_worth(heuristic, place)
  return (heuristic.hidden_worths or hidden_worths(heuristic))[heuristic.numbers[place]] or 0
end

local hidden_worth = estimates.hidden_worth

---The worth of the best attack on a place.
---@param heuristic Heuristic
---@param place Place
---@param which Filter?
---@return number
function estimates.best_attack(heuristic, place, which)
  local known, number =
    heuristic.best_attacks or table.create(#heuristic.outlook.study.places), heuristic.numbers[place]
  if not which and known[number] then return known[number] end
  local best, me, force = 0, heuristic.me, heuristic.force
  local reader = which and place ~= heuristic.at and setmetatable({ at = place }, { __index = me }) or me
  local targets = which and which:all(reader) or core.pieces_in(place, "being")
  for nth = 1, #targets do
    local target = targets[nth]
    local prize = force and force.prize_for[target]
    local team = not prize and target.team
    local is_fair_game = prize and not prize.is_shielded or team and team ~= heuristic.outlook.team
    if is_fair_game and not (which and target.hidden) then best = max(best, blows.attack_worth(heuristic, target)) end
  end
  if best > 0 then best = max(0, best - danger.trap_risk(heuristic, place)) end
  if not which then
    heuristic.best_attacks, known[number] = known, best
  end
  return best
end

---What the attack that follows a move would be worth on each place.
---@param heuristic Heuristic
---@param follow_up FollowUp?
---@return (fun(place: Place): number)?
function estimates.bonus(heuristic, follow_up)
  if not follow_up or follow_up.attacks < 1 then return nil end
  local own = heuristic.weights
  return function(place)
    local worth = estimates.best_attack(heuristic, place)
    if follow_up.searches then worth = max(worth, hidden_worth(heuristic, place) * heuristic.damage) end
    if worth == 0 then return 0 end
    local peril = heuristic.moves_in_secret and own.danger_of_attack * danger.risk(heuristic, place) or 0
    return max(0, worth - own.follow_up_cost * heuristic.saved_attack_worth - peril)
  end
end

function DEEDS.move(gist, heuristic, at, uncertainty, follow_up)
  local gait, bonus = gist.gait, estimates.bonus(heuristic, follow_up)
  local uncertainty_after = ways.uncertainty_after(heuristic, uncertainty, gait.onward and 1 or gait.steps)
  local zone = gist.keeps_to_zone and zones.of(at)[1]
  local leg =
    { from = at, gait = gait, steps = gait.steps, uncertainty = uncertainty_after, zone = zone, bonus = bonus }
  local worth, to = ways.best(heuristic, leg)
  if worth <= position(heuristic, at, uncertainty) + (bonus and bonus(at) or 0) + heuristic.weights.step then
    return 0
  end
  return 0, to, uncertainty_after
end

function DEEDS.attack(gist, heuristic, at, uncertainty, follow_up)
  local worth = estimates.best_attack(heuristic, at, gist.which)
  if follow_up and follow_up.searches then worth = max(worth, hidden_worth(heuristic, at) * heuristic.damage) end
  local exposure = position(heuristic, at, uncertainty) - position(heuristic, at, 1)
  if worth <= exposure * heuristic.weights.exposure + estimates.LEAST_ATTACK then return 0 end
  return worth, at, 1
end

function DEEDS.search(_, heuristic, at)
  local worth, share = hidden_worth(heuristic, at), heuristic.weights.finding
  for _, mate in ipairs(worth > 0 and heuristic.mates or {}) do
    if (heuristic.outlook.study.steps[at][mate.number] or 2) < 2 then
      share = share + heuristic.weights.finding_for_mates
    end
  end
  return worth * share
end

DEEDS["turn up"] = function(gist, heuristic)
  local sum, own = 0, heuristic.weights
  for _, enemy in ipairs(heuristic.outlook.enemies) do
    local prize = enemy.is_unseen and heuristic.force and heuristic.force.prize_for[enemy.piece]
    if prize and enemy.places[2] then
      -- A clue tells more of a short walk, and is worth more to one who can still act on it.
      local told = min(1, 2 * gist.count / core.hidden_steps(enemy.piece)) * (1 - 1 / #enemy.places)
      sum = sum + prizes.per_wound(prize, own) * own.clue * told * (heuristic.can_search and 2 or 1)
    end
  end
  return sum
end

function DEEDS.hurt(gist, heuristic)
  local sum = 0
  for _, target in ipairs(gist.which:all(heuristic.me)) do
    sum = sum + blows.damage_worth(heuristic, target, gist.amount)
  end
  return max(0, sum)
end

function DEEDS.jump(gist, heuristic, at, uncertainty, follow_up)
  local bonus = estimates.bonus(heuristic, follow_up)
  local best, to = position(heuristic, at, uncertainty) + (bonus and bonus(at) or 0), nil
  for _, place in ipairs(jumping.places(gist.where, heuristic.me)) do
    local worth = position(heuristic, place, 1) + (bonus and bonus(place) or 0)
    if worth > best then
      best, to = worth, place
    end
  end
  return 0, to, to and 1
end

---What a piece would gain by a jump to another hunter.
---@param outlook Outlook
---@param jumper Piece
---@return number
function estimates.regrouping(outlook, jumper)
  return estimates.now({ deed = "jump", where = hunter }, heuristics.of(outlook, jumper))
end

function DEEDS.regroup(_, heuristic)
  local best = 0
  for _, other in ipairs(core.pieces "hunter") do
    if other.team == heuristic.outlook.team then best = max(best, estimates.regrouping(heuristic.outlook, other)) end
  end
  return best
end

---What the team gains by moving a piece.
---@param outlook Outlook
---@param led Piece
---@param gait Gait
---@return number
function estimates.leading(outlook, led, gait)
  return estimates.now({ deed = "move", gait = gait }, heuristics.of(outlook, led))
end

---@param gains number[]
---@param count number?
---@return number
function estimates.sum_of_best(gains, count)
  table.sort(gains, function(one, other) return one > other end)
  local sum = 0
  for nth = 1, min(#gains, count or #gains) do
    sum = sum + max(0, gains[nth])
  end
  return sum
end

function DEEDS.lead(gist, heuristic)
  local gains = {}
  for nth, led in ipairs(gist.which:all(heuristic.me)) do
    gains[nth] = estimates.leading(heuristic.outlook, led, gist.gait)
  end
  return estimates.sum_of_best(gains, gist.count)
end

---What pulling a piece to a place is worth: to attack it there, or to bring it on its way.
---@param heuristic Heuristic
---@param prey Piece
---@param at Place
---@return number
function estimates.pulling(heuristic, prey, at)
  local can_attack = blows.attacks_on(heuristic, at) >= 1
  local blow = can_attack and blows.attack_worth(heuristic, prey) - estimates.best_attack(heuristic, at) or 0
  return max(0, blow) * heuristic.weights.pull + lures.bringing(heuristic.outlook, prey, at)
end

function DEEDS.pull(_, heuristic, at)
  local best = 0
  for _, prey in ipairs(jumping.prey_around(at, heuristic.me)) do
    best = max(best, estimates.pulling(heuristic, prey, at))
  end
  if best <= 0 then return 0 end
  return best, at, 1
end

---What turning one place into a piece's habitat is worth.
---@param heuristic Heuristic
---@param place Place
---@return number
function estimates.ground(heuristic, place)
  local me = heuristic.me.owner or heuristic.me
  if core.is(place, me.habitat) then return 0 end
  local grounds = heuristic.outlook.team_study.grounds[me.habitat]
  local worth = grounds and grounds[place] or 0
  if not me.summon_kind then return worth + heuristic.weights.ground end
  -- Its strongest ability and its summons need its own habitat under them.
  local own = heuristic.weights
  local share = heuristic.habitat_attacks > 0 and own.ground_under_prey or own.ground_under_later_prey
  return worth + own.ground + estimates.best_attack(heuristic, place) * share
end

function DEEDS.transform(gist, heuristic, at, uncertainty)
  local gains, where = {}, gist.where
  for nth, place in ipairs(where.reach and core.within(at, where.reach) or where:all(heuristic.me)) do
    local fits = at == heuristic.at and where.test(place, heuristic.me) or at ~= heuristic.at
    gains[nth] = fits and estimates.ground(heuristic, place) or 0
  end
  local gain, uncertainty_after =
    estimates.sum_of_best(gains, gist.most), where.reach and (gist.most and min(uncertainty, 3) or 1) or uncertainty
  if gain + position(heuristic, at, uncertainty_after) <= position(heuristic, at, uncertainty) then return 0 end
  return gain, at, uncertainty_after
end

function DEEDS.grudges(gist, heuristic) return gist.count * heuristic.outlook.team_study.grudge end

function DEEDS.powers(gist, heuristic) return gist.count * heuristic.outlook.team_study.power end

function DEEDS.cards(gist, heuristic) return gist.count * heuristic.weights.new_card end

function DEEDS.raid(gist, heuristic)
  local best, own = 0, heuristic.weights
  for _, enemy in ipairs(heuristic.outlook.enemies) do
    local hand = enemy.piece.hand
    if hand and core.count(hand, gist.back) > 0 then
      best = max(best, own.raid * (enemy.is_disarmed and own.raid_disarmed or 1))
    end
  end
  return best
end

function DEEDS.recover(gist, heuristic)
  local best = 0
  for _, card in ipairs(core.cards(gist.from(heuristic.me))) do
    best = max(best, traits.hand_worth(traits.face(card, heuristic.half), heuristic.outlook.team_study))
  end
  return best * heuristic.weights.recovered
end

function DEEDS.heal(gist, heuristic)
  local me = heuristic.me
  return min(gist.count, me.wounds) * max(1, heuristic.wound) * heuristic.weights.healing
end

function DEEDS.suffer(gist, heuristic)
  local left = health_left.of(heuristic.me) - gist.count
  if left <= 0 then return -100 end
  return -gist.count * max(1, heuristic.wound * heuristic.weights.suffering * (left == 1 and 2 or 1))
end

function DEEDS.tower(_, heuristic, at) return core.count_in(at, "watchtower") == 0 and heuristic.weights.watchtower or 0 end

function DEEDS.prevent(gist, heuristic)
  local it = heuristic.event
  local attacker, target = it and rawget(it, "by"), it and (rawget(it, "target") or rawget(it, "to"))
  local force = attacker and outlooks.force_of(heuristic.outlook.study, attacker)
  local prize = it and force and force.prize_for[target]
  if not prize then return gist.count * max(UNKNOWN_WOUND, heuristic.wound) end
  local left, amount = prize.health - target.wounds, assert(it).amount
  if amount - gist.count >= left then return 0 end
  local spared = amount >= left and prize.worth or prizes.per_wound(prize, heuristic.weights) * min(gist.count, amount)
  return spared * heuristic.weights.prevention
end

function DEEDS.disarm() return game.traps[1] and 2 or 0 end

DEEDS["free trap"] = function() return 2 end

---What having an upgrade is worth in the days that are left, leaving aside the goals that name it.
---@param outlook Outlook
---@param team_study TeamStudy The owner's.
---@param name string
---@return number
function estimates.owning(outlook, team_study, name)
  local it = upgrades.by_name[name]
  local worth = weights.upgrade(name, it and it.cost)
  -- The great upgrades add damage, which not every contract asks for.
  if worth >= weights.GREAT_UPGRADE and not team_study.needs_damage then worth = worth * 0.25 end
  return worth * (outlooks.nights_left() > 0 and 1 or outlook.weights.last_upgrades)
end

---What a grudge is worth as money. At night, it is saved only for a night that is still to come.
---@param team_study TeamStudy
---@return number
function estimates.spare_grudge(team_study)
  local is_too_late = game.phase == "night" and outlooks.nights_left() == 0
  return is_too_late and team_study.weights.grudge_last * 2 or team_study.spare_grudge
end

---What an upgrade on offer is worth, less its price.
---@param heuristic Heuristic
---@param option Option
---@return number
function estimates.upgrade(heuristic, option)
  local team_study = heuristic.outlook.team_study
  local spare = estimates.spare_grudge(team_study)
  local price = heuristics.price(heuristic, option.cost) + option.cost * (spare - team_study.spare_grudge)
  local is_needed_for_cards = option.cost > 0 and option.cost == figures.grudges(heuristic.me)
  return estimates.owning(heuristic.outlook, team_study, option.upgrade.name) - price - (is_needed_for_cards and 1 or 0)
end

function DEEDS.upgrade(gist, heuristic)
  local best = 0
  for _, option in ipairs(upgrades.on_offer(heuristic.me, gist.is_free)) do
    best = max(best, estimates.upgrade(heuristic, option))
  end
  return best
end

return estimates
