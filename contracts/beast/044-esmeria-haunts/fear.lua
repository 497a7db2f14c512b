-- What frightened settlers and animals do: they are haunted, they flee, and settlers hit back.

local automata = require "beast.shared.automata"

local fear = {}

local FRIGHT = { name = "Fright" }
local haunting, cornered, uneasy = mark "haunted", mark "cornered", mark "uneasy"

fear.haunted = haunting.pieces:called "haunted settler"
fear.unhaunted = settler:except(fear.haunted):called "settler"

local timid = either(animal, fear.unhaunted)
local haunters = either(beast, summons)

rule "A settler who would die is haunted instead, and goes to Queenstown. That pays as a kill does" {
  instead_of = death { of = settler },
  run = function(it)
    announce("{1} on {2} is haunted.", it.of, it.at)
    it.of.wounds = 0
    send(it.of, place "Queenstown", FRIGHT)
    haunting:set(it.of, true)
    if it.by then trigger(kill, { by = it.by, victim = it.of, at = it.at, team = it.by.team, with = it.with }) end
    -- Avarice pays only if its target is dead, and a haunted settler is not. So pay its grudge here.
    if it.with == "Avarice" and is(it.by, beast) then give(it.by, grudges(1)) end
  end,
}
rule "A haunted settler cannot be attacked or hurt" {
  forbid(attack { target = fear.haunted }),
  forbid(damage { to = fear.haunted }),
}

---@param it Piece
local function calm(it)
  cornered:set(it, false)
  uneasy:set(it, false)
end

rule "A settler or animal that survives a wound flees by a random movement card. A settler first deals 1 damage to its attacker" {
  after = damage { to = timid:at(any_place) },
  run = function(it)
    calm(it.to)
    if is(it.to, settler) and it.by and it.by.at == it.at then deal_damage(it.by, 1, it.to, "Counter-attack") end
    automata.random_step(it.to, FRIGHT)
  end,
}

---@param it Piece
---@return boolean
local function has_company(it) return pieces_on(it.at, haunters)[1] ~= nil end

rule "A settler or animal is cornered while Esmeria or a summon shares its location" {
  before = play,
  run = function()
    for _, it in ipairs(timid:all()) do
      if has_company(it) then cornered:set(it, true) end
    end
  end,
}
rule "One that is cornered for two whole cards in a row, and not attacked, flees too" {
  after = play,
  run = function()
    for _, it in ipairs(cornered.pieces:all()) do
      local was_uneasy = is(it, uneasy.pieces)
      calm(it)
      if is(it, timid) and has_company(it) then
        uneasy:set(it, not was_uneasy)
        announce(was_uneasy and "{1} on {2} takes fright." or "{1} on {2} grows uneasy.", it, it.at)
        if was_uneasy then automata.random_step(it, FRIGHT) end
      end
    end
  end,
}
rule "The count starts again as soon as it is left alone" {
  after = { arrival, placement, death },
  run = function()
    for _, it in ipairs(either(cornered.pieces, uneasy.pieces):all()) do
      if not has_company(it) then calm(it) end
    end
  end,
}

rule "Killing an animal deals 1 damage to each settler on its location, or whose road north or west leads there" {
  after = kill { victim = animal },
  unless = function(it) return it.with == "Sinister Act" end,
  run = function(it)
    for _, witness in ipairs(fear.unhaunted:all()) do
      local here = witness.at
      if it.at == here or it.at == road_from(here, "north") or it.at == road_from(here, "west") then
        deal_damage(witness, 1, it.by, "Sinister Act")
      end
    end
  end,
}

local strayed = settler:that("has strayed", function(it) return it.at ~= it.origin end)

fear.send_one_home = effect("a settler goes home, and is haunted no more", function(_, cause)
  local chosen = at_random(fear.haunted:all()) or at_random(strayed:all())
  if not chosen then return end
  haunting:set(chosen, false)
  send(chosen, chosen.origin, cause)
end)

ruling "Queenstown's own farmer counts only once haunted. A corpse is no attack, so a watchtower does not stop it."
ruling "The five movement cards are equally likely, and a piece stays if its card shows no road."
ruling "A settler hits back only at an attacker on its own location. One that flees from being cornered has no attacker."

return fear
