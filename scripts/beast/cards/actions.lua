-- The 16 action cards. Hunters use the top half, and the Beast the bottom.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local walking = require "beast.rules.walking"
local zones = require "beast.rules.zones"
require "beast.rules.cards"

card "Adapt" {
  hunter = in_any_order(jump_to(settlement), items(1)),
  beast = { summon(1), per(number_of(your_summons), move(1)) },
}

card "Animate" { hunter = take_unused_action, beast = { summon(1), take_unused_action } }

card "Avarice" { hunter = each(hunter:nearby(), may(one_of(move(1), attack()))), beast = attack_for(grudges(1)) }

card "Bolster" { hunter = each(hunter:here(), { grudges(1), items(1) }), beast = { summon(1), move(2) } }

card "Charge" { hunter = in_any_order(attack(), move(1)), beast = in_any_order(attack(), move(1)) }

card "Dark Dealings" {
  only_when = condition("you hold another action card", function(me) return core.count(me.hand, "action") > 1 end),
  hunter = at_the_price_of(suffer(1), take_discarded_action),
  beast = take_discarded_action,
}

card "Dark Rituals" { hunter = at_the_price_of(suffer(1), each(hunter:nearby(), take_back())), beast = take_back() }

local dash = effect("move 1, and 1 more per hunter in your zone", function(me, cause)
  local pursuers = pieces.quarry:all(me)
  local extra = zones.disclose(me, function(zone)
    return #lists.filter(pursuers, function(it) return core.is(it.last_seen, zone) end)
  end)
  return walking.go(me, { steps = 1 + extra }, { name = cause.name })
end)
dash.gist = move(2).gist

card "Dash" { hunter = move_up_to(2), beast = dash }

card "Ensnare" { hunter = raid_hand(beast, ability_card), beast = raid_hand(pieces.quarry, any_card) }

card "Haste" { hunter = move_up_to(2), beast = in_any_order(move(2), transform(nearby)) }

local hidden_passage = effect("put any hunter on another hunter's location", function(me, cause)
  local moved = choosing.one(me, hunter:all(), "move whom?", cause, nil, { deed = "regroup" })
  return moved ~= nil and jumping.choose(moved, jumping.places(hunter, me), "to where?", cause, me)
end)
hidden_passage.asks, hidden_passage.gist = true, { deed = "regroup" }

card "Hidden Passage" { hunter = hidden_passage, beast = talents(2) }

card "Incite" {
  hunter = in_any_order(grudges(1), in_your_zone(each(hunter:at(your_zone), may(move(1))))),
  beast = { summon(1), in_any_order(move(1), lead_every(your_summons, 1)) },
}

card "Prowl" { hunter = move_while(on_trail, 6), beast = in_any_order(attack(), talents(1)) }

card "Pursuit" {
  hunter = one_of({ search(), attack() }, { items(1), attack(summons:nearby()) }),
  beast = in_any_order(move(1), talents(1)),
}

---@param zone string
---@return Way
local function inside(zone) return { places = core.places(zone) } end

local rush = effect("move up to 3 inside your zone", function(me, cause)
  local known_ways = me.hidden and lists.map(zones.all(), inside) or nil
  return walking.go(me, { steps = 3, up_to = true, ways = { inside(zones.fix(me)) }, known_ways = known_ways }, cause)
end)
rush.asks, rush.gist = true, { deed = "move", gait = { steps = 3, up_to = true }, keeps_to_zone = true }

card "Rush" { hunter = move_up_to(2), beast = rush }

card "Unearth" { hunter = in_any_order(turn_up(1), grudges(1)), beast = in_any_order(talents(1), ancient_power(1)) }
