-- The hunters' cards and upgrades were written for one team of hunters and one Beast. With several, these
-- words make them serve their player's team alone.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local prizes = require "beast.shared.prizes"
local rules = require "stdlib.rules"
local teams = require "beast.shared.teams"

local partisan = {}

---@class Partisans
---@field hunters Filter? What "hunter" means, if not the team's own hunters. It must not pick one whose place is secret.
---@field anywhere Filter? What "hunter" means on cards that ignore location. It may pick hidden pieces.
---@field settlers Filter? What "settler" means, if not the team's own settlers.

---@param given Partisans?
---@return Filter comrade
---@return Filter townsman
---@return Filter person
local function meanings(given)
  local comrade, townsman = given and given.hunters or teams.own(hunter), given and given.settlers or teams.own(settler)
  if given then return comrade, townsman, either(comrade, townsman) end
  return comrade, townsman, teams.own(either(hunter, settler):called("hunter and settler", "hunters and settlers"))
end

---For each upgrade that is triggered by another piece: the event's field for that piece, and the side that it must be
---on.
---@type table<string, { field: string, side: Filter }>
local UPGRADES = {
  ["Ancient Bond"] = { field = "by", side = enemy },
  ["Defender"] = { field = "by", side = enemy },
  ["Exceptional Tracker"] = { field = "of", side = enemy },
  ["Hunter's Bane"] = { field = "by", side = friend },
  ["Joint Effort"] = { field = "by", side = friend },
  ["Refuge"] = { field = "by", side = friend },
  ["Scavenger"] = { field = "by", side = friend },
}

---In a hunter's upgrades, "hunter", "settler" and "trap" mean the buyer's own, and "the Beast" an opposing one.
---@param given Partisans?
function partisan.upgrades(given)
  local comrade, townsman, person = meanings(given)
  for name, limit in pairs(UPGRADES) do
    rules.narrow(name, function(it, you) return limit.side.test(it[limit.field], you) end)
  end
  rules.narrow("Townswatch", function(it, you) return townsman.test(it.by, you) end)
  upgrade "Heroic Speech" {
    now = turn_one(given and given.settlers and farmer:where(townsman):called "farmer" or teams.own(farmer), noble),
  }
  upgrade "Resourcefulness" { now = each(comrade:nearby(), items(1)) }
  upgrade "Tactical Manoeuvre" { now = lead_every(person, 1) }
end

---@param comrade Filter
---@return Effect
local function passage_for(comrade)
  local passage = effect(("put a %s on another's location"):format(comrade.one), function(me, cause)
    local moved = choosing.one(me, comrade:all(me), "move whom?", cause)
    local places = core.distinct(lists.map(comrade:all(me), function(it) return it.at end))
    return moved ~= nil and jumping.choose(moved, places, "to where?", cause, me)
  end)
  passage.asks = true
  return passage
end

---Makes a `nearby` filter search the whole map, since otherwise it would miss hidden pieces.
---@param near Filter
---@return Filter
local function seeing(near)
  near.among = nil
  return near
end

---On the hunters' half of each action card, "hunter" means such a piece.
---@param comrade Filter It must not pick a piece whose place is secret.
---@param goods Effect? What Bolster gives each in place of an item.
function partisan.action_cards(comrade, goods)
  card "Avarice" { hunter = each(seeing(comrade:nearby()), may(one_of(move(1), attack()))) }
  card "Bolster" { hunter = each(seeing(comrade:here()), { grudges(1), goods or items(1) }) }
  card "Dark Rituals" { hunter = at_the_price_of(suffer(1), each(seeing(comrade:nearby()), take_back())) }
  card "Hidden Passage" { hunter = passage_for(comrade) }
  card "Incite" { hunter = in_any_order(grudges(1), in_your_zone(each(comrade:at(your_zone), may(move(1))))) }
end

---On a hunter's cards, "hunter" and "settler" mean the player's own, and "Beast" and "summon" opposing ones.
---@param given Partisans?
function partisan.cards(given)
  local comrade, townsman, person = meanings(given)
  local has_beasts = given and given.hunters
  -- `lead` cannot move a hidden piece, so in a game with allied Beasts the chosen piece makes the move itself.
  local order = has_beasts and pick(1, comrade:at(your_zone), move(1)) or lead(1, comrade:at(your_zone), 1)
  partisan.action_cards(comrade, has_beasts and prizes.item_or_talent)
  card "Ensnare" { hunter = raid_hand(rival, ability_card) }
  card "Command" { gets = in_your_zone(in_any_order(order, lead(1, townsman:at(your_zone), 1))) }
  card "Flare" { gets = lead(1, townsman, 1) }
  card "Grapeshot" { gets = hurt_every(1, teams.opposing(summons):nearby()) }
  card "Hunter's Bell" { gets = in_any_order(move(1), pick(1, seeing(comrade:nearby()), heal(1))) }
  card "Hunter's Rest" { gets = { grudges(1), each(seeing(person:nearby()), heal(1)) } }
  card "Shrieker Trap" { gets = each(given and given.anywhere or comrade, may(move_up_to(2))) }
end

---Defines the rules that keep a team with both a Beast and hunters from working against itself.
function partisan.spare_friends()
  rule "Our addition: nobody attacks a piece of the team that they act for" {
    forbid(attack),
    when = function(it) return is(it.target, friend, it.by.controller or it.by) end,
  }
  rule "Our addition: on a Beast's cards, “hunter” means an opposing one" {
    forbid(counts_as_hunter { piece = friend }),
  }
  -- Otherwise a hunter could react to what their own team's Beast does.
  drop_rule "Reactions may be played on either side's turn"
end

return partisan
