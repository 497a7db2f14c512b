-- The hunters' cards and upgrades were written for one team of hunters and one Beast. With several, these
-- words make them serve their player's team alone.

local choosing = require "beast.rules.choosing"
local jumping = require "beast.rules.jumping"
local rules = require "stdlib.rules"
local teams = require "beast.shared.beast_teams"

local partisan = {}

local comrade, townsman = teams.own(hunter), teams.own(settler)
local person = teams.own(either(hunter, settler):called("hunter and settler", "hunters and settlers"))

---For each upgrade that answers another piece's deed: the field that holds the piece, and whose it must be.
---@type table<string, { field: string, side: Filter }>
local UPGRADES = {
  ["Ancient Bond"] = { field = "by", side = enemy },
  ["Defender"] = { field = "by", side = enemy },
  ["Exceptional Tracker"] = { field = "of", side = enemy },
  ["Hunter's Bane"] = { field = "by", side = friend },
  ["Joint Effort"] = { field = "by", side = friend },
  ["Refuge"] = { field = "by", side = friend },
  ["Scavenger"] = { field = "by", side = friend },
  ["Townswatch"] = { field = "by", side = friend },
}

---In a hunter's upgrades, "hunter", "settler" and "trap" mean the buyer's own, and "the Beast" an opposing one.
function partisan.upgrades()
  for _, written in ipairs(rules.from_layer(1)) do
    local limit, applies = UPGRADES[written.name], written.applies
    if limit then
      written.applies = function(it, you)
        return limit.side.test(it[limit.field], you) and (not applies or applies(it, you))
      end
    end
  end
  upgrade "Heroic Speech" { now = turn_one(teams.own(farmer), noble) }
  upgrade "Resourcefulness" { now = each(comrade:nearby(), items(1)) }
  upgrade "Tactical Manoeuvre" { now = lead_every(person, 1) }
end

local passage = effect("put a friendly hunter on another's location", function(me, cause)
  local moved = choosing.one(me, comrade:all(me), "move whom?", cause)
  return moved ~= nil and jumping.choose(moved, jumping.places(comrade, me), "to where?", cause, me)
end)
passage.asks = true

---On a hunter's cards, "hunter" and "settler" mean the player's own, and "Beast" and "summon" opposing ones.
function partisan.cards()
  card "Avarice" { hunter = each(comrade:nearby(), may(one_of(move(1), attack()))) }
  card "Bolster" { hunter = each(comrade:here(), { grudges(1), items(1) }) }
  card "Dark Rituals" { hunter = at_the_price_of(suffer(1), each(comrade:nearby(), take_back())) }
  card "Ensnare" { hunter = raid_hand(rival, ability_card) }
  card "Hidden Passage" { hunter = passage }
  card "Incite" { hunter = in_any_order(grudges(1), in_your_zone(each(comrade:at(your_zone), may(move(1))))) }
  card "Command" {
    gets = in_your_zone(in_any_order(lead(1, comrade:at(your_zone), 1), lead(1, townsman:at(your_zone), 1))),
  }
  card "Flare" { gets = lead(1, townsman, 1) }
  card "Grapeshot" { gets = hurt_every(1, teams.opposing(summons):nearby()) }
  card "Hunter's Bell" { gets = in_any_order(move(1), pick(1, comrade:nearby(), heal(1))) }
  card "Hunter's Rest" { gets = { grudges(1), each(person:nearby(), heal(1)) } }
  card "Shrieker Trap" { gets = each(comrade, may(move_up_to(2))) }
end

return partisan
