-- A game with no final night. Requiring it has every night after the last with rewards give those again.

local display = require "stdlib.display"
local endings = require "stdlib.endings"
local night = require "beast.rules.night"
local ruleset = require "beast.init"
local text = require "stdlib.text"

local endless = {}

night.final.winner, night.final.day = nobody, 2 ^ 31

setmetatable(night.rows, {
  __index = function(rows, number)
    -- A row that is still being written must not be taken for an earlier one.
    local last = night.last_with_rewards()
    return table.isfrozen(rows) and number > last and rawget(rows, last) or nil
  end,
})

function display.map.status()
  if game.phase == "setup" then return "Setup" end
  local when = ("%s %d"):format(text.capital(game.phase), game.round)
  return game.active and ("%s, %s's turn"):format(when, game.active.name) or when
end

display.panel("Goals", display.goals)

local usual_card = assert(ruleset.card)

function ruleset.card(common)
  local sections, last = usual_card(common), ("Night %d, the last"):format(night.final.day)
  for _, section in ipairs(sections) do
    if section.title == last then
      section.title = "Later nights"
      section.lines = { { text = ("As night %d, until somebody wins"):format(night.last_with_rewards()) } }
    end
  end
  return sections
end

---Declares the option `night_limit`. Games of random moves may never end without one.
---@param default integer
function endless.draw_by_default_on(default)
  option "night_limit" { text = "the night that ends the game in a draw, or 0 for none", default = default }
  step "Call it a draw" {
    before = "Next round",
    run = function()
      if game.round == game.options.night_limit then endings.finish_game({}, "the night limit is reached") end
    end,
  }
end

return endless
