-- What a scripted hunter knows of its cards: which move it, how far each can strike, and when one would do nothing.

local automata = require "beast.shared.automata"
local chasing = require "beast.shared.scripted_hunters.chasing"
local core = require "stdlib.core"
local leads = require "beast.shared.scripted_hunters.leads"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"

local uses = {}

local would_move = chasing.would_move
local hunter_nearby, summon_here, summon_nearby = hunter:nearby(), summons:here(), summons:nearby()
local hidden_beast, has_ballista = beast:hidden(), has_upgrade "Ballista"
local has_soothsayer, has_clairvoyant = has_upgrade "Soothsayer", has_upgrade "Clairvoyant"

---Whether a hunter can take a wound and live.
---@param me Piece
---@return boolean
function uses.can_bleed(me) return health_left.of(me) > 1 end

---Whether a hunter stands on a lead.
---@param me Piece
---@return boolean
function uses.on_lead(me) return table.find(leads.all(), me.at) ~= nil end

---Whether an attack with this card can hit the Beast, once the hunter has taken so many steps.
---@param me Piece
---@param name string?
---@param steps integer
---@return boolean
function uses.hits_beast(me, name, steps)
  if name ~= "Silver Arrow" then return leads.beast_within(me, steps) ~= nil end
  return has_ballista.holds(me) and leads.beast_within(me, steps + 1) ~= nil
end

---@alias HunterTest fun(me: Piece): any

---@type HunterTest
local function on_settlement(me) return core.is(me.at, "settlement") end

---@type HunterTest
local function lacks_tower(me) return core.count_in(me.at, "watchtower") == 0 end

---@type HunterTest
local function moves_or_strikes(me) return would_move(me) or leads.beast_within(me, 0) or summon_here:all(me)[1] end

---@type HunterTest
local function finds_or_strikes(me) return uses.on_lead(me) or summon_here:all(me)[1] end

---@param test HunterTest
---@return HunterTest
local function anyone_nearby(test)
  return function(me) return lists.find(hunter_nearby:all(me), test) end
end

---Whether a nearby hunter has a wound.
uses.wounded_nearby = anyone_nearby(function(it) return it.wounds > 0 end)

local spent_nearby = anyone_nearby(function(it) return it.spent.size > 0 end)

---@type HunterTest
local function sees_more(me)
  return lists.find(hidden_beast:all(), function(quarry)
    local last, shown = core.hidden_steps(quarry), quarry.turned_up or {}
    return not shown[tostring(last)] or has_soothsayer.holds(me) and last > 1 and not shown[tostring(last - 1)]
  end)
end

---@class Use
---@field works HunterTest? Whether it would have an effect. By default, it always has.
---@field moves (true|HunterTest)? Whether it lets its player take a step.
---@field reach integer? How far away a summon can be for it to strike.

local WALK = { moves = true, works = would_move }

---By the card's name.
---@type table<string, Use>
local USES = {
  ["Animate"] = { works = function() return piles.unused().size > 0 end },
  ["Aurora's Passage"] = WALK,
  ["Avarice"] = { moves = true, reach = 0, works = anyone_nearby(moves_or_strikes) },
  ["Charge"] = { moves = true, reach = 1, works = moves_or_strikes },
  ["Cleaver"] = { works = function(me) return lacks_tower(me) or not on_settlement(me) end },
  ["Command"] = { moves = true },
  ["Dark Dealings"] = { works = function(me) return uses.can_bleed(me) and piles.discards("action").size > 0 end },
  ["Dark Rituals"] = { works = function(me) return uses.can_bleed(me) and spent_nearby(me) end },
  ["Dash"] = WALK,
  ["Ensnare"] = {
    works = function()
      return lists.find(core.pieces "beast", function(it) return core.count(it.hand, "ability") > 0 end)
    end,
  },
  ["Grapeshot"] = { reach = 1, works = function(me) return summon_nearby:all(me)[1] end },
  ["Haste"] = WALK,
  ["Hidden Passage"] = { works = function(me) return lists.without(core.places_of "hunter", me.at)[1] end },
  ["Hunt"] = { reach = 0, works = finds_or_strikes },
  ["Hunter's Bell"] = { moves = true, works = function(me) return would_move(me) or uses.wounded_nearby(me) end },
  ["Hunter's Passage"] = {
    works = function(me) return not on_settlement(me) or uses.better_place(me, core.places "settlement") end,
  },
  ["Incite"] = { moves = true },
  ["Outpost"] = { works = lacks_tower },
  ["Prowl"] = WALK,
  ["Pursuit"] = { reach = 1 },
  ["Rush"] = WALK,
  ["Scout"] = { moves = on_settlement, works = function(me) return not on_settlement(me) or would_move(me) end },
  ["Seer"] = { works = function(me) return sees_more(me) or has_clairvoyant.holds(me) and would_move(me) end },
  ["Silver Arrow"] = {
    moves = true,
    reach = 1,
    works = function(me)
      local has_target = summon_nearby:all(me)[1] or uses.hits_beast(me, "Silver Arrow", 0)
      return has_target or would_move(me)
    end,
  },
  ["Track"] = WALK,
  ["Wolfsbane"] = { reach = 0, works = finds_or_strikes },
}

---How good a location is to jump to: the more leads nearby the better, and then the closer to one.
---@param place Place
---@param all Place[] The leads.
---@return number
function uses.promise(place, all)
  local closeness = -automata.distance(place, all) / #core.places()
  return leads.count_within(place, 1, all) + closeness
end

---One of these places that is a better one to jump to than the hunter's own, if there is one.
---@param me Piece
---@param places Place[]
---@return Place?
function uses.better_place(me, places)
  local all = leads.all()
  local here = uses.promise(me.at, all)
  return lists.find(places, function(place) return uses.promise(place, all) > here end)
end

local PLAIN = {}

---Whether playing a card now would have an effect.
---@param me Piece
---@param card Card
---@return any
function uses.works(me, card)
  local works = (USES[card.name] or PLAIN).works
  return not works or works(me)
end

---Whether playing a card now could move its player.
---@param me Piece
---@param card Card
---@return any
function uses.moves(me, card)
  local moves = (USES[card.name] or PLAIN).moves
  return moves and (moves == true or moves(me)) and would_move(me)
end

---Whether playing a card now would strike a summon.
---@param me Piece
---@param card Card
---@param target Piece
---@return boolean
function uses.strikes(me, card, target)
  return automata.distance(me.at, { target }) <= ((USES[card.name] or PLAIN).reach or -1)
end

return uses
