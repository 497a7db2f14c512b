-- Grudges that change hands: between team mates who meet, and from the dead to their killer.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"

local spoils = {}

---@param from Piece
---@param to Piece
---@param amount integer
local function hand_over(from, to, amount)
  figures.pay(from, amount)
  figures.earn(to, amount)
end

---For the `run` of a rule before a figure's `death`: the killer, or a summon's Beast, takes all its grudges and a
---random action card.
---@param it { of: Piece, by: Piece? }
function spoils.loot(it)
  local victim, killer = it.of, it.by and (it.by.owner or it.by)
  if not killer or killer == victim or killer.dead or not killer.hand then return end
  hand_over(victim, killer, figures.grudges(victim))
  local card = core.draw(victim.hand, killer.hand, "action")
  if not card then return end
  announce("{1} steals an action card from {2}.", killer, victim)
  core.tell(killer.team, "It is {1}.", card)
  if killer.team ~= victim.team then core.tell(victim.team, "It is {1}.", card) end
end

---@param me Piece
---@return Piece? mate
---@return Piece walker The one of the two that may be hidden.
---@return Piece other
local function pair_of(me)
  local mate = lists.find(game.order, function(it) return it ~= me and it.team == me.team and it.at end)
  if mate and mate.hidden then return mate, mate, me end
  return mate, me, mate or me
end

---A condition for a pair of which at most one hides: they hold a grudge, and public clues allow that they are
---nearby. Going by the true location, a menu with one option fewer would give it away.
spoils.may_meet = condition("your team mate may be nearby", function(me)
  local mate, walker, other = pair_of(me)
  if not mate or figures.grudges(me) + figures.grudges(mate) == 0 then return false end
  local near = core.within(other.at, 1)
  local spots = walker.hidden and core.possible_places(walker, true) or { walker.at }
  return lists.find(spots, function(spot) return table.find(near, spot) end)
end)

---An effect: everyone learns whether your team mate is nearby. If so, you divide the grudges of you both anew.
spoils.exchange = effect("if they are, divide your grudges between you anew", function(me)
  local mate, walker, other = pair_of(me)
  if not mate or not hiding.is_on(walker, core.within(other.at, 1)) then
    return announce("{1} has no team mate nearby.", me)
  end
  local held, options = figures.grudges(me), {}
  for count = 0, held + figures.grudges(mate) do
    options[count + 1] = { id = "keep-" .. count, label = "Keep {count}", count = count }
  end
  local kept = asking.ask(me, { kind = "share", text = "Keep how many grudges?", options = options }).count
  hand_over(me, mate, held - kept)
  hand_over(mate, me, kept - held)
end)

return spoils
