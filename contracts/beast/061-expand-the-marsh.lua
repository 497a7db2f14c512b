contract { game = "beast", number = 61, title = "Expand the Marsh", map = "Drenched Lands", beast = "Bolgin" }

local sunk_town = town:at(swamp):called "sunk town"

setup {
  beast = { grudges(3), unlock "Expand the Marsh" },
  each_hunter = { grudges(1), gain_card "Hunter's Passage" },
}

beast_wins { at_least(3, number_of(sunk_town)), checked = day_end }
hunters_win { dead(the_beast) }

local rebuilt = counter("town rebuilt"):unlisted()
rule "Tiveden or Vintervik is rebuilt when a hunter turns it from swamp back into a settlement" {
  before = habitat_change { at = sunk_town:at "Vildmark", into = "settlement" },
  gets = { rebuilt:up(1) },
}

local swamp_token = swamp:where(function(it) return it.token end):called "swamp token"

first_night {
  beast = { needs = at_least(5, number_of(swamp_token:at "Barum")), gets = { slay_every(settler:at "Ghastvik Fjord") } },
  each_hunter = { needs = rebuilt:reaches(1), team_gets = { turn_every(farmer, noble) } },
}
second_night {
  beast = { needs = dead(1, settler), gets = { grudges(3), summon(1) } },
  each_hunter = { needs = either(dealt(1, the_beast), none_dead(settler)), gets = { grudges(1), ancient_power(1) } },
}
final_night { winner = hunters }

ruling "The item “hunting trails” is Hunter's Passage, which has a copy for each hunter and can rebuild a town."
ruling "Ghastvik Fjord, Tiveden and Vintervik are the towns, sunk while they are swamp. The end of day 3 counts too."
ruling "Night 1 counts swamp tokens, since Barum is printed with more than 5 swamps."
ruling "Night 1 names a farmer, but a noble starts on Ghastvik Fjord. Any settler there dies, and pays no bounty."
ruling "The hunters' condition on night 1 reads like an order. It is met once they have rebuilt a town in Vildmark."
ruling "Night 2's double negative means that no settler is dead."
