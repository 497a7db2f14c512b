-- Beast's words for scenario tests. Those that arrange a position raise no events; those that act do.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local driver = require "stdlib.testing.driver"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local harm = require "beast.rules.harm"
local lineup = require "beast.rules.lineup"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local piles = require "beast.rules.piles"
local playing = require "beast.rules.playing"
local steps = require "stdlib.steps"
local text = require "stdlib.text"
local things = require "stdlib.things"

---@alias Spot Place|string|integer

---@param where Spot
---@return Place
local function spot(where)
  return core.class_of(where) and where --[[@as Place]] or core.place(where --[[@as string]])
end

---Stands a piece on a location, in the open.
---@param who Piece
---@param where Spot
function put(who, where)
  core.reveal(who)
  core.put(who, spot(where))
  for _, token in ipairs(core.pieces "trail") do
    if token.owner == who then core.destroy(token) end
  end
end

---@class StartParts
---@field players integer?
---@field seed integer?
---@field options table<string, any>?
---@field [integer] string Characters, in seat order.

---Sets a game up, saying no to all that is asked, and skips the first dawn. It is day 1, each hand holds only
---abilities and starting goods, and each Beast stands revealed where it began. Returns the figures in seat order.
---@param parts StartParts?
---@return Piece ...
function start(parts)
  parts = parts or {}
  checks.fields(parts, { "string", players = "number", seed = "number", options = "table" }, "`start`")
  local options = table.clone(parts.options or {})
  for _, role in ipairs { "beast", "hunter" } do
    local names = lists.filter(parts, function(name) return table.find(figures.characters[role], name) end)
    for nth, name in ipairs(names) do
      options[role == "beast" and lineup.has_one_beast and role or role .. nth] = name
    end
  end
  for _, name in ipairs(parts) do
    checks.name("character", name)
  end
  new_game { players = parts.players, seed = parts.seed, options = options }
  play_until "Round"
  decline_the_rest()
  game.round, game.phase = 1, "day"
  for _, it in ipairs(core.pieces "beast") do
    put(it, it.last_seen)
  end
  return table.unpack(core.all_pieces "figure")
end

---Takes every animal and settler off the map. They do not count as dead.
function clear_the_map()
  for _, it in ipairs(either(animal, settler):all()) do
    core.put(it, nil)
  end
end

---Adds a piece to a location, and returns it. A summon needs its owner, and `summons` then means that
---Beast's kind.
---@param kind Filter
---@param where Spot
---@param owner Piece?
---@return Piece
function spawn(kind, where, owner)
  local added =
    core.add_piece(kind == summons and owner and owner.summon_kind or pieces.kind_of(kind, "`spawn`"), spot(where))
  added.origin, added.owner, added.team = added.at, owner, owner and owner.team --[[@as string]]
  return added
end

---The first such piece on a location. It is an error if there is none.
---@param where Spot
---@param which Filter
---@return Piece
function piece_on(where, which)
  return pieces_on(where, which)[1] or checks.fail("There is no %s on %s.", which.one, tostring(spot(where)))
end

---Has a Beast take hidden steps: `hide(bolgin, "north", "stay")`.
---@param who Piece
---@param ... string
function hide(who, ...)
  for _, exit in ipairs { ... } do
    core.hidden_step(who, exit, who.team)
  end
end

---The names of the cards in a hand, or of only such cards, in alphabetical order.
---@param who Piece
---@param which Filter?
---@return string[]
function hand_of(who, which)
  local names = lists.map(filters.from(which or any_card, "card", "`hand_of`"):keep(core.cards(who.hand)), tostring)
  table.sort(names)
  return names
end

---Whether a hand holds this card.
---@param who Piece
---@param name string
---@return boolean
function has_card(who, name) return table.find(hand_of(who), checks.name("card", name)) ~= nil end

---A copy of a card that is in no hand.
---@param name string
---@param who Piece?
---@return Card
local function loose_card(name, who)
  local deck = assert(things.defaults("card", checks.name("card", name))).deck
  local sources = deck == "ability" and { who and who.spent }
    or { piles.deck(deck), piles.discards(deck), piles.market(deck) or piles.unused() }
  return decks.find(name, sources) or checks.fail("No copy of %s is free to take.", name)
end

---Puts cards into a hand, for all to see.
---@param who Piece
---@param ... string
function deal(who, ...)
  for _, name in ipairs { ... } do
    core.move_card(loose_card(name, who), who.hand, true)
  end
end

