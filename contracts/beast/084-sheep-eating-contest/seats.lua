-- A table at which any number of the players are Beasts, and the rest hunters.

local contracts = require "stdlib.contracts"
local figures = require "beast.rules.figures"
local lineup = require "beast.rules.lineup"
local lists = require "stdlib.lists"

local MOST_PLAYERS = 8
local ROLES = { beast = beast, hunter = hunter }
local characters = figures.characters

---@param role string
---@param mode string
---@return string? team Without one, a seat plays for itself.
local function team_of(role, mode)
  if mode == "sides" then return role .. "s" end
  return (mode == "coop" or mode == "animals") and "everyone" or nil
end

---@param beasts integer
---@return string[]
local function beast_options(beasts)
  local names = {}
  for nth = 1, beasts do
    names[nth] = beasts == 1 and "beast" or "beast" .. nth
  end
  return names
end

---@param players integer
---@param options table<string, any>
---@return integer
local function count_beasts(players, options) return options.beasts or math.ceil(players / 2) end

---The option to set so that Bolgin is played: nil if none needs to be, and false if none is free.
---@param players integer
---@param options table<string, any>
---@return string|false|nil
local function slot_for_bolgin(players, options)
  local names = beast_options(count_beasts(players, options))
  if not names[1] or players == 1 and options.beast == "Fangrir" then return nil end
  if lists.find(names, function(name) return options[name] == "Bolgin" end) then return nil end
  return lists.find(names, function(name) return not options[name] end) or false
end

---The Beasts sit first.
---@type Arranger
local function arrange(players, options)
  local beasts, seats = count_beasts(players, options), {}
  local on_offer = #lists.without(characters.beast, options.banned)
  if beasts < 0 or beasts > math.min(players, on_offer) or players - beasts > #characters.hunter then
    return ("%d players cannot be %d Beasts and %d hunters."):format(players, beasts, players - beasts)
  end
  if slot_for_bolgin(players, options) == false then return "One Beast must be Bolgin." end
  for nth = 1, players do
    local role = nth <= beasts and "beast" or "hunter"
    local name = role .. (nth <= beasts and nth or nth - beasts)
    seats[nth] = seat(name) { ROLES[role], team = team_of(role, options.mode) }
  end
  return seats
end

lineup.arrange_by(arrange)
for players = 1, MOST_PLAYERS do
  seating(arrange(players, {}) --[[@as SeatPlan[] ]])
end
option "beasts" { text = "how many of the players are Beasts; by default half, rounded up" }

-- House rules may add characters, and so make room for more Beasts or hunters.
contracts.when_loaded(function()
  for role, names in pairs(characters) do
    for nth = 1, math.min(#names, MOST_PLAYERS) do
      option(role .. nth) { text = "fixes this character", choices = names }
    end
  end
end)

step "Hand out Bolgin" {
  before = "Choose characters",
  run = function()
    local options = table.clone(game.options)
    local slot = slot_for_bolgin(game.players, options)
    if slot then options[slot] = "Bolgin" end
    game.options = options
  end,
}
