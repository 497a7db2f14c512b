-- The analysis that all bots share. It uses only public facts, and is redone at each dawn and when a goal advances.

local aims = require "stdlib.bots.aims"
local asking = require "stdlib.asking"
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
local rewards = require "beast.rules.rewards"
local spots = require "beast.bot.spots"
local things = require "stdlib.things"
local traits = require "beast.bot.traits"
local worths = require "beast.bot.worths"

local studying = {}

---@class TeamStudy
---@field wins_on_time boolean
---@field spare_grudge number What a grudge is worth as money, whatever the goals.
---@field grudge number What a grudge is worth, the goals included.
---@field power number
---@field spots table<string, Worths> By the kind of piece that stands there.
---@field grounds table<string, Worths> By the habitat that the place is turned into.
---@field attraction Worths How strongly each place attracts the team's figures, from 0 to 1.
---@field card_bonus { attacks: number, transforms: number, summons: number } What the goals add to a card for each.
---@field heading table<Place, Place> From each place, the target that attracts them most.

---@class Study
---@field round integer
---@field aims Aim[]
---@field signature number
---@field steps table<Place, table<Place, integer>> Distances, by the destination and then by the start.
---@field teams table<string, TeamStudy>
---@field forces table<string, table<string, Force>> By team, and then by role.
---@field healing_worth table<Piece, number> What healing one wound of a figure is worth to its team.
---@field known table<Piece, boolean> The beings that were on the map.
---@field hostiles Piece[] The pieces of no team that may attack a figure.
---@field profiles table<string, Profile> By the kind of piece.
---@field sweeps table<string, Sweep>
---@field contested Place[]? The places that one team wants to transform, and another may want to change back.
---@field has_own_attack_rules boolean
---@field has_own_death_rules boolean The contract has rules on attacks, damage, deaths, kills or bounties.

---@return boolean
function studying.is_last_day() return game.round >= night.final.day end

aims.add_source(function(to)
  local number, winner = math.max(1, game.round), night.final.winner
  local row = number < night.final.day and night.row(number) or {}
  for _, recipient in ipairs(rewards.named_in(row)) do
    local needs = row[recipient.key].needs
    for _, player in ipairs(needs and figures.one_per_team(rewards.players(recipient)) or {}) do
      aims.add(to, player, needs --[[@as Condition]], worths.REWARD)
    end
  end
  for _, player in ipairs(winner and winner.sort == "ranking" and figures.one_per_team(game.order) or {}) do
    local point = studying.is_last_day() and worths.POINT.last_day or worths.POINT.plain
    aims.add_ranking(to, player, winner --[[@as Ranking]], point)
  end
end)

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

---@param team string
---@return number
local function spare_grudge(team)
  if studying.is_last_day() then return worths.GRUDGE.last_day end
  local function is_great(name) return table.find(worths.GREAT_UPGRADES, name) end
  local function saves(it) return it.team == team and it.role == "beast" and not lists.find(it.upgrades, is_great) end
  return lists.find(game.order, saves) and worths.GRUDGE.saving or worths.GRUDGE.plain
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
  local spare = spare_grudge(me.team)
  local team_study = {
    wins_on_time = wins_on_time(me),
    spare_grudge = spare,
    grudge = spare,
    power = studying.is_last_day() and worths.POWER.last_day or worths.POWER.plain,
    spots = {},
    grounds = {},
    attraction = {},
    heading = {},
    card_bonus = { attacks = 0, transforms = 0, summons = 0 },
  }
  study.teams[me.team] = team_study
  if not is_open_ended(study) then return end
  team_study.grudge = math.max(spare, (probing.gain(study, me, function() figures.earn(me, 1) end)))
  team_study.power = team_study.power + probing.gain(study, me, function() me.powers = me.powers + 1 end)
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
    local team, role = piece.team, studying.role_of(piece)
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
local function healing_worth(study, me)
  local most = 0
  for team, forces in pairs(study.forces) do
    for _, force in pairs(team ~= me.team and forces or {}) do
      local prize = force.prize_for[me]
      most = math.max(most, prize and prize.per_wound or 0)
    end
  end
  if most == 0 then most = -probing.gain(study, me, function() harm.slay(me) end) / math.max(1, health_left.of(me)) end
  if me.wounds == 0 or not is_open_ended(study) then return most end
  return math.max(most, (probing.gain(study, me, function() events.raise(heal, { of = me, amount = 1 }) end)))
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
  local attacks = best and best.worth > worths.FIGURE * 1.5 and 0 or -4
  team_study.card_bonus = { attacks = attacks, transforms = ground * 0.4, summons = summons * 0.25 }
