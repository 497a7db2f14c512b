-- Esmeria, of the caves, and her changelings.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local habitats = require "beast.rules.habitats"
local hands = require "beast.rules.hands"
local hiding = require "beast.rules.hiding"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local playing = require "beast.rules.playing"
local rules = require "stdlib.rules"
local traps = require "beast.rules.traps"
local zones = require "beast.rules.zones"

local esmeria = character "Esmeria" { role = beast, health = 4, habitat = caves, icon = "harpy" }

---Where the closest hunter stands. A tie goes to the first in seat order.
---@param me Piece
---@param cause Cause
---@return Place?
local function closest_hunter(me, cause)
  local best, least = nil, math.huge
  local function if_closer(spot) return (core.distance(me.at, spot) or math.huge) < least and spot end
  for _, it in ipairs(pieces.quarry:all(me)) do
    local is_in_reach = not it.hidden or table.find(hiding.exposed_to(me, cause), it)
    local spot = is_in_reach and disclose(it, if_closer)
    if spot then
      best, least = spot, core.distance(me.at, spot) or least
    end
  end
  return best
end

---Esmeria's summon.
changeling = summon_kind "changeling" {
  of = esmeria,
  count = 2,
  icon = "duality-mask",
  action = "Haunt",
  gets = effect("jump to the closest hunter, then transform that location", function(me, cause)
    local where = closest_hunter(me, cause)
    if not where then return false end
    jumping.jump(me, where, cause)
    return habitats.transform(me, { where }, cause)
  end),
}

card "Summon Changeling" { of = esmeria, colour = "blue", icon = "duality-mask", gets = in_any_order(summon(1), move(1)) }

card "Murder" { of = esmeria, colour = "red", habitat = caves, icon = "raven", gets = { attack(), move(1) } }

local blue_action = action_card:where(blue_card)
local deceive = effect(
  "see a hunter's hand, and play your half of a blue action card that stays in it",
  function(me, cause)
    local holder = hands.look_at(me, pieces.quarry, cause)
    local copied = holder and hands.choose(me, blue_action:keep(core.cards(holder.hand)), "play which?", cause)
    if not holder or not copied then return false end
    core.move_card(copied, holder.hand, true)
    core.log("{1} copies {2}.", me, copied)
    playing.resolve(me, copied)
  end
)
deceive.asks, deceive.gist = true, { deed = "cards", count = 0.8 }

card "Deceive" { of = esmeria, colour = "blue", habitat = caves, icon = "domino-mask", gets = deceive }

card "Stalk" { of = esmeria, colour = "red", icon = "evil-eyes", gets = { move(1), transform(your_location), move(1) } }

-- The box probably has one more upgrade for her, which no source gave.
upgrade "Accursed Wrath" {
  of = esmeria,
  cost = 5,
  text = "your attacks deal 2 damage",
  attack_damage { by = you, is = 2 },
}

upgrade "Endless Struggle" {
  of = esmeria,
  cost = 3,
  text = "when a changeling is killed, you may summon",
  after = kill { victim = your_summons },
  gets = summon(1),
}

upgrade "Killing Spree" {
  of = esmeria,
  cost = 3,
  text = "a kill with Murder takes Murder back",
  after = kill { by = you, with = "Murder" },
  gets = take_back "Murder",
}

upgrade "Sinister Act" {
  of = esmeria,
  cost = 0,
  now = effect("remove a random trap in your zone", function(me)
    local zone = zones.disclose(me, function(name) return traps.in_zone(name)[1] and name or false end)
    if not zone then return core.log("{1} finds no trap to remove.", me) end
    local found = traps.in_zone(zone)
    traps.remove(found[core.roll("Sinister Act", #found, true)])
  end),
}

upgrade "True Instinct" {
  of = esmeria,
  cost = 1,
  text = "after a hunter takes a face-up item, you may move 1",
  after = gain { by = pieces.quarry, deck = "item", face_up = true },
  gets = move(1),
}

local SPELL = "A mesmerised player's next turn is Esmeria's"
local TRANCE = "A mesmerised player turns on their own side, and then has a turn of their own"

upgrade "Mesmerise" {
  of = esmeria,
  cost = 4,
  text = "once, after the next dawn: choose a hunter, and play their first turn; they may attack hunters and settlers",
  once = true,
  after = dawn,
  run = function(_, me)
    local chosen =
      choosing.one(me, pieces.quarry:keep(game.order, me), "whose turn will you play?", { name = "Mesmerise" })
    if not chosen then return end
    core.log("{1} mesmerises {2}.", me, chosen)
    rules.switch(SPELL, chosen, true)
  end,
}

rule(SPELL) {
  switched = true,
  once = true,
  after = turn_start { by = you },
  run = function(_, victim)
    local charmer = lists.find(
      game.order,
      function(it) return it.at and it ~= victim and table.find(it.upgrades, "Mesmerise") end
    )
    if not charmer then return end
    -- Whoever steers a hidden figure would see where it is.
    hiding.reveal(victim, "Mesmerise")
    victim.controller = charmer
    rules.switch(TRANCE, victim, true)
  end,
}

rule(TRANCE) {
  switched = true,
  once = true,
  allow(attack { by = you, target = either(hunter, settler) }),
  forbid(secret_move { by = you }),
  bounty { by = you, is = 0 },
  after = turn_end { by = you },
  run = function(_, victim)
    victim.controller = nil
    schedule("Turn", victim)
  end,
}
