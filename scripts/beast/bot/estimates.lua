-- What an effect would bring now, going by its gist. Every part of a card may be skipped, so none counts below 0.

local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local jumping = require "beast.rules.jumping"
local minds = require "beast.bot.mind"
local outlook = require "beast.bot.outlook"
local traits = require "beast.bot.traits"
local upgrades = require "beast.rules.upgrades"
local ways = require "beast.bot.ways"
local worths = require "beast.bot.worths"
local zones = require "beast.rules.zones"

local estimates = {}

local max, min, position = math.max, math.min, minds.position

---Finding a hidden Beast helps the whole team, whether or not a blow follows.
local FINDING = 0.3

---What follows a deed: whether that attacks, and whether it searches first.
---@alias Sequel { blows: number, searches: boolean }

---Each gives what it gains, and then the place and the crowd after it. The change of position is not in the gain.
---@type table<string, fun(gist: Gist, mind: Mind, at: Place, crowd: number, sequel: Sequel?): number, Place?, number?>
local DEEDS = {}

estimates.DEEDS = DEEDS

---@param gist Gist?
---@param mind Mind
---@param at Place
---@param crowd number
---@param sequel Sequel?
---@return number gain
---@return Place at
---@return number crowd
function estimates.run(gist, mind, at, crowd, sequel)
  local deed = gist and DEEDS[gist.deed]
  if not deed then return 0, at, crowd end
  local gain, moved, crowd_after = deed(gist --[[@as Gist]], mind, at, crowd, sequel)
  return gain, moved or at, crowd_after or crowd
end

local run = estimates.run

---What an effect is worth to a piece where it stands, its new position included.
---@param gist Gist?
---@param mind Mind
---@param sequel Sequel?
---@return number
function estimates.now(gist, mind, sequel)
  local from = mind.at
  if not from then return 0 end
  local gain, at, crowd = run(gist, mind, from, mind.crowd, sequel)
  return gain + position(mind, at, crowd) - position(mind, from, mind.crowd)
end

---The chance that a hidden enemy is on a place, times what a wound on it is worth.
---@param mind Mind
---@param place Place
---@return number
local function hidden_worth(mind, place)
  local sum = 0
  for _, foe in ipairs(mind.outlook.foes) do
    local nth = foe.piece.hidden and table.find(foe.places, place)
    local prize = nth and mind.force and mind.force.prize_for[foe.piece]
    if prize then sum = sum + foe.chances[nth] * prize.per_wound end
  end
  return sum
end

---The best blow on a place.
---@param mind Mind
---@param place Place
---@param which Filter?
---@return number
function estimates.blow(mind, place, which)
  if not which and mind.best_blows[place] then return mind.best_blows[place] end
  local best, me, force = 0, mind.me, mind.force
  local reader = which and place ~= mind.at and setmetatable({ at = place }, { __index = me }) or me
  for _, target in ipairs(which and which:all(reader) or core.pieces_in(place, "being")) do
    local prize = force and force.prize_for[target]
    local is_fair_game = prize and not prize.is_shielded
      or not prize and target.team and target.team ~= mind.outlook.team
    if is_fair_game and not target.hidden then best = max(best, minds.blow(mind, target)) end
  end
  if not which then mind.best_blows[place] = best end
  return best
end

---What the sequel of a move would be worth on each place.
---@param mind Mind
---@param sequel Sequel?
---@return (fun(place: Place): number)?
function estimates.bonus(mind, sequel)
  if not sequel or sequel.blows < 1 then return nil end
  return function(place)
    local worth = estimates.blow(mind, place)
    if sequel.searches then worth = max(worth, hidden_worth(mind, place) * mind.damage) end
    return max(0, worth - 0.5 * mind.blow_worth - (mind.is_sly and 0.5 * minds.risk(mind, place) or 0))
  end
end

function DEEDS.move(gist, mind, at, crowd, sequel)
  local gait, bonus = gist.gait, estimates.bonus(mind, sequel)
  local crowd_after = ways.crowd_after(mind, crowd, gait.onward and 1 or gait.steps)
  local zone = gist.keeps_to_zone and zones.of(at)[1]
  local leg = { from = at, gait = gait, steps = gait.steps, crowd = crowd_after, zone = zone, bonus = bonus }
  local worth, to = ways.best(mind, leg)
  if worth <= position(mind, at, crowd) + (bonus and bonus(at) or 0) then return 0 end
  return 0, to, crowd_after
end

function DEEDS.attack(gist, mind, at, _, sequel)
  local worth = estimates.blow(mind, at, gist.which)
  if sequel and sequel.searches then worth = max(worth, hidden_worth(mind, at) * mind.damage) end
  if worth <= 0 then return 0 end
  return worth, at, 1
end

function DEEDS.search(_, mind, at) return hidden_worth(mind, at) * FINDING end

