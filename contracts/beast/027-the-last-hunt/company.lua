-- Allies, settlers and animals.

local cast = require "cast"
local rules = require "stdlib.rules"
local upgrades = require "beast.rules.upgrades"

rule "Allies, settlers and animals die of one wound" { health { of = either(settler, animal), is = 1 } }

-- An ally shares the Hunter's hand, so an ally's death must not discard it.
drop_rule "A dead hunter loses every card, grudge and ancient power"

---The Hunter may have an ally play the card or flee with it, with the Hunter's upgrades.
---@param it table
local function offer_to_an_ally(it)
  local leader, cause = it.by, is(it, act) and it.action or it.card.name
  local actor = choose_one(leader, { leader, table.unpack(cast.ally:all()) }, "who does it?", cause)
  if not actor or actor == leader then return end
  announce("{1} on {2} stands in for {3}.", actor, actor.at, leader)
  it.by, actor.upgrades = actor, leader.upgrades
  for _, name in ipairs(leader.upgrades) do
    if upgrades.by_name[name].is_rule and rules.is_personal(name) then rules.switch(name, actor, true) end
  end
end

-- The cards that an ally may play. For the others it makes no difference who plays them, except that an ally cannot buy
-- upgrades.
local played_from_a_place = any_card:except(either(trap_card, reaction_card)):except "Blade of Valh"

rule "An ally can play any of the Hunter's cards, or flee with one. All but its wounds counts for the Hunter" {
  before = { play { card = played_from_a_place }, act { action = "Flee" } },
  run = offer_to_an_ally,
}

rule "Any attack can hit an animal, even one meant for summons. Killing one heals the Hunter 1" {
  allow(attack { by = hunter, target = animal }),
  after = kill { by = hunter, victim = animal },
  to = cast.the_hunter,
  gets = heal(1),
}

local host = settler:that("is with a hunter", there_is(hunter:here()))
local with_a_settler = there_is(host):called "you or an ally are with a settler"

---@param me Piece
---@param cause Cause
---@return Piece
local function choose_host(me, cause) return choose_one(me, host, "from which settler?", cause.name) end

local an_item, an_upgrade = items(1), buy_upgrade(1)

action "Buy items" {
  takes = "nothing",
  costs = 1,
  when = with_a_settler,
  gets = effect("gain an item, and you may pay a grudge for a second; the settler leaves", function(me, cause)
    remove_from_game(choose_host(me, cause))
    give(me, an_item, cause)
    if me.grudges == 0 or not confirm(me, "pay a grudge for a second item?") then return end
    give(me, for_grudges(1, an_item), cause)
  end),
}

action "Train" {
  takes = "nothing",
  when = all_of(with_a_settler, condition("you can afford an upgrade", an_upgrade.possible)),
  gets = effect("buy an upgrade; the settler leaves", function(me, cause)
    local mentor, known = choose_host(me, cause), #me.upgrades
    give(me, an_upgrade, cause)
    if #me.upgrades > known and mentor.at then remove_from_game(mentor) end
  end),
}

ruling "Dealing with a settler takes no card and no turn, and an upgrade costs its usual price. A settler who leaves is not dead."
ruling "An ally plays with the Hunter's upgrades. One that pays a card's wound dies before the rest of the card. Resonance finds nobody to copy, since allies leave at dawn."
