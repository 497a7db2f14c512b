-- The powers of gods, monsters and angels.

local battle = require "joan.combat.battle"
local casualties = require "joan.rules.casualties"
local choosing = require "joan.rules.choosing"
local core = require "stdlib.core"
local dice = require "joan.combat.dice"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local means = require "joan.rules.means"
local power = require "joan.powers.power"

local perkunas = power.of "Perkunas"
perkunas.rule "no defence is rolled against his shots" {
  after = throw_result { by = perkunas.is, attacking = true },
  when = function(it) return it.attack.ranged end,
  run = function(it)
    it.attack.undefended = not it.attack.units[2]
    it.unblockable, it.faces = it.faces, {}
  end,
}

---@param me Piece
---@return Place[]
local function ambush_woods(me)
  return lists.filter(
    me.at.forest and lists.without(core.places "forest", me.at) or {},
    function(wood) return pieces_on(wood, tree)[1] and battle.targets(me, false, wood)[1] end
  )
end

power.of("Sacred Tree").action "Strike from the trees" {
  gets = pick("from a forest, attack out of another forest, which loses a tree", ambush_woods, function(wood, me)
    battle.fight({ me }, ask(me, "Attack where?", battle.targets(me, false, wood)), { from = wood })
    events.raise(felling, { at = wood })
  end),
}

local aitvaras = power.of "Aitvaras"
aitvaras.rule "it leaves Fire where it dodges from" {
  after = dodge { by = aitvaras.is },
  run = function(_, me) add_token(fire, me.at) end,
}
aitvaras.rule "each {face} that Fire deals earns a Legend token" {
  after = scorching { face = aitvaras.face },
  to = aitvaras.is,
  gets = legend(1),
}

local laima = power.of "Laima"
laima.rule "each {face} in her attack earns 1 XP or a Legend token" {
  after = throw_result { by = laima.is, attacking = true },
  run = function(it, me)
    for _ = 1, dice.count(it.faces, laima.face) do
      give(me, one_of(xp(1), legend(1)), { name = me.name })
    end
  end,
}
laima.rule "her side may reroll one die of any roll for {cost} Legend token" {
  reroll_price { is = laima.cost },
  when = function(it)
    return lists.find(laima.is:all(), function(her) return her.side == it.of.side end)
  end,
}

local wickerman = power.of "Wickerman"
wickerman.rule "every {count} {face} results in its attack become a Kill that no Shield blocks" {
  after = throw_result { by = wickerman.is, attacking = true },
  run = function(it, me)
    for _ = 1, math.floor(dice.count(it.faces, wickerman.face) / math.max(1, wickerman.count)) do
      for _ = 1, wickerman.count do
        table.remove(it.faces, table.find(it.faces, wickerman.face))
      end
      table.insert(it.unblockable, "kill")
      core.log("{1} makes a Kill of them.", me)
    end
  end,
}

local wyvern = power.of "The Wyvern"
wyvern.rule "after an attack in which it rolled {count} {face} results, it wounds a defender of its choice" {
  after = allocation_end { units = power.with(wyvern.is) },
  run = function(it)
    local me = wyvern.is:keep(it.units)[1]
    if dice.count(battle.faces_of(it.attack, me), wyvern.face) < wyvern.count then return end
    local query = { kind = "allocate", text = "Who takes a Wound?", face = "disrupt", options = units_in(it.attack.at) }
    local victim = choosing.one(me, query)
    if not victim then return end
    casualties.wound(victim, { dealers = { me }, attack = it.attack }, table.find(it.attack.killed, victim) ~= nil)
  end,
}

local angel = power.of "Glorious Angel"
angel.action "Divine counsel" { takes = "bonus", once = "round", xp = angel.cost, gets = war_council }

local succubus = power.of "The Succubus"
succubus.rule "a {face} in her attack earns a Legend card" {
  after = throw_result { by = succubus.is, attacking = true },
  when = function(it) return table.find(it.faces, succubus.face) end,
  run = function(_, me) means.add(me, 1, "legend_cards") end,
}
succubus.rule "a Legend card turns a {dice} die of her attack into a {more_dice}" {
  before = throw { by = succubus.is, attacking = true },
  when = function(it, me) return player_of(me).legend_cards > 0 and it.dice:find(succubus.dice, 1, true) end,
  run = function(it, me)
    if not confirm(me, "Spend a Legend card for a better die?") then return end
    means.add(me, -1, "legend_cards")
    it.dice = it.dice:gsub(succubus.dice, succubus.more_dice, 1)
  end,
}

local rats = power.of "Rat Swarm"
rats.rule "two that attack together add a {dice} die, and three or more a {more_dice}" {
  before = attack { units = power.with(rats.is) },
  run = function(it)
    local count = #rats.is:keep(it.units)
    it.dice = it.dice .. (count == 2 and rats.dice or count > 2 and rats.more_dice or "")
  end,
}
