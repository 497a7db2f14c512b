contract {
  game = "beast",
  number = 84,
  title = "Sheep-Eating Contest",
  map = "Northern Expanse",
  kind = "other game",
  players = { 1, 2, 3, 4, 5, 6, 7, 8 },
}

require "players"
require "eating"
require "herding"
require "endings"
require "revenge"
