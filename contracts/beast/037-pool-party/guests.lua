-- Guests: pieces that join Bolgin once their request is met, and then help her at the end of each day.
-- They are no beings, so nothing can attack or move them.

local asking = require "stdlib.asking"
local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local endings = require "stdlib.endings"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local pieces = require "beast.words.pieces"
local text = require "stdlib.text"

local pool = require "pool"

local guests = {}

---@class GuestParts
---@field glyph string One character, for the map.
---@field request Condition
---@field help Effect

---@type { name: string, kind: string, id: string, label: string, request: Condition, help: Effect }[]
local invited = {}

---A guest that has joined.
guests.guest = filters.tagged("piece", "guest")

---A guest who has not joined yet looks at their request. `by` is the host. A rule sets `accepted` if it is met.
guests.invitation =
  events.new("invitation", { fields = { by = "piece", guest = "guest", accepted = "boolean" }, actor = "by" })

---Declares a guest. Those who join together are seated in the order in which they are declared.
---@param name string
---@param parts GuestParts
function guests.invite(name, parts)
  local kind, help = "Guest " .. name, parts.help
  local label = ("%s: %s"):format(name, help.text)
  hint(name .. " has a request") { by = beast, wants = parts.request, worth = 25 }
  checks.declare("guest", name)
  checks.declare("cause", kind)
  pieces.kind(kind, { guest = true, glyph = parts.glyph, colour = "green" })
  display.look(kind, { icon = "party-hat" })
  table.insert(
    invited,
    { name = name, kind = kind, id = text.slug(name), label = label, request = parts.request, help = help }
  )
  rule(("%s joins for %s. Help: %s"):format(name, parts.request.text, help.text)) {
    after = guests.invitation { guest = name },
    when = parts.request,
    run = function(it) it.accepted = true end,
  }
end

---@param guest { kind: string }
---@return Piece?
local function has_joined(guest) return core.pieces(guest.kind)[1] end

---Inside a function, each guest whose request is met joins, in the Pool. Then all who have joined help,
---in the order that the host chooses.
---@param host Piece
function guests.receive(host)
  -- All answer before any is seated, so that no newcomer meets another's request.
  local coming = lists.filter(invited, function(guest)
    local it = { by = host, guest = guest.name, accepted = false }
    return not has_joined(guest) and events.raise(guests.invitation, it) and it.accepted
  end)
  for _, guest in ipairs(coming) do
    local spot = choosing.one(host, pool:all(), ("seat %s where?"):format(guest.name), {})
    if spot then board.add(guest.kind, spot, nil, { name = guest.kind }) end
  end
  local waiting = lists.map(
    lists.filter(invited, has_joined),
    function(guest) return { id = guest.id, verb = guest.id, label = guest.label, brief = guest.name, guest = guest } end
  )
  while waiting[1] do
    local chosen = asking.ask(host, { kind = "order", text = "Who helps next?", options = waiting, public = true })
    effects.perform(chosen.guest.help, host, { name = chosen.guest.kind, optional = true })
    waiting = lists.without(waiting, chosen)
  end
end

endings.show_goals(function()
  local host = core.pieces "beast"[1]
  return lists.map(
    lists.filter(invited, function(guest) return host and not has_joined(guest) end),
    function(guest) return endings.goal("Beast", guest.name, guest.request, host) end
  )
end)

return guests
