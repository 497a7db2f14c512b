-- The day: turns go round until everyone has passed, one after another.

require "beast.rules.action_costs"
local actions = require "stdlib.actions"
local asking = require "stdlib.asking"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local hands = require "beast.rules.hands"
local lists = require "stdlib.lists"
local playing = require "beast.rules.playing"
local questions = require "stdlib.questions"
local rules = require "stdlib.rules"
local text = require "stdlib.text"
local things = require "stdlib.things"
local tracing = require "stdlib.tracing"
local wording = require "beast.rules.wording"

local answer = questions.answer

---@class Game
---@field phase "setup"|"dawn"|"day"|"night"
---@field active Piece Whose turn it is.
---@field passes integer How many players in a row have done nothing, the active one included.

things.fields("game", { phase = "setup", active = false, passes = 0 })

---How many cards of each colour the turn has seen.
---@alias Played { red: integer, blue: integer }

local NOTHING_PLAYED = { red = 0, blue = 0 }

step "Day" {
  run = function()
    game.phase, game.passes = "day", 0
    schedule("Next player", 0)
  end,
}

step "Next player" {
  ---@param last integer The position in the turn order that has just had its turn.
  run = function(last)
    local order = answer(turn_order, {})
    local passes = game.passes
    if passes >= #order then
      core.log "The day is over."
      events.raise(day_end, {})
      return
    end
    local position = last % #order + 1
    game.passes = passes + 1
    core.schedule("Turn", order[position])
    core.schedule("Next player", position)
  end,
}

step "Turn" {
  ---@param player Piece
  run = function(player)
    local it = { by = player }
    if player.dead or not events.raise(turn_start, it) then return end
    core.schedule("Choose what to do", NOTHING_PLAYED)
    core.schedule "End the turn"
  end,
}

function turn_start.happens(it) game.active = it.by end

step "End the turn" {
  run = function()
    local player = game.active
    local excess = hand_limit.fixed == math.huge and 0 or player.hand.size - answer(hand_limit, { of = player })
    if excess > 0 then discard(excess).run(player, { name = "Hand limit" }) end
    events.raise(turn_end, { by = player })
    game.active = nil
  end,
}

rule "A turn has room for one red and one blue card" { turn_room { is = 1 } }

rule "There is no hand limit" { hand_limit { is = math.huge } }

local SLOTS = { red = "red", blue = "blue", trap = "blue" }
local END_TURN = { id = "end", verb = "end", label = "End your turn", declines = true }

