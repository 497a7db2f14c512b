-- Who sits at the table, which figures each seat runs, and the choice of characters.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local modules = require "stdlib.modules"
local things = require "stdlib.things"

local lineup = {}

---@class SeatPlan
---@field name string
---@field team string
---@field roles string[]
---@field scripted boolean?
local SeatPlan = { sort = "seat plan" }
SeatPlan.__index = SeatPlan
SeatPlan.__tostring = function(self) return self.name end

---The seats for each number of players.
---@type table<integer, SeatPlan[]>
local plans = {}

---Seats that depend on the options too. It returns a refusal where they do not fit.
---@type (fun(players: integer, options: table<string, any>): SeatPlan[]|string)?
lineup.arrange = nil

---@return SeatPlan[]
local function plan_in_force()
  return lineup.arrange and lineup.arrange(game.players, game.options) --[[@as SeatPlan[] ]] or plans[game.players]
end

---The characters that the contract allows in each role, if it limits them.
---@type table<string, string[]>
local allowed = {}

---@param role Filter
---@param what string
---@return string
local function role_of(role, what)
  if role ~= beast and role ~= hunter then
    checks.fail("%s needs `beast` or `hunter`, but got '%s'.", what, tostring(role))
  end
  return role.tag --[[@as string]]
end

---@class SeatParts
---@field [integer] Filter `beast` or `hunter`, once for each figure.
---@field team string?
---@field scripted boolean? No player sits there. Rules answer for it, through the event `decision`.

---For `seating`: one player's seat and the figures that it runs, as in `seat "hunter1" { hunter, team = "hunters" }`.
---Without a team it plays for itself.
---@param name string
---@return fun(parts: SeatParts): SeatPlan
function seat(name)
  checks.sort(name, "string", "`seat`")
  return function(parts)
    checks.fields(parts, { "filter", team = "string", scripted = "boolean" }, "A seat")
    if not parts[1] then checks.fail("The seat '%s' needs a figure to run: `beast` or `hunter`.", name) end
    local roles = lists.map(parts, function(role) return role_of(role, "A seat") end)
    return setmetatable({ name = name, team = parts.team or name, roles = roles, scripted = parts.scripted }, SeatPlan)
  end
end

---The name by which `--set` fixes each figure's character, in seat order: "beast", "hunter1" and so on.
---@param plan SeatPlan[]
---@return { seat: SeatPlan, role: string, option: string }[]
local function slots_of(plan)
  local slots, counts = {}, { beast = 0, hunter = 0 }
  for _, planned in ipairs(plan) do
    for _, role in ipairs(planned.roles) do
      counts[role] = counts[role] + 1
      table.insert(slots, { seat = planned, role = role, option = role .. counts[role] })
    end
  end
  for _, slot in ipairs(slots) do
    if slot.role == "beast" and counts.beast == 1 then slot.option = "beast" end
  end
  return slots
end

---The figures of the game under way, in seat order.
---@return { seat: SeatPlan, role: string, option: string }[]
function lineup.slots() return slots_of(plan_in_force()) end

