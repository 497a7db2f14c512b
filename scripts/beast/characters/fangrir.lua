-- Fangrir, of the forest, and her wolves.

local asking = require "stdlib.asking"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local summoning = require "beast.rules.summoning"
local walking = require "beast.rules.walking"
local zones = require "beast.rules.zones"

local fangrir = character "Fangrir" { role = beast, health = 4, habitat = forest, icon = "wolf-head" }

---Fangrir's summon.
wolf = summon_kind "wolf" {
  of = fangrir,
  count = 3,
  plural = "wolves",
  icon = "wolf-howl",
  action = "Charge",
  gets = in_any_order(attack(), move(1)),
}

card "Summon Wolf" { of = fangrir, colour = "blue", icon = "wolf-howl", gets = in_any_order(summon(1), move(1)) }

card "Prey Upon" {
  of = fangrir,
  colour = "red",
  habitat = forest,
  icon = "fangs",
  gets = in_any_order(attack(), move(1)),
}

---A wolf that answers the call shows which zone the call came from.
---@param me Piece
---@param called Piece
---@param step integer The hidden step after which the card was played.
---@param start Place Where that was.
local function disclose_call(me, called, step, start)
  local _, path = core.walk(me)
  if not path or path[step] ~= start then return end
  local places = {}
  for _, zone in ipairs(zones.of(called.at)) do
    lists.extend(places, core.places(zone))
  end
  core.confine(me, places, true, step)
end

local CALLING = lead(1, your_summons, 1).gist

local gather = effect("move 1, then each wolf in your zone may move 1", function(me, cause)
  local zone, step, start = zones.fix(me), core.hidden_steps(me), me.at
  walking.go(me, { steps = 1 }, cause)
  local waiting = summoning.of(me)
  while waiting[1] do
    local query =
      { kind = "choice", text = choosing.text, words = "move which wolf?", cause = cause, public = step == 0 }
    query.purpose = CALLING
    query.options = core.distinct(lists.filter(waiting, function(it) return it.at and core.is(it.at, zone) end))
    local called = asking.offer(me, query)
    if not called then return end
    disclose_call(me, called, step, start)
    walking.go(called, { steps = 1, up_to = true }, cause, me)
    waiting = lists.without(waiting, called)
  end
end)
gather.asks, gather.gist = true, in_any_order(move(1), lead_every(your_summons, 1)).gist

card "Gather the Pack" { of = fangrir, colour = "blue", habitat = forest, icon = "direwolf", gets = gather }

card "Lurk" { of = fangrir, colour = "red", icon = "semi-closed-eye", gets = move(1) }

upgrade "Enraged" { of = fangrir, cost = 5, text = "your attacks deal 2 damage", attack_damage { by = you, is = 2 } }

upgrade "Bloodlust" {
  of = fangrir,
  cost = 3,
  text = "a kill with Prey Upon takes Prey Upon back",
  after = kill { by = you, with = "Prey Upon" },
  gets = take_back "Prey Upon",
}

upgrade "Great Howl" {
  of = fangrir,
  cost = 3,
  text = "after you attack, one wolf may Charge",
  after = { attack { by = you }, empty_attack { by = you } },
  gets = pick(1, your_summons, summoning.special "Charge"),
}

upgrade "Hunting Grounds" { of = fangrir, cost = 1, now = in_any_order(move(1), transform(nearby)) }

upgrade "Kin's Pursuit" {
  of = fangrir,
  cost = 2,
  text = "after you move, one wolf may move 1",
  after = move { by = you },
  gets = lead(1, your_summons, 1),
}

upgrade "Natural Instinct" {
  of = fangrir,
  cost = 0,
  text = "when a sheep dies on your turn, you may move 1",
  after = death { of = sheep },
  when = function(_, me) return game.active == me end,
  gets = move(1),
}

upgrade "Culling" {
  of = fangrir,
  cost = 0,
  text = "with 4 or more sheep dead, Lurk moves 1 more",
  when = dead(4, sheep),
  how_many { by = you, with = "Lurk", what = "steps", plus = 1 },
}
