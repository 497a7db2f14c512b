-- The two options that night 2 unlocks.

local automata = require "beast.shared.automata"
local enemies = require "enemies"
local final_verdict = require "beast.shared.final_verdict"
local night = require "beast.rules.night"
local shifter = require "shifter"
local words = require "words"

local last_stand = {}

local unlocked = counter "last stands unlocked"
local is_unlocked = unlocked:reaches(1):called "you have night 2's reward"

last_stand.unlock = unlocked:up(1):called "gain Shinzou wo Sasageyo and Shiganshina Hardening"

local stranded = settler:that("has no watchtower nearby", there_is_no(watchtower:nearby()))

---Offers to lead a stranded settler one step towards the closest watchtower.
---@param me Piece
---@return boolean taken
local function rescue(me)
  local towers = location_with(watchtower):all()
  if not towers[1] or not stranded:first() then return false end
  if not confirm(me, "Shinzou wo Sasageyo: move a settler instead of yourself?") then return false end
  local led = ask(me, "move whom?", stranded)
  local exits = automata.exits_towards(led, towers)
  automata.step(led, exits[2] and ask(me, "which way?", exits) or exits[1], { name = "Shinzou wo Sasageyo" })
  return true
end

---"taken" or "declined", once the player has been asked during the card that is being played.
local detour = memory "detour"

---@param name string?
---@return boolean
local function is_being_played(name)
  local namesake = any_card:except(trap_card):where(function(card) return card.name == name end)
  return cards_of("cards being played", namesake)[1] ~= nil
end

rule "Shinzou wo Sasageyo, with night 2's reward: instead of all your movement on a card, you may move a settler that has no watchtower nearby 1 step towards the closest" {
  before = { play { by = words.player }, move { by = words.player }, arrival { of = words.player } },
  when = is_unlocked,
  run = function(it, me)
    if is(it, play) then
      detour:set(nil, me)
    elseif is_being_played(it.with) then
      if not detour:value(me) then detour:set(rescue(me) and "taken" or "declined", me) end
      if detour:value(me) == "taken" then cancel(it) end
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
      if tower then tower.printed_health = value_of(health_left, me) end
      shifter.retire(me)
      local activations = value_of(cards_held, me) + (holds(final_verdict.is_last_day) and 0 or 4)
      give(me, discard_hand)
      for _ = 1, activations do
        give(me, enemies.activate_all)
      end
      schedule "Skip to the final night"
    end
  ),
}

return last_stand
