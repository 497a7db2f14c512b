-- What the time cards do.

local ailments = require "siege.rules.ailments"
local behaviours = require "siege.rules.behaviours"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "siege.data"
local health = require "siege.rules.health"
local lists = require "stdlib.lists"
local monster = require "siege.rules.monster"
local text = require "stdlib.text"
local things = require "stdlib.things"
local time = require "siege.rules.time"

---@class Card
---@field gets Effect A time card's.

---@alias PrintedTimeCard { name: string, amount: integer, harm: integer, ailment: string }

---An effect: a die picks one of two effects, with even chances.
---@param lucky Effect
---@param unlucky Effect
---@return Effect
local function gamble(lucky, unlucky)
  return effect(("roll a die: on 1-3 %s, and on 4-6 %s"):format(lucky.text, unlucky.text), function(me, cause)
    local outcome = roll(6) <= 3 and lucky or unlucky
    outcome.run(me, cause)
  end)
end

---@param ailment string
---@return Effect
local function suffer(ailment)
  return effect("you suffer " .. ailment, function(me) ailments.inflict(me, ailment) end)
end

---@param me Piece
---@param count integer
local function discard_time(me, count)
  local discarded = {}
  for _ = 1, count do
    discarded[#discarded + 1] = time.turn_up(me)
  end
  core.log(discarded[1] and "Time passes, and takes {1} with it." or "No time card is left to discard.", discarded)
end

---@type table<string, fun(card: PrintedTimeCard): Effect>
local EFFECTS = {
  nothing = function()
    return effect("nothing happens", function() end)
  end,

  boulder = function(card)
    local crush = effect(
      ("the monster loses %d health"):format(card.amount),
      function(me, cause) health.lose(game.monster, card.amount, me, cause.name) end
    )
    local hurt = effect(
      ("you lose %d health"):format(card.harm),
      function(me, cause) health.lose(me, card.harm, nil, cause.name) end
    )
    return gamble(crush, hurt)
  end,

  ailment = function(card)
    local build_up = effect("the monster gets a mark of " .. card.ailment, function() ailments.mark(card.ailment) end)
    return gamble(build_up, suffer(card.ailment))
  end,

  blast = function(card)
    local crack = effect("a part of your choice takes " .. text.some(card.amount, "break token"), function(me)
      local whole = lists.filter(monster.printed.parts, function(part) return not monster.is_broken(part) end)
      local part = monster.choose_part(me, whole, card.amount)
      if part then monster.add_tokens(part, card.amount, me) end
    end)
    return gamble(crack, suffer "blastblight")
  end,

  rest = function(card)
    return effect(("the monster heals %d, and each unbroken part loses a break token"):format(card.amount), function()
      game.monster.health = math.min(monster.printed.health, game.monster.health + card.amount)
      core.log("{1} has {2} health.", game.monster, game.monster.health)
      monster.mend_parts()
    end)
  end,

  delay = function(card)
    return effect("discard " .. text.some(card.amount, "time card"), function(me) discard_time(me, card.amount) end)
  end,

  roar = function()
    return effect("discard as many time cards as a die shows", function(me) discard_time(me, roll(6)) end)
  end,

  rampage = function()
    return effect("the next behaviour grants no turns", function() behaviours.foretell "rampage" end)
  end,

  misread = function()
    return effect("the next behaviour card is discarded unplayed", function() behaviours.foretell "misread" end)
  end,

  shift = function()
    return effect("each hunter passes their threat to the next", function()
      local hunters = core.pieces "hunter"
      local threats = lists.map(hunters, function(it) return it.threat end)
      for nth, it in ipairs(hunters) do
        it.threat = threats[nth - 1] or threats[#threats]
      end
    end)
  end,
}

for name, printed in pairs(data.time) do
  things.kind("card", name, { gets = EFFECTS[printed.does](printed) })
  checks.declare("cause", name)
end

function time_card.happens(it)
  core.log("{1} draws {2}: {3}.", it.by, it.card, it.card.gets.text)
  it.card.gets.run(it.by, { name = it.with or it.card.name })
end
