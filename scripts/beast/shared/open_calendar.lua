-- A game whose last night is not fixed. The contract says on the card and the screen how time runs out, if it does.

local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local night = require "beast.rules.night"
local ruleset = require "beast.init"
local text = require "stdlib.text"

local calendar = {}

---Takes the place of `final_night`. No night ends the game, unless a step of the contract's does.
---@param words string What the card says instead of the last night.
function calendar.open(words)
  night.final.winner, night.final.day = nobody, night.last_with_rewards() + 1
  step "Nightfall" {
    run = function()
      game.phase = "night"
      core.log("Night {1} falls.", game.round)
    end,
  }

  local lay_out = assert(ruleset.card)
  function ruleset.card(common)
    local sections = lay_out(common)
    local last = assert(lists.find(sections, function(it) return it.title:find ", the last$" end))
    last.title, last.lines = "The last night", { { text = words } }
    return sections
  end

  function display.map.status()
    if game.phase == "setup" then return "Setup" end
    local when = ("%s %d"):format(text.capital(game.phase), game.round)
    return game.active and ("%s, %s's turn"):format(when, game.active.name) or when
  end
  display.panel("Goals", function() return lists.with(display.goals(), { lead = "· Last night:", text = words }) end)
end

return calendar
