-- One requirement of each sort. Each pays the Beast its own number of grudges.

first_night { beast = { needs = either(none_dead(sheep), at(3, 1, settler)), gets = { grudges(1) } } }
second_night { beast = { needs = all_of(none_dead(boar), at(4, 1, settler)), gets = { grudges(2) } } }
third_night {
  beast = { needs = either(at_least(1, today(kills(bear))), standing_on(13)), gets = { grudges(3) } },
  each_hunter = { needs = at(6, 1, settler), gets = { grudges(1) } },
}
fourth_night {
  beast = { needs = at_nightfall(at(5, 1, settler)), gets = { grudges(4) } },
  each_hunter = { needs = at_least(3, number_of(settler)), gets = { grudges(1) } },
}
final_night { winner = hunters, day = 5 }
