-- Several Beasts in one game: who starts, and what a dead one leaves behind.

local core = require "stdlib.core"
local decks = require "stdlib.decks"
local piles = require "beast.rules.piles"
local rules = require "stdlib.rules"
local summoning = require "beast.rules.summoning"

local rivals = {}

---An effect: a die picks the first player.
rivals.random_leader = effect(
  "a random player goes first",
  function(_, cause) go_first.run(game.order[roll(#game.order)], cause) end
)

---An effect for a figure that is out of the game: its summons leave the map, and it loses its cards, grudges, ancient
---powers and upgrades.
rivals.lose_everything = effect("lose everything", function(me)
  for _, it in ipairs(summoning.of(me)) do
    remove_from_game(it)
  end
  for _, name in ipairs(me.upgrades) do
    rules.switch(name, me, false)
  end
  for _, card in ipairs(core.cards(me.hand)) do
    piles.discard(card)
  end
  decks.move_all(me.spent, decks.pile("abilities of dead Beasts", true))
  me.grudges, me.powers = 0, 0
end)

return rivals
