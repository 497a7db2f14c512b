-- What a hint says: the things that a choice can gain, and the reasons for choices that gain nothing at once.

local cards = require "beast.bot.cards"
local core = require "stdlib.core"
local danger = require "beast.bot.danger"
local heuristics = require "beast.bot.heuristics"
local lists = require "stdlib.lists"
local outlooks = require "beast.bot.outlook"
local piles = require "beast.rules.piles"
local prizes = require "beast.bot.prizes"
local text = require "stdlib.text"
local traits = require "beast.bot.traits"

local reasons = {}

---@param piece Piece
---@return string
local function named(piece) return piece.role and piece.name or "the " .. piece.name end

---@alias Adder fun(words: string, worth: number)

---Coming nearer to a target is a lesser reason than hitting it.
local NEARNESS = 0.4
local STRONG_CARD = 8
local HOME_GROUND, UPGRADE, CERTAINTY = 0.6, 4, 6

---@param heuristic Heuristic
---@param target Piece
---@return number
local function nearness_to(heuristic, target)
  local enemy = lists.find(heuristic.outlook.enemies, function(it) return it.piece == target end)
  local nearness, discounts = 0, heuristic.weights.discounts
  for nth, place in ipairs(enemy and enemy.places or { target.at }) do
    local steps = heuristic.steps_to[place][heuristic.number]
    nearness = nearness + (enemy and enemy.chances[nth] or 1) * (discounts[steps] or 0)
  end
  return nearness
end

---@param heuristic Heuristic
---@param add Adder
local function add_prospects(heuristic, add)
  local me, at, nearest = heuristic.me, assert(heuristic.at), {}
  local function note(goal, worth) nearest[goal] = math.max(nearest[goal] or 0, worth * NEARNESS) end
  for _, prize in ipairs(heuristic.force and heuristic.force.prizes or {}) do
    local target = prize.target
    local goal = not me.hand and "its prey" or target.role and target.name or text.a(prize.kind)
    note(goal, prize.worth * nearness_to(heuristic, target))
  end
  for place, worth in pairs(heuristic.spots or {}) do
    local steps = heuristic.steps_to[place][heuristic.number]
    note("a place that the goals ask for", worth * (heuristic.weights.discounts[steps] or 0))
  end
  for goal, worth in pairs(nearest) do
    add(("%s nearer to %s"):format(me.hand and "get" or "bring " .. text.a(me.name), goal), worth)
  end
  if not me.hand then return end
  local risk = danger.risk(heuristic, at) / (1 + heuristic.weights.hiding * (heuristic.uncertainty - 1))
  add(heuristic.moves_in_secret and "make you harder to catch" or "get you out of danger", -risk)
end

---The cards that are still to be had. Playing a card leaves this as it is, and gaining one lowers it.
---@return integer
local function cards_in_stock()
  local function stock(deck) return piles.deck(deck).size + piles.market(deck).size end
  return piles.unused().size + stock "item" + stock "talent"
end

