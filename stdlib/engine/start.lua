-- Starts a game, or continues one that began under other rules, as after a reload.

local contracts = require "stdlib.contracts"
local core = require "stdlib.core"
local options = require "stdlib.language.options"
local text = require "stdlib.text"

local start = {}

local loaded = contracts.loaded

---Puts the first step on the agenda.
---@param players integer?
---@param settings string[][] Pairs of an option's name and its value as typed.
---@param at_table boolean?
---@return string? refusal
function start.begin(players, settings, at_table)
  if players and not table.find(loaded.players, players) then
    local counts = text.list(loaded.players, "or")
    return ("This contract is for %s %s, not %d."):format(counts, counts == "1" and "player" or "players", players)
  end
  local values, refusal = options.values(settings)
  players = players or loaded.players[#loaded.players]
  refusal = refusal or loaded.ruleset.refuse and loaded.ruleset.refuse(players, values)
  if refusal then return refusal end
  game.players, game.options, game.at_table = players, values, at_table or nil
  core.schedule "Game"
  return nil
end

---Takes up a position that other rules may have led to. An option that is new gets its default.
---@return string? refusal
function start.adopt()
  if not table.find(loaded.players, game.players) then
    return ("This game has %d players, but the rules no longer allow that."):format(game.players)
  end
  options.adopt()
  return nil
end

return start
