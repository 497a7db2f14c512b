-- The powers of the Teutonic Order's units.

local battle = require "joan.combat.battle"
local choosing = require "joan.rules.choosing"
local core = require "stdlib.core"
local dice = require "joan.combat.dice"
local lists = require "stdlib.lists"
local power = require "joan.powers.power"

local winrich = power.of "Winrich von Kniprode"
winrich.rule "with {count} {face} results, no Shield blocks his attack roll" {
  after = throw_result { by = winrich.is, attacking = true },
  when = function(it) return dice.count(it.faces, winrich.face) >= winrich.count end,
  run = function(it, me)
    it.unblockable, it.faces = it.faces, {}
    core.log("No Shield can block {1}.", me)
  end,
}

local hero = power.of "Teutonic Hero"
hero.rule "each {face} in his attack rolls another {dice} die, and so on" {
  after = throw_result { by = hero.is, attacking = true },
  run = function(it)
    for _, face in ipairs(it.faces) do
      if face == hero.face then table.insert(it.faces, roll_die(hero.dice)) end
    end
  end,
}

local ulrich = power.of "Ulrich von Jungingen"
ulrich.rule "he has another {dice} die if {allies} others attack with him" {
  attack_dice {
    of = ulrich.is,
    is = function(it, own) return #it.attack.units > ulrich.allies and own .. ulrich.dice or own end,
  },
}
ulrich.rule "after an attack in which he rolled {count} {face} results, an ally next door may join him" {
  after = attack { units = power.with(ulrich.is) },
  run = function(it)
    local me = ulrich.is:keep(it.units)[1] --[[@as Piece]]
    if not me.at or dice.count(battle.faces_of(it, me), ulrich.face) < ulrich.count then return end
    local near = lists.filter(allied(unit):nearby():all(me), function(other) return can_enter(other, me.at) end)
    local called = offer(me, "Who joins Ulrich?", near)
    if called then send(called, me.at) end
  end,
}

local friedrich = power.of "Friedrich von Wallenrode"
friedrich.rule "{count} {face} results in his attack bring back the Reroll token" {
  after = throw_result { by = friedrich.is, attacking = true },
  when = function(it, me) return dice.count(it.faces, friedrich.face) >= friedrich.count and player_of(me).rerolls == 0 end,
  run = function(_, me)
    player_of(me).rerolls = 1
    core.log("{1} brings back the Reroll token.", me)
  end,
}

power.of("Bernard Szumborski").action "Duel" {
  gets = pick("attack one enemy next door, and only the two roll", function(me)
    local foes = {}
    for _, area in ipairs(battle.targets(me, false, me.at)) do
      lists.extend(foes, units_in(area))
    end
    return foes
  end, function(foe, me) battle.fight({ me }, foe.at, { targets = { foe } }) end),
}

local mercenaries = power.of "Mercenary Cavalry"
mercenaries.action "Spur on" {
  takes = "bonus",
  once = "round",
  xp = mercenaries.cost,
  when = condition("it has yet to act", function(me) return me.may == "act" end),
  gets = effect(
    ("gain Haste %d for this activation"):format(mercenaries.count),
    function(me) me.hurried = mercenaries.count end
  ),
}

---@param me Piece
---@return Piece[]
local function haulers(me)
  return lists.filter(units_in(me.at, infantry), function(it) return it.may == "act" end)
end

local wagon = power.of "War Wagon"
wagon.rule "it moves only by the action of an infantry unit in its area too" {
  forbid(move { by = wagon.is:that("has no hauler", function(me) return not haulers(me)[1] end) }),
  after = move { by = wagon.is },
  run = function(_, me)
    local hauler = choosing.one(me, { kind = "hauler", text = "Who hauls the War Wagon?", options = haulers(me) })
    hauler.may = nil
    core.log("{1}: hauling the War Wagon.", hauler)
  end,
}
