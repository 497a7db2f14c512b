contract { game = "beast", number = 39, title = "Wounded Bolgin", map = "Drenched Lands", beast = "Bolgin" }

setup {
  beast = {
    grudges(3),
    random_talents(2),
    unlock "Infestation",
    unlock "Unending Hunger",
    starting_wounds(4),
  },
  each_hunter = { grudges(2) },
}
step "Arm a hunter" {
  after = "Place the hunters",
  text = "once placed, the hunters choose one of them, who gains an ancient power",
  run = function() give(ask(hunter, "Who gains the ancient power?", hunter), ancient_power(1)) end,
}
rule "Everyone starts on Vintervik" { start_place { is = "Vintervik" } }
rule "Bolgin's opening move is 3 steps" { how_many { with = "Opening move", what = "steps", is = 3 } }

beast_wins { at_most(0, wounds), checked = heal { of = the_beast } }
hunters_win { dead(the_beast) }

local sheep_eaten = counter "sheep that Bolgin has killed herself"
rule "Bolgin heals 1 for every second sheep that she kills herself" {
  after = kill { by = the_beast, victim = sheep },
  run = function(_, bolgin)
    sheep_eaten:add(1)
    if sheep_eaten:value() % 2 == 0 then give(bolgin, heal(1)) end
  end,
}
rule "Bolgin heals 1 for each boar or settler that she kills herself" {
  after = kill { by = the_beast, victim = either(boar, settler) },
  gets = { heal(1) },
}
rule "Bolgin heals 2 for each bear or hunter that she kills herself" {
  after = kill { by = the_beast, victim = either(bear, hunter) },
  gets = { heal(2) },
}

local still_weak = there_is(the_beast:where(at_least(2, wounds))):called "Bolgin at 3 health or less"

first_night {
  beast = { needs = either(dead(2, sheep), dead(1, boar)), gets = { grudges(2), talents(1) } },
  each_hunter = { needs = still_weak, gets = { grudges(1), move(1) } },
}
second_night {
  beast = { needs = at_most(2, wounds), gets = { ancient_power(1), move_straight(2) } },
  each_hunter = { needs = at_most(4, deaths(sheep)), gets = { grudges(1), items(1) } },
}
final_night { winner = the_beast }

ruling "The garbled healing for a settler is 1, and a pig is a boar. An odd sheep carries over to the next day."
ruling "The 3 nights that Bolgin must last end with the final night, which has no rewards."
ruling "Sheep that polyps kill count for the nights, though they heal nothing."
