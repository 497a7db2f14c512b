-- Hogbad, of the forest, and his warhogs.

local asking = require "stdlib.asking"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local events = require "stdlib.events"
local habitats = require "beast.rules.habitats"
local jumping = require "beast.rules.jumping"
local summoning = require "beast.rules.summoning"

local hogbad = character "Hogbad" { role = beast, health = 5, habitat = forest, icon = "boar-tusks" }

local push = effect(
  "move 2 in one direction, carrying the prey on the way",
  function(me, cause) return jumping.barge(me, 2, cause) end
)
push.asks = true

---Hogbad's summon.
warhog = summon_kind "warhog" { of = hogbad, count = 3, icon = "pig-face", action = "Push", gets = push }

card "Summon Warhog" { of = hogbad, colour = "blue", icon = "pig-face", gets = in_any_order(summon(1), move(1)) }

card "Tusk" { of = hogbad, colour = "red", habitat = forest, icon = "ivory-tusks", gets = attack() }

---@param me Piece
---@param entered Place[]
---@param cause Cause
local function trample(me, entered, cause)
  local words = me.hidden and "transform both locations? (this shows where you are)" or "transform both locations?"
  if not asking.confirm(me, { text = choosing.text, words = words, cause = cause }) then return end
  local before = core.hidden_steps(me) - #entered
  for nth, where in ipairs(me.hidden and entered or {}) do
    core.confine(me, { where }, true, before + nth)
  end
  habitats.transform(me, entered, cause)
end

local stampede = effect(
  "move 2 in one direction, carrying the prey on the way, then transform both locations",
  function(me, cause)
    return jumping.barge(me, 2, cause, function(entered) trample(me, entered, cause) end)
  end
)
stampede.asks, stampede.gist = true, { deed = "move", gait = { steps = 2, ways = jumping.straight_ways(false) } }

card "Stampede" { of = hogbad, colour = "red", habitat = forest, icon = "hoof", gets = stampede }

card "Ramble" { of = hogbad, colour = "blue", icon = "forest", gets = move(1) }

upgrade "Infernal Tusks" {
  of = hogbad,
  cost = 5,
  text = "your attacks deal 2 damage",
  attack_damage { by = you, is = 2 },
}

upgrade "Rampageous" {
  of = hogbad,
  cost = 1,
  text = "attack after Stampede",
  after = play { by = you, card = "Stampede" },
  gets = attack(),
}

upgrade "Horde's March" {
  of = hogbad,
  cost = 2,
  text = "a kill with Tusk takes Stampede back",
  after = kill { by = you, with = "Tusk" },
  gets = take_back "Stampede",
}

upgrade "Wild Ode" { of = hogbad, cost = 1, now = summon(1) }

upgrade "Chief's Command" { of = hogbad, cost = 2, now = lead(2, boar, 2) }

upgrade "Primal Instincts" {
  of = hogbad,
  cost = 2,
  text = "when you play Stampede, each warhog may first Push",
  before = play { by = you, card = "Stampede" },
  gets = each(your_summons, summoning.special "Push"),
}

local nearby_boar = boar:nearby()

upgrade "Amass" {
  of = hogbad,
  cost = 2,
  text = "when you are revealed, nearby boars become warhogs, as far as the supply goes",
  after = reveal { of = you },
  run = function(_, me)
    while me.at and not me.hidden and summoning.has_room(me) do
      local recruit = choosing.one(me, nearby_boar:all(me), "which boar becomes a warhog?", { name = "Amass" })
      if not recruit then return end
      recruit.owner, recruit.team = me, me.team
      if not events.raise(change, { of = recruit, into = "warhog", with = "Amass" }) then
        recruit.owner, recruit.team = nil, nil
        return
      end
    end
  end,
}
