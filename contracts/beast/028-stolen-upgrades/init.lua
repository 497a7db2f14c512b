contract { game = "beast", number = 28, title = "Stolen Upgrades", map = "Drenched Lands", players = 2 }

local conditions = require "stdlib.conditions"
local lists = require "stdlib.lists"
local upgrades = require "beast.rules.upgrades"

---The Beast, even before it is on the map.
---@return Piece
local function quarry() return beast:anywhere():first() end

seating { seat "beast" { beast }, hunter_seat(1) }
draft { deal = 7 }

local overgrow = effect(
  "every settlement becomes the Beast's habitat",
  function() trigger(transform, { by = quarry(), places = settlement:all() }) end
)
local learn_to_summon = effect("share the Beast's summons", function(me)
  me.summon_kind, me.summon_count = quarry().summon_kind, quarry().summon_count
end)

setup {
  board = { remove_every(settler), overgrow },
  beast = { grudges(6), buy_upgrade(2) },
  each_hunter = { learn_to_summon, grudges(3), buy_upgrade(1) },
}

---@param me Piece
---@return string[]
local function missing(me)
  local names = {}
  for _, name in ipairs(upgrades_of(quarry())) do
    if not table.find(me.upgrades, name) then table.insert(names, name) end
  end
  return names
end

local has_them_all = conditions.new {
  text = "all of the Beast's upgrades",
  changes_on = { purchase },
  holds = function(me) return not missing(assert(me))[1] end,
  ways = { function(me) return #missing(assert(me)) end },
  progress = function(me)
    local all = #upgrades_of(quarry())
    return ("%d of the Beast's %d upgrades"):format(all - #missing(assert(me)), all)
  end,
}

panel "Still to buy" {
  says = function()
    local me, prices = hunters:first(), {}
    for nth, name in ipairs(me and missing(me) or {}) do
      prices[nth] = ("%s (%d)"):format(name, printed_cost(name))
    end
    return prices[1] and table.concat(prices, ", ")
  end,
}

beast_wins { dead(hunter) }
hunters_win { has_them_all }

local corner = either(22, 7):called "northern corner"

rule "The hunter has 4 health, and starts in the northwest or northeast corner" {
  health { of = hunter, is = 4 },
  start_place { of = hunter, is = corner },
}
rule "The hunter can attack animals" { allow(attack { by = hunter, target = animal }) }

option "bounties" { text = "our addition, to help the hunter pay", choices = { "off", "on" }, default = "off" }
rule "Only with bounties set to on, an animal that the hunter kills pays its bounty" {
  bounty { by = hunter, victim = animal, is = printed_bounty },
  when = option_is("bounties", "on"),
}
rule "After setup, the hunter can buy the Beast's upgrades too" {
  upgrades.stock {
    by = hunter,
    is = function(_, own) return lists.extend(table.clone(own), upgrades.of[quarry().kind]) end,
  },
  unless = function() return game.phase == "setup" end,
}
rule "The Beast takes no wounds. For each that it would take, the hunter may buy an upgrade" {
  instead_of = damage { to = the_beast },
  run = function(it) give(hunter, buy_upgrade(it.amount), it.with) end,
}

require "cards"
require "summons"

option "night_upgrades" {
  text = "how many upgrades the hunter may buy each night, besides a reward's",
  choices = { "any", "one" },
  default = "any",
}

step "Buy upgrades" {
  run = function(me)
    local is_limited = is(me, hunter) and game.options.night_upgrades == "one"
    give(me, is_limited and buy_upgrade(1) or buy_upgrade(), "Night")
  end,
}
step "Last purchase" {
  text = "as the final night falls, the hunter may buy an upgrade",
  before = "Nightfall",
  run = function()
    if game.round == 3 then give(hunter, buy_upgrade(1), "Final night") end
  end,
}

local has_fed = either(killed(3, sheep), killed(2, boar))

first_night {
  beast = { needs = has_fed, gets = { grudges(3) } },
  each_hunter = { needs = has_fed, gets = { grudges(3), buy_upgrade(1) } },
}
second_night {
  beast = { needs = dealt(2, hunter), gets = { ancient_power(1) } },
  each_hunter = { needs = at_nightfall(at_least(6, grudges_held)), gets = { buy_upgrade(1) } },
}
final_night { winner = the_beast }

local shortfall = amount(
  "grudges that the rest would take",
  function(me) return lists.sum(missing(me), printed_cost) - me.grudges end
)
hint "Every grudge is for the Beast's upgrades" { by = hunter, wants = at_most(0, shortfall), worth = 200 }

ruling "Every upgrade costs its usual price, and the hunter may buy one that the Beast has. One that changes a Beast's ability does nothing for the hunter."
ruling "A night's “additional upgrade” is one more chance to buy. It sets no limit on the usual purchases."
ruling "An upgrade that the hunter buys at setup, and that acts at once, waits until the hunter is on the map if it needs a location."
