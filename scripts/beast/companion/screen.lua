-- What a companion shows: its answers and the contract, and none of what stays on the real table.

local companion = require "stdlib.companion"
local contract_card = require "beast.display.contract"
local core = require "stdlib.core"
local display = require "stdlib.display"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local menus = require "stdlib.menus"
local night = require "beast.rules.night"
local panels = require "beast.display.panels"
local text = require "stdlib.text"
local true_path = require "beast.companion.true_path"

local CHORES =
  "Discard action cards, take abilities back, renew the market, heal animals and settlers, and buy upgrades."

local plain_lines = display.plain_lines

---@param source fun(): Section?
local function note_during_play(source)
  display.note(function() return not core.winners() and source() or nil end)
end

note_during_play(function() return { title = "On the real board", lines = plain_lines(game.answers) } end)

note_during_play(function()
  local lines = {}
  for _, quarry in ipairs(core.pieces "beast") do
    local exits = quarry.hidden and core.walk(quarry) or {}
    local cards = lists.map(exits, function(exit) return exit == "stay" and "No Movement" or text.capital(exit) end)
    lines[#lines + 1] = cards[1] and { lead = quarry.name .. ":", text = table.concat(cards, ", ") } or nil
  end
  return { title = "The movement cards to lay face down", lines = lines }
end)

note_during_play(function() return { title = "The contract says", lines = plain_lines(companion.reminders()) } end)

note_during_play(function()
  if game.phase ~= "setup" then return nil end
  local first =
    { text = "The companion knows the map, and no card. The contract's card says what it does not enforce." }
  return { title = "Set the real board up", lines = lists.extend({ first }, contract_card.setup_lines()) }
end)

note_during_play(function()
  if game.phase ~= "night" then return nil end
  local title = "Night " .. game.round
  if game.round >= night.final.day then
    return { title = title, lines = plain_lines { "Unless a side has won before now, the game is " .. night.outcome() } }
  end
  local rewards = contract_card.night_section(night.rows[game.round] and game.round or night.OTHERS, title)
  return { title = title, lines = lists.with(rewards.lines, { lead = "Then:", text = CHORES }) }
end)

note_during_play(
  function()
    return game.phase == "dawn" and { title = "Dawn", lines = plain_lines { "Draft the action cards on the table" } }
      or nil
  end
)

display.note(function() return core.winners() and { title = "The true path", lines = true_path.lines() } or nil end)

local hidden_routes = display.map.routes

function display.map.routes() return core.winners() and true_path.routes() or hidden_routes() end

---A menu leaves out the health, since the wounds are on the real table.
---@param it Piece
---@return string
function menus.labels.piece(it) return it.at and ("%s on %s"):format(it.name, tostring(it.last_seen)) or it.name end

display.refine {
  piece = function(_, look) look.health = nil end,
  player = function(_, look)
    look.numbers = lists.filter(look.numbers, function(it) return it.name:find "^trap" end)
    look.piles = {}
  end,
}

display.panel("Players", function()
  local lines = {}
  for _, it in ipairs(figures.all()) do
    local words = it.dead and "dead" or table.concat(it.upgrades, ", ")
    table.insert(lines, { lead = it.name .. (it == game.active and " ◀" or ""), text = words, colour = it.colour })
    if it.hidden then table.insert(lines, panels.path_line(it)) end
  end
  return lines
end)

display.panel("Traps", function()
  return lists.map(game.traps, function(trap)
    local habitat = trap.lies_on.value
    return { lead = ("Trap %d:"):format(trap.serial), text = trap.zone .. (habitat and ", on " .. habitat or "") }
  end)
end)

for _, title in ipairs { "Hand", "Goals", "Market", "Discards" } do
  display.panel(title, function() return {} end)
end
