contract {
  game = "beast",
  number = 70,
  title = "Four Settlers, Late Start",
  map = "Northern Expanse",
  kind = "classic",
}

setup { beast = { grudges(7), summon(1), buy_upgrade() }, each_hunter = { items(1), grudges(3) } }

local team_goods = { pick(1, hunter, ancient_power(1)), add_one(watchtower, within(2, settlement)) }

-- Some upgrades act at once, and need their buyer on the map.
step "The hunters prepare" {
  text = "once placed, each may buy any number of upgrades. Then one gains an ancient power, "
    .. "and they put a watchtower within 2 steps of a settlement",
  after = "Place the hunters",
  run = function()
    give(hunter, buy_upgrade(), "Setup")
    give(hunter:first(), team_goods, "Setup")
  end,
}

beast_wins { dead(4, settler) }
hunters_win { dead(the_beast) }

first_night {
  beast = { needs = dead(1, settler:from "Jarlland"), gets = { summon(1), talents(2) } },
  each_hunter = { needs = none_dead(settler:from "Vintervik"), gets = { grudges(1), transform(your_location) } },
}
second_night {
  beast = { needs = dead(1, settler:from "New Elda"), gets = { ancient_power(1), grudges(2), summon(1) } },
  each_hunter = { needs = at_most(0, deaths(hunter)), gets = { free_upgrade(1) } },
}
final_night { winner = hunters }

ruling "The sentence about the watchtower is garbled. We read it as one watchtower, near any one settlement."
ruling "Vintervik's farmer still counts after becoming a noble."