---@param me Piece
---@param room table<string, boolean>
---@param held Card[]
---@return Option[]
local function options_for(me, room, held)
  local is_traced, all_actions = tracing.on, actions.all
  local cards = (room.red or room.blue or is_traced) and (held[2] and core.distinct(held) or held) or {}
  local options, is_as_printed = table.create(#cards + #all_actions), cards[1] and playing.is_as_printed()
  for nth = 1, #cards do
    local card = cards[nth]
    local colour = card.colour
    local slot = SLOTS[colour]
    if not room[slot] then
      if is_traced then
        local asked = slot and { by = me, colour = slot }
        local reason = slot and turn_room or "a reaction waits for its moment"
        tracing.barred("Playing " .. card.name, reason, asked, { verb = "play", card = card })
      end
    elseif playing.is_playable(me, card, is_as_printed) then
      options[#options + 1] = colour == "trap"
          and { id = "play-" .. text.slug(card.name), verb = "trap", card = card, seen_by = figures.confidants(me) }
        or { verb = "play", card = card }
    end
  end
  for nth = 1, #all_actions do
    local action = all_actions[nth]
    if room[action.takes] then
      if actions.is_open(action, me, held) then options[#options + 1] = action end
    elseif is_traced then
      tracing.barred(action.name, "this turn has no room left for it", nil, action)
    end
  end
  if not room.turn or not options[1] then options[#options + 1] = END_TURN end
  return options
end

---@param query Query
---@return string
local function turn_text(query)
  local room = query.room
  if room.turn then return "your turn" end
  return (room.red or room.blue) and ("you may still play a %s card"):format(room.red and "red" or "blue")
    or "anything else?"
end

step "Choose what to do" {
  ---@param played Played
  run = function(played)
    local me = game.active
    if not me.at then return end
    local red, blue = played.red, played.blue
    local room = {
      turn = red + blue == 0,
      red = red < (turn_room.fixed or answer(turn_room, { by = me, colour = "red" })),
      blue = blue < (turn_room.fixed or answer(turn_room, { by = me, colour = "blue" })),
      nothing = true,
    }
    local held = hands.of(me)
    local query = {
      kind = "turn",
      text = turn_text,
      label = wording.label,
      room = room,
      idling = END_TURN,
      options = options_for(me, room, held),
      public = not held[1] or not (room.red or room.blue),
    }
    local chosen = asking.ask(me, query)
    if chosen == END_TURN then return end

    local takes = chosen.card and SLOTS[chosen.card.colour] or chosen.takes
    if takes ~= "nothing" and chosen.id ~= "pass" then game.passes = 0 end
    if chosen.card then
      playing.play(me, chosen.card)
    else
      actions.take(chosen, me)
    end
    if takes == "turn" then return end
    played = { red = red + (takes == "red" and 1 or 0), blue = blue + (takes == "blue" and 1 or 0) }
    core.schedule("Choose what to do", played)
  end,
}

action "Flee" { discards = any_card, gets = move(1) }

action "Pass" { gets = effect("do nothing this turn", function(me) core.log("{1} passes.", me) end) }

rule "Only a player with the fewest action cards may pass" {
  forbid(act { action = "Pass" }),
  when = function(it)
    local me = it.by
    local held = core.count(me.hand, "action")
    if held == 0 then return false end
    local order = game.order
    for nth = 1, #order do
      local other = order[nth]
      if other ~= me and core.count(other.hand, "action") < held and not other.dead then return true end
    end
    return false
  end,
}

local team_mate = figure:where(friend):except(you):called "team mate"

---@param words string
---@param can fun(me: Piece): any
---@param hand_over fun(me: Piece, other: Piece, cause: Cause)
---@return Effect
local function gift(words, can, hand_over)
  local given = effect(words, function(me, cause)
    local other = choosing.one(me, team_mate:all(me), "to whom?", cause)
    if other then hand_over(me, other, cause) end
  end)
  given.possible = can
  return given
end

---@param me Piece
---@param other Piece
---@param cause Cause
local function give_card(me, other, cause)
  local tradable = lists.filter(hands.of(me), function(held) return not held.owner end)
  local card = hands.choose(me, tradable, "give which card?", cause, { seen_by = figures.confidants(me) })
  if not card then return end
  core.move_card(card, other.hand)
  core.log("{1} gives a card to {2}.", me, other)
end

---@param me Piece
---@param other Piece
local function give_grudge(me, other)
  figures.pay(me, 1)
  figures.earn(other, 1)
end

action "Trade" {
  takes = "nothing",
  when = condition("a team mate is alive", function(me) return team_mate:all(me)[1] end),
  gets = one_of(
    gift("give a card to a team mate", function(me) return me.hand.size > core.count(me.hand, "ability") end, give_card),
    gift("give a grudge to a team mate", function(me) return figures.grudges(me) > 0 end, give_grudge)
  ),
}

rule "Cards and grudges cannot be traded" { forbid(act { action = "Trade" }) }

local LOST_TURN = "A turn that is lost counts as a pass"

rule(LOST_TURN) {
  switched = true,
  once = true,
  instead_of = turn_start { by = you },
  run = function(it) core.log("{1} loses this turn.", it.by) end,
}

---An effect: you lose your next turn.
lose_next_turn = effect("lose your next turn", function(me)
  if me.hand then rules.switch(LOST_TURN, me, true) end
end)