---@param outlook Outlook
---@param me Piece
---@param add Adder
local function add_goods(outlook, me, add)
  local team_study = outlook.team_study
  add("earn grudges", me.grudges * team_study.grudge)
  add("gain an ancient power", me.powers * team_study.power)
  add("unlock an upgrade", #me.upgrades * UPGRADE)
  if me.summon_kind then add("spread your habitat", #core.places(me.habitat) * HOME_GROUND) end
  add("heal a wound", -me.wounds * math.max(1, me.at and heuristics.of(outlook, me).wound or 0))
end

---@param team string
---@param study Study
---@return table<string, number>
function reasons.merits(team, study)
  if not next(study.steps) then return {} end
  local merits, outlook = {}, outlooks.of(study, team)
  local function add(words, worth) merits[words] = (merits[words] or 0) + worth end
  for _, piece in ipairs(core.pieces "team") do
    if piece.team == team then
      add_prospects(heuristics.of(outlook, piece), add)
      if piece.owner then add("bring a " .. piece.name .. " into play", outlook.weights.summon) end
    end
  end
  for _, player in ipairs(game.order) do
    if player.team == team then add_goods(outlook, player, add) end
  end
  local counted = {}
  for _, force in pairs(study.forces[team] or {}) do
    for _, prize in ipairs(force.prizes) do
      local target = prize.target
      if not counted[target] then
        counted[target] = true
        add("kill " .. (target.role and target.name or text.a(prize.kind)), target.at and 0 or prize.worth)
        add("wound " .. named(target), target.at and target.wounds * prizes.per_wound(prize, outlook.weights) or 0)
      end
    end
  end
  for _, enemy in ipairs(outlook.enemies) do
    local piece = enemy.piece
    if piece.role == "beast" then add("narrow down where " .. piece.name .. " is", CERTAINTY / #enemy.places) end
    if piece.hand then add("cost " .. piece.name .. " a card", -piece.hand.size * outlook.weights.raid) end
  end
  add("gain a card", -cards_in_stock() * outlook.weights.new_card)
  add("build a watchtower", #core.pieces "watchtower" * outlook.weights.watchtower)
  add("set a trap", #game.traps * outlook.weights.trap)
  return merits
end

---@param it Traits
---@return string?
local function strength_of(it)
  return it.attacks >= 1 and "attacks"
    or it.summons >= 1 and "summons"
    or it.steps >= 2 and "moves far"
    or it.steps >= 1 and "moves"
    or nil
end

---@param query Query
---@param card Card
---@param team string
---@return string
local function for_a_card(query, card, team)
  local half, hand = cards.half_for(query, team), core.class_of(query.who) == "piece" and query.who.hand
  if card.pile == hand then return "It is the card that you will miss least." end
  if query.reader and query.kind ~= "draft" then return "It is the card that its holder will miss most." end
  local own, theirs = traits.face(card, half), traits.face(card, half == "beast" and "hunter" or "beast")
  if query.kind == "draft" and theirs.hand_worth > math.max(STRONG_CARD, own.hand_worth + own.drafting) then
    return "It would be worth much to the other side, and now they cannot have it."
  end
  local strength = strength_of(own.traits)
  return ("It is worth most of these to you%s."):format(strength and ": it " .. strength or "")
end

local OPENING = "The openings differ little, and varying them keeps the other side guessing."

local BY_KIND = {
  character = "Any character will do, so it was picked by chance.",
  zone = "The Beast is likeliest to attack in this zone.",
  habitat = "The Beast is likeliest to attack on this habitat.",
}

---@param query Query
---@param option any
---@param study Study
---@return string?
function reasons.reason(query, option, study)
  local team, kind, card = assert(core.viewer()).team, query.kind, cards.of(option)
  if kind == "character" or query.for_trap or query.trap_in then return BY_KIND[kind] end
  if game.round == 0 and (kind == "step" or query.purpose and query.purpose.deed == "jump") then return OPENING end
  if cards.KINDS[kind] and not card and not option.declines then
    return "Nothing in sight is better than an unseen card."
  end
  if card and cards.KINDS[kind] then return for_a_card(query, card, team) end
  if type(option) ~= "table" then return nil end
  if option.upgrade then return "Of what is on offer, it gives most for its price in the days that are left." end
  if kind == "upgrade" then return "Nothing on offer is worth its price, so the grudges are better kept." end
  if
    option.id == "pass"
    and outlooks.of(study, team).is_last_day
    and outlooks.team_study_of(study, team).wins_on_time
  then
    return "Time is on your side, and no card gains enough now."
  end
  if kind == "turn" and query.who.hand.size == 0 and (option.id == "pass" or option.declines) then
    return "You have no cards left, and nothing else gains anything."
  end
  if kind == "turn" and (option.id == "pass" or option.declines) then
    return "Your cards are worth more if you keep them."
  end
  if option.declines then return "It would gain too little for what it costs or gives away." end
  return nil
end

return reasons
