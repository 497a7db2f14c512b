contract { game = "beast", number = 28, title = "Stolen Upgrades", map = "Drenched Lands", players = 2 }

local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local display = require "stdlib.display"
local habitats = require "beast.rules.habitats"
local lists = require "stdlib.lists"
local upgrades = require "beast.rules.upgrades"

---The Beast, even before it is on the map.
---@return Piece
local function quarry() return core.all_pieces "beast"[1] end

seating { seat "beast" { beast }, hunter_seat(1) }
draft { deal = 7 }

local overgrow = effect(
  "every settlement becomes the Beast's habitat",
  function(_, cause) habitats.transform(quarry(), settlement:all(), cause) end
)
local learn_to_summon = effect("share the Beast's summons", function(me)
  me.summon_kind, me.summon_count = quarry().summon_kind, quarry().summon_count
end)

setup {
  board = { remove_every(settler), overgrow },
  beast = { grudges(6), buy_upgrade(2) },
  each_hunter = { learn_to_summon, grudges(3), buy_upgrade(1) },
}

---@return Upgrade[]
local function beasts_upgrades() return upgrades.of[quarry().kind] end

---@param me Piece
---@return Upgrade[]
local function missing(me)
  return lists.filter(beasts_upgrades(), function(it) return not table.find(me.upgrades, it.name) end)
end

local has_them_all = conditions.new {
  text = "all of the Beast's upgrades",
  changes_on = { purchase },
  holds = function(me) return not missing(assert(me))[1] end,
  ways = { function(me) return #missing(assert(me)) end },
  progress = function(me)
    local all = #beasts_upgrades()
    return ("%d of the Beast's %d upgrades"):format(all - #missing(assert(me)), all)
  end,
}

display.panel("Still to buy", function()
  local me = hunters:all()[1]
  local left = lists.map(me and missing(me) or {}, function(it) return ("%s (%d)"):format(it.name, it.cost) end)
  return left[1] and { { text = table.concat(left, ", ") } } or {}
end)

beast_wins { dead(hunter) }
hunters_win { has_them_all }

local corner = either(any_place:at(22), any_place:at(7)):called "northern corner"

rule "The hunter has 4 health, and starts in the northwest or northeast corner" {
  health { of = hunter, is = 4 },
  start_place { of = hunter, is = corner },
}
rule "The hunter can attack animals" { allow(attack { by = hunter, target = animal }) }

option "bounties" { text = "our addition, to help the hunter pay", choices = { "off", "on" }, default = "off" }
rule "Only with bounties set to on, an animal that the hunter kills pays its bounty" {
  bounty { by = hunter, victim = animal, is = printed_bounty },
  when = function() return game.options.bounties == "on" end,
}
rule "After setup, the hunter can buy the Beast's upgrades too" {
  upgrades.stock { by = hunter, is = function(_, own) return lists.extend(table.clone(own), beasts_upgrades()) end },
  unless = function() return game.phase == "setup" end,
}
rule "The Beast takes no wounds. For each that it would take, the hunter may buy an upgrade" {
  instead_of = damage { to = the_beast },
  run = function(it) give(hunter, buy_upgrade(it.amount), { name = it.with or nil }) end,
}

require "cards"
require "first_upgrade"
require "summons"

option "night_upgrades" {
  text = "how many upgrades the hunter may buy each night, besides a reward's",
  choices = { "any", "one" },
  default = "any",
}

local buy_one, buy_any = buy_upgrade(1), buy_upgrade()

step "Buy upgrades" {
  run = function(me)
    local is_limited = is(me, hunter) and game.options.night_upgrades == "one"
    give(me, is_limited and buy_one or buy_any, { name = "Night" })
  end,
}
step "Last purchase" {
  text = "as the final night falls, the hunter may buy an upgrade",
  before = "Nightfall",
  run = function()
    if game.round == 3 then give(hunter, buy_upgrade(1), { name = "Final night" }) end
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

hint "The Beast's upgrades are dear" { by = hunter, wants = at_least(20, grudges_held + grudges_invested), worth = 120 }

ruling "Every upgrade costs its usual price, and the hunter may buy one that the Beast has. One that changes a Beast's ability does nothing for the hunter."
ruling "A night's “additional upgrade” is one more chance to buy. It sets no limit on the usual purchases."
