-- What the Beasts do on their turns, and how their summons come back.

local board = require "beast.rules.board"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local scripted_beasts = require "beast.shared.scripted_beasts"
local upgrades = require "beast.rules.upgrades"

local MUSTER, TURN = { name = "Muster" }, { name = "Turn" }
local bereft, half_fed = mark "bereft", mark "half fed"

---@param me Piece
local function muster(me)
  give(me, remove_every(your_summons))
  local free = nearby:except(your_location):all(me)
  for _ = 1, me.summon_count do
    local spot = at_random(free) or me.at
    if free[1] then table.remove(free, table.find(free, spot)) end
    board.add(me.summon_kind, spot, me, MUSTER)
  end
end

rule "A Beast that loses its last summon is bereft until the next dawn is over" {
  after = death { of = summons },
  unless = function(it) return your_summons:all(it.of.owner)[1] end,
  run = function(it) bereft:set(it.of.owner, true) end,
}
rule "At dawn each living Beast that is not bereft has all its summons placed anew, one to each adjacent location, at random" {
  before = dawn,
  run = function()
    for _, it in ipairs(beast:all()) do
      if not is(it, bereft.pieces) then muster(it) end
      bereft:set(it, false)
    end
  end,
}

---An empty deck is remade first. A talent joins the Beast's own discards, and so comes round again.
---@param me Piece
local function play_top_card(me)
  local turned_up = scripted_beasts.next_cards(me)
  if turned_up.size + me.hand.size == 0 then decks.move_all(me.spent, me.hand) end
  local top = core.cards(turned_up)[1] or core.draw(me.hand, turned_up)
  if not top then return end
  scripted_beasts.play(me, top)
  if top.pile == piles.discards "talent" then core.move_card(top, me.spent) end
end

local activate_summons = each(your_summons, activate)

rule "A Beast acts only in the hunter's zone. It plays the top card of its shuffled abilities, then activates its summons" {
  instead_of = turn_start { by = beast },
  run = function(_, me)
    if not hunter:at(your_zone):all(me)[1] then return end
    game.active = me
    play_top_card(me)
    if me.at then give(me, activate_summons, TURN) end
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

rule "For every second animal that a Beast kills, it places a spare summon on its habitat nearby" {
  after = kill { by = beast, victim = animal },
  run = function(_, me)
    local is_second = is(me, half_fed.pieces)
    half_fed:set(me, not is_second)
    if not is_second or #your_summons:all(me) >= me.summon_count then return end
    local spot = at_random(lists.all_lowest(your_habitat:keep(nearby:all(me), me), scripted_beasts.steps_to_hunter))
    if spot then board.add(me.summon_kind, spot, me, MUSTER) end
  end,
}
rule "When a Beast or its summon damages the hunter, a random talent is shuffled into that Beast's deck" {
  after = damage { to = hunter, by = scripted_beasts.enemies },
  run = function(it)
    local owner = it.by.owner or it.by
    give(owner, random_talents(1))
    decks.move_all(scripted_beasts.next_cards(owner), owner.hand)
  end,
}
rule "When a Beast dies, the others get their upgrade to 2 damage" {
  after = death { of = beast },
  to = beast,
  gets = effect("unlock your damage upgrade", function(me)
    -- The damage upgrade is the last and dearest in every Beast's list.
    local all = upgrades.of[me.kind]
    if not upgrades.grant(me, all[#all].name) then announce("{1} has {2} already.", me, all[#all].name) end
  end),
}

local escorted = summons:that("is with its Beast", function(it) return it.at == it.owner.at end)

rule "A summon cannot be attacked on its own Beast's location" { forbid(attack { target = escorted }) }

ruling "The centre is in both zones. The first dawn places the starting summons. A dead Beast's summons stay where they are, and never act."
ruling "A Beast plays its card whatever the habitat or cost, and a played talent stays in its deck. Its discards are also shuffled back at night. It buys no upgrades."
ruling "A summon symbol on a card places a spare summon as close to the hunter as it may, or else activates. A “heath” is the Beast's habitat."
ruling "An activated summon attacks the hunter, or else an animal, or else moves. A wolf or basilisk uses its own action when the hunter is adjacent."
ruling "A move ends when no step leads closer. Ancient powers are all spent on the hunter. Other choices go by lot."
