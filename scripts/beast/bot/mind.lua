-- What one piece wants at one moment: which blows are worth striking, and where it is good to stand.

local core = require "stdlib.core"
local outlook = require "beast.bot.outlook"
local prizes = require "beast.bot.prizes"
local studying = require "beast.bot.study"
local traits = require "beast.bot.traits"
local worths = require "beast.bot.worths"

local minds = {}

local FADING, THREAT, max, min = worths.FADING, worths.THREAT, math.max, math.min

---Being on a target is worth this share of striking it.
local PULL = 0.6
---The worth of a target that must wait for tomorrow.
local TOMORROW = 0.2
---The share of a hidden enemy's pull that lies where it is heading, and not where it is.
local AMBUSH = 0.35
local NONE = {}
local SLIGHT = 0.4
local CAUTION = { usual = 0.7, desperate = 0.3, patient = 1.1 }

---@class Mind
---@field me Piece
---@field kind string
---@field at Place?
---@field outlook Outlook
---@field force Force?
---@field half string
---@field has_hand boolean
---@field held Face[] Its red and blue cards.
---@field damage number That of one blow.
---@field powers integer
---@field blows number Those in its hand that it can strike anywhere.
---@field home_blows number Those that need its habitat.
---@field can_transform boolean
---@field steps number Those in its hand.
---@field spare_damage number From ancient powers and summons.
---@field is_sly boolean It moves in secret.
---@field crowd number How many places the enemies think that it may be on.
---@field blow_worth number What a blow would be worth if it were kept for a target in reach.
---@field activation number? What having its summons act would bring, once that is worked out.
---@field lures { steps: table<Place, integer>, worth: number }[] The best of these counts.
---@field scents { steps: table<Place, integer>, worth: number }[] These add up.
---@field threats { steps: table<Place, integer>, cost: number }[]
---@field hazards Worths?
---@field watched Place[] Where its trail would be found at once.
---@field pulls table<Place, number>
---@field risks table<Place, number>
---@field best_blows table<Place, number>

