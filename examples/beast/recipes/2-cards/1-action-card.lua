-- A new action card
--
-- It is drafted with the other sixteen. Hunters play one half, and the Beast the other.

card "Ambush" {
  deck = "action",
  colour = "red",
  icon = "hidden",
  hunter = { search(), attack() },
  beast = in_any_order(move(1), attack_for(grudges(1))),
}
