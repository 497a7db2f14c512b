-- Traps on a random habitat token that nobody has seen. A trap stores the tokens that it might have, and one is drawn
-- only when it matters, so there is no secret to keep. Requiring it rewrites Abrupt Decay for them.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local lists = require "stdlib.lists"
local scripted_traps = require "beast.shared.scripted_traps"
local traps = require "beast.rules.traps"
local zones = require "beast.rules.zones"

local blind_traps = {}

---@alias Token string[] The habitats that it shows.

---The tokens, by how many different habitats each shows.
---@type Token[][]
local TOKENS = { {}, {} }
for nth, front in ipairs(data.HABITATS) do
  table.insert(TOKENS[1], { front })
  for back = nth + 1, #data.HABITATS do
    table.insert(TOKENS[2], { front, data.HABITATS[back] })
  end
end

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

---Inside a function, sets a card as a trap, face up, on a token that shows so many habitats. Given no card, it sets
---the top item unseen, if there is one.
---@param setter Piece|Seat
---@param zone string
---@param habitats 1|2
---@param card Card?
---@return boolean is_set
function blind_traps.set(setter, zone, habitats, card)
  local tokens = TOKENS[habitats] or checks.fail "A token shows 1 or 2 habitats."
  local trap = scripted_traps.set(setter, zone, UNSEEN, card)
  if not trap then return false end
  narrow(trap, tokens)
  core.log("A trap is set in {1}.", zone)
  return true
end

---Inside a function, turns up the token of each trap in a piece's zone, and responds to each, oldest first.
---@param me Piece
---@param respond fun(trap: Trap, matches: boolean)
function blind_traps.turn_up(me, respond)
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

return blind_traps
