-- The players give up their figures and run the animals together. Each has a herd, which holds their cards
-- and their figure's abilities.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local rivals = require "beast.shared.rivals"
local wording = require "beast.rules.wording"

local revolt = {}

local risen_after = memory "the last day before the animals rose"

---The half of an action card that an animal uses, once it has picked one.
revolt.half = memory "half"

---What a player runs once the animals have risen. It is never on the map.
revolt.herd = pieces.kind("Herd", { figure = true, role = "herd", colour = "white" })
look "Herd" { icon = "sheep" }

---What the animals must kill.
revolt.foe = either(settler, hunter, beast)

---What "hunter" means on a card: a hunter, or to an animal, an animal that has risen.
revolt.own_kind = being
  :where(function(it, reader)
    if is(reader, animal) then return is(it, animal) and it.hand end
    return is(it, hunter)
  end)
  :called "hunter"

---Inside a function, how many days the animals have had, or nil if they have not risen.
---@return integer?
function revolt.days() return risen_after:value() and game.round - risen_after:value() end

---Inside a function, begins it. The figures stay where they are, revealed, and do nothing more.
function revolt.begin()
  local players = game.order
  announce "The animals rise!"
  risen_after:set(game.round)
  game.traps = {}
  for _, it in ipairs(players) do
    give(it, { rivals.lose_everything, reveal() })
  end
  game.order = lists.map(players, function(player)
    local herd, name = core.add_piece("Herd", nil), player.seat.name
    herd.seat, herd.team = player.seat, player.team
    herd.hand, herd.spent = core.add_pile(name .. "'s herd", player.team), player.spent
    for _, card in ipairs(cards_of "abilities of dead Beasts") do
      if card.owner == player then move_card(card, herd.hand) end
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
  local chosen = choose_one(herd, animal, "which animal takes this turn?")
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
  local chosen = asking.ask(it.by, { kind = "choice", text = "Use which half of the card?", options = options })
  revolt.half:set(chosen.id, it.by)
end

return revolt
