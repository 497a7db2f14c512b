-- A Beast that may lay its movement cards face up.

local core = require "stdlib.core"
local hiding = require "beast.rules.hiding"

local face_up_moves = {}

local open = mark "moving openly"

---Defines the rules. A revealed Beast that moves face up walks as a hunter does. A hidden one is revealed where it ends.
function face_up_moves.allow()
  rule "A revealed Beast may lay its movement cards face up, and so stay revealed" {
    before = move { by = beast },
    run = function(it)
      it.from_hiding = it.by.hidden
      open:set(it.by, not it.by.hidden and confirm(it.by, "lay this move's cards face up?"))
    end,
    forbid(secret_move { by = open.pieces }),
  }
  rule "A hidden Beast may lay its movement cards face up, and is then revealed where the move ends" {
    after = move { by = beast },
    run = function(it)
      if it.from_hiding and it.by.hidden and confirm(it.by, "show this move, and be revealed?") then
        core.log("{1} moves face up.", it.by)
        hiding.reveal(it.by, it.with or nil)
      end
    end,
  }
end

return face_up_moves
