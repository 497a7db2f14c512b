-- A table at which any number of the players are Beasts, and the rest hunters.

local figures = require "beast.rules.figures"
local lineup = require "beast.rules.lineup"
local lists = require "stdlib.lists"

local mixing = {}

---@class MixingParts
---@field most integer The most players.
---@field team fun(role: string, options: table<string, any>): string? Without a team, a seat plays for itself.
---@field required fun(players: integer, options: table<string, any>): string? A Beast that one seat must play.

---@param beasts integer
---@return string[]
local function beast_options(beasts)
  local names = {}
  for nth = 1, beasts do
    names[nth] = beasts == 1 and "beast" or "beast" .. nth
  end
  return names
end

---The option to set so that a required Beast is played: nil if none needs to be, and false if none is free.
---@param beasts integer
---@param options table<string, any>
---@param required string?
---@return string|false|nil
local function slot_for(beasts, options, required)
  local names = beast_options(beasts)
  if not required or beasts == 0 or lists.find(names, function(name) return options[name] == required end) then
    return nil
  end
  return lists.find(names, function(name) return not options[name] end) or false
end

---@param players integer
---@param options table<string, any>
---@return integer
local function count_beasts(players, options) return options.beasts or math.ceil(players / 2) end

---Takes the place of `seating`, and declares the option `beasts`. The Beasts sit first.
---@param parts MixingParts
function mixing.seat_anyone(parts)
  local characters = figures.characters

  local function arrange(players, options)
    local beasts, seats = count_beasts(players, options), {}
    -- An option of any other name that holds a character keeps it out of the game.
    local banned = lists.filter(
      lists.keys(options),
      function(name) return not name:find "^beast" and table.find(characters.beast, options[name]) end
    )
    if
      beasts < 0
      or beasts > math.min(players, #characters.beast - #banned)
      or players - beasts > #characters.hunter
    then
      return ("%d players cannot be %d Beasts and %d hunters."):format(players, beasts, players - beasts)
    end
    local required = parts.required(players, options)
    if slot_for(beasts, options, required) == false then return ("One Beast must be %s."):format(required) end
    for nth = 1, players do
      local role = nth <= beasts and beast or hunter
      local name = nth <= beasts and "beast" .. nth or "hunter" .. nth - beasts
      seats[nth] = seat(name) { role, team = parts.team(assert(role.tag), options) }
    end
    return seats
  end

  lineup.arrange_by(arrange)
  for players = 1, parts.most do
    seating(arrange(players, {}) --[[@as SeatPlan[] ]])
  end
  option "beasts" { text = "how many of the players are Beasts; by default half, rounded up" }
  for role, names in pairs(characters) do
    for nth = 1, #names do
      option(role .. nth) { text = "fixes this character", choices = names }
    end
  end

  step "Hand out the required Beast" {
    before = "Choose characters",
    run = function()
      local options = table.clone(game.options)
      local required = parts.required(game.players, options)
      local slot = slot_for(count_beasts(game.players, options), options, required)
      if slot then options[slot] = required end
      game.options = options
    end,
  }
end

return mixing