end

---Works out where a hidden figure is likely to be heading, from each place.
---@param study Study
---@param me Piece
local function add_attraction(study, me)
  local team_study, force, targets, strongest = study.teams[me.team], study.forces[me.team][me.role], {}, 1
  for _, prize in ipairs(force and force.prizes or {}) do
    local place, appeal = prize.target.at, prize.worth / math.sqrt(math.max(1, prize.health - prize.wounds))
    strongest = math.max(strongest, prize.target.team and 0 or appeal)
    if not prize.target.team and appeal > strongest * 0.15 then
      targets[place] = math.max(targets[place] or 0, appeal)
    end
  end
  for _, worths_there in ipairs { team_study.spots[me.kind] or {}, team_study.grounds[me.habitat] or {} } do
    for place, worth in pairs(worths_there) do
      targets[place] = math.max(targets[place] or 0, worth)
    end
  end
  local attraction, heading, discount = {}, {}, worths.DISCOUNT
  for goal, appeal in pairs(targets) do
    strongest = math.max(strongest, appeal)
    for place, steps in pairs(getmetatable(study.steps[goal]) and core.distances_to(goal) or study.steps[goal]) do
      local here = appeal * (discount[steps] or 0)
      if here > (attraction[place] or 0) then
        attraction[place], heading[place] = here, goal
      end
    end
  end
  for place, here in pairs(attraction) do
    attraction[place] = here / strongest
  end
  team_study.attraction, team_study.heading = attraction, heading
end

---@param earlier Study?
---@return Study
function studying.study(earlier)
  local round, gathered = math.max(1, game.round), aims.gather()
  local steps = game.order[1] and distances(earlier and earlier.steps) or {}
  if earlier and (earlier.round ~= round or not next(earlier.steps)) then earlier = nil end
  ---@type Study
  local study = {
    round = round,
    aims = gathered,
    signature = aims.signature(gathered),
    steps = steps,
    teams = {},
    forces = {},
    healing_worth = {},
    known = {},
    profiles = {},
    hostiles = {},
    sweeps = {},
    has_own_attack_rules = probing.has_own_rules(attack),
    has_own_death_rules = probing.has_own_rules(attack, damage, death, kill, bounty),
  }
  if not next(study.steps) and game.round == 0 then return study end
  for _, player in ipairs(game.order) do
    if player.team and not study.teams[player.team] then
      study.forces[player.team] = {}
      add_team(study, player)
    end
  end
  add_forces(study, earlier)
  spots.probe(study, game.round > 0 and earlier or nil)
  for _, me in ipairs(core.pieces "figure") do
    if study.teams[me.team] then
      study.healing_worth[me] = healing_worth(study, me)
      add_card_bonus(study, me)
      if not next(study.teams[me.team].attraction) and study.profiles[me.kind].moves_in_secret then
        add_attraction(study, me)
      end
    end
  end
  return study
end

---@return Piece?
local function first_player()
  return lists.find(game.order, function(it) return it.last_seen and not asking.seat_of(it).scripted end)
end

---@param kind string?
---@param study Study?
---@return number?
function studying.key(kind, study)
  local round = game.round
  if kind == "character" then return nil end
  if not study or round == 0 then return #core.pieces "beast" + #game.order * 100 end
  -- A study is slow to make and stays good for a while, so redo it at most once in each round of turns.
  if study.round == round and kind and (kind ~= "turn" or game.active ~= first_player()) then return nil end
  local strangers, known = 0, study.known
  for _, piece in ipairs(core.pieces "being") do
    if not known[piece] and (piece.role or not piece.team) then strangers = strangers + 1 end
  end
  return round * 1e10 + strangers * 1e7 + aims.signature(study.aims)
end

return studying
