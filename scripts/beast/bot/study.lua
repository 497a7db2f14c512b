-- The analysis that all bots share. It uses only public facts, and is redone at each dawn and when a goal advances.

local aims = require "stdlib.bots.aims"
local chains = require "beast.bot.chains"
local core = require "stdlib.core"
local distances = require "beast.bot.distances"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local harm = require "beast.rules.harm"
local lists = require "stdlib.lists"
local night = require "beast.rules.night"
local prizes = require "beast.bot.prizes"
local probing = require "beast.bot.probing"
local questions = require "stdlib.questions"
local spots = require "beast.bot.spots"
local stakes = require "beast.bot.stakes"
local things = require "stdlib.things"
local traits = require "beast.bot.traits"
local upgrades = require "beast.rules.upgrades"
local weights = require "beast.bot.weights"

local studying = {}

---A kill that gains this much more than a figure's life brings some goal nearer.
local LEAST_GOAL = 6

---@class TeamStudy
---@field weights Weights
---@field wins_on_time boolean
---@field drift number? What it gains as a round of turns and a night go by.
---@field reserve integer The grudges that it should keep for an action.
---@field reserve_worth number
---@field needs_damage boolean Some kill is worth more than any figure's life.
---@field spare_grudge number What a grudge is worth as money, whatever the goals.
---@field grudge number What a grudge is worth, the goals included.
---@field power number
---@field spots table<string, Worths> By the kind of piece that stands there.
---@field grounds table<string, Worths> By the habitat that the place is turned into.
---@field attraction number[] By its number, how strongly each place attracts the team's figures, from 0 to 1.
---@field card_bonus CardBonus What the goals add to a card for each.
---@field heading Place[] By the number of each place, the target that attracts them most.

---@class Study
---@field aims Aim[]
---@field signature number
---@field steps table<Place, Steps> By the destination.
---@field numbers table<Place, integer>
---@field places Place[] By their numbers.
---@field detours table<string, table<Place, Steps>> The same by role, where the rules close some roads to it.
---@field teams table<string, TeamStudy>
---@field forces table<string, table<string, Force>> By team, and then by role.
---@field life_worth table<Piece, number> What a figure's life is worth to its team.
---@field known table<Piece, boolean> The beings that were on the map.
---@field hostiles Piece[] The pieces of no team that may attack a figure.
---@field profiles table<string, Profile> By the kind of piece.
---@field sweeps table<string, Sweep>
---@field contested Place[]? The places that one team wants to transform, and another may want to change back.
---@field has_own_attack_rules boolean
---@field has_own_death_rules boolean The contract has rules on attacks, damage, deaths, kills or bounties.

---@param piece Piece
---@return string
function studying.role_of(piece) return piece.role or piece.kind end

---@alias Profile { half: string, damage: number, moves_in_secret: boolean }

---How the rules treat a piece's cards, attacks and moves.
---@param piece Piece
---@return Profile
function studying.profile(piece)
  return {
    half = piece.hand and questions.answer(card_half, { by = piece }) or "beast",
    damage = math.max(1, questions.answer(attack_damage, { by = piece, target = piece })),
    moves_in_secret = questions.answer(secret_move, { by = piece }),
  }
end

---@param me Piece
---@param own Weights
---@return number
local function spare_grudge(me, own)
  if stakes.is_last_day() then return own.grudge_last end
  local function is_wanted(it)
    return weights.upgrade(it.name, it.cost) >= weights.GREAT_UPGRADE and not table.find(me.upgrades, it.name)
  end
  if not lists.find(upgrades.of[me.kind] or {}, is_wanted) then return own.grudge end
  return night.final.day - game.round > 1 and own.grudge_saved_early or own.grudge_saved_late
end

---@param me Piece
---@return boolean
local function wins_on_time(me)
  local winner = assert(night.final.winner)
  if winner.sort == "filter" then return lists.find(winner:all(), function(it) return it.team == me.team end) ~= nil end
  local first = winner[1]
  local function is_level_or_ahead(it)
    return it.team ~= me.team and first.sign * (first.amount.of(it) - first.amount.of(me)) >= 0
  end
  return first ~= nil and not lists.find(figures.one_per_team(game.order), is_level_or_ahead)
