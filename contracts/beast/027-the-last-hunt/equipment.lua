-- Items, traps and watchtowers.

local cast = require "cast"
local open_traps = require "open_traps"
local quarry = require "quarry"

local equipment = {}

local TOWERS = 6

drop_step "Turn up the markets"

rule "There are no talents. 3 items always lie face up: one that is taken is replaced at once" {
  after = gain { deck = "item" },
  gets = refill "item",
}

rule "A trap is set face up and on no habitat. A zone holds one, so a second discards the first" {
  instead_of = play { card = trap_card },
  run = function(it) open_traps.set(it.by, it.card) end,
}

rule "When a summon appears or arrives in a trap's zone, the player may spring it, before the summon wounds anyone" {
  after = { placement { of = summons }, arrival { of = summons } },
  run = function(it) open_traps.offer(cast.hero(), it.of) end,
}

local burn = effect(
  "deal 1 damage to its target",
  function(me, cause) deal_damage(cause.event.target, 1, me, cause) end
)

card "Fire Trap" { gets = burn }
card "Trapmaster" { gets = in_any_order(items(1), open_traps.set_for_free) }

local site = nearby:that("is free", function(it, me) return it ~= me.at and it.token ~= "settlement" end)
local best_site = site:with_least(function(it) return is(it, quarry.habitat) and 1 or 2 end)
local furthest_tower = watchtower:with_most(function(it) return steps_between(cast.hero().at, it.at) end)

local BUILD = "place a watchtower on an adjacent location with no settlement token (in the Beast's habitat if you can; "
  .. "with all 6 out, take the furthest)"

equipment.build_tower = effect(BUILD, function(me, cause)
  local where = choose_one(me, best_site:all(me), "place the watchtower where?", cause.name)
  if not where then return false end
  if #watchtower:all() >= TOWERS then
    remove_from_game(choose_one(me, furthest_tower, "take which watchtower?", cause.name))
  end
  create(watchtower, where, cause)
end):offered_if(there_is(site))

card "Outpost" { gets = equipment.build_tower }

ruling "A trap needs a Beast to be revealed. Here that is a summon that appears or arrives in its zone."
ruling "Of two watchtowers on one location, a visit uses up one."
ruling "The face-up items stay overnight, since the night's steps do not name them."

return equipment
