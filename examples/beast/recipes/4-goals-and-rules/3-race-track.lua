-- A race on a track
--
-- With `per`, each team or each piece has its own marker. Without `to`, whoever moves it there gets the reward.

local renown = track "renown" { per = "team", { at = 2, gets = grudges(1) }, { at = 4, gets = ancient_power(1) } }

rule "A hunter gains 2 renown for each attack on the Beast" {
  after = attack { by = hunter, target = beast },
  gets = renown:up(2),
}
rule "The Beast gains 1 renown for each kill" { after = kill { by = beast }, gets = renown:up(1) }

replace(final_night) { winner = ranked { most(renown.amount) } }
