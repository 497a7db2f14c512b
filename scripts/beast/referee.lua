-- Beast's commands: where a hidden Beast can be, and the referee's overrides.

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local commands = require "stdlib.commands"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local events = require "stdlib.events"
local harm = require "beast.rules.harm"
local jumping = require "beast.rules.jumping"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local steps = require "stdlib.steps"
local text = require "stdlib.text"
local things = require "stdlib.things"

local REFEREE = { name = "Referee" }
checks.declare("cause", REFEREE.name)

commands.add {
  usage = "where",
  text = "shade each location where a hidden Beast can be",
  look = function()
    local hidden, report = beast:hidden():all(), { lines = {}, places = {} }
    local unknown = lists.filter(hidden, function(it) return not core.walk(it) end)
    -- Whoever knows every path would rather see what the others can work out.
    for _, quarry in ipairs(unknown[1] and unknown or hidden) do
      local places = core.possible_places(quarry, not unknown[1])
      local lead = (unknown[1] and "%s can be on %s:" or "For all that the others know, %s can be on %s:")
      local numbers = table.concat(lists.map(places, function(it) return it.number end), " ")
      table.insert(report.lines, { lead = lead:format(quarry.name, text.count(#places, "location")), text = numbers })
      lists.extend(report.places, places)
    end
    report.lines[1] = report.lines[1] or { text = "No Beast is hidden." }
    return report
  end,
}

---@param typed string?
---@return Piece
local function piece_named(typed) return commands.thing(typed, core.pieces(), "piece on the map") end

---@param typed string?
---@return Piece
local function figure_named(typed) return commands.thing(typed, core.all_pieces "figure", "Beast or hunter") end

commands.add {
  usage = "move PIECE PLACE",
  text = "put a piece, such as helga or sheep-12, on a location; a hidden Beast is revealed there",
  overrule = function(words)
    local off_map = lists.filter(core.all_pieces "figure", function(it) return not it.at end)
    local moved = commands.thing(words[1], lists.extend(core.pieces(), off_map), "piece")
    local to = commands.place(table.concat(words, " ", 2))
    if moved.dead then
      moved.dead, moved.wounds = false, 0
    end
    jumping.jump(moved, to, REFEREE)
    if moved.at and moved.at ~= to and not moved.hidden then
      checks.fail("A rule forbids %s to go there.", moved.name)
    end
  end,
}

commands.add {
  usage = "add KIND PLACE",
  text = "put a new animal, settler, summon or watchtower on a location",
  overrule = function(words)
    local kinds = lists.filter(
      things.names "piece",
      function(name) return not assert(things.defaults("piece", name)).figure end
    )
    local kind = commands.thing(words[1], kinds, "kind of piece")
    local summoner = assert(things.defaults("piece", kind)).summoner
    local owner = lists.find(
      core.all_pieces "figure",
      function(it) return it.summon_kind == kind or it.kind == summoner or kind == "trail" and it.role == "beast" end
    )
    if summoner and not owner then checks.fail("No Beast in this game summons %s.", text.a(kind)) end
    board.add(kind, commands.place(table.concat(words, " ", 2)), owner, REFEREE)
  end,
}

commands.add {
  usage = "remove PIECE",
  text = "take a piece off the map; a Beast or hunter dies, and any other does not count as dead",
  overrule = function(words)
    local removed = piece_named(words[1])
    if removed.hand then return harm.slay(removed, nil, REFEREE.name) end
    remove_from_game(removed)
  end,
}

commands.add {
  usage = "wounds PIECE N",
  text = "set a being's wounds; enough of them kill it",
  overrule = function(words)
    local hurt = commands.thing(words[1], core.pieces "being", "being on the map")
    hurt.wounds = commands.number(words[2])
    if health_left.of(hurt) <= 0 then harm.slay(hurt, nil, REFEREE.name) end
  end,
}

commands.add {
  usage = "grudges FIGURE N",
  text = "set the grudges of a Beast or hunter",
  overrule = function(words)
    local holder = figure_named(words[1]);
    (holder.purse or holder).grudges = commands.number(words[2])
  end,
}

---A copy of a card, from the least missed place: a discard pile, a deck, a market, and last another's hand.
---@param name string
---@param taker Piece
---@return Card?
local function spare_copy(name, taker)
  local sources = { taker.spent, piles.unused() }
  for _, find in ipairs { piles.discards, piles.deck, piles.market } do
    for _, deck in ipairs { "action", "item", "talent" } do
      sources[#sources + 1] = find(deck)
    end
  end
  lists.extend(sources, lists.without(lists.map(game.order, function(it) return it.hand end), taker.hand))
  for _, source in ipairs(sources) do
    local found = lists.find(
      core.cards(source),
      function(it) return it.name == name and (it.owner or taker) == taker end
    )
    if found then return found end
  end
  return nil
end

commands.add {
  usage = "give FIGURE CARD",
  text = "put a card into a hand, from wherever a copy lies",
  overrule = function(words)
    local taker, name = figure_named(words[1]), commands.thing(table.concat(words, " ", 2), things.names "card", "card")
    core.move_card(
      spare_copy(name, taker) or checks.fail("No copy of %s is free for %s.", name, taker.name),
      taker.hand,
      true
    )
  end,
}

commands.add {
  usage = "end phase",
  text = "end the dawn, day or night, once the card or question under way is done",
  overrule = function(words)
    if words[1] ~= "phase" then checks.fail "The command is 'end phase'." end
    if game.phase == "setup" then checks.fail "The setup cannot be cut short." end
    schedule "Cut the phase short"
  end,
}

step "Cut the phase short" {
  run = function()
    steps.skip_to_next_part_of "Round"
    game.active = nil
    if game.phase == "day" then events.raise(day_end, {}) end
    if game.phase ~= "dawn" then return end
    for _, chair in ipairs(core.seats()) do
      local pack = core.pile(chair.name .. "'s pack")
      if pack then
        decks.move_all(pack, piles.unused())
        schedule("Take the picks in hand", chair)
      end
    end
    schedule "After the draft"
  end,
}
