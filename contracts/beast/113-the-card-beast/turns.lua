-- The turn of a revealed Beast.

local movement_deck = require "beast.shared.movement_deck"
local quarry = require "quarry"
local track = require "track"

local TURN = "The Beast's turn"
local prey = either(hunter, settler, animal)

---What each direction does.
---@type table<string, fun(me: Piece)>
local deeds = {
  north = function(me) quarry.maul(me, quarry.person, TURN) end,
  south = function(me)
    quarry.approach(me, TURN)
    quarry.approach(me, TURN)
    quarry.maul(me, prey, TURN)
  end,
  west = function(me)
    for _, it in ipairs(summons:all()) do
      quarry.use_special(it)
    end
    quarry.approach(me, TURN)
  end,
  east = function(me)
    for _, it in ipairs { me, table.unpack(summons:all()) } do
      if not quarry.maul(it, prey, TURN) then quarry.approach(it, TURN) end
    end
  end,
}

step "The Beast's turn" {
  text = "after each day, a revealed Beast draws 2 movement cards. North: it attacks the weakest hunter or settler "
    .. "there, and draws another. South: it takes 2 steps towards the nearest settler, and attacks the weakest prey. "
    .. "West: each summon uses its own action, and the Beast takes 1 such step. East: it and each summon attack the "
    .. "weakest prey, or take 1 such step if they deal no damage. No Movement: it then escapes, leaving a trail in a "
    .. "drawn direction and 6 cards on the track",
  after = "Day",
  run = function()
    local me = the_beast:first()
    if me.hidden then return end
    local drawn, escapes = { movement_deck.draw(), movement_deck.draw() }, false
    while drawn[1] do
      local card = table.remove(drawn, 1)
      if deeds[card] then deeds[card](me) end
      if card == "north" then table.insert(drawn, 1, movement_deck.draw()) end
      escapes = escapes or card == "stay"
    end
    if escapes then track.escape(me) end
  end,
}

rule "A summon's own action heads for the nearest hunter or settler, and hits the weakest" {
  allow(counts_as_hunter { by = summons, piece = settler }),
  before = decision { by = summons },
  run = quarry.steer,
}

ruling "A summon's own action moves it only as far as it says. An escape with no road is a No Movement on the track, and the first of the 6 cards follows it."
