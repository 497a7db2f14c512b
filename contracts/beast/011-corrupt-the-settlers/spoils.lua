-- Grudges that change hands: between team mates who meet, and from the dead to their killer.

local core = require "stdlib.core"

local spoils = {}

---@param from Piece
---@param to Piece
---@param count integer
local function hand_over(from, to, count)
  if count <= 0 then return end
  give(from, lose_grudges(count))
  give(to, grudges(count))
end

---For the `run` of a rule before a figure's `death`: the killer, or a summon's Beast, takes all its grudges and a
---random action card.
---@param it { of: Piece, by: Piece? }
function spoils.loot(it)
  local victim, killer = it.of, it.by and (it.by.owner or it.by)
  if not killer or killer == victim or killer.dead or not killer.hand then return end
  hand_over(victim, killer, victim.grudges)
  local card = core.draw(victim.hand, killer.hand, "action")
  if not card then return end
  announce("{1} steals an action card from {2}.", killer, victim)
  tell(killer, "It is {1}.", card)
  if killer.team ~= victim.team then tell(victim, "It is {1}.", card) end
end

local team_mate = figure:where(friend):except(you)

---@param me Piece
---@return Piece? mate
---@return Piece walker The one of the two that may be hidden.
---@return Piece other
local function pair_of(me)
  local mate = team_mate:first(me)
  if mate and mate.hidden then return mate, mate, me end
  return mate, me, mate or me
end

---A condition for a pair of which at most one hides: they hold a grudge, and public clues allow that they are
---nearby. Going by the true location, a menu with one option fewer would give it away.
spoils.may_meet = condition("your team mate may be nearby", function(me)
  local mate, walker, other = pair_of(me)
  if not mate or me.grudges + mate.grudges == 0 then return false end
  local spots = walker.hidden and core.possible_places(walker, true) or { walker.at }
  return nearby:keep(spots, other)[1]
end)

---An effect: everyone learns whether your team mate is nearby. If so, you divide the grudges of you both anew.
spoils.exchange = effect("if they are, divide your grudges between you anew", function(me)
  local mate, walker, other = pair_of(me)
  if not mate or not disclose(walker, function(spot) return is(spot, nearby, other) end) then
    return announce("{1} has no team mate nearby.", me)
  end
  local held, options = me.grudges, {}
  for count = 0, held + mate.grudges do
    options[count + 1] = "Keep " .. count
  end
  local kept = table.find(options, ask(me, "Keep how many grudges?", options)) - 1
  hand_over(me, mate, held - kept)
  hand_over(mate, me, kept - held)
end)

return spoils
