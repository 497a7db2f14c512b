-- The powers of the French and English units.

local battle = require "joan.combat.battle"
local core = require "stdlib.core"
local data = require "joan.data"
local dice = require "joan.combat.dice"
local lists = require "stdlib.lists"
local means = require "joan.rules.means"
local power = require "joan.powers.power"
local things = require "stdlib.things"

local guillaume = power.of "Guillaume d'Alloue"
guillaume.rule "Peasants and Provincial Militia in his area attack with another {dice} die" {
  attack_dice {
    of = named("Peasants", "Provincial Militia"):at(area_of(guillaume.is)),
    is = function(_, own) return own .. guillaume.dice end,
  },
}
guillaume.action "Direct" {
  takes = "bonus",
  xp = guillaume.cost,
  gets = shift(character:at(next_to(area_of(you))):called "Character next door"),
}

local ferre, LEVEL_2 = power.of "The Great Ferré", data.units["The Great Ferré"].level_2
ferre.rule "a {face} counts as a {becomes} on him" {
  before = hit { of = ferre.is, face = ferre.face, cornered = false },
  run = function(it) it.face = ferre.becomes end,
}
ferre.rule "he reaches level 2 once {count} units are in the infirmary together" {
  after = disruption,
  when = function() return LEVEL_2 and #waiting_in "infirmary" >= ferre.count end,
  run = function()
    for _, me in ipairs(ferre.is:keep(core.all_pieces "unit")) do
      if not note_on(me, "level") then core.log("{1} reaches level 2.", me) end
      set_note(me, "level", 2)
      me.attack, me.defence, me.health = LEVEL_2.attack, LEVEL_2.defence, LEVEL_2.health
    end
  end,
}

local guesclin = power.of "Mounted du Guesclin"
guesclin.rule "with a {face} in his attack, he suffers no Retaliation" {
  forbid(hit { of = guesclin.is, retaliating = true }),
  when = function(it) return table.find(battle.faces_of(it.attack, it.of), guesclin.face) end,
}

local jean = power.of "Jean III of Montfort"
jean.rule "in each defence, one ally in his area may act as a Bodyguard" {
  allow(guarding { of = unit:at(area_of(jean.is)):except(jean.is) }),
  unless = function(it)
    return lists.find(it.attack.guards, function(other) return other ~= it.of and not other.bodyguard end)
  end,
}
jean.rule "if he rolls a {face} in an attack and one lands, his side gains 1 XP" {
  after = allocation_end { units = power.with(jean.is) },
  when = function(it)
    local rolled = battle.faces_of(it.attack, jean.is:keep(it.units)[1])
    return table.find(rolled, jean.face) and table.find(it.attack.landed, jean.face)
  end,
  gets = xp(1),
}

local chandos = power.of "John Chandos"
chandos.rule "his side draws a Legend card in each Council phase" {
  after = council_end,
  to = chandos.is,
  gets = means.effect(1, "legend_cards", "a power"),
}

local crossbowmen = power.of "Crossbowmen"
crossbowmen.rule "they reroll each {face} in their attack, once" {
  after = throw { by = crossbowmen.is, attacking = true },
  run = function(it)
    for nth, face in ipairs(it.faces) do
      if face == crossbowmen.face then dice.reroll(it, nth) end
    end
  end,
}

power
  .of("Peasants")
  .action "Put out a fire" { gets = pick("remove Fire here or next door", fire:nearby(), remove_from_game) }

---@class Place
---@field stakes Place[] The areas whose border with it has stakes.

---@class Piece
---@field stakes_placed integer A player's.

things.fields("place", { stakes = {} })
things.fields("piece", { stakes_placed = 0 })

local bowmen = power.of "Bowmen"
bowmen.action "Plant stakes" {
  takes = "bonus",
  gets = pick("put stakes on the border to an area next door", function(me)
    if player_of(me).stakes_placed >= data.rules.combat.stakes then return {} end
    return lists.filter(neighbours(me.at), function(area) return not table.find(me.at.stakes, area) end)
  end, function(area, me)
    me.at.stakes, area.stakes = lists.with(me.at.stakes, area), lists.with(area.stakes, me.at)
    player_of(me).stakes_placed = player_of(me).stakes_placed + 1
    core.log("Stakes stand between {1} and {2}.", me.at, area)
  end),
}

---@param area Place
---@return any
local function has_stakes(area) return area.stakes[1] end

bowmen.rule "no cavalry moves or fights in melee across their stakes" {
  forbid(arrival { of = cavalry, at = has_stakes }),
  forbid(striking { of = cavalry, at = has_stakes, ranged = false }),
  when = function(it) return table.find(it.at.stakes, it.from) end,
}