---Says who sits at the table, in turn order, when there are as many players as seats that are not scripted.
---@param seats SeatPlan[]
function seating(seats)
  checks.at_top "seating"
  checks.fields(seats, { "seat plan" }, "`seating`")
  plans[#lists.filter(seats, function(it) return not it.scripted end)] = seats
  if not lists.find(slots_of(seats), function(slot) return slot.option == "beast" end) then
    core.globals.the_beast = nil
    modules.withdrawn.the_beast =
      "This contract has no single Beast, so `the_beast` means nothing. Use `you`, `rival` or `beast`."
  end
end

local lone_beast = seat "beast" { beast }

---For `seating`: the seat "hunter1", "hunter2" and so on, which runs one hunter in the team "hunters".
---@param number integer
---@return SeatPlan
function hunter_seat(number) return seat("hunter" .. checks.count(number, "`hunter_seat`")) { hunter, team = "hunters" } end

seating { lone_beast, seat "hunter1" { hunter, hunter, team = "hunters" } }
seating { lone_beast, hunter_seat(1), hunter_seat(2) }
seating { lone_beast, hunter_seat(1), hunter_seat(2), hunter_seat(3) }

---Limits a role to one character, or to a list of them.
---@param role string
---@param names (string|string[])?
function lineup.limit(role, names)
  allowed[role] = type(names) == "string" and { names } or names --[[@as string[] ]]
  for _, name in ipairs(allowed[role] or {}) do
    if not table.find(figures.characters[role], checks.sort(name, "string", ("`%s`"):format(role))) then
      checks.fail("There is no %s '%s'.%s", role, name, core.hint(name, figures.characters[role]))
    end
  end
end

---The characters that a role is limited to, if it is.
---@param role string
---@return string[]?
function lineup.allowed(role) return allowed[role] end

---The characters that the contract has fixed, by the name of their option.
---@type table<string, string>
lineup.cast = {}

---Declares the options that fix characters.
---@param player_counts integer[]
function lineup.finish(player_counts)
  for _, players in ipairs(player_counts) do
    if not plans[players] then
      checks.fail("The contract allows %d players, but has no `seating` for them.", players)
    end
    for _, slot in ipairs(slots_of(plans[players])) do
      checks.declare("team", slot.seat.team)
      option(slot.option) { text = "fixes this character", choices = allowed[slot.role] or figures.characters[slot.role] }
      local cast = lineup.cast[slot.option]
      if cast then option(slot.option) { text = "is always this character", choices = { cast }, default = cast } end
    end
  end
end

---@param players integer
---@param options table<string, any>
---@return string? refusal
function lineup.refuse(players, options)
  local plan = lineup.arrange and lineup.arrange(players, options) or plans[players]
  if type(plan) == "string" then return plan end
  local slots, taken = slots_of(plan), {}
  for _, name in ipairs(lists.keys(options)) do
    local character = options[name]
    if name:find "^beast%d*$" or name:find "^hunter%d+$" then
      if not lists.find(slots, function(slot) return slot.option == name end) then
        return ("With %d players there is no %s."):format(players, name)
      end
      if taken[character] then return ("%s cannot be both %s and %s."):format(character, taken[character], name) end
      taken[character] = name
    end
  end
  return nil
end

step "Take seats" {
  run = function()
    for _, planned in ipairs(plan_in_force()) do
      core.add_seat(planned.name, planned.team).scripted = planned.scripted
    end
  end,
}

---@param character string
---@return string
local function character_label(character)
  local kind = assert(things.defaults("piece", character))
  local home = kind.beast and (", %s, summons %s"):format(kind.habitat, kind.summon_kind) or ""
  return ("%s (health %d%s)"):format(character, kind.printed_health, home)
end

---Has someone choose among the characters that are not in the game yet.
---@param chooser Piece|Seat
---@param role string
---@param words string
---@return string
function lineup.choose_character(chooser, role, words)
  local taken = {}
  for _, present in ipairs(core.all_pieces "figure") do
    taken[present.kind] = true
  end
  for _, reserved in pairs(game.options) do
    taken[reserved] = true
  end
  local free = lists.filter(allowed[role] or figures.characters[role], function(name) return not taken[name] end)
  local query = { kind = "character", text = words, options = free, label = character_label, public = true }
  return asking.ask(chooser, query) or checks.fail("No character is left for another %s.", role)
end

step "Choose characters" {
  run = function()
    local seats, order, plan = core.seats(), {}, plan_in_force()
    for nth, slot in ipairs(slots_of(plan)) do
      local chair = seats[table.find(plan, slot.seat)]
      local words = slot.role == "beast" and "Choose your Beast" or "Choose a hunter"
      local character = game.options[slot.option] or lineup.choose_character(chair, slot.role, words)
      order[nth] = figures.add(character, chair)
      game.order = order
      core.log("The seat {1} plays {2}.", chair, character)
    end
  end,
}

---Inside a function, brings one more figure to a partner's seat, off the map. It shares the partner's hand
---and grudges, and has no turn until it takes one over.
---@param role Filter `beast` or `hunter`.
---@param partner Piece
---@param chooser Piece|Filter Who picks its character.
---@return Piece
function new_partner(role, partner, chooser)
  local words = ("Choose the %s that joins %s"):format(role.one, partner.name)
  local character = lineup.choose_character(asking.seat_of(chooser), role_of(role, "`new_partner`"), words)
  core.log("{1} will join {2}.", character, partner)
  return figures.add(character, partner.seat, partner)
end

---An effect: from now on you take the turns of the figure whose hand you share.
take_over = effect("take over your partner's turns", function(me)
  game.order = lists.map(game.order, function(player) return player.hand == me.hand and me or player end)
end)

---An effect: the second player becomes the first, and the first the last.
pass_the_lead = effect("the next player goes first", function()
  local order = table.clone(game.order)
  table.insert(order, table.remove(order, 1))
  game.order = order
  core.log("{1} now goes first.", order[1])
end)
pass_the_lead.for_nobody = true

return lineup
