-- A night's requirement counts if it was met at any time so far. One that holds as play begins, such as that a
-- settler is alive, is there to be kept, and must hold on its night.

local checks = require "stdlib.checks"
local conditions = require "stdlib.conditions"
local lists = require "stdlib.lists"
local peering = require "stdlib.peering"
local rewards = require "beast.rules.rewards"
local things = require "stdlib.things"

local requirements = {}

---Private.
---@class Game
---@field requirements table<string, "open"|"met"|"to keep"> For each player, each way to meet each requirement.
---@field is_noting_requirements boolean Words that speak only of the present do not hold meanwhile.

things.fields("game", { requirements = {}, is_noting_requirements = false })

---@alias Watched { night: number, recipient: Recipient, needs: Condition, name: string }

---@type Watched[]
local watched = {}

---@param it Watched
---@param nth integer Which of its ways.
---@param player Piece
---@return string
local function entry(it, nth, player) return ("%s, way %d, %s"):format(it.name, nth, player.name) end

---The condition that a night is to judge. It also holds if `needs` was met earlier.
---@param needs Condition
---@param number integer Its night, or 0 for any.
---@param recipient Recipient
---@return Condition
function requirements.so_far(needs, number, recipient)
  -- Such a condition counts past events, or the dead. Neither needs watching.
  if needs.changes_on then return needs end
  local name = ("night %d, %s"):format(number, recipient.key)
  local it = { night = number == 0 and math.huge or number, recipient = recipient, needs = needs, name = name }
  lists.put(watched, it, "name")

  local function was_met(player)
    for nth in ipairs(needs.ways) do
      if game.requirements[entry(it, nth, player)] == "met" then return true end
    end
    return false
  end

  return conditions.new {
    text = needs.text,
    conjunction = needs.conjunction,
    parts = needs.parts,
    holds = function(player) return was_met(player) or needs.holds(player) end,
    progress = function(player)
      return was_met(player) and not needs.holds(player) and needs.text .. " (met earlier)" or needs.progress(player)
    end,
    measure = function(player)
      local measured = needs.measure(player)
      if was_met(player) and not needs.holds(player) then measured.have = measured.need end
      return measured
    end,
    ways = lists.map(needs.ways, function(lacks)
      return function(player) return was_met(player) and 0 or lacks(player) end
    end),
  }
end

---@param it Watched
---@param player Piece
local function note_for(it, player)
  for nth, lacks in ipairs(it.needs.ways) do
    local key = entry(it, nth, player)
    local was = game.requirements[key]
    if not was or was == "open" then
      -- What is noted shows in the goals, so nothing is noted that hangs on a secret.
      local now = (peering.is_secret(lacks, player) or lacks(player) > 0) and "open" or was and "met" or "to keep"
      if now ~= was then
        local all = table.clone(game.requirements)
        all[key] = now
        game.requirements = all
      end
    end
  end
end

local function note()
  if not watched[1] then return end
  game.is_noting_requirements = true
  for _, it in ipairs(watched) do
    for _, player in ipairs(it.night >= game.round and rewards.players(it.recipient) or {}) do
      if player.at or player.dead and player.role == "hunter" then note_for(it, player) end
    end
  end
  game.is_noting_requirements = nil
end

step "Note the requirements" { run = note }

rule "A night's requirement counts if it was met at any time so far" {
  after = {
    arrival,
    placement,
    reveal,
    habitat_change,
    change,
    damage,
    heal,
    -- A contract's own condition may take for granted that a figure whose death ends the game is alive.
    death { of = being:except(figure) },
    earning,
    purchase,
    gain,
    trail_found,
    play,
    turn_end,
  },
  -- A condition is cheaper than a function, and this is tested at nearly every event.
  when = conditions.new {
    text = "a requirement is being watched",
    holds = function() return watched[1] ~= nil and game.round > 0 end,
  },
  run = note,
}

---A condition for a night's `needs`: this holds on that night itself. To have met it earlier is not enough.
---@param wanted Condition
---@return Condition
function at_nightfall(wanted)
  checks.sort(wanted, "condition", "`at_nightfall`")
  return conditions.new {
    text = wanted.text .. " at nightfall",
    holds = function(you) return not game.is_noting_requirements and wanted.holds(you) end,
    progress = wanted.progress,
    measure = wanted.measure,
    changes_on = wanted.changes_on,
    ways = lists.map(wanted.ways, function(lacks)
      return function(you) return game.is_noting_requirements and 1 or lacks(you) end
    end),
  }
end

return requirements
