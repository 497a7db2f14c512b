-- The Hunt track: a row more than there are players, and three columns of piles that slide towards the first.

local board = require "hunger.rules.board"
local core = require "stdlib.core"
local data = require "hunger.data"
local decks = require "stdlib.decks"

local track = {}

track.COLUMNS = 3

local MOST_ROWS = 7

---@type string[][]
local NAMES = {}
for row = 1, MOST_ROWS do
  NAMES[row] = {}
  for column = 1, track.COLUMNS do
    NAMES[row][column] = ("row %d, column %d"):format(row, column)
  end
end

---@return integer
function track.rows() return game.players + 1 end

---@param row integer
---@param column integer
---@return Pile
function track.cell(row, column) return decks.pile(NAMES[row][column]) end

---@alias Cell { row: integer, column: integer, pile: Pile }

---The cells that hold cards, row by row.
---@return Cell[]
function track.stocked()
  local cells = {}
  for row = 1, track.rows() do
    for column = 1, track.COLUMNS do
      local pile = track.cell(row, column)
      if pile.size > 0 then cells[#cells + 1] = { row = row, column = column, pile = pile } end
    end
  end
  return cells
end

step "Lay out the Hunt cards" {
  run = function()
    local deck, tavern, labyrinth =
      core.add_pile("hunt deck", false), board.landmark "tavern", board.landmark "labyrinth"
    for _, faction in ipairs(data.FACTIONS) do
      decks.fill(deck, "hunt", data.cards.humans[faction])
    end
    decks.fill(deck, "hunt", data.cards.familiars)
    decks.fill(deck, "hunt", data.cards.powers)
    core.add_pile("the catch", true)
    tavern.store, labyrinth.store = core.add_pile("tavern", false), core.add_pile("labyrinth", true)
    decks.fill(labyrinth.store, "hunt", data.cards.roses)
    for _ = 1, data.rules.tavern_cards do
      core.draw(deck, tavern.store)
    end
    for row = 1, track.rows() do
      for column = 1, track.COLUMNS do
        local cell = core.add_pile(NAMES[row][column], true)
        if column > 1 then core.draw(deck, cell) end
      end
    end
  end,
}

function upkeep.happens()
  for row = 1, track.rows() do
    for column = 2, track.COLUMNS do
      decks.move_all(track.cell(row, column), track.cell(row, column - 1))
    end
  end
end

rule "Each row gets a new card, but not for the last turn" {
  after = upkeep,
  when = function() return game.round < data.rules.turns end,
  run = function()
    for row = 1, track.rows() do
      local card = core.draw(decks.pile "hunt deck", track.cell(row, track.COLUMNS))
      if card and card.slow then core.move_card(card, track.cell(row, track.COLUMNS - 1)) end
    end
  end,
}

rule "The Tavern gains a card while nobody is in it" {
  after = upkeep,
  run = function()
    local tavern = board.landmark "tavern"
    if tavern.store.size < data.rules.tavern_cards and core.count_in(tavern) == 0 then
      core.draw(decks.pile "hunt deck", tavern.store)
    end
  end,
}

return track
