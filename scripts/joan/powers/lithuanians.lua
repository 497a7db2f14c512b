-- The powers of the Lithuanian and Polish units.

local battle = require "joan.combat.battle"
local dice = require "joan.combat.dice"
local hits = require "joan.combat.hits"
local lists = require "stdlib.lists"
local power = require "joan.powers.power"

local narimantas = power.of "Narimantas"
narimantas.rule "when he defends, each result that he suffers strikes back with a {face}" {
  before = hit { of = narimantas.is, retaliating = false },
  when = function(it) return it.attack and not it.cornered end,
  run = function(it, me) battle.strike_back(it.attack, me, narimantas.face) end,
}

local tatars = power.of "Tatar Archers"
tatars.rule "a Dodge from a melee strikes back with a {dice} die" {
  after = dodge { by = tatars.is },
  unless = function(it) return it.attack.ranged end,
  run = function(it, me) battle.strike_back(it.attack, me, roll_die(tatars.dice)) end,
}

local lancers = power.of "Mounted Lancers"
lancers.rule "each {face} in their attack cancels a Shield" {
  after = throw_result { by = lancers.is, attacking = true },
  run = function(it) it.attack.shields = it.attack.shields - dice.count(it.faces, lancers.face) end,
}

local vytautas = power.of "Vytautas"
vytautas.rule "after an attack in which he rolled {count} {face} results, he rolls a {dice} die that nothing defends" {
  after = attack { units = power.with(vytautas.is) },
  run = function(it)
    local me = vytautas.is:keep(it.units)[1] --[[@as Piece]]
    if not me.at or dice.count(battle.faces_of(it, me), vytautas.face) < vytautas.count then return end
    if it.defender.side == (units_in(it.at)[1] or me).side then hits.inflict({ roll_die(vytautas.dice) }, me, it.at) end
  end,
}

local jagiello = power.of "Ladislas II Jagiello"
jagiello.rule "once in a defence, {cost} XP buys a {dice} die" {
  before = throw { by = jagiello.is, attacking = false },
  when = function(_, me) return player_of(me).xp >= jagiello.cost end,
  run = function(it, me)
    if not confirm(me, ("Pay %d XP for another defence die?"):format(jagiello.cost)) then return end
    give(me, xp(-jagiello.cost))
    it.dice = it.dice .. jagiello.dice
  end,
}
jagiello.rule "if all who attack with him are cavalry, each adds a {more_dice} die" {
  before = attack { units = power.with(jagiello.is) },
  when = function(it) return #cavalry:keep(it.units) == #it.units end,
  run = function(it) it.dice = it.dice .. jagiello.more_dice:rep(#it.units) end,
}

local casimir = power.of "King Casimir IV"
casimir.rule "when he defends alone, one {face} that he suffers becomes a {becomes}" {
  after = defence,
  when = function(it)
    local present = units_in(it.attack.at)
    return not present[2] and lists.find(present, casimir.is.test)
  end,
  run = function(it) it.attack.softening = { casimir.face, casimir.becomes } end,
}
