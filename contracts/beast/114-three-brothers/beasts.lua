-- The Beast's turn, and what happens when one is captured.

local board = require "beast.rules.board"
local decks = require "beast.shared.auto_decks"
local flight = require "beast.shared.auto_flight"
local horde = require "beast.shared.enemy_horde"
local proxies = require "auto_proxies"
local pursuit = require "beast.shared.auto_pursuit"
local triggers = require "beast.shared.trap_triggers"
local walker = require "beast.shared.auto_walking"
local words = require "words"

local TURN = { name = "The Beast's turn" }

---@param me Piece
local function send_summon(me)
  local exit = walker.draw_card(me)
  local spot = exit ~= "stay" and flight.beyond(me.at, exit) or me.at
  local occupant = pieces_on(spot, summons)[1]
  if not occupant and #your_summons:all(me) < me.summon_count then
    board.add(me.summon_kind, spot, me, TURN)
  else
    give(occupant or pursuit.foremost(summons:all()), activate, TURN)
  end
end

---@param me Piece
---@param kinds string[]
local function play_cards(me, kinds)
  local cards = {}
  for _, kind in ipairs(kinds) do
    cards[#cards + 1] = decks.draw_from(me, kind)
  end
  for _, card in ipairs(proxies.worst_order(cards)) do
    decks.play(me, card)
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
    decks.gather(me)
    game.active = nil
  end,
}

step "Havoc" {
  text = "once all three are captured, each summon moves instead, and an action card and a talent are played for them",
  ---@param me Piece
  run = function(me)
    game.active = me
    give(summons, move(1), TURN)
    proxies.with_ghost(me, function() play_cards(me, { "action", "talent" }) end)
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
    if it.of ~= words.current() then decks.inherit(words.current(), it.of) end
  end,
}

local dormant = beast:except(words.awake)

rule "A dormant Beast cannot be attacked or hurt" {
  forbid(attack { target = dormant }),
  forbid(damage { to = dormant }),
}
rule "Beasts gain no grudges, and play no reactions" { bounty { by = beast, is = 0 }, forbid(reacting { by = beast }) }
rule "When a Beast or summon kills an animal, the Beast gains a random talent" {
  after = kill { by = horde.enemies, victim = animal },
  run = function() give(words.current(), random_talents(1)) end,
}

card "Abrupt Decay" { gets = triggers.clear_your_zone }

ruling "The worst outcome is this order: cards that only gain, then moves and summons, then attacks, which come before moves if a summon is with a Brother. Ancient powers are all spent on a Brother, and open choices go by lot."
ruling "The five movement cards are equally likely. No Movement, or a missing road, points to the Beast's own location."
ruling "The Beast's action cards are the unused ones, remade from the discards. One that it takes in hand is its next. It buys no upgrades."
ruling "From a capture until the next dawn the Beasts have no turn, unless it was the last. Summons outlast their Beast, and make the next one's moves and attacks."