---Puts cards into a pile, such as "unused action cards" or "item market".
---@param pile_name string
---@param ... string
function lay(pile_name, ...)
  local to = decks.pile(pile_name)
  for _, name in ipairs { ... } do
    core.move_card(loose_card(name), to, true)
  end
end

---Puts a card on top of its deck, to be drawn next.
---@param name string
function stack(name)
  local card = loose_card(name)
  core.stack_card(card, piles.deck(card.deck), "top")
end

---Ends the open turn, if all that it asks is what to play next.
function end_turn()
  local prompt = driver.prompt()
  if prompt and prompt.kind == "turn" and offered "end" then choose "end" end
end

---Begins a player's turn, and answers with the remaining arguments.
---@param who Piece
---@param ... any
function take_turn(who, ...)
  end_turn()
  run_step("Turn", who)
  choose(...)
end

---A turn in which a player plays one card, which is dealt first if need be. The remaining arguments answer
---its questions, and the turn then ends unless one is still open.
---@param who Piece
---@param name string
---@param ... any
function plays(who, name, ...)
  end_turn()
  if not has_card(who, name) then deal(who, name) end
  take_turn(who, "play-" .. text.slug(name), ...)
  end_turn()
end

---Whether a player could play this card on a turn now.
---@param who Piece
---@param name string
---@return boolean
function can_play(who, name)
  if not has_card(who, name) then deal(who, name) end
  local card = lists.find(core.cards(who.hand), function(held) return held.name == name end)
  return playing.is_playable(who, card --[[@as Card]])
end

---Gives a figure an upgrade for nothing, and answers with the remaining arguments.
---@param who Piece
---@param name string
---@param ... any
function learn(who, name, ...)
  end_turn()
  driver.act_through(
    function() events.raise(purchase, { by = who, upgrade = checks.name("upgrade", name), paid = 0 }) end
  )
  choose(...)
end

---One piece deals damage to another, from anywhere, and the remaining arguments answer what follows.
---@param dealer Piece
---@param target Piece
---@param amount integer
---@param ... any
function wound(dealer, target, amount, ...)
  end_turn()
  driver.act_through(function() harm.deal(target, amount, dealer) end)
  choose(...)
end

---One piece kills another, from anywhere, and the remaining arguments answer what follows.
---@param killer Piece
---@param victim Piece
---@param ... any
function slay(killer, victim, ...) wound(killer, victim, health_left.of(victim), ...) end

---Ends the day as if everyone had passed. The arguments answer what follows.
---@param ... any
function end_the_day(...)
  game.passes = #game.order
  run_step("Next player", 0)
  choose(...)
end

---Plays a night's rewards and none of its other steps, or ends the game if that night is the last. The
---remaining arguments answer its questions.
---@param number integer
---@param ... any
function night(number, ...)
  end_turn()
  game.round = number
  driver.act_through(function()
    steps.run "Nightfall"
    steps.run "Rewards"
  end)
  choose(...)
end

local WORDS_FOR_KINDS = { "sheep", "boar", "bear", "farmer", "noble", "watchtower" }

---@param name string
---@return string
local function kind_in_lua(name) return table.find(WORDS_FOR_KINDS, name) and name or ("named %q"):format(name) end

---@type Staging
return {
  cast = function(cast, options)
    local slots = lineup.slots()
    -- Where a contract brings in figures of its own, their names would not say who sits where.
    local is_plain = #cast == #slots
      and not lists.find(
        slots,
        function(slot) return not table.find(figures.characters[slot.role], cast[table.find(slots, slot)].kind) end
      )
    for _, slot in ipairs(is_plain and slots or {}) do
      options[slot.option] = nil
    end
    return is_plain and lists.map(cast, function(it) return it.kind end) or {}
  end,
  piece = "piece_on({place}, {kind})",
  kind = kind_in_lua,
  add = function(name)
    local kind = assert(things.defaults("piece", name))
    if kind.figure or kind.trail then return nil end
    if not kind.activation then return ("spawn(%s, {place})"):format(kind_in_lua(name)) end
    local owner = lists.find(core.all_pieces "figure", function(it) return it.summon_kind == name end)
    return owner and "spawn(summons, {place}, {who})", owner
  end,
  deal = "deal({who}, {card})",
  hand = "hand_of({who})",
  turn = "take_turn({who})",
  acts = function()
    local function act(number) return { label = "Night " .. number, line = ("night(%d)"):format(number) } end
    return lists.with(lists.map({ 1, 2, 3 }, act), { label = "The day ends", line = "end_the_day()" })
  end,
  numbers = { "wounds", "grudges", "powers" },
}
