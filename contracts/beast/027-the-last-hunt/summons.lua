-- How summons pick their prey, close in, and wound.

local automata = require "beast.shared.automata"
local cast = require "cast"
local generate = require "generate"

local hunting = {}

local SCENT = 2
local PREFERRED = { cast.the_hunter, cast.ally, settler, animal }

local people = either(hunter, settler)

---How much a summon wants this prey. The lowest comes first.
---@param it Piece
---@return integer
function hunting.rank(it)
  for rank, kind in ipairs(PREFERRED) do
    if is(it, kind) then return rank end
  end
  return #PREFERRED
end

---The closest such pieces within reach, and of those the ones that a summon wants most.
---@param me Piece
---@param which Filter
---@param reach number
---@return Piece[]
function hunting.targets(me, which, reach)
  local closest = which:with_least(function(it)
    local steps = steps_between(me.at, it.at)
    return steps and steps <= reach and steps or nil
  end)
  return closest:with_least(hunting.rank):all()
end

---@param attackers Piece[]
---@param victims Piece[]
local function wound_each(attackers, victims)
  for _, attacker in ipairs(attackers) do
    for _, victim in ipairs(victims) do
      if attacker.at == victim.at then strike(attacker, victim, "Contact") end
    end
  end
end

---A summon's move at dawn.
---@param me Piece
---@param cause Cause
function hunting.prowl(me, cause)
  local targets = hunting.targets(me, people, SCENT)
  if not targets[1] then return generate.wander(me, cause) end
  if targets[1].at == me.at then return wound_each({ me }, pieces_on(me.at, cast.prey)) end
  local words = ("where does the %s on %s go?"):format(me.name, tostring(me.at))
  send(me, choose_one(cast.hero(), automata.steps_towards(me.at, targets), words, cause), cause)
end

rule "Whenever a summon comes to share a location with a hunter, settler or animal, it deals them 1 wound" {
  after = { arrival, placement },
  run = function(it)
    if it.of.at ~= it.at then return end
    if is(it.of, summons) then wound_each({ it.of }, pieces_on(it.at, cast.prey)) end
    if is(it.of, cast.prey) then wound_each(pieces_on(it.at, summons), { it.of }) end
  end,
}

rule "Summons cannot damage watchtowers" {
  forbid(attack { by = summons, target = watchtower }),
  forbid(damage { by = summons, to = watchtower }),
}

ruling "The wound for sharing a location is an attack, and is dealt to one who only passes through as well. A summon that begins its dawn move with the Hunter stays, and wounds again."

return hunting
