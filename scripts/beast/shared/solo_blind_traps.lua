-- Traps on a random habitat token that nobody has seen. The token is drawn only when it matters, so that there is
-- no secret to keep: a trap stores the tokens that it may still have.

local core = require "stdlib.core"
local data = require "beast.data"
local events = require "stdlib.events"
local laid = require "beast.shared.laid_traps"
local lists = require "stdlib.lists"
local markets = require "beast.rules.markets"
local traps = require "beast.rules.traps"
local zones = require "beast.rules.zones"

local blind = {}

---@alias Token string[] The habitats that it shows.

---Tokens that show one habitat.
---@type Token[]
blind.ONE_SIDED = lists.map(data.HABITATS, function(habitat) return { habitat } end)

---Tokens that show two different habitats.
---@type Token[]
blind.TWO_SIDED = {}
for nth, front in ipairs(data.HABITATS) do
  for back = nth + 1, #data.HABITATS do
    table.insert(blind.TWO_SIDED, { front, data.HABITATS[back] })
  end
end

---A trap has been set.
blind.setting = events.new("trap_setting", { fields = { zone = "zone" } })

local UNSEEN = "a face-down token"

---@param trap table
---@param tokens Token[]
local function narrow(trap, tokens)
  local words = tokens[2] and UNSEEN or table.concat(tokens[1], " or ")
  local known = table.clone(trap)
  known.tokens = tokens
  core.set_secret(trap.lies_on, words, { words }, true)
  game.traps = lists.map(game.traps, function(other) return other.serial == trap.serial and known or other end)
end

---@param trap Trap
---@param tokens Token[]
local function place_token(trap, tokens)
  narrow(trap, tokens)
  core.log("A trap is set in {1}.", trap.zone)
  events.raise(blind.setting, { zone = trap.zone })
end

---Inside a function, sets a trap card face up, on one of these tokens.
---@param me Piece
---@param card Card
---@param zone string
---@param tokens Token[]
function blind.set(me, card, zone, tokens) place_token(laid.face_up(me, card, zone, UNSEEN), tokens) end

---Inside a function, lays an unseen item as a trap in a location's zone, unless that has no room for one.
---@param setter Seat
---@param where Place
---@param tokens Token[]
function blind.set_unseen(setter, where, tokens)
  local zone = at_random(traps.zones_with_room(zones.of(where)))
  local card = zone and markets.draw("item", laid.pile(setter, false))
  if zone and card then place_token(laid.record(setter, card, zone, UNSEEN), tokens) end
end

---Inside a function, turns up the token of each trap in a piece's zone, and responds to each, oldest first.
---@param me Piece
---@param respond fun(trap: Trap, matches: boolean)
function blind.turn_up(me, respond)
  local where = me.at
  for _, trap in ipairs(game.traps) do
    if where and core.is(where, trap.zone) then
      local token = assert(at_random((trap --[[@as table]]).tokens))
      narrow(trap, { token })
      core.log("The trap in {1} lies on {2}.", trap.zone, table.concat(token, " or "))
      respond(trap, lists.find(token, function(habitat) return core.is(where, habitat) end) ~= nil)
    end
  end
end

---Inside a function, takes a trap off the map unsprung.
blind.remove = traps.remove

---Inside a function, takes a trap off the map, and gives a piece what its card says.
blind.spring = traps.spring

card "Abrupt Decay" {
  gets = effect("name a zone and a habitat, and remove the traps there whose token shows it", function(me, cause)
    local zone, habitat = ask(me, "Name a zone", zones.all()), ask(me, "Name a habitat", data.HABITATS)
    local function misses(token) return not table.find(token, habitat) end
    for _, trap in ipairs(traps.in_zone(zone)) do
      local tokens = (trap --[[@as table]]).tokens
      if misses(at_random(tokens)) then
        narrow(trap, lists.filter(tokens, misses))
      else
        traps.remove(trap, cause.name)
      end
    end
  end),
}

return blind
