-- The two options that night 2 unlocks.

local detours = require "card_detours"
local horde = require "beast.shared.enemy_horde"
local shifting = require "figure_shifting"
local verdict = require "beast.shared.final_verdict"
local walker = require "beast.shared.auto_walking"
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
  local exits = walker.exits_towards(led, towers)
  walker.step(led, exits[2] and ask(me, "which way?", exits) or exits[1], { name = "Shinzou wo Sasageyo" })
  return true
end

rule "Shinzou wo Sasageyo, with night 2's reward: instead of all your movement on a card, you may move a settler that has no watchtower nearby 1 step towards the closest"(
  detours.instead_of_moving { who = words.player, when = is_unlocked, offer = rescue }
)

action "Shiganshina Hardening" {
  who = words.player,
  when = is_unlocked,
  gets = effect(
    "become a watchtower with the health that you have left, and discard your hand. All enemies activate once per card, "
      .. "and 4 more times before the last day. Then the final night comes",
    function(me, cause)
      shifting.harden(me, cause)
      for _ = 1, shifting.discard_hand(me) + (holds(verdict.is_last_day) and 0 or 4) do
        give(me, horde.activate_all)
      end
      give(me, verdict.skip_ahead)
    end
  ),
}

return last_stand
