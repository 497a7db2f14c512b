-- Who a solo game is played with: a fixed cast, a figure of either role, or settlers that play as hunters.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local lineup = require "beast.rules.lineup"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local things = require "stdlib.things"

local casting = {}

---For a `seating` of one seat with one Beast: its player may be a hunter instead.
function casting.either_role()
  option "hunter" { text = "fixes this character, unless a Beast is fixed", choices = figures.characters.hunter }
  step "Choose characters" {
    text = "you play either a Beast or a hunter",
    run = function()
      local chair = core.seats()[1]
      local character = game.options.beast or game.options.hunter
      if not character then
        local role = asking.ask(chair, { kind = "choice", text = "Play as which?", options = { "beast", "hunter" } })
        character = lineup.choose_character(chair, role, role == "beast" and "Choose your Beast" or "Choose a hunter")
      end
      game.order = { figures.add(character, chair) }
      core.log("The seat {1} plays {2}.", chair, character)
    end,
  }
end

---Makes a kind of settler a hunter for every rule and card. Each one needs `enlist` before the first dawn.
---@param kind Filter
---@param parts { takes_turns: boolean? }
function casting.count_as_hunter(kind, parts)
  local defaults = { hunter = true, role = "hunter", habitat = "settlement", figure = parts.takes_turns }
  things.kind("piece", pieces.kind_of(kind, "`count_as_hunter`"), defaults)
end

---An effect for a settler that counts as a hunter: the first player decides for you, and you get an empty hand.
casting.enlist = effect("join the first player", function(me)
  local chair, name = game.order[1].seat, ("%s of %s"):format(me.name, tostring(me.at))
  me.seat, me.team = chair, chair.team
  me.hand, me.spent = core.add_pile(name .. "'s hand", chair.team), core.add_pile(name .. "'s spent abilities", true)
  if core.is(me, "figure") then game.order = lists.with(game.order, me) end
end)

return casting
