-- Who sits at the table, which figures each seat runs, and the choice of characters.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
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

lineup.has_one_beast = true

---@alias Arranger fun(players: integer, options: table<string, any>): SeatPlan[]|string

---@type Arranger?
lineup.arrange = nil

---The character that a figure has without being asked, unless an option gives it or that character to another.
---@type (fun(slot: string): string?)?
lineup.preset = nil

---If set, why no game with a scripted seat can start.
---@type string?
lineup.objection_to_scripts = nil

---Lets the seats depend on the options too. The function gives them as for `seating`, or else a sentence that says why
---no game can start so. Each number of players still needs its `seating`.
---@param arrange Arranger
function lineup.arrange_by(arrange) lineup.arrange = checks.sort(arrange, "function", "`arrange_by`") end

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

---One figure of a `seating`.
---@class Slot
---@field seat SeatPlan
---@field role string
---@field option string The name by which `--set` fixes its character: "beast", "hunter1" and so on.

---@param plan SeatPlan[]
---@return Slot[]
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
---@return Slot[]
function lineup.slots() return slots_of(plan_in_force()) end

---Says who sits at the table, in turn order, when there are as many players as seats that are not scripted.
---@param seats SeatPlan[]
function seating(seats)
  checks.at_top "seating"
  checks.fields(seats, { "seat plan" }, "`seating`")
  local players = #lists.filter(seats, function(it) return not it.scripted end)
  checks.once(("the `seating` for %d players"):format(players))
  plans[players] = seats
  if not lists.find(slots_of(seats), function(slot) return slot.option == "beast" end) then
    lineup.has_one_beast = false
    checks.withdraw(
      "the_beast",
      "This contract has no single Beast, so `the_beast` means nothing. Use `you`, `rival` or `beast`."
    )
  end
end

local lone_beast = seat "beast" { beast }

---For `seating`: the seat "hunter1", "hunter2" and so on, which runs one hunter in the team "hunters".
---@param number integer
---@return SeatPlan
function hunter_seat(number) return seat("hunter" .. checks.count(number, "`hunter_seat`")) { hunter, team = "hunters" } end

---For `seating`: the seat "beast1", "beast2" and so on, which runs one Beast that plays for itself.
---@param number integer
---@return SeatPlan
function beast_seat(number) return seat("beast" .. checks.count(number, "`beast_seat`")) { beast } end

seating { lone_beast, seat "hunter1" { hunter, hunter, team = "hunters" } }
seating { lone_beast, hunter_seat(1), hunter_seat(2) }
seating { lone_beast, hunter_seat(1), hunter_seat(2), hunter_seat(3) }

---Limits a role to one character, or to a list of them.
---@param role string
---@param names (string|string[])?
function lineup.limit(role, names)
  allowed[role] = type(names) == "string" and { names } or names --[[@as string[] ]]
end

---The header comes before any `character`, so its names are checked last.
local function check_limits()
  for _, role in ipairs { "beast", "hunter" } do
    local present = figures.characters[role]
    for _, name in ipairs(allowed[role] or {}) do
      if not data.characters[role][checks.sort(name, "string", ("`%s`"):format(role))] then
        checks.fail("There is no %s '%s'.%s", role, name, core.hint(name, present))
      end
    end
    allowed[role] = allowed[role] and lists.filter(allowed[role], function(name) return table.find(present, name) end)
  end
end

---The characters that a role is limited to, if it is.
---@param role string
---@return string[]?
function lineup.allowed(role) return allowed[role] end

---The characters that the contract has fixed, by the name of their option.
---@type table<string, string>
local cast_as = {}

---Fixes a figure's character, by the name that `--set` has for it: `always_play("beast2", "Mara")`.
---@param slot string
---@param character string
function always_play(slot, character)
  checks.at_top "always_play"
  checks.once(("the character of '%s'"):format(tostring(slot)))
  cast_as[checks.name("figure to fix", checks.sort(slot, "string", "`always_play`"))] =
    checks.name("character", character)
