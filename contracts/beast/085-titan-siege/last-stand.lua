-- The two options that night 2 unlocks.

local automata = require "beast.shared.automata"
local core = require "stdlib.core"
local enemies = require "enemies"
local final_verdict = require "beast.shared.final_verdict"
local lists = require "stdlib.lists"
local night = require "beast.rules.night"
local piles = require "beast.rules.piles"
local shifter = require "shifter"
local things = require "stdlib.things"
local words = require "words"

local last_stand = {}

local unlocked = counter "last stands unlocked"
local is_unlocked = condition("you have night 2's reward", function() return unlocked:value() > 0 end)

last_stand.unlock = effect("gain Shinzou wo Sasageyo and Shiganshina Hardening", function() unlocked:add(1) end)
last_stand.unlock.gain = true

local stranded = settler:that("has no watchtower nearby", function(it) return not watchtower:nearby():all(it)[1] end)

---Offers to lead a stranded settler one step towards the closest watchtower.
---@param me Piece
---@return boolean taken
local function rescue(me)
  local towers = {}
  for nth, tower in ipairs(watchtower:all()) do
    towers[nth] = tower.at
  end
  if not towers[1] or not stranded:all()[1] then return false end
  if not confirm(me, "Shinzou wo Sasageyo: move a settler instead of yourself?") then return false end
  local led = ask(me, "move whom?", stranded)
  local exits = automata.exits_towards(led, towers)
  automata.step(led, exits[2] and ask(me, "which way?", exits) or exits[1], { name = "Shinzou wo Sasageyo" })
  return true
end

---@class Piece
---@field detour ("taken"|"declined")? Its player's answer for the card that it is playing, once they have been asked.

things.fields("piece", { detour = false })

---@param name string?
---@return boolean
local function is_being_played(name)
  local function is_it(card) return card.name == name and card.colour ~= "trap" end
  return lists.find(core.cards(piles.in_play()), is_it) ~= nil
end

rule "Shinzou wo Sasageyo, with night 2's reward: instead of all your movement on a card, you may move a settler that has no watchtower nearby 1 step towards the closest" {
  before = { play { by = words.player }, move { by = words.player }, arrival { of = words.player } },
  when = is_unlocked,
  run = function(it, me)
    -- Of the three events, only `play` has a card.
    if rawget(it, "card") then
      me.detour = nil
    elseif is_being_played(it.with) then
      me.detour = me.detour or rescue(me) and "taken" or "declined"
      if me.detour == "taken" then cancel(it) end
    end
  end,
}

step "Skip to the final night" {
  run = function()
    game.round, game.active = night.final.day, nil
    schedule "Nightfall"
  end,
}

action "Shiganshina Hardening" {
  who = words.player,
  when = is_unlocked,
  gets = effect(
    "become a watchtower with the health that you have left, and discard your hand. All enemies activate once per card, "
      .. "and 4 more times before the last day. Then the final night comes",
    function(me, cause)
      local tower = build_watchtower.run(me, cause)
      if tower then tower.printed_health = health_left.of(me) end
      shifter.retire(me)
      for _ = 1, shifter.discard_hand(me) + (holds(final_verdict.is_last_day) and 0 or 4) do
        give(me, enemies.activate_all)
      end
      schedule "Skip to the final night"
    end
  ),
}

return last_stand
