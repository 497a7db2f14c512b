-- What the Beasts do on their turns, and how their summons come back.

local scripted_beasts = require "beast.shared.scripted_beasts"

local bereft, half_fed = mark "bereft", mark "half fed"

---@param me Piece
local function muster(me)
  give(me, remove_every(your_summons))
  local free = any_place:adjacent():all(me)
  for _ = 1, me.summon_count do
    local spot = at_random(free) or me.at
    if free[1] then table.remove(free, table.find(free, spot)) end
    create(summons, spot, "Muster", me)
  end
end

rule "A Beast that loses its last summon is bereft until the next dawn is over" {
  after = death { of = summons },
  unless = function(it) return your_summons:first(it.of.owner) end,
  run = function(it) bereft:set(it.of.owner, true) end,
}
rule "At dawn each living Beast that is not bereft has all its summons placed anew, one to each adjacent location, at random" {
  before = dawn,
  run = function()
    for _, it in ipairs(beast:except(bereft.pieces):all()) do
      muster(it)
    end
    bereft:clear()
  end,
}

---An empty deck is remade first. A talent joins the Beast's own discards, and so comes round again.
---@param me Piece
local function play_top_card(me)
  local turned_up = scripted_beasts.next_cards(me)
  if turned_up.size + me.hand.size == 0 then move_cards(me.spent, me.hand) end
  local top = cards_of(turned_up)[1] or draw_card(me.hand, turned_up)
  if not top then return end
  scripted_beasts.play(me, top)
  if table.find(cards_of "talent discards", top) then move_card(top, me.spent) end
end

local summons_act = each(your_summons, activate)
local hunter_in_zone = hunter:at(your_zone)

rule "A Beast acts only in the hunter's zone. It plays the top card of its shuffled abilities, then activates its summons" {
  instead_of = turn_start { by = beast },
  run = function(_, me)
    if not hunter_in_zone:first(me) then return end
    game.active = me
    play_top_card(me)
    if me.at then give(me, summons_act, "Turn") end
    game.active = nil
  end,
}
rule "Beasts and summons move in the open and only towards the hunter. They attack the hunter if they can, or else an animal" {
  forbid(secret_move),
  allow(stopping_short { by = scripted_beasts.enemies }),
  forbid(attack { by = scripted_beasts.enemies, target = either(settler, watchtower, beast, summons) }),
  before = decision { by = scripted_beasts.enemies },
  run = scripted_beasts.decide { lungers = either(wolf, basilisk) },
}
rule "Beasts gain no grudges, and play no reactions" { bounty { by = beast, is = 0 }, forbid(reacting { by = beast }) }

local summoning_ground = nearby:at(your_habitat):with_least(scripted_beasts.steps_to_hunter)

rule "For every second animal that a Beast kills, it places a spare summon on its habitat nearby" {
  after = kill { by = beast, victim = animal },
  run = function(_, me)
    local is_second = is(me, half_fed.pieces)
    half_fed:set(me, not is_second)
    if not is_second or #your_summons:all(me) >= me.summon_count then return end
    local spot = at_random(summoning_ground:all(me))
    if spot then create(summons, spot, "Muster", me) end
  end,
}
rule "When a Beast or its summon damages the hunter, a random talent is shuffled into that Beast's deck" {
  after = damage { to = hunter, by = scripted_beasts.enemies },
  run = function(it)
    local owner = it.by.owner or it.by
    give(owner, random_talents(1))
    move_cards(scripted_beasts.next_cards(owner), owner.hand)
  end,
}
rule "When a Beast dies, the others get their upgrade to 2 damage" {
  after = death { of = beast },
  to = beast,
  gets = effect("unlock your damage upgrade", function(me)
    -- The damage upgrade is the last and dearest in every Beast's list.
    local all = upgrades_of(me)
    local dearest = all[#all]
    if table.find(me.upgrades, dearest) then return announce("{1} has {2} already.", me, dearest) end
    give(me, unlock(dearest))
  end),
}

local escorted = summons:that("is with its Beast", function(it) return it.at == it.owner.at end)

rule "A summon cannot be attacked on its own Beast's location" { forbid(attack { target = escorted }) }

ruling "The centre is in both zones. The first dawn places the starting summons. A dead Beast's summons stay where they are, and never act."
ruling "A Beast plays its card whatever the habitat or cost, and a played talent stays in its deck. Its discards are also shuffled back at night. It buys no upgrades."
ruling "A summon symbol on a card places a spare summon as close to the hunter as it may, or else activates. A “heath” is the Beast's habitat."
ruling "An activated summon attacks the hunter, or else an animal, or else moves. A wolf or basilisk uses its own action when the hunter is adjacent."
ruling "A move ends when no step leads closer. Ancient powers are all spent on the hunter. Other choices go by lot."
