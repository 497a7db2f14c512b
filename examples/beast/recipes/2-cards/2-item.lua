-- A new item or talent
--
-- Its `deck` is "item" for the hunters' market, or "talent" for the Beast's.

card "Throwing Axe" {
  deck = "item",
  colour = "red",
  cost = 1,
  copies = 2,
  icon = "battered-axe",
  gets = hurt_one(1, either(beast, summons):nearby()),
}
