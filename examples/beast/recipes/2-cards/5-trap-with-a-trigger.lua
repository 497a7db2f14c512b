-- A trap with a trigger of its own
--
-- With `before` or `after`, it springs on an enemy who does that in the open, on its zone and habitat. Its card then
-- lies face up, and only its habitat is a secret.

card "Snare" {
  deck = "item",
  colour = "trap",
  trigger = "a summon comes there",
  after = arrival { of = summons },
  gets = to_target(suffer(1)),
}
