-- Everything that Beast works out before it acts. A rule changes a yes or no with `allow` or `forbid`,
-- and a number with `is` or `plus`.

local answers = require "beast.words.answers"
local core = require "stdlib.core"
local data = require "beast.data"
local questions = require "stdlib.questions"

---@param name string
---@param actor string?
---@param fields table<string, string>
---@param usually any
---@param key string? The field to index its rules by.
---@return Question
local function question(name, actor, fields, usually, key)
  return questions.new(name, { fields = fields, actor = actor, key = key, usually = usually })
end

---How many wounds kill a being.
health = question("health", "of", { of = "piece" }, function(it) return it.of.printed_health end)

---How many grudges a kill pays. They go to the killer, or to a summon's Beast.
bounty = question("bounty", "by", { by = "piece", victim = "piece", with = "cause" }, 0)

---How much damage an attack deals, before ancient powers.
attack_damage = question("attack_damage", "by", { by = "piece", target = "piece", with = "cause" }, 1)

---A number on a card: how many "steps", "pieces" or "cards".
how_many = question(
  "how_many",
  "by",
  { by = "piece", with = "cause", what = "unit", printed = "number" },
  function(it) return it.printed end,
  "what"
)

---What a card or an upgrade costs in grudges.
price = question(
  "price",
  "by",
  { by = "piece", card = "card", upgrade = "upgrade", printed = "number" },
  function(it) return it.printed end
)

for _, usable in ipairs { bounty, attack_damage, how_many, price } do
  usable.is_usable = true
end

---How many of a component there can be at once: "summon", "watchtower", "ancient power", "grudge", "wound", "trail",
---"habitat token", "upgrade marker", "movement card" or "trap in one zone".
supply = question("supply", "owner", { of = "component", owner = "piece" }, function(it)
  if it.of == "summon" then return it.owner.summon_count end
  return game.options.supplies == "summary" and data.pieces.summary.supply[it.of] or data.pieces.supply[it.of]
end, "of")

---How many cards of one colour a turn has room for.
turn_room = question("turn_room", "by", { by = "piece", colour = "colour" }, math.huge)

---How many cards a player may keep when their turn ends.
hand_limit = question("hand_limit", "of", { of = "piece" }, math.huge)

---The figures that take turns today, in order.
turn_order = question("turn_order", nil, {}, function() return game.order end)

---Where a figure may start the game: a filter, a location's name or number, or a list of them.
start_place = question("start_place", "of", { of = "piece" }, function() return any_place end)
answers.as_filter(start_place)

---Where a dead figure returns at night, given as for `start_place`. If that picks nothing, it stays dead.
return_place = question("return_place", "of", { of = "piece" }, false)
answers.as_filter(return_place)

---Which half of an action card a figure uses: "beast" or "hunter".
card_half = question("card_half", "by", { by = "piece" }, function(it) return it.by.role end)

---The locations on which a hidden piece cannot lay No Movement, given as for `start_place`.
no_standing = question("no_standing", "by", { by = "piece" }, function() return {} end)
answers.as_places(no_standing)

---Whether a piece is what a Beast's card means by "hunter".
counts_as_hunter = question(
  "counts_as_hunter",
  "by",
  { by = "piece", piece = "piece" },
  function(it) return core.is(it.piece, "hunter") end
)

---Whether a Beast's marker counts as a trail.
marker_as_trail = question("marker_as_trail", "of", { of = "piece" }, false)

---Whether a piece moves by face-down cards.
secret_move = question("secret_move", "by", { by = "piece" }, false)

---Whether a hidden piece has a movement card for this exit: "north", "east", "south", "west" or "stay".
laying = question("laying", "by", { by = "piece", exit = "exit" }, true)

---Whether a summon can be placed on a location that is in range.
summon_place = question(
  "summon_place",
  "by",
  { by = "piece", at = "place" },
  function(it) return core.is(it.at, it.by.habitat) end
)

---Whether "move N" may stop short.
stopping_short = question("stopping_short", "by", { by = "piece" }, true)

---Whether a player gets what follows a drawback without taking the drawback.
dodging_drawback = question("dodging_drawback", "by", { by = "piece" }, true)

---Whether a piece in the open uncovers a Beast's trails.
finding_trails = question("finding_trails", "by", { by = "piece", of = "piece" }, false)

---Whether a piece on a watchtower uncovers the trails nearby.
manning = question("manning", "by", { by = "piece", of = "piece" }, false)

---Whether an attack can be declared with no target in sight.
blind_attack = question("blind_attack", "by", { by = "piece" }, false)

---Whether an effect reaches a hidden Beast.
affecting_hidden = question("affecting_hidden", "by", { by = "piece", target = "piece", with = "cause" }, false)

---Whether a card can be played off its habitat.
ignoring_habitat = question("ignoring_habitat", "by", { by = "piece", card = "card" }, true)

---Whether a figure can play another's ability.
borrowing = question("borrowing", "by", { by = "piece", card = "card" }, true)

---Whether a player may react now. `turn_of` is whose turn it is.
reacting = question(
  "reacting",
  "by",
  { by = "piece", turn_of = "piece" },
  function(it) return it.turn_of and it.turn_of.team ~= it.by.team end
)

---Whether a player may leave a trap unsprung although it matches.
holding_back = question("holding_back", "by", { by = "piece" }, true)

---Whether a Beast wins by killing the last living hunter.
winning_by_slaughter = question("winning_by_slaughter", "by", { by = "piece" }, true)

---Whether a being loses its wounds at night.
night_healing = question("night_healing", "of", { of = "piece" }, false)

---Whether the unused action cards lie face up.
seeing_unused = question("seeing_unused", nil, {}, true)

---Whether a player's team mates see which card that player draws.
sharing_draws = question("sharing_draws", "by", { by = "piece" }, true)

---Whether team mates see each other's cards during the draft.
sharing_packs = question("sharing_packs", nil, {}, true)
