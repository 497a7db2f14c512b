-- The words for a contract's endings.

local endings = require "stdlib.endings"
local figures = require "beast.rules.figures"

---@class EndingParts
---@field [integer] Condition Any one of these wins.
---@field checked (Pattern|Event)? They count only at this moment.

rule "If one effect would give both sides the win, the first event decides" { allow(ending_at_once) }

---@param role string?
---@return fun(): Piece[]
local function teams_of(role)
  return function() return figures.one_per_team(role and figures.players(role) or game.order) end
end

---How the Beast wins: `beast_wins { dead(2, settler) }`.
---@param parts EndingParts
function beast_wins(parts) endings.add("Beast", teams_of "beast", parts, "beast_wins") end

---How the hunters win: `hunters_win { dead(the_beast) }`.
---@param parts EndingParts
function hunters_win(parts) endings.add("Hunters", teams_of "hunter", parts, "hunters_win") end

---How any team wins, read for each in turn: `you_win { dead(rival) }`.
---@param parts EndingParts
function you_win(parts) endings.add("Any player", teams_of(), parts, "you_win") end
