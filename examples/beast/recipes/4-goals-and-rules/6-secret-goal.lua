-- A secret goal
--
-- Only the Beast sees a `secret`. `disclose` is the only way to read it, and tells everyone the answer.

local grudge_town = secret "the hated town"

setup { each_beast = grudge_town:choose(town) }

rule "The Beast wins by killing a settler in the hated town" {
  after = kill { by = beast, victim = settler },
  run = function(it, me)
    if grudge_town:disclose(function(spot) return spot == it.at end) then give(me, win "the hated town has fallen") end
  end,
}
