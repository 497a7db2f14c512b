contract { game = "beast", number = 56, title = "Linked Beasts", map = "Northern Expanse" }

local figures = require "beast.rules.figures"
local lineup = require "beast.rules.lineup"
local lists = require "stdlib.lists"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"

---@class (partial) Piece
---@field bill integer? While the night's upgrades are on sale, the printed cost of those that it has bought.

things.fields("piece", { bill = false })

local recruit = effect("get a second Beast of the hunters' choice", function(me)
  local character = lineup.choose_character(hunters:all()[1].seat, "beast", "Choose the Beast that joins " .. me.name)
  announce("{1} will join {2}.", character, me)
  figures.add(character, me.seat, me)
end)
local take_over = effect("take over your partner's turns", function(me)
  game.order = lists.map(game.order, function(player) return player.hand == me.hand and me or player end)
end)

setup { beast = { recruit, grudges(3), talents(3) }, each_hunter = { grudges(1) } }

beast_wins { dead(5, settler) }
hunters_win { dead(2, beast) }

local turns_begun = counter("Beast turns begun"):unlisted()
local waiting_partner = partner:that("has yet to come", function(it) return not it.at and not it.dead end)
local present_partner = partner:at(any_place)

rule "Both Beasts have 4 health" { health { of = beast, is = 4 } }

rule "After the hunters' first turns, the second Beast appears, revealed, on a bear's location" {
  before = turn_start { by = beast },
  run = function(it)
    turns_begun:add(1)
    if turns_begun:value() == 2 then give(waiting_partner:all(it.by)[1] or it.by, jump_to(bear)) end
  end,
}
rule "Each turn is played by one Beast. Switching wounds the one that is left idle" {
  before = turn_start { by = beast },
  run = function(it)
    local idle, other = it.by, present_partner:all(it.by)[1]
    if other and confirm(idle, ("switch to %s, at the price of a wound?"):format(other.name)) then
      it.by = other
      give(other, take_over)
      give(idle, suffer(1))
    end
  end,
}
rule "When one Beast dies, the other takes its turns" { after = death { of = beast }, to = partner, gets = { take_over } }
rule "When one Beast goes into hiding, the other is revealed" {
  after = hidden_step { by = beast },
  to = present_partner,
  gets = { reveal() },
}

step "Upgrades" {
  run = function()
    for _, buyer in ipairs(figures.all()) do
      buyer.bill = is(buyer, beast) and 0 or nil
      schedule("Buy upgrades", buyer)
    end
    schedule "Close the bills"
  end,
}
step "Close the bills" {
  run = function()
    for _, buyer in ipairs(figures.all()) do
      buyer.bill = nil
    end
  end,
}

local shopper = beast:that("is buying the night's upgrades", function(it) return it.bill end)

---The price of an upgrade, less what the other Beast has paid and this one has not yet matched.
---@param it { by: Piece, upgrade: string|false }
---@param usual number
---@return number
local function shared_price(it, usual)
  local other = it.upgrade and partner:all(it.by)[1]
  return other and usual - math.max(0, (other.bill or 0) - it.by.bill) or usual
end

rule "At night a grudge pays for an upgrade of each Beast at once, so the purse loses only the greater of their two bills" {
  price { by = shopper, is = shared_price },
  before = purchase { by = shopper },
  run = function(it, me) me.bill = me.bill + upgrades.by_name[it.upgrade].cost end,
}

local hunters_reward = { grudges(1), ancient_power(1) }

first_night {
  beast = { needs = dead(1, settler), gets = { grudges(3), talents(2) } },
  each_hunter = { needs = none_dead(settler), gets = hunters_reward },
}
second_night {
  beast = { needs = dead(2, settler), gets = { grudges(2), talents(2) } },
  each_hunter = { needs = at_least(1, damage_taken(beast:called "the Beasts")), gets = hunters_reward },
}
third_night {
  beast = { needs = dead(5, settler), gets = { grudges(2), talents(2) } },
  each_hunter = { needs = dead(1, beast), gets = hunters_reward },
}
final_night { winner = nobody }

ruling "The Beasts share one hand and one purse. An upgrade that is bought by day, with Evolve, is paid in full."
ruling "Each Beast has its own abilities, summons and ancient powers."
ruling "The Beast player chooses the bear. The wound for switching can kill."
ruling "A reward goes to the Beast that played last. Night 3's cannot be earned, since 5 dead settlers have won by then."
ruling "Any wound on a Beast counts for night 2, even once healed."
ruling "The final night names no winner, so it is a draw."
