-- Whether the last thing that a player did was to move.

local things = require "stdlib.things"

local closing_move = {}

---@class (partial) Game
---@field last_mover Piece? Who has just moved, if nothing else has been done since.

things.fields("game", { last_mover = false })

-- A summon counts only once it is over, since it may be skipped.
rule "A card or action ends in a move if the player does nothing after that move" {
  before = { play, act, attack_start, transform, gain, purchase, arrival },
  after = { move, summon },
  run = function(it) game.last_mover = is(it, move) and it.by or nil end,
}

---A condition: it is your turn, and the last thing that you did was to move.
closing_move.just_moved = condition(
  "you have just moved on your turn",
  function(me) return game.active == me and game.last_mover == me end
)

return closing_move