end

---Whether some goal does not list the events that change it. Then any change might advance it.
---@param study Study
---@return boolean
local function is_open_ended(study)
  return lists.find(study.aims, function(aim) return not aim.changes_on end) ~= nil
end

---@param study Study
---@param me Piece
local function add_team(study, me)
  local own = weights.of(me.role)
  local spare = spare_grudge(me, own)
  study.forces[me.team] = {}
  study.teams[me.team] = {
    weights = own,
    reserve = 0,
    reserve_worth = 0,
    needs_damage = false,
    wins_on_time = wins_on_time(me),
    spare_grudge = spare,
    grudge = spare,
    power = stakes.is_last_day() and own.power_last or own.power,
    spots = {},
    grounds = {},
    attraction = {},
    heading = {},
    card_bonus = table.clone(traits.NO_BONUS),
  }
  study.teams[me.team].drift = probing.drift(study, me)
end

---@param study Study
---@param me Piece
local function add_goods(study, me)
  local team_study = study.teams[me.team]
  team_study.grudge = team_study.spare_grudge
  if not is_open_ended(study) then return end
  team_study.grudge = math.max(team_study.grudge, (probing.gain(study, me, function() figures.earn(me, 1) end)))
  local bonus = team_study.card_bonus
  bonus.grudges = team_study.grudge - team_study.spare_grudge
  bonus.powers = probing.gain(study, me, function() me.powers = me.powers + 1 end)
  team_study.power = team_study.power + bonus.powers
end

---@param piece Piece
---@return boolean
local function is_hostile(piece)
  local function is_its_prey(it) return it.at and questions.answer(attack, { by = piece, target = it, at = it.at }) end
  return lists.find(game.order, is_its_prey) ~= nil
end

---@param study Study
---@param earlier Study? An earlier study of the same day.
local function add_forces(study, earlier)
  local is_unchanged = earlier ~= nil and earlier.signature == study.signature
  for _, piece in ipairs(core.pieces "being") do
    local team = piece.team
    local role = team and studying.role_of(piece)
    study.known[piece] = true
    if team then study.profiles[piece.kind] = study.profiles[piece.kind] or studying.profile(piece) end
    local forces = study.teams[team] and (piece.role or study.has_own_death_rules) and study.forces[team]
    if not team and study.has_own_attack_rules and is_hostile(piece) then table.insert(study.hostiles, piece) end
    if forces and not forces[role] then
      local before = earlier and earlier.forces[team] and earlier.forces[team][role]
      forces[role] = prizes.force_of(study, piece, before, is_unchanged)
    end
  end
end

---@param study Study
---@param me Piece
---@return number
local function life_worth(study, me)
  local most = 0
  for team, forces in pairs(study.forces) do
    for _, force in pairs(team ~= me.team and forces or {}) do
      local prize = force.prize_for[me]
      most = math.max(most, prize and prize.worth or 0)
    end
  end
  if most == 0 then most = -probing.gain(study, me, function() harm.slay(me) end) end
  if me.wounds == 0 or not is_open_ended(study) then return most end
  local healing = probing.gain(study, me, function() events.raise(heal, { of = me, amount = 1 }) end)
  return math.max(most, healing * health_left.of(me))
end

---@param among Worths?
---@return number
local function greatest(among)
  local most = 0
  for _, worth in pairs(among or {}) do
    most = math.max(most, worth)
  end
  return most
end

---@param study Study
---@param me Piece
local function add_card_bonus(study, me)
  local team_study, force = study.teams[me.team], study.forces[me.team][me.role]
  local best, kind = force and force.prizes[1], me.summon_kind
  local ground, special = greatest(team_study.grounds[me.habitat]), kind and things.defaults("piece", kind).special
  local summons = greatest(kind and team_study.spots[kind])
    + (special and traits.of(special).transforms and ground or 0)
  team_study.needs_damage = best ~= nil and best.worth > team_study.weights.figure + LEAST_GOAL
  local own, attacks = team_study.weights, -4
  if team_study.needs_damage then
    attacks = (stakes.is_last_day() and own.attack_last or 0)
      + (study.profiles[me.kind].damage - 1) * own.attack_per_damage
  end
  local bonus = team_study.card_bonus
  bonus.attacks, bonus.transforms, bonus.summons = attacks, ground * 0.4, summons * 0.25
