contract { game = "beast", number = 101, title = "The Wing", map = "Drenched Lands" }

local prizes = require "beast.shared.prizes"

local wing = mark("holding The Wing"):unique()
local take_wing = wing:on():called "take The Wing"
-- A dead holder is off the map, but still wins.
local holder = wing.pieces:anywhere():called("the holder of The Wing", "the holder of The Wing")
local moved = mark("moved"):unlisted():cleared_at(dawn)

setup { beast = { take_wing, grudges(1) }, each_hunter = { items(1) } }

beast_wins { killed(2, bear) }
hunters_win { dead(the_beast) }

rule "The holder of The Wing may add a step to their first move of the day" {
  before = move { by = figure:except(moved.pieces) },
  when = function() return game.phase == "day" end,
  run = function(it)
    finish_move_with(it, function() moved:set(it.by, true) end)
    if is(it.by, holder) then prizes.extra_step(it) end
  end,
}
-- A hidden Beast that jumps is revealed where it lands, with no arrival.
local JUMPS_FROM_HIDING = { ["Shadow Step"] = true, Vanish = true }

---@param it table An arrival or a reveal.
---@return any
local function is_own_jump(it)
  if not game.active or game.active.team ~= it.of.team then return false end
  if is(it, reveal) then return JUMPS_FROM_HIDING[it.with] end
  return it.from and not it.walked
end

rule "That first move may be a jump" {
  after = { arrival { of = figure:except(moved.pieces) }, reveal { of = figure:except(moved.pieces) } },
  when = is_own_jump,
  run = function(_, me)
    moved:set(me, true)
    if is(me, holder) then give(me, move_up_to(1), "Extra step") end
  end,
}
rule "A hunter who hits the Beast takes The Wing from it" {
  after = damage { to = the_beast, by = hunter },
  when = function(it) return is(it.to, holder) and not it.by.dead end,
  run = function(it) give(it.by, take_wing) end,
}
rule "When the Beast or a summon hits the hunter who holds The Wing, the Beast takes it" {
  after = damage { to = holder, by = either(beast, summons) },
  to = the_beast,
  gets = { take_wing },
}
step "The Wing's gift" {
  text = "each night, its holder gains a grudge",
  before = "Rewards",
  to = wing.pieces,
  gets = grudges(1),
}

first_night {
  beast = { needs = dealt(1, hunter), gets = { move_up_to(1), ancient_power(1) } },
  each_hunter = { needs = dealt(1, the_beast), gets = { move_up_to(1), grudges(1) } },
}
second_night {
  beast = { needs = dealt(2, hunters), gets = { talents(1) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { in_any_order(build_watchtower, move_up_to(1), grudges(1)) } },
}
final_night { winner = holder }

ruling "A hit is any damage. A trap hits for the hunter who set it, if they are alive."
ruling "The extra step is part of the move. Being pulled or carried is no move. A move made before taking The Wing is the first."
ruling "A hunter who dies without being hit keeps The Wing, but gains no grudge for it while dead."
ruling "The hunters' conditions show only wounds. We read them as damage dealt to the Beast."
