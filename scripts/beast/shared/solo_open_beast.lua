-- Requiring it keeps a lone Beast revealed for the whole game.

local rules = require "stdlib.rules"
local walking = require "beast.rules.walking"

local open_beast = {}

rule "The Beast is always revealed" { forbid(secret_move { by = beast }) }

ruling "A Beast that never hides lays no movement cards, so it has no No Movement to shorten a move with."

-- As printed, it would wait for a reveal that never comes.
upgrade "Amass" { text = "when you attack, nearby boars become warhogs, as far as the supply goes" }
rule "Hogbad's Amass turns nearby boars into warhogs when he attacks" {
  after = attack { by = beast },
  when = has_upgrade "Amass",
  run = rules.response "Amass",
}

---For the `run` of a rule before `move`: responds once the last step is taken, knowing where the move began.
---@param respond fun(mover: Piece, start: Place)
---@return fun(it: table)
function open_beast.on_ending(respond)
  return function(it)
    local start = it.by.at
    walking.finish_with(it, function() respond(it.by, start) end)
  end
end

return open_beast
