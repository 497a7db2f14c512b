-- Taking a part out
--
-- `drop` takes out all of a part, or the one that is named. A night that loses its rewards is still played.

drop(setup, "each_hunter")
drop(second_night)
drop(action, "Flee")
drop(upgrade, "Enraged")
drop(character, "Mara")
drop_rule "Only a player with the fewest action cards may pass"
