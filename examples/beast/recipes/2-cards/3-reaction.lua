-- A card that answers an attack
--
-- A reaction names the event that it answers, and `trigger` says the same in words.

card "Thick Hide" {
  deck = "talent",
  colour = "reaction",
  trigger = "you are attacked",
  before = attack { target = you },
  gets = prevent(1),
}