end

---Works out where a hidden figure is likely to be heading, from each place.
---@param study Study
---@param me Piece
local function add_attraction(study, me)
  local team_study, force, targets, strongest = study.teams[me.team], study.forces[me.team][me.role], {}, 1
  for _, prize in ipairs(force and force.prizes or {}) do
    local appeal = prize.worth / math.sqrt(math.max(1, prize.health - prize.wounds))
    strongest = math.max(strongest, prize.team and 0 or appeal)
    if not prize.team and appeal > strongest * 0.15 then
      local place = prize.target.at
      targets[place] = math.max(targets[place] or 0, appeal)
    end
  end
  for _, worths_there in ipairs { team_study.spots[me.kind] or {}, team_study.grounds[me.habitat] or {} } do
    for place, worth in pairs(worths_there) do
      targets[place] = math.max(targets[place] or 0, worth)
    end
  end
  local places, discounts = study.places, team_study.weights.discounts
  local attraction, heading = table.create(#places), table.create(#places)
  for goal, appeal in pairs(targets) do
    local steps = study.steps[goal]
    strongest = math.max(strongest, appeal)
    for number = 1, #places do
      local here = appeal * (discounts[steps[number]] or 0)
      if here > (attraction[number] or 0) then
        attraction[number], heading[number] = here, goal
      end
    end
  end
  for number, here in pairs(attraction) do
    attraction[number] = here / strongest
  end
  team_study.attraction, team_study.heading = attraction, heading
end

---@param earlier Study?
---@return Study
function studying.study(earlier)
  local gathered = aims.gather()
  local steps = game.order[1] and distances.by_road(earlier and earlier.steps) or {}
  if earlier and not next(earlier.steps) then earlier = nil end
  local has_same_roads = earlier ~= nil and steps == earlier.steps
  ---@type Study
  local study = {
    aims = gathered,
    signature = 0,
    steps = steps,
    numbers = has_same_roads and assert(earlier).numbers or distances.numbers(),
    places = has_same_roads and assert(earlier).places or core.places(),
    detours = {},
    teams = {},
    forces = {},
    life_worth = {},
    known = {},
    profiles = {},
    hostiles = {},
    sweeps = {},
    has_own_attack_rules = probing.has_own_rules(attack),
    has_own_death_rules = probing.has_own_rules(attack, damage, death, kill, bounty),
  }
  if not next(study.steps) and game.round == 0 then return study end
  local leaders = {}
  for _, player in ipairs(game.order) do
    if player.team and not study.teams[player.team] then
      add_team(study, player)
      if player.at and not study.detours[player.role] then study.detours[player.role] = distances.for_mover(player) end
      leaders[#leaders + 1] = player
    end
  end
  stakes.raise_long_goals(gathered)
  if is_open_ended(study) then stakes.raise_rewards(study) end
  chains.add_aims(study)
  study.signature = aims.signature(study.aims)
  for _, leader in ipairs(leaders) do
    add_goods(study, leader)
  end
  add_forces(study, earlier)
  spots.probe(study, game.round > 0 and earlier or nil)
  for _, me in ipairs(core.pieces "figure") do
    if study.teams[me.team] then
      study.life_worth[me] = life_worth(study, me)
      add_card_bonus(study, me)
      if not next(study.teams[me.team].attraction) and study.profiles[me.kind].moves_in_secret then
        add_attraction(study, me)
      end
    end
  end
  return study
end

---@param kind string?
---@param study Study?
---@return number?
function studying.key(kind, study)
  local round = game.round
  if kind == "character" then return nil end
  if not study or round == 0 then return #core.pieces "beast" + #game.order * 100 end
  local strangers, known = 0, study.known
  for _, piece in ipairs(core.pieces "being") do
    if not known[piece] and (piece.role or not piece.team) then strangers = strangers + 1 end
  end
  return round * 1e10 + strangers * 1e7 + aims.signature(study.aims)
end

return studying
