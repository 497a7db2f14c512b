-- Something to do once a day
--
-- An action is on the menu of a turn. It can cost grudges or a card, and take a colour's slot or the whole turn.

action "Rest" {
  who = hunter,
  when = standing_on(settlement),
  once_a = "day",
  takes = "blue",
  costs = 1,
  gets = heal_fully,
}
