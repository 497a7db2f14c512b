contract {
  game = "beast",
  number = 22,
  title = "Bolgin and the Patrols",
  map = "Drenched Lands",
  kind = "solo",
  players = 1,
  beast = "Bolgin",
}

require "beast.shared.handless_hunters"
local barring_towers = require "beast.shared.barring_towers"
local solo_cards = require "beast.shared.solo_cards"

setup {
  board = { add(1, watchtower, settlement), add(1, watchtower, "Vintervik") },
  beast = { grudges(1) },
}

beast_wins { dead(2, settler) }
hunters_win { dead(the_beast) }

rule "The draft: three times, the Beast sees 4 action cards, keeps 2 and discards the others" {
  before = dawn,
  to = beast,
  gets = solo_cards.keep_one_each { piles = { 4, 4, 4 }, keep = 2, discard_rest = true },
}

local invader, guarded = either(beast, summons), location_with(watchtower)

rule "The Beast and her summons cannot enter a location with a watchtower" {
  forbid(arrival { of = invader, at = guarded }),
  forbid(summon_place { at = guarded }),
}
rule "Only transforming its location destroys a watchtower, and the location stays as it is" {
  forbid(attack { target = watchtower }),
  forbid(damage { to = watchtower }),
  instead_of = habitat_change { at = guarded },
  run = barring_towers.topple,
}

rule "Each hunter has 2 health, and cannot be attacked" {
  health { of = hunter, is = 2 },
  forbid(attack { target = hunter }),
}

---Shows the top card of a deck, and shuffles it back.
---@param kind "item"|"talent"
---@return Card?
local function flip(kind)
  local deck = kind .. " deck"
  if not cards_of(deck)[1] then move_cards(kind .. " discards", deck) end
  local flipped = draw_card(deck, "cards being played")
  if not flipped then return nil end
  announce("The {1} shows {2}, a {3} card.", deck, flipped, flipped.colour)
  move_card(flipped, deck)
  return flipped
end

local sickbed = memory "where it returns"
local wound = suffer(1)

rule "When a hunter attacks the Beast, the top talent is shown. If it is red, the hunter takes a wound" {
  after = attack { by = hunter, target = beast },
  run = function(_, me)
    if is(flip "talent", red_card) then give(me, wound) end
  end,
}
rule "A hunter that dies returns at night on the settlement closest to where it fell" {
  return_place { of = hunter, is = function(it) return sickbed:value(it.of) end },
  after = death { of = hunter },
  run = function(it)
    local homes = settlement:first() and settlement or town
    local closest = homes:with_least(function(spot) return steps_between(it.at, spot) end)
    local home = choose_one(game.order[1], closest, "where will it return?")
    sickbed:set(home, it.of)
    announce("{1} will return on {2}.", it.of, home)
  end,
}
rule(
  "No items lie face up. When the Beast attacks a settler, the top item is shown first. If it is red she takes a wound, "
    .. "unless it has a cost and she pays a grudge"
) {
  market_size { deck = "item", is = 0 },
  before = attack { by = beast, target = settler },
  run = function(_, me)
    local card = flip "item"
    if not card or card.colour ~= "red" then return end
    if card.cost > 0 and me.grudges > 0 and confirm(me, "pay a grudge, and take no wound?") then
      return give(me, lose_grudges(1))
    end
    give(me, wound)
  end,
}

require "patrol"

local delay = effect(
  "each hunter loses its first turn tomorrow",
  function() give(hunter:keep(game.order), lose_next_turn) end
)
local fortify = effect("put a watchtower on each settlement that has a settler", function()
  for _, spot in ipairs(settlement:at(location_with(settler)):all()) do
    barring_towers.raise(spot)
  end
end)
local alarm = { needs = dead(1, settler), team_gets = fortify }

first_night { beast = { needs = none_dead(settler), gets = delay:unasked() }, each_hunter = alarm }
second_night { beast = { needs = dead(1, settler), gets = { summon(1) } }, each_hunter = alarm }
final_night { winner = hunters }

ruling "Vintervik has two watchtowers, and each other settlement one. A transformation destroys one. There are only six."
ruling "The draft has three piles in all. A shown talent is shuffled back, as an item is."
ruling "A card is shown only when the Beast herself attacks or is attacked. A hunter's blow lands even if the talent then kills it."
ruling "A polyp's Burst is no attack, so it can hurt a hunter."
ruling "The Beast chooses among equally close settlements. With none left, those that were printed count."
