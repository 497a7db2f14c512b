-- Guests: pieces that join Bolgin once their request is met, and then help her at the end of each day.
-- They are no beings, so nothing can attack or move them.

local endings = require "stdlib.endings"

local pool = require "pool"

local guests = {}

---@class GuestParts
---@field glyph string One character, for the map.
---@field request Condition
---@field help Effect

---@type { name: string, kind: Filter, title: string, request: Condition }[]
local invited = {}

---@type Effect[]
local favours = {}

---A guest that has joined.
guests.guest = piece "guest" { icon = "party-hat", colour = "green" }

---The host invites a guest who has not joined yet. `with` is the guest's title, such as "Guest Mara".
guests.invitation = event "invitation"

---Declares a guest. Those who join together are seated in the order in which they are declared.
---@param name string
---@param parts GuestParts
function guests.invite(name, parts)
  local title = "Guest " .. name
  local kind = piece(title) { like = guests.guest, glyph = parts.glyph }
  local favour = may(parts.help):titled(title):called(("%s: %s"):format(name, parts.help.text))
  table.insert(invited, { name = name, kind = kind, title = title, request = parts.request })
  table.insert(favours, favour:offered_if(there_is(kind)))

  hint(name .. " has a request") { by = beast, wants = parts.request, worth = 25 }
  rule(("%s joins for %s. Help: %s"):format(name, parts.request.text, parts.help.text)) {
    before = guests.invitation { with = title },
    unless = parts.request,
    run = cancel,
  }
end

---Inside a function, each guest whose request is met joins, in the Pool. Then all who have joined help,
---in the order that the host chooses.
---@param host Piece
function guests.receive(host)
  -- All answer before any is seated, so that no newcomer meets another's request.
  local coming = {}
  for _, guest in ipairs(invited) do
    local accepts = not guest.kind:first() and trigger(guests.invitation, { by = host, with = guest.title })
    if accepts then table.insert(coming, guest) end
  end
  for _, guest in ipairs(coming) do
    create(guest.kind, choose_one(host, pool, ("seat %s where?"):format(guest.name)), guest.title)
  end
  give(host, in_any_order(table.unpack(favours)), "The guests help")
end

endings.show_goals(function()
  local host, goals = the_beast:first(), {}
  for _, guest in ipairs(host and invited or {}) do
    if not guest.kind:first() then table.insert(goals, endings.goal("Beast", guest.name, guest.request, host)) end
  end
  return goals
end)

return guests