DEEDS["turn up"] = function(gist, mind)
  local doubt = 0
  for _, foe in ipairs(mind.outlook.foes) do
    doubt = doubt + (foe.is_unseen and #foe.places - 1 or 0)
  end
  return min(doubt, 6) * 0.3 * gist.count
end

function DEEDS.hurt(gist, mind)
  local sum = 0
  for _, target in ipairs(gist.which:all(mind.me)) do
    sum = sum + minds.hit(mind, target, gist.amount)
  end
  return max(0, sum)
end

function DEEDS.jump(gist, mind, at, crowd, sequel)
  local bonus = estimates.bonus(mind, sequel)
  local best, to = position(mind, at, crowd) + (bonus and bonus(at) or 0), nil
  for _, place in ipairs(jumping.places(gist.where, mind.me)) do
    local worth = position(mind, place, 1) + (bonus and bonus(place) or 0)
    if worth > best then
      best, to = worth, place
    end
  end
  return 0, to, to and 1
end

---What a piece would gain by a jump to another hunter.
---@param seen Outlook
---@param jumper Piece
---@return number
function estimates.regrouping(seen, jumper)
  return estimates.now({ deed = "jump", where = hunter }, minds.of(seen, jumper))
end

function DEEDS.regroup(_, mind)
  local best = 0
  for _, other in ipairs(core.pieces "hunter") do
    if other.team == mind.outlook.team then best = max(best, estimates.regrouping(mind.outlook, other)) end
  end
  return best
end

---What the team gains by moving a piece.
---@param seen Outlook
---@param led Piece
---@param gait Gait
---@return number
function estimates.leading(seen, led, gait) return estimates.now({ deed = "move", gait = gait }, minds.of(seen, led)) end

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

function DEEDS.lead(gist, mind)
  local gains = {}
  for nth, led in ipairs(gist.which:all(mind.me)) do
    gains[nth] = estimates.leading(mind.outlook, led, gist.gait)
  end
  return estimates.sum_of_best(gains, gist.count)
end

function DEEDS.pull(_, mind, at)
  local best = 0
  for _, prey in ipairs(minds.blows_on(mind, at) >= 1 and jumping.prey_around(at, mind.me) or {}) do
    best = max(best, minds.blow(mind, prey) - estimates.blow(mind, at))
  end
  if best <= 0 then return 0 end
  return best * 0.4, at, 1
end

---What turning one place into a piece's habitat is worth.
---@param mind Mind
---@param place Place
---@return number
function estimates.ground(mind, place)
  local me = mind.me.owner or mind.me
  if core.is(place, me.habitat) then return 0 end
  local grounds = mind.outlook.view.grounds[me.habitat]
  local worth = grounds and grounds[place] or 0
  if not me.summon_kind then return worth + 0.1 end
  -- Its strongest ability and its summons need its own habitat under them.
  return worth + 0.2 + estimates.blow(mind, place) * (mind.home_blows > 0 and 0.45 or 0.1)
end

function DEEDS.transform(gist, mind, at, crowd)
  local gains, where = {}, gist.where
  for nth, place in ipairs(where.reach and core.within(at, where.reach) or where:all(mind.me)) do
    local fits = at == mind.at and where.test(place, mind.me) or at ~= mind.at
    gains[nth] = fits and estimates.ground(mind, place) or 0
  end
  local gain, crowd_after =
    estimates.sum_of_best(gains, gist.most), where.reach and (gist.most and min(crowd, 3) or 1) or crowd
  if gain + position(mind, at, crowd_after) <= position(mind, at, crowd) then return 0 end
  return gain, at, crowd_after
end

function DEEDS.grudges(gist, mind) return gist.count * mind.outlook.view.grudge end

function DEEDS.powers(gist, mind) return gist.count * mind.outlook.view.power end

function DEEDS.cards(gist) return gist.count * worths.CARD * 1.3 end

function DEEDS.recover(gist, mind)
  local best = 0
  for _, card in ipairs(core.cards(gist.from(mind.me))) do
    best = max(best, traits.promise(traits.face(card, mind.half), mind.outlook.view))
  end
  return best * 0.8
end

function DEEDS.heal(gist, mind)
  local me = mind.me
  return min(gist.count, me.wounds) * max(1, mind.outlook.study.cures[me] or 3)
end

function DEEDS.suffer(gist, mind)
  local me, study = mind.me, mind.outlook.study
  local is_fatal = me.wounds + gist.count >= me.printed_health
  return is_fatal and -100 or -gist.count * max(1, (study.cures[me] or 0) * 0.6)
end

function DEEDS.tower(_, _, at) return core.count_in(at, "watchtower") == 0 and worths.WATCHTOWER or 0 end

function DEEDS.prevent(gist) return 10 * gist.count end

function DEEDS.disarm() return game.traps[1] and 2 or 0 end

DEEDS["free trap"] = function() return 2 end

---What an upgrade on offer is worth, less its price.
---@param mind Mind
---@param option Option
---@return number
function estimates.upgrade(mind, option)
  local it, view = option.upgrade, mind.outlook.view
  local worth = worths.UPGRADES[it.name] or max(1, it.cost * worths.UPGRADE_PER_GRUDGE)
  -- Grudges are saved only for a night that is still to come.
  local spare = outlook.nights_left() > 0 and view.spare_grudge or worths.GRUDGE.last_day * 2
  local is_needed_for_cards = option.cost > 0 and option.cost == figures.grudges(mind.me)
  return worth - option.cost * (view.grudge - view.spare_grudge + spare) - (is_needed_for_cards and 1 or 0)
end

function DEEDS.upgrade(gist, mind)
  local best = 0
  for _, option in ipairs(upgrades.on_offer(mind.me, gist.is_free)) do
    best = max(best, estimates.upgrade(mind, option))
  end
  return best
end

return estimates
