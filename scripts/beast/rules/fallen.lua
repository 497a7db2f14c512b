-- What a hunter's death costs, and the return at night.

local core = require "stdlib.core"
local endings = require "stdlib.endings"
local figures = require "beast.rules.figures"
local jumping = require "beast.rules.jumping"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"

local fallen = {}

rule "A Beast that kills a hunter steals a random action card" {
  after = death { of = hunter, by = beast },
  run = function(it)
    local card = core.draw(it.of.hand, it.by.hand, "action")
    if not card then return end
    core.log("{1} steals an action card from {2}.", it.by, it.of)
    core.tell(it.by.team, "It is {1}.", card)
    core.tell(it.of.team, "It is {1}.", card)
  end,
}

rule "A dead hunter loses every card, grudge and ancient power" {
  after = death { of = hunter },
  run = function(it)
    for _, card in ipairs(core.cards(it.of.hand)) do
      piles.discard(card)
    end
    it.of.grudges, it.of.powers = 0, 0
  end,
}

rule "A Beast that kills the last hunter wins, if that is allowed" {
  after = kill { victim = hunter },
  run = function(it)
    local killer = it.by.controller or it.by
    if not core.pieces "hunter"[1] and questions.answer(winning_by_slaughter, { by = killer }) then
      endings.finish_game({ killer }, "every hunter is dead")
    end
  end,
}

rule "The game goes on when every hunter is dead" { forbid(winning_by_slaughter) }

rule "A dead hunter returns to a settlement, or with none left to where one was printed" {
  return_place { of = hunter, is = function() return core.places "settlement"[1] and settlement or town end },
}

---Brings a dead figure back, if the rules give it somewhere to go.
---@param me Piece
function fallen.bring_back(me)
  local where = questions.answer(return_place, { of = me })
  local places = where and where:all(me) or {}
  if not places[1] then return end
  me.dead, me.wounds = false, 0
  jumping.choose(me, places, "return to where?", {})
  me.dead = not me.at
end

---Inside a function, the figures that are dead, in turn order.
---@return Piece[]
function fallen.all()
  return figure:where(function(it) return it.dead end):keep(figures.all())
end

return fallen
