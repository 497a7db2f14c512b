-- The players give up their figures and run the animals together. Each has a herd, which holds their cards
-- and their figure's abilities.

local asking = require "stdlib.asking"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local display = require "stdlib.display"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local rivals = require "beast.shared.rivals"
local things = require "stdlib.things"
local wording = require "beast.rules.wording"

local revolt = {}

---@class Game
---@field revolt_after integer? The last day before the animals rose, if they have.

---@class Piece
---@field animal_half "beast"|"hunter" The half of an action card that an animal uses.

things.fields("game", { revolt_after = false })
things.fields("piece", { animal_half = "beast" })

---What a player runs once the animals have risen. It is never on the map.
revolt.herd = pieces.kind("Herd", { figure = true, role = "herd", colour = "white" })
display.look("Herd", { icon = "sheep" })

---What the animals must kill.
revolt.foe = either(settler, hunter, beast)

---What "hunter" means on a card: a hunter, or to an animal, an animal that has risen.
revolt.own_kind = being
  :that("", function(it, reader)
    if is(reader, animal) then return is(it, animal) and it.hand end
    return is(it, hunter)
  end)
  :called "hunter"

---Inside a function, how many days the animals have had, or nil if they have not risen.
---@return integer?
function revolt.days() return game.revolt_after and game.round - game.revolt_after or nil end

---Inside a function, begins it. The figures stay where they are, revealed, and do nothing more.
function revolt.begin()
  local players = game.order
  announce "The animals rise!"
  game.revolt_after, game.traps = game.round, {}
  for _, it in ipairs(players) do
    give(it, rivals.lose_everything)
    if it.at then hiding.reveal(it) end
  end
  game.order = lists.map(players, function(player)
    local herd, name = core.add_piece("Herd", nil), player.seat.name
    herd.seat, herd.team = player.seat, player.team
    herd.hand, herd.spent = core.add_pile(name .. "'s herd", player.team), player.spent
    for _, card in ipairs(core.cards(decks.pile("abilities of dead Beasts", true))) do
      if card.owner == player then core.move_card(card, herd.hand) end
    end
    return herd
  end)
  for _, it in ipairs(animal:all()) do
    it.grudges, it.wounds = it.printed_bounty, 0
  end
end

---For the `run` of a rule before a herd's `turn_start`: its player picks the animal that takes the turn.
---@param it { by: Piece }
function revolt.pick_animal(it)
  local herd = it.by
  local chosen = choosing.one(herd, animal:all(), "which animal takes this turn?", {})
  if not chosen then return cancel(it) end
  -- A card may affect the other animals too, so all of them are handed to this player.
  for _, one in ipairs(animal:all()) do
    one.seat, one.team, one.hand, one.spent, one.habitat = herd.seat, herd.team, herd.hand, herd.spent, "forest"
  end
  it.by = chosen
end

---For the `run` of a rule before an animal's `play` of an action card: its player picks the half.
---@param it { by: Piece, card: Card }
function revolt.pick_half(it)
  local options = lists.map(
    { "beast", "hunter" },
    function(half)
      return {
        id = half,
        label = "{words}",
        brief = ("The %s half"):format(half),
        words = wording.effect(it.card, half),
      }
    end
  )
  it.by.animal_half = asking.ask(it.by, { kind = "choice", text = "Use which half of the card?", options = options }).id
end

return revolt
