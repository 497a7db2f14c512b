-- Attacks on some kinds of target that do not reveal the attacker.

local piece_marks = require "beast.shared.piece_marks"

local unseen_attacks = {}

local stalking = piece_marks.new "stalking"

---The parts of a rule: a hidden Beast may declare that it attacks such a target, and then stays hidden.
---It is asked wherever it stands, so that being asked tells nothing.
---@param which Filter
---@return RuleParts
function unseen_attacks.on(which)
  local question = ("Attack only %s, and stay hidden?"):format(which.many)
  return {
    forbid(attack { by = stalking.pieces, target = being:except(which) }),
    before = { attack_start { by = beast }, attack { by = beast }, turn_end { by = beast } },
    run = function(it, me)
      local is_unseen = getmetatable(it) == attack_start.instance and me.hidden and confirm(me, question)
      if is_unseen then it.unseen = true end
      stalking.set(me, is_unseen)
    end,
  }
end

return unseen_attacks
