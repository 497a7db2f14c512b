-- Attacks on some kinds of target that do not reveal the attacker.

local unseen_attacks = {}

local stalking, pouncing = mark "stalking", mark "pouncing"

---The parts of a rule: a hidden Beast that attacks such a target stays hidden. Revealing comes before the target is
---named, so the Beast first says which sort it means. It is asked wherever it stands, so being asked tells nothing.
---@param which Filter
---@return RuleParts
function unseen_attacks.on(which)
  local question = ("Attack only %s, and stay hidden?"):format(which.many)
  return {
    forbid(attack { by = stalking.pieces, target = being:except(which) }),
    forbid(attack { by = pouncing.pieces, target = which }),
    -- An attack that finds no target leaves its mark until the next of these.
    before = { attack_start { by = beast }, attack { by = beast }, play { by = beast }, turn_end { by = beast } },
    run = function(it, me)
      local is_from_hiding = is(it, attack_start) and me.hidden
      local is_unseen = is_from_hiding and confirm(me, question)
      if is_unseen then it.unseen = true end
      stalking:set(me, is_unseen)
      pouncing:set(me, is_from_hiding and not is_unseen)
    end,
  }
end

return unseen_attacks
