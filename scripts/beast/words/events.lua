-- Everything that can happen in Beast. A rule can run `before`, `instead_of` or `after` each, or `forbid` it.
-- `with` is the name of the card, upgrade or rule that caused it.

local events = require "stdlib.events"

---An event with these fields and `with`.
---@param name string
---@param actor string
---@param fields table<string, string>
---@param recorded string[]?
---@return Event
local function deed(name, actor, fields, recorded)
  fields.with = "cause"
  return events.new(name, { fields = fields, actor = actor, recorded = recorded })
end

---The draft is over, and the day is about to begin.
dawn = events.new("dawn", { fields = {} })

---Everyone has passed.
day_end = events.new("day_end", { fields = {} })

---Everyone has had their chance to buy upgrades, and the night is about to end.
night_end = events.new("night_end", { fields = {} })

---A turn begins. A `before` rule may change whose it is. A turn that does not happen counts as a pass.
turn_start = events.new("turn_start", { fields = { by = "piece" }, actor = "by" })

---A turn is over.
turn_end = events.new("turn_end", { fields = { by = "piece" }, actor = "by" })

---A card is played. `before` rules run once it is paid for, and `after` rules once it is discarded. For a reaction,
---`answering` is the event.
play = events.new("play", { fields = { by = "piece", card = "card", answering = "table" }, actor = "by" })

---A piece makes one move, of one or more steps. As an effect, `move(2)` moves exactly that far. `chooser` steers it,
---and `gait` is the card's Gait.
move = deed("move", "by", { by = "piece", steps = "number", chooser = "piece", gait = "table", cause = "table" })

---A hidden piece lays one movement card. Its `exit` is a secret.
hidden_step = deed("hidden_step", "by", { by = "piece", exit = "exit" })

---A piece enters a location in the open, by a step, and then `walked` is true, or by a jump. Forbidding it also
---bars hidden steps.
arrival = deed("arrival", "of", { of = "piece", at = "place", from = "place", walked = "boolean" })

---A new piece has come onto the map.
placement = deed("placement", "of", { of = "piece", at = "place" })

---A trail of a Beast comes to light.
trail_found = events.new(
  "trail_found",
  { fields = { of = "piece", at = "place", trail = "piece" }, actor = "of", recorded = { "of", "at" } }
)

---A location is searched. As an effect, `search()` searches yours.
search = deed("search", "by", { by = "piece", at = "place" })

---A hidden Beast comes into the open. As an effect, `reveal()` reveals you.
reveal = deed("reveal", "of", { of = "piece", at = "place" }, { "of", "at", "with" })

---An attack is declared, before its target is named. `which` is the card's filter of targets, if it has one. A
---`before` rule may raise `range`, as far as `attacks.spare_range` allows, or set `unseen` to keep the attacker hidden.
attack_start = deed("attack_start", "by", { by = "piece", which = "table", range = "number", unseen = "boolean" })

---An attack on one target. A `before` rule may change its `amount`. As an effect, `attack()` attacks on
---your location, and `attack(summons:nearby())` limits the targets and gives range.
attack = deed("attack", "by", { by = "piece", target = "piece", at = "place", amount = "number" })
attack.usually = false

---An attack has found no target. `at` is the attacker's location, unless that is a secret. A rule about any attack
---answers both events: `after = { attack { by = beast }, empty_attack { by = beast } }`.
empty_attack = deed("empty_attack", "by", { by = "piece", at = "place" })

---A being takes wounds. `by` is absent if nobody dealt them.
damage = deed("damage", "to", { to = "piece", by = "piece", at = "place", amount = "number", team = "team" }, {
  "to",
  "by",
  "at",
  "amount",
  "team",
  "with",
})

---A being loses wounds. As an effect, `heal(1)` heals you.
heal = deed("heal", "of", { of = "piece", amount = "number" })

---A being dies, and leaves the map. `by` is absent if nobody killed it.
death = deed("death", "of", { of = "piece", by = "piece", at = "place" }, { "of", "at" })

---Follows a death that someone caused.
kill = deed("kill", "by", { by = "piece", victim = "piece", at = "place", team = "team" }, {
  "by",
  "victim",
  "at",
  "team",
  "with",
})

---A piece becomes one of another kind, and is still the same piece.
change = deed("change", "of", { of = "piece", into = "piece kind" })

---A Beast places a summon or activates them all. As an effect, `summon(2)` does so twice.
summon = deed("summon", "by", { by = "piece", cause = "table" })

---A summon acts: it moves, attacks or uses its own action, or its player passes it over.
activation = deed("activation", "by", { by = "piece", has_acted = "boolean" })

---A side takes a location that can be claimed. `by` stands there.
claim = deed("claim", "by", { by = "piece", at = "place", what = "claimable" })

---Someone transforms one or more locations. As an effect, `transform(your_location)` or `transform(nearby)`.
transform = deed("transform", "by", { by = "piece", places = "table" })

---One location gets a habitat token.
habitat_change = deed("habitat_change", "by", { by = "piece", at = "place", into = "habitat" })

---"Your zone" is settled for a card. A `before` rule may set `zone`.
zone_choice = events.new("zone_choice", { fields = { by = "piece", zone = "zone" }, actor = "by" })

---A trap springs. `by` set it.
spring = events.new("spring", { fields = { card = "card", by = "piece", target = "piece" }, actor = "by" })

---Someone gains an item or a talent. Only one that lies face up has its `card` named.
gain = deed("gain", "by", { by = "piece", deck = "deck", face_up = "boolean", card = "card" })

---A figure gains grudges. A `before` rule may change the `amount`.
earning =
  events.new("earning", { fields = { by = "piece", amount = "number" }, actor = "by", recorded = { "by", "amount" } })

---Someone buys an upgrade, or gets one free.
purchase = events.new("purchase", { fields = { by = "piece", upgrade = "upgrade", paid = "number" }, actor = "by" })

---Someone gets a night's reward.
reward = events.new("reward", { fields = { to = "piece", night = "number" }, actor = "to" })