---@param mind Mind
local function read_hand(mind)
  local me, hand = mind.me, mind.me.hand
  if not hand or not core.can_see(hand) then
    mind.blows, mind.steps, mind.can_transform = 1, 1, me.special and traits.of(me.special).transforms
    return
  end
  local held, half, blows, home_blows, steps, summons = mind.held, mind.half, 0, 0, 0, 0
  for _, card in ipairs(core.cards(hand)) do
    local face = traits.face(card, half)
    if face.effect and (face.colour == "red" or face.colour == "blue") then
      local it = face.traits
      held[#held + 1], steps, summons = face, steps + it.steps, summons + it.summons
      if face.habitat then
        home_blows = home_blows + it.blows
      else
        blows = blows + it.blows
      end
      if it.transforms then mind.can_transform = true end
    end
  end
  mind.blows, mind.home_blows, mind.steps, mind.spare_damage = blows, home_blows, steps, summons * 0.4
end

---How many blows it can strike on a place today.
---@param mind Mind
---@param place Place
---@return number
function minds.blows_on(mind, place)
  local home = mind.home_blows
  return mind.blows + (home > 0 and (mind.can_transform or core.is(place, mind.me.habitat)) and home or 0)
end

---How much damage it can deal on a place today.
---@param mind Mind
---@param place Place
---@param blows number
---@return number
local function firepower(mind, place, blows)
  local owner = not mind.has_hand and mind.me.owner
  if owner and owner.at then
    local master = minds.of(mind.outlook, owner)
    return mind.damage * 1.5 + master.damage * minds.blows_on(master, place) * 0.7
  end
  return blows * mind.damage + (blows >= 1 and mind.spare_damage or 0)
end

---What it stands to lose on a place, if its enemies know that it is there.
---@param mind Mind
---@param place Place
---@return number
function minds.risk(mind, place)
  local risk = mind.risks[place]
  if risk then return risk end
  risk = 0
  for _, threat in ipairs(mind.threats) do
    risk = risk + threat.cost * (THREAT[threat.steps[place]] or 0)
  end
  mind.risks[place] = risk
  return risk
end

---@param mind Mind
local function find_threats(mind)
  local me, seen = mind.me, mind.outlook
  local caution = seen.view.is_patient and CAUTION.patient or seen.is_last_day and CAUTION.desperate or CAUTION.usual
  for _, foe in ipairs(seen.foes) do
    local prize = foe.force and foe.force.prize_for[me]
    local per_wound = prize and math.max(prize.per_wound, seen.study.cures[me] or 0)
      or foe.force and not mind.has_hand and prizes.plain_worth(me)
      or 0
    -- A hunter's wounds matter little until the last, and a Beast would rather strike at its own goals.
    if per_wound < 10 and mind.has_hand then per_wound = per_wound * 0.25 end
    local danger = per_wound * caution * foe.arms
    for nth = 1, danger > SLIGHT and #foe.places or 0 do
      local cost, place = danger * foe.chances[nth], foe.places[nth]
      if cost > SLIGHT then mind.threats[#mind.threats + 1] = { steps = seen.study.steps[place], cost = cost } end
    end
  end
  for _, stray in ipairs(mind.has_hand and seen.study.strays or NONE) do
    local cost = (seen.study.cures[me] or 0) * caution * 0.5
    if stray.at then mind.threats[#mind.threats + 1] = { steps = seen.study.steps[stray.at], cost = cost } end
  end
end

---@param mind Mind
---@param prize Prize
---@param place Place
---@param steps table<Place, integer>
---@return number worth Of standing on it.
local function prey_worth(mind, prize, place, steps)
  if prize.is_shielded then return prize.worth * TOMORROW end
  local left, distance = max(1, prize.health - prize.target.wounds), steps[mind.at] or 0
  local share = min(1, firepower(mind, place, minds.blows_on(mind, place)) / left)
  if share < 1 and prize.heals then share = 0 end
  if distance > mind.steps + 1 and mind.has_hand then share = share * 0.5 end
  local needed = math.ceil(left / mind.damage)
  local worth = prize.heals and prize.worth or prize.per_wound * left
  if share > 0 then mind.blow_worth = max(mind.blow_worth, worth / needed * (FADING[distance] or 0)) end
  worth = worth * max(share, mind.outlook.is_last_day and 0 or TOMORROW) / (0.55 + 0.45 * needed)
  if mind.is_sly then worth = max(worth * 0.3, worth - minds.risk(mind, place) * 0.5 * min(needed, 2)) end
  return worth * PULL
end

---@param mind Mind
---@param force Force
local function add_prey(mind, force)
  local all_steps, at, lures, strongest = mind.outlook.study.steps, mind.at, mind.lures, 0.2
  local is_unarmed = mind.has_hand and mind.blows + mind.home_blows == 0
  local share = is_unarmed and (mind.outlook.is_last_day and 0 or TOMORROW) or 1
  for _, prize in ipairs(force.prizes) do
    local most = prize.worth * PULL * share
    if most <= strongest then return end
    local place = prize.target.at
    local steps = all_steps[place]
    local distance = steps and steps[at] or 0
    -- What is outshone here even from a step or two nearer will hardly change the next move.
    if steps and most * (FADING[distance] or 0) * 1.5 > strongest and not prize.target.hidden then
      local worth = prey_worth(mind, prize, place, steps)
      lures[#lures + 1], strongest = { steps = steps, worth = worth }, max(strongest, worth * (FADING[distance] or 0))
    end
  end
end

---@param mind Mind
---@param foe Foe
---@param prize Prize
local function add_quarry(mind, foe, prize)
  local study = mind.outlook.study
  local heading = outlook.view_of(study, foe.piece.team).heading
  local worth = prize.per_wound * mind.damage * (0.6 + 0.25 * min(mind.blows, 2))
  local by_place = {}
  for nth, place in ipairs(foe.places) do
    local chance, goal = foe.chances[nth], heading[place] or place
    by_place[place] = (by_place[place] or 0) + chance * (1 - AMBUSH)
    by_place[goal] = (by_place[goal] or 0) + chance * AMBUSH
  end
  for place, chance in pairs(by_place) do
    if chance > 0.03 then mind.scents[#mind.scents + 1] = { steps = study.steps[place], worth = worth * chance } end
  end
  mind.blow_worth = max(mind.blow_worth, prize.per_wound * mind.damage * 0.7 * mind.outlook.liveliness)
end

---@param mind Mind
---@param spots Worths?
---@param share number
local function add_spots(mind, spots, share)
  for place, worth in pairs(spots or NONE) do
    if worth > 0 then
      mind.lures[#mind.lures + 1] = { steps = mind.outlook.study.steps[place], worth = worth * share }
    end
  end
end

---A piece of a team: its prey, its quarry and its enemies.
---@param mind Mind
local function think_as_fighter(mind)
  local me, seen, force = mind.me, mind.outlook, mind.force
  local profile = seen.study.profiles[mind.kind] or studying.profile(me)
  mind.half, mind.damage, mind.is_sly, mind.powers = profile.half, profile.damage, profile.is_sly, me.powers
  read_hand(mind)
  mind.spare_damage = mind.spare_damage + mind.powers
  if me.hidden then mind.crowd = #core.possible_places(me, true) end
  if mind.is_sly then mind.watched = core.places_of "person" end
  find_threats(mind)
  if force then add_prey(mind, force) end
  for _, foe in ipairs(force and mind.has_hand and seen.foes or NONE) do
    local prize = force and force.prize_for[foe.piece]
    if prize and prize.worth > 0 and foe.piece.hidden then add_quarry(mind, foe, prize) end
    if not prize and not seen.study.known[foe.piece] then
      mind.lures[#mind.lures + 1] =
        { steps = seen.study.steps[foe.places[1]], worth = prizes.plain_worth(foe.piece) * PULL }
    end
  end
  if not next(seen.view.grounds) then return end
  local grounds, habitat = nil, (me.owner or me).habitat
  for place, worth in pairs((mind.has_hand or mind.can_transform) and seen.view.grounds[habitat] or NONE) do
    grounds = grounds or {}
    grounds[place] = not core.is(place, habitat) and worth or nil
  end
  add_spots(mind, grounds, mind.can_transform and 0.6 or 0.35)
end

---Any other piece that the team may move: away from those who would kill it, and towards its own killers.
---@param mind Mind
local function think_as_pawn(mind)
  local me, seen = mind.me, mind.outlook
  find_threats(mind)
  for _, friend in ipairs(core.pieces "figure") do
    local force = friend.team == seen.team and outlook.force_of(seen.study, friend)
    local prize = force and force.prize_for[me]
    local worth = prize and prize.worth * 0.3 or friend.team == seen.team and mind.threats[1] and 3 or 0
    if worth > 0 then mind.lures[#mind.lures + 1] = { steps = seen.study.steps[friend.at], worth = worth } end
  end
end

---@param seen Outlook
---@param me Piece
---@return Mind
function minds.of(seen, me)
  local mind = seen.minds[me]
  if mind then return mind end
  local kind = me.kind
  mind = {
    me = me,
    kind = kind,
    at = me.at,
    outlook = seen,
    force = outlook.force_of(seen.study, me),
    half = me.role or "beast",
    has_hand = me.hand ~= false,
    held = {},
    damage = 1,
    powers = 0,
    blows = 0,
    home_blows = 0,
    can_transform = false,
    steps = 0,
    spare_damage = 0,
    is_sly = false,
    crowd = 1,
    blow_worth = 0,
    lures = {},
    scents = {},
    threats = {},
    hazards = seen.view.spots[kind],
    watched = NONE,
    pulls = {},
    risks = {},
    best_blows = {},
  }
  seen.minds[me] = mind
  if me.team == seen.team then
    think_as_fighter(mind)
  else
    think_as_pawn(mind)
  end
  add_spots(mind, mind.hazards, 1)
  return mind
end

---@param mind Mind
---@param place Place
---@return number
local function pull(mind, place)
  local best, sum = 0, 0
  for _, lure in ipairs(mind.lures) do
    local worth = lure.worth * (FADING[lure.steps[place]] or 0)
    if worth > best then best = worth end
  end
  for _, scent in ipairs(mind.scents) do
    sum = sum + scent.worth * (FADING[scent.steps[place]] or 0)
  end
  local total = max(best, sum) + 0.3 * min(best, sum) + min(0, mind.hazards and mind.hazards[place] or 0)
  mind.pulls[place] = total
  return total
end

---What it is worth to stand on a place.
---@param mind Mind
---@param place Place
---@param crowd number How many places the enemies would think that it may be on.
---@return number
function minds.position(mind, place, crowd)
  if crowd > 2 and table.find(mind.watched, place) then crowd = 2 end
  return (mind.pulls[place] or pull(mind, place))
    - (mind.risks[place] or minds.risk(mind, place)) / (0.45 + 0.55 * crowd)
end

---What dealing damage to a piece now is worth.
---@param mind Mind
---@param target Piece
---@param amount number
---@return number
function minds.hit(mind, target, amount)
  local prize = mind.force and mind.force.prize_for[target]
  if not prize then
    local plain = target.team and prizes.plain_worth(target) or 0
    return target.team == mind.outlook.team and -plain or plain
  end
  local left = max(1, prize.health - target.wounds)
  local worth = prize.heals and prize.worth or prize.per_wound * left
  if amount >= left then return worth end
  if not prize.heals or worth < 0 then return worth * amount / left end
  local place = target.at
  local can_finish = firepower(mind, place, max(1, minds.blows_on(mind, place))) >= left
  return worth * amount / left * (can_finish and 0.8 or 0.1)
end

---The same for one blow, with any ancient powers that are worth spending on it.
---@param mind Mind
---@param target Piece
---@return number
function minds.blow(mind, target)
  local best = minds.hit(mind, target, mind.damage)
  for spent = 1, mind.powers do
    best = max(best, minds.hit(mind, target, mind.damage + spent) - spent * mind.outlook.view.power)
  end
  return best
end

return minds
