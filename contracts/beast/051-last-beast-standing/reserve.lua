-- The hunters that wait beside the board, for the player whose Beast dies first.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local figures = require "beast.rules.figures"
local jumping = require "beast.rules.jumping"
local lineup = require "beast.rules.lineup"
local lists = require "stdlib.lists"
local preparing = require "beast.rules.preparing"
local questions = require "stdlib.questions"

local reserve = {}

local RESERVE = "hunters in reserve"

---Sets every free hunter aside with its abilities.
function reserve.set_aside()
  local waiting = core.add_pile(RESERVE, true)
  for _, character in ipairs(lineup.allowed "hunter" or figures.characters.hunter) do
    if not core.all_pieces(character)[1] then
      local added = core.add_piece(character, waiting)
      added.spent = core.add_pile(character .. "'s spent abilities", true)
      for _, ability in ipairs(figures.printed(added).abilities) do
        core.add_card(ability, "ability", added.spent, added)
      end
    end
  end
end

---@param chair Seat
---@return Piece?
local function recruit(chair)
  local waiting = core.pile(RESERVE)
  local options = waiting and core.pieces_in(waiting) or {}
  local chosen = asking.ask(chair, { kind = "choice", text = "Choose your hunter", options = options, public = true })
  if not chosen then return nil end
  chosen.seat, chosen.team, chosen.hand = chair, chair.team, core.add_pile(chosen.kind .. "'s hand", chair.team)
  decks.move_all(chosen.spent, chosen.hand)
  announce("The seat {1} now plays {2}.", chair, chosen)
  return chosen
end

---An effect for a dead Beast: its player chooses a hunter from the reserve, who takes over its turns and its
---action cards, enters where a dead hunter would return, and gets what `setup` gives each hunter.
reserve.return_as_hunter = effect("return as a hunter", function(me)
  local heir = recruit(me.seat)
  if not heir then return false end
  decks.move_all(me.hand, heir.hand, "action")
  game.order = lists.map(game.order, function(player) return player == me and heir or player end)
  local where = questions.answer(return_place, { of = heir })
  heir.dead = not (where ~= false and jumping.choose(heir, where:all(heir), "start where?", {}))
  heir.origin = heir.at
  preparing.equip(heir)
end)

return reserve
