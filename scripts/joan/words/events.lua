-- What can happen in a battle, and the numbers that rules can change.
-- A `battle` is the `attack` event that something is part of, and is missing where there is none, as with fire.

local checks = require "stdlib.checks"
local data = require "joan.data"
local events = require "stdlib.events"
local questions = require "stdlib.questions"

for _, face in ipairs(data.FACES) do
  checks.declare("face", face)
end
for _, how in ipairs { "move", "push", "dodge", "follow", "effect", "deployment" } do
  checks.declare("way to arrive", how)
end

---Both sides have their orders and their War Council cards.
council_end = events.new("council_end", { fields = {} })

---A player's turn begins.
turn_start = events.new("turn_start", { fields = { by = "piece" }, actor = "by" })

---A player's turn is over.
turn_end = events.new("turn_end", { fields = { by = "piece" }, actor = "by" })

---The Camp phase is over.
round_end = events.new("round_end", { fields = {} })

---A unit is activated. One that is forbidden takes no part in its area's order.
activation = events.new("activation", { fields = { of = "piece", at = "place" }, actor = "of" })

---A unit's activation is over.
activation_end = events.new("activation_end", { fields = { of = "piece", at = "place" }, actor = "of" })

---A unit spends its action on a move. It has not left yet.
move = events.new("move", { fields = { by = "piece" }, actor = "by" })

---A unit enters an area. `how` is "move", "push", "dodge", "follow", "effect" or "deployment".
arrival = events.new(
  "arrival",
  { fields = { of = "piece", at = "place", from = "place", how = "way to arrive" }, actor = "of" }
)

---All the `units` that entered an area together have arrived.
advance = events.new(
  "advance",
  { fields = { by = "piece", units = "table", at = "place", how = "way to arrive" }, actor = "by" }
)

---A player's `units` attack the `targets` in an area. `dice` and `defence_dice` are those that belong to no unit.
attack = events.new("attack", {
  fields = {
    by = "piece",
    defender = "piece",
    units = "table",
    targets = "table",
    from = "place",
    at = "place",
    ranged = "boolean",
    dice = "dice",
    defence_dice = "dice",
    undefended = "boolean",
  },
  actor = "by",
})

---The defenders of a battle are about to roll.
defence = events.new("defence", { fields = { by = "piece", battle = "table" }, actor = "by" })

local THROW = { by = "piece", attacking = "boolean", dice = "dice", faces = "table", battle = "table" }

---A unit rolls its `dice`, which a `before` rule may change. Rerolls come later.
throw = events.new("throw", { fields = THROW, actor = "by" })

---A unit's roll is final. Rules may change its `faces`.
reading = events.new("reading", { fields = THROW, actor = "by" })

---A unit escapes an attack. It has not left yet.
dodge = events.new("dodge", { fields = { by = "piece", battle = "table" }, actor = "by" })

---A result is allocated to a unit. `dealers` are the units that it came from, and `by` is their player. With
---`is_cornered`, it is the Disrupt that a Push turns into where the unit cannot give way.
hit = events.new("hit", {
  fields = {
    of = "piece",
    face = "face",
    by = "piece",
    dealers = "table",
    retaliating = "boolean",
    is_cornered = "boolean",
    battle = "table",
  },
  actor = "of",
})

---The results of the attack of these `units` have been allocated. Retaliation comes next.
allocation_end =
  events.new("allocation_end", { fields = { by = "piece", units = "table", battle = "table" }, actor = "by" })

---A unit loses health.
wounding = events.new("wounding", { fields = { of = "piece", by = "piece" }, actor = "of" })

local FALL = { victim = "piece", by = "piece", at = "place", dealers = "table", battle = "table" }

---A unit goes to the infirmary. `by` is the other player.
disruption = events.new("disruption", { fields = FALL, actor = "by", recorded = { "victim" } })

---A unit goes to the graveyard. `by` is the other player, unless its own side gave it up.
destruction = events.new("destruction", { fields = FALL, actor = "by", recorded = { "victim" } })

---Fire strikes a unit.
scorching = events.new("scorching", { fields = { of = "piece", face = "face" }, actor = "of" })

---A tree is gone, by fire or otherwise.
felling = events.new("felling", { fields = { at = "place" }, recorded = { "at" } })

---The Doom die has been rolled for a unit. A `before` rule may change its `fate`.
doom = events.new("doom", { fields = { of = "piece", fate = "fate" }, actor = "of" })

---A Character talks to a Civilian.
discussion = events.new("discussion", { fields = { by = "piece", with = "piece" }, actor = "by" })

---A player gains victory points.
scoring = events.new("scoring", { fields = { by = "piece", amount = "number" }, actor = "by" })

---@param name string
---@param fields table<string, string> The first to act is `of`.
---@param usually any
---@return Question
local function question(name, fields, usually)
  return questions.new(name, { fields = fields, actor = fields.of and "of" or nil, usually = usually })
end

---How many Activation orders a player gets in the Council phase.
order_count = question("order_count", { of = "piece" }, function(it) return it.printed end)

---How much an area holds, buildings aside.
capacity = question("capacity", { at = "place" }, function(it) return it.at.capacity end)

---How many areas a unit's move covers.
haste = question("haste", { of = "piece" }, function(it) return math.max(it.of.haste, it.of.hurried) end)

---Whether entering an area ends a move.
halting = question("halting", { of = "piece", at = "place" }, false)

---Whether a unit can attack an area that is within its reach.
striking = question("striking", { of = "piece", from = "place", at = "place", ranged = "boolean" }, true)

---Whether a unit has its printed powers.
using_powers = question("using_powers", { of = "piece" }, true)

---A unit's dice in an attack, such as "RRW".
attack_dice = question(
  "attack_dice",
  { of = "piece", battle = "table" },
  function(it) return it.battle.ranged and it.of.shot or it.of.attack end
)

---A unit's dice in a defence.
defence_dice = question("defence_dice", { of = "piece", battle = "table" }, function(it) return it.of.defence end)

---Whether a defending unit may reroll a die.
parrying = question("parrying", { of = "piece" }, function(it) return it.of.parry end)

---Whether the hits on a unit's defence dice strike back in melee.
retaliation = question("retaliation", { of = "piece", battle = "table" }, function(it) return it.of.retaliation end)

---Whether a unit may step in for another.
guarding = question("guarding", { of = "piece", battle = "table" }, function(it) return it.of.bodyguard end)

---The Legend tokens for which a player may reroll one die of a roll, or false.
reroll_price = question("reroll_price", { of = "piece" }, false)

---The XP that a destroyed unit pays to the other player.
reward = question("reward", { victim = "piece" }, 0)

---Whether XP and Legend tokens both pay for Intrigues.
paying_with_both = question("paying_with_both", {}, false)