end

---Declares the options that fix characters.
---@param player_counts integer[]
function lineup.finish(player_counts)
  check_limits()
  for _, players in ipairs(player_counts) do
    if not plans[players] then
      checks.fail("The contract allows %d players, but has no `seating` for them.", players)
    end
    for _, slot in ipairs(slots_of(plans[players])) do
      if not (allowed[slot.role] or figures.characters[slot.role])[1] then
        checks.fail("No %s is left to play this contract with.", slot.role)
      end
      checks.declare("team", slot.seat.team)
      checks.declare("figure to fix", slot.option)
      option(slot.option) { text = "fixes this character", choices = allowed[slot.role] or figures.characters[slot.role] }
      local cast = cast_as[slot.option]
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
  if lineup.objection_to_scripts and lists.find(plan, function(it) return it.scripted end) then
    return lineup.objection_to_scripts
  end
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
  local home = kind.beast and ", " .. kind.habitat or ""
  local brood = kind.summon_kind and ", summons " .. kind.summon_kind or ""
  return ("%s (health %d%s%s)"):format(character, kind.printed_health, home, brood)
end

---@param role string
---@return string[]
local function free_characters(role)
  local taken = {}
  for _, present in ipairs(core.all_pieces "figure") do
    taken[present.kind] = true
  end
  for _, reserved in pairs(game.options) do
    taken[reserved] = true
  end
  return lists.filter(allowed[role] or figures.characters[role], function(name) return not taken[name] end)
end

---Has someone choose among the characters that are not in the game yet.
---@param chooser Piece|Seat
---@param role string
---@param words string
---@return string
function lineup.choose_character(chooser, role, words)
  local free = free_characters(role)
  local query = { kind = "character", text = words, options = free, label = character_label, public = true }
  return asking.ask(chooser, query) or checks.fail("No character is left for another %s.", role)
end

---Inside a function, has a seat choose the character of one of its figures, unless an option has fixed it. The figure
---joins the end of the turn order.
---@param slot Slot
---@return Piece
function lineup.fill(slot)
  local chair = assert(lists.find(core.seats(), function(it) return it.name == slot.seat.name end))
  local words = slot.role == "beast" and "Choose your Beast" or "Choose a hunter"
  local preset = lineup.preset and lineup.preset(slot.option)
  local character = game.options[slot.option]
    or preset and table.find(free_characters(slot.role), preset) and preset
    or lineup.choose_character(chair, slot.role, words)
  local added = figures.add(character, chair)
  game.order = lists.with(game.order, added)
  core.log("The seat {1} plays {2}.", chair, character)
  return added
end

step "Choose characters" {
  run = function()
    for _, slot in ipairs(lineup.slots()) do
      lineup.fill(slot)
    end
  end,
}

---An effect: a second character of your own role joins you, off the map, and shares your hand and grudges. The player of
---such a piece chooses it. It is your `partner`, and has no turns of its own.
---@param chooser Filter
---@return Effect
function recruit_partner(chooser)
  local words = ("get a partner, chosen by %s"):format(checks.sort(chooser, "filter", "`recruit_partner`").many)
  return effect(words, function(me)
    local question = ("Choose the %s that joins %s"):format(me.role == "beast" and "Beast" or me.role, me.name)
    local joining = lineup.choose_character(chooser:first(me).seat, me.role, question)
    core.log("{1} will join {2}.", joining, me)
    figures.add(joining, me.seat, me)
  end)
end

---An effect: you become the first player. The seating stays.
go_first = effect("go first", function(me)
  game.order = lists.starting_at(game.order, me)
  core.log("{1} now goes first.", me)
end)

---An effect: the second player becomes the first, and the first the last.
pass_the_lead = effect(
  "the next player goes first",
  function(_, cause) go_first.run(game.order[2] or game.order[1], cause) end
)
pass_the_lead.for_nobody = true

return lineup
