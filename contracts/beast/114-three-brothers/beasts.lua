-- The Beast's turn, and what happens when one is captured.

local automata = require "beast.shared.automata"
local board = require "beast.rules.board"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local scripted_beasts = require "beast.shared.scripted_beasts"
local traps = require "beast.rules.traps"
local wording = require "beast.rules.wording"
local words = require "words"

local TURN = { name = "The Beast's turn" }

---@param me Piece
local function send_summon(me)
  local exit = automata.draw_card(me)
  local spot = automata.destination(me.at, exit) or me.at
  local occupant = pieces_on(spot, summons)[1]
  if not occupant and #your_summons:all(me) < me.summon_count then
    board.add(me.summon_kind, spot, me, TURN)
  else
    give(occupant or words.foremost(summons:all()), activate, TURN)
  end
end

---Turns up a random card of one kind that the Beast holds. With no action card it takes an unused one, and those are
---remade from the discards.
---@param me Piece
---@param deck "ability"|"action"|"talent"
---@return Card?
local function turn_up_one(me, deck)
  local next_cards = scripted_beasts.next_cards(me)
  if core.count(me.hand, deck) > 0 then return core.draw(me.hand, next_cards, deck) end
  if deck ~= "action" then return nil end
  if piles.unused().size == 0 then decks.move_all(piles.discards "action", piles.unused()) end
  return core.draw(piles.unused(), next_cards)
end

---Cards in the order that hurts most: those that only gain, then those that move or summon, then those that attack.
---A move never takes a summon from a Brother, so it can only give an attack more targets.
---@param cards Card[]
---@return Card[]
local function worst_order(cards)
  local function rank(card)
    local says = wording.effect(card, "beast")
    local moves = says:find "%f[%a]move" or says:find "summon" or says:find "pull"
    if says:find "attack" then return moves and 3 or 4 end
    return moves and 2 or 1
  end
  local ordered = {}
  while cards[1] do
    local first = lists.all_lowest(cards, rank)[1]
    table.insert(ordered, first)
    cards = lists.without(cards, first)
  end
  return ordered
end

---@param me Piece
---@param kinds string[]
local function play_cards(me, kinds)
  local cards = {}
  for _, kind in ipairs(kinds) do
    cards[#cards + 1] = turn_up_one(me, kind)
  end
  for _, card in ipairs(worst_order(cards)) do
    scripted_beasts.play(me, card)
  end
end

step "The Beast's turn" {
  text = "a movement card points from the Beast to where a summon is placed. A summon that is there already activates "
    .. "instead, and with none to place the one closest to a Brother does. Then the Beast plays a random ability, "
    .. "action card and talent, whatever they cost or need, and takes its abilities back",
  ---@param me Piece
  run = function(me)
    game.active = me
    send_summon(me)
    if me.at then play_cards(me, { "ability", "action", "talent" }) end
    decks.move_all(me.spent, me.hand)
    game.active = nil
  end,
}

step "Havoc" {
  text = "once all three are captured, each summon moves instead, and an action card and a talent are played for them",
  ---@param me Piece
  run = function(me)
    game.active = me
    give(summons, move(1), TURN)
    -- Cards do nothing for a piece that is off the map, so put the last Beast back while they are played.
    me.dead = false
    core.put(me, me.origin)
    play_cards(me, { "action", "talent" })
    core.put(me, nil)
    me.dead = true
    game.active = nil
  end,
}

-- It is a step and not a turn, since it goes on when no Beast is left to have one.
step "The Beasts' move" {
  before = "Day",
  run = function()
    local awake = words.awake:all()[1]
    if not awake and not holds(words.havoc) then return end
    schedule(awake and "The Beast's turn" or "Havoc", words.current())
    schedule "Drive the summons off"
  end,
}

rule "The Beasts have one turn between them, before the Brothers. Bolgin is active first, then Hogbad, then Mara" {
  turn_order { is = function() return hunter:keep(game.order) end },
  after = turn_end { by = hunter },
  run = function(it)
    local brothers = hunter:keep(game.order)
    if it.by == brothers[#brothers] and game.passes < #brothers then schedule "The Beasts' move" end
  end,
}

rule "A captured Beast's talents and ancient powers pass to the next, which wakes on the next day" {
  after = death { of = beast },
  run = function(it)
    local heir, captive = words.current(), it.of
    if captive == heir then return end
    decks.move_all(scripted_beasts.next_cards(captive), heir.hand, "talent")
    decks.move_all(captive.hand, heir.hand, "talent")
    decks.move_all(captive.hand, heir.hand, "action")
    heir.powers, captive.powers = heir.powers + captive.powers, 0
  end,
}

local dormant = beast:except(words.awake)

rule "A dormant Beast cannot be attacked or hurt" {
  forbid(attack { target = dormant }),
  forbid(damage { to = dormant }),
}
rule "Beasts gain no grudges, and play no reactions" { bounty { by = beast, is = 0 }, forbid(reacting { by = beast }) }
rule "When a Beast or summon kills an animal, the Beast gains a random talent" {
  after = kill { by = scripted_beasts.enemies, victim = animal },
  run = function() give(words.current(), random_talents(1)) end,
}

card "Abrupt Decay" {
  gets = effect("remove every trap in your zone", function(me, cause)
    for _, trap in ipairs(game.traps) do
      if core.is(me.at, trap.zone) then traps.remove(trap, cause.name) end
    end
  end),
}

ruling "The worst outcome is this order: cards that only gain, then moves and summons, then attacks. Ancient powers are all spent on a Brother, and open choices go by lot."
ruling "The five movement cards are equally likely. No Movement, or a missing road, points to the Beast's own location."
ruling "The Beast's action cards are the unused ones, remade from the discards. One that it takes in hand is its next. It buys no upgrades."
ruling "From a capture until the next dawn the Beasts have no turn, unless it was the last. Summons outlast their Beast, and make the next one's moves and attacks."
