-- A round: the Council, a turn for each side, and the Camp.

local activations = require "joan.rules.activations"
local boards = require "stdlib.boards"
local choosing = require "joan.rules.choosing"
local core = require "stdlib.core"
local data = require "joan.data"
local dice = require "joan.combat.dice"
local events = require "stdlib.events"
local hits = require "joan.combat.hits"
local lists = require "stdlib.lists"
local means = require "joan.rules.means"
local moving = require "joan.rules.moving"
local questions = require "stdlib.questions"

local round = {}

local COUNCIL = data.rules.council

---The rounds of the scenario, and the first of its track's last segment.
round.track = { last = 0, last_segment = 0 }

---An effect: the side takes a War Council card of its choice.
war_council = one_of(
  orders(1, "activation"),
  orders(1, "charge"),
  orders(1, "reactivation"),
  orders(1, "interrupt"),
  xp(COUNCIL.xp),
  legend(COUNCIL.legend)
)

step "Hand out the orders" {
  run = function()
    game.phase, game.round = "council", game.round + 1
    core.log("Round {1} of {2}.", game.round, round.track.last)
    local printed = game.round >= round.track.last_segment and COUNCIL.orders_in_last_segment or COUNCIL.orders
    for _, player in ipairs(core.all_pieces "player") do
      player.activations = math.max(0, questions.answer(order_count, { of = player, printed = printed }))
      player.rerolls = 1
        + lists.sum(
          core.pieces "reroll",
          function(it) return it.side == player.side and questions.answer(using_powers, { of = it }) end
        )
    end
  end,
}

step "War Council" {
  run = function()
    for _, player in ipairs(core.all_pieces "player") do
      give(player, war_council, { name = "War Council" })
    end
    events.raise(council_end, {})
  end,
}

step "Turns" {
  run = function()
    game.phase = "turns"
    for _, player in ipairs(core.all_pieces "player") do
      schedule("Turn", player)
    end
  end,
}

step "Clear the orders" {
  run = function()
    game.phase = "camp"
    activations.refresh(core.all_pieces(), "round")
    for _, player in ipairs(core.all_pieces "player") do
      for _, field in ipairs(lists.with(means.ORDERS, "ordered")) do
        player[field] = nil
      end
    end
  end,
}

function scorching.happens(it)
  core.log("Fire strikes {1}: {2}.", it.of, it.face)
  -- Fire ignores a Push, since there is no attacker to choose where the unit goes.
  if it.face == "push" then return end
  hits.allocate { faces = { it.face }, targets = { it.of }, at = it.of.at, by = opponent_of(it.of), dealers = {} }
end

step "Fire" {
  run = function()
    for _, area in ipairs(core.places_of "Fire") do
      for _, it in ipairs(units_in(area)) do
        for _, face in ipairs(it.fireproof and {} or dice.roll(data.rules.combat.fire_dice)) do
          if it.at then events.raise(scorching, { of = it, face = face }) end
        end
      end
      if pieces_on(area, tree)[1] then events.raise(felling, { at = area }) end
    end
  end,
}

---Where a unit can come back: at a Rally point of its side, or next to one if none is possible.
---@param who Piece
---@return Place[]
function round.rallying_areas(who)
  local points = lists.map(allied(rally_point):all(who), function(it) return it.at end)
  local function open(areas)
    return lists.filter(areas, function(area) return moving.admits(who, area, "deployment") end)
  end
  local near = {}
  for _, area in ipairs(points) do
    lists.extend(near, boards.neighbours(area))
  end
  return open(points)[1] and open(points) or open(near)
end

---@param who Piece
function round.rally(who)
  local query = { kind = "destination", text = "Rally {unit} where?", unit = who, options = round.rallying_areas(who) }
  local area = choosing.one(who, query)
  if area then return moving.send({ who }, area, "deployment") end
  who.returning = true
end

---@param who Piece
---@return string
function round.roll_doom(who)
  local fate = data.rules.doom.faces[core.roll("Doom die", #data.rules.doom.faces, true)]
  core.log("The Doom of {1}: {2}.", who, fate)
  return fate
end

function doom.happens(it)
  if it.fate == "death" then destroy(it.of) end
  if it.fate == "rally" then round.rally(it.of) end
  if it.fate == "delayed rally" then it.of.returning = true end
end

step "Infirmary" {
  run = function()
    for _, it in ipairs(waiting_in "infirmary") do
      schedule("Doom", it)
    end
  end,
}

step "Doom" {
  ---@param who Piece
  run = function(who)
    if who.returning then return round.rally(who) end
    events.raise(doom, { of = who, fate = round.roll_doom(who) })
  end,
}

step "End the round" { run = function() events.raise(round_end, {}) end }

step "Round" {
  parts = { "Hand out the orders", "War Council", "Turns", "Clear the orders", "Fire", "Infirmary", "End the round" },
}

step "Rounds" {
  run = function()
    if game.round >= round.track.last then return end
    schedule "Round"
    schedule "Rounds"
  end,
}

step "Setup" { parts = { "Lay out the board", "Deploy the forces", "Shuffle the face-down tokens" } }

step "Game" { parts = { "Setup", "Rounds", "Time is up" } }

return round
