-- The powers of Civilians. All but the Blacksmith's need them to be on a side.

local areas = require "joan.rules.areas"
local core = require "stdlib.core"
local hits = require "joan.combat.hits"
local lists = require "stdlib.lists"
local means = require "joan.rules.means"
local power = require "joan.powers.power"
local questions = require "stdlib.questions"
local round = require "joan.rules.round"
local things = require "stdlib.things"

local legend_card = means.effect(1, "legend_cards", "a power")

local apothecary = power.of "Apothecary"
apothecary.action "Brew" {
  takes = "bonus",
  once = "turn",
  legend_cards = 1,
  gets = one_of(xp(apothecary.count), legend(apothecary.count), legend_card),
}

local guide = power.of "Guide"
guide.action "Lead the way" {
  takes = "bonus",
  once = "round",
  xp = guide.cost,
  gets = shift_all(area_of(you):called "your area"),
}

local soothsayer = power.of "Soothsayer"
soothsayer.action "Foretell" { takes = "bonus", once = "turn", xp = soothsayer.cost, gets = legend_card }

local blacksmith = power.of "Blacksmith"
local at_work = named("Blacksmith"):where(function(it) return questions.answer(using_powers, { of = it }) end)
local armed = named("Peasants"):at(area_of(at_work))
blacksmith.rule "Peasants in his area have Retaliation, and a {dice} die in defence" {
  allow(retaliation { of = armed }),
  defence_dice { of = armed, is = function(_, own) return own .. blacksmith.dice end },
}

local bonesetter = power.of "Bonesetter"
bonesetter.rule "in each Camp phase, his side may reroll the Doom of {count} units" {
  before = doom,
  run = function(it, patient)
    local me = lists.find(allied(bonesetter.is):all(patient), function(own) return own.bones_set < bonesetter.count end)
    if
      not me
      or it.fate == "rally"
      or not confirm(me, ("Reroll the Doom of %s, %s?"):format(patient.name, it.fate))
    then
      return
    end
    me.bones_set, it.fate = me.bones_set + 1, round.roll_doom(patient)
  end,
}

---@class Piece
---@field bones_set integer A Bonesetter's rerolls in this round.

things.fields("piece", { bones_set = 0 })

rule "A Bonesetter's rerolls come back with each round" {
  after = round_end,
  run = function()
    for _, me in ipairs(core.all_pieces "Bonesetter") do
      me.bones_set = nil
    end
  end,
}

local beggar = power.of "Beggar"
beggar.action "Pester" {
  takes = "bonus",
  gets = pick(("deal a %s to an enemy area next door, with no defence"):format(beggar.face), function(me)
    return lists.filter(neighbours(me.at), function(area) return areas.side_in(area) == 3 - me.side end)
  end, function(area, me) hits.inflict({ beggar.face }, me, area) end),
}
