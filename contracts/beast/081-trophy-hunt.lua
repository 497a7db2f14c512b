contract { game = "beast", number = 81, title = "Trophy Hunt", map = "Northern Expanse" }

local SHEEP, BOARS, SETTLERS, BIG_GAME = kills(sheep), kills(boar), kills(settler), kills(either(bear, hunter))
local TROPHIES = { SHEEP, BOARS, SETTLERS, BIG_GAME }

setup { beast = { ancient_power(1), grudges(2) }, each_hunter = { items(1), grudges(1) } }

local nothing_new = condition("the Beast has taken no new kind of trophy today", function()
  local collector = the_beast:first()
  for _, trophies in ipairs(collector and TROPHIES or {}) do
    local taken = value_of(trophies, collector)
    if taken > 0 and taken == value_of(today(trophies), collector) then return false end
  end
  return true
end)

beast_wins { all_of(at_least(1, SHEEP), at_least(1, BOARS), at_least(1, SETTLERS), at_least(1, BIG_GAME)) }
hunters_win { dead(the_beast) }
hunters_win { nothing_new, checked = day_end }

step "Repeated trophies" {
  text = "each night, the Beast gains a grudge for every trophy beyond the first of its kind",
  before = "Rewards",
  run = function()
    local collector = the_beast:first()
    for _, trophies in ipairs(TROPHIES) do
      give(collector, grudges(math.max(0, value_of(trophies, collector) - 1)))
    end
  end,
}

first_night {
  beast = { needs = killed(2, sheep), gets = { ancient_power(1), move_up_to(3) } },
  each_hunter = { needs = none_dead(settler), gets = { ancient_power(1), move_up_to(2) } },
}
second_night {
  beast = { needs = killed(1, bear), gets = { talents(1) } },
  each_hunter = { needs = dealt(3, the_beast), gets = { move(1), items(1) } },
}
final_night { winner = hunters }

ruling "There are four kinds of trophy: sheep, boar, settler, and bear or hunter. A summon's kill is a trophy too."
ruling "The hunters' second ending is garbled. We read it as a day that adds no kind to the collection."
ruling "The Beast keeps its trophies, so a repeat pays again on every night."
