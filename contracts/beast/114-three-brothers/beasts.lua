-- The Beast's turn, and what happens when one is captured.

local automata = require "beast.shared.automata"
local core = require "stdlib.core"
local scripted_beasts = require "beast.shared.scripted_beasts"
local traps = require "beast.rules.traps"
local wording = require "beast.rules.wording"
local words = require "words"

local TURN = "The Beast's turn"

---@param me Piece
local function send_summon(me)
  local exit = automata.draw_card(me)
  local spot = automata.destination(me.at, exit) or me.at
  local occupant = pieces_on(spot, summons)[1]
  if not occupant and #your_summons:all(me) < me.summon_count then
    create(summons, spot, TURN, me)
  else
    give(occupant or words.foremost(summons), activate, TURN)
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
  if not cards_of("unused action cards")[1] then move_cards("action discards", "unused action cards") end
  return draw_card("unused action cards", next_cards)
end

---Cards are played in the order that hurts most: those that only gain, then those that move or summon, then those that
---attack. A move never takes a summon from a Brother, so it can only give an attack more targets.
---@param card Card
---@return 1|2|3|4
local function rank_of(card)
  local says = wording.effect(card, "beast")
  local moves = says:find "%f[%a]move" or says:find "summon" or says:find "pull"
  if says:find "attack" then return moves and 3 or 4 end
  return moves and 2 or 1
end

---@param me Piece
---@param kinds string[]
local function play_cards(me, kinds)
  local cards = {}
  for _, kind in ipairs(kinds) do
    cards[#cards + 1] = turn_up_one(me, kind)
  end
  for rank = 1, 4 do
    for _, card in ipairs(cards) do
      if rank_of(card) == rank then scripted_beasts.play(me, card) end
    end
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
    move_cards(me.spent, me.hand)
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
    local awake = words.awake:first()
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

---@param cards Card[]
---@param heir Piece
local function pass_on(cards, heir)
  for _, card in ipairs(cards) do
    move_card(card, heir.hand)
  end
end

rule "A captured Beast's talents and ancient powers pass to the next, which wakes on the next day" {
  after = death { of = beast },
  run = function(it)
    local heir, captive = words.current(), it.of
    if captive == heir then return end
    pass_on(cards_of(scripted_beasts.next_cards(captive), talent_card), heir)
    pass_on(cards_of(captive.hand, either(talent_card, action_card)), heir)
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
  to = words.current,
  gets = random_talents(1),
}

card "Abrupt Decay" {
  gets = effect("remove every trap in your zone", function(me, cause)
    for _, trap in ipairs(game.traps) do
      if me.at[trap.zone] then traps.remove(trap, cause.name) end
    end
  end),
}

ruling "The worst outcome is this order: cards that only gain, then moves and summons, then attacks. Ancient powers are all spent on a Brother, and open choices go by lot."
ruling "The five movement cards are equally likely. No Movement, or a missing road, points to the Beast's own location."
ruling "The Beast's action cards are the unused ones, remade from the discards. One that it takes in hand is its next. It buys no upgrades."
ruling "From a capture until the next dawn the Beasts have no turn, unless it was the last. Summons outlast their Beast, and make the next one's moves and attacks."
