-- Traps. Everyone sees a trap's zone. Its card and its habitat are known only to the team that set it.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local decks = require "stdlib.decks"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"
local rules = require "stdlib.rules"
local storage = require "stdlib.storage"
local supplies = require "beast.rules.supplies"
local things = require "stdlib.things"
local zones = require "beast.rules.zones"

local traps = {}

---Private. A trap names its card only by this mark, so that others cannot follow the card.
---@class Card
---@field serial integer

things.fields("card", { serial = false })

---@alias Trap { serial: integer, zone: string, setter: Piece, lies_on: SecretValue, face_up: boolean?, waits_for: string? }

---Private.
---@class Game
---@field traps_set integer How many there have ever been.

---@class Game
---@field traps Trap[] Those set, oldest first.

things.fields("game", { traps = {}, traps_set = 0 })

---Where a team's traps lie. The first call settles who sees them: by default, that team.
---@param team string
---@param seen_by Audience?
---@return Pile
function traps.pile_of(team, seen_by) return decks.pile("traps of " .. team, seen_by == nil and team or seen_by) end

---@return Pile
local function face_up_pile() return decks.pile("face-up traps", true) end

---A trap's card, if the viewer may see it.
---@param trap Trap
---@return Card?
function traps.card(trap)
  local pile = trap.face_up and face_up_pile() or traps.pile_of(trap.setter.team)
  if not core.can_see(pile) then return nil end
  return lists.find(core.cards(pile), function(card) return card.serial == trap.serial end)
end

---Inside a function, the traps in a zone, oldest first.
---@param zone string
---@return Trap[]
function traps.in_zone(zone)
  return lists.filter(game.traps, function(trap) return trap.zone == zone end)
end

---@param zone string
---@return integer
local function count_in(zone) return #traps.in_zone(zone) end

---Those of the zones that can take another trap.
---@param among string[]
---@return string[]
function traps.zones_with_room(among)
  return lists.filter(among, function(zone) return supplies.left("trap in one zone", count_in, nil, zone) > 0 end)
end

---The names that a face-down trap may have.
---@param card Card Everyone sees its back.
---@param is_paid_for boolean Everyone has seen its cost too.
---@return string[]
function traps.names(card, is_paid_for)
  if card.has_own_trigger then return { card.name } end
  return lists.filter(things.names "card", function(name)
    local printed = assert(things.defaults("card", name))
    return printed.colour == "trap"
      and not printed.has_own_trigger
      and printed.deck == card.deck
      and (not is_paid_for or printed.cost == card.cost)
  end)
end

---Has a player put a trap on the map. In a companion it stays without a card, since that lies on the real table.
---@param me Piece
---@param among string[] The zones that it may go to.
---@return Trap
function traps.lay(me, among)
  local audience, serial = figures.confidants(me), game.traps_set + 1
  local query = { kind = "zone", text = "Set the trap in which zone?", options = among, public = true, for_trap = true }
  local zone = asking.ask(me, query)
  query = { kind = "habitat", text = "On which habitat?", options = data.HABITATS, seen_by = audience, trap_in = zone }
  local habitat = asking.ask(me, query)
  local trap = { serial = serial, zone = zone, setter = me, lies_on = core.add_secret("habitat of trap " .. serial) }
  core.set_secret(trap.lies_on, habitat, data.HABITATS, audience)
  -- A menu looks for the card in this pile, and cannot make it.
  traps.pile_of(me.team)
  game.traps_set, game.traps = serial, lists.with(game.traps, trap)
  core.log("{1} sets a trap in {2}.", me, zone)
  return trap
end

---Sets a trap that has been paid for.
---@param me Piece
---@param card Card
---@param among string[] The zones that it may go to.
---@param names string[] What the others can tell of the card.
function traps.set(me, card, among, names)
  local audience, trap = figures.confidants(me), traps.lay(me, among)
  if card.has_own_trigger then
    -- Face down, its failing to spring would tell something of its card and its habitat together, which no clue can say.
    local shown = table.clone(trap)
    shown.face_up, shown.waits_for = true, card.name
    game.traps = lists.map(game.traps, function(other) return other.serial == trap.serial and shown or other end)
    core.move_card(card, face_up_pile())
    core.log("It lies face up, and is {1}.", card)
  else
    core.move_card(card, traps.pile_of(me.team), audience, names)
  end
  card.serial = trap.serial
  core.tell(audience, "It is {1}, on {2}.", card, trap.lies_on.value)
end

---Takes a trap off the map, and shows its card.
---@param trap Trap
---@return Card?
local function lift(trap)
  local card = traps.card(trap)
  game.traps = lists.filter(game.traps, function(other) return other.serial ~= trap.serial end)
  if card then core.move_card(card, piles.in_play()) end
  return card
end

---Inside a function, takes a trap off the map, and gives a piece what its card says.
---@param trap Trap
---@param target Piece
function traps.spring(trap, target)
  local card = lift(trap)
  if not card then return core.log("Trap {1}, in {2}, springs on {3}!", trap.serial, trap.zone, target) end
  events.raise(spring, { card = card, by = trap.setter, target = target })
  if card.pile == piles.in_play() then piles.discard(card) end
end

---A trap is taken off the map unsprung. Its card is a secret until then, so a rule that runs instead must show it.
traps.removal = events.new("trap_removal", { fields = { card = "card", trap = "table", with = "cause" } })

function traps.removal.happens(it)
  local card = lift(it.trap)
  if card then piles.discard(card) end
  core.log("{1} in {2} is removed.", card or ("Trap %d"):format(it.trap.serial), it.trap.zone)
end

---Inside a function, takes a trap off the map unsprung.
---@param trap Trap
---@param cause_name string?
function traps.remove(trap, cause_name)
  events.raise(traps.removal, { card = traps.card(trap), trap = trap, with = cause_name })
end

---Shows everyone a trap's card and habitat. It stays set.
---@param trap Trap
function traps.turn_up(trap)
  local card, habitat = assert(traps.card(trap)), storage.disclose(trap.lies_on, tostring)
  local shown = table.clone(trap)
  shown.face_up = true
  game.traps = lists.map(game.traps, function(other) return other.serial == trap.serial and shown or other end)
  core.move_card(card, face_up_pile())
  card.serial = trap.serial
  core.set_secret(trap.lies_on, habitat, { habitat }, true)
  core.log("{1} on {2} in {3} is turned face up.", card, habitat, trap.zone)
end

---Inside a function, takes one of `game.traps` off the map unsprung.
---@param trap Trap
---@param cause (Cause|string)?
function remove_trap(trap, cause)
  traps.remove(checks.sort(trap, "table", "`remove_trap`"), effects.cause_from(cause).name)
end

---Inside a function, shows everyone the card and the habitat of one of `game.traps`. It stays set.
---@param trap Trap
function show_trap(trap)
  if not checks.sort(trap, "table", "`show_trap`").face_up or trap.waits_for then traps.turn_up(trap) end
end

---Inside a function, those of these zones that can take another trap.
---@param among string[]
---@return string[]
function room_for_traps(among) return traps.zones_with_room(checks.sort(among, "table", "`room_for_traps`")) end

---Lets everyone know whether a trap lies on such a habitat.
---@param trap Trap
---@param fits fun(habitat: string): boolean
---@return boolean
function traps.matches(trap, fits) return storage.disclose(trap.lies_on, fits) end

function spring.happens(it)
  local card = it.card
  core.log("{1} springs on {2}!", card, it.target)
  card.gets.run(it.by, { name = card.name, event = it })
  piles.discard(card)
end

---@param option Option
---@return string
local function trap_label(option)
  local card = traps.card(option.trap)
  return card and ("%s: %s"):format(card.name, card.gets.text) or "Trap " .. option.trap.serial
end

---Has the team choose which of its matching traps springs next. It may hold the rest back, if the rules allow.
---@param waiting Trap[]
---@return Trap?
local function next_to_spring(waiting)
  local setter = waiting[1].setter
  local options = lists.map(waiting, function(trap) return { id = "trap-" .. trap.serial, trap = trap } end)
  local query =
    { kind = "trap", text = "Which trap springs next?", options = options, label = trap_label, public = true }
  local chosen = asking.offer(setter.seat, query, not questions.answer(holding_back, { by = setter }))
  return chosen and chosen.trap
end

rule "A trap that matches must spring" { forbid(holding_back) }

---Springs each of these traps that lies where an enemy of its setter stands.
---@param among Trap[]
---@param victim Piece
---@param where Place
local function spring_all(among, victim, where)
  local function fits(habitat) return core.is(where, habitat) end
  local function may_spring(trap)
    return not spring.is_adjusted
      or questions.answer(spring, { by = trap.setter, target = victim, card = traps.card(trap) })
  end
  local waiting = lists.filter(
    among,
    function(trap)
      return trap.setter.team ~= victim.team
        and core.is(where, trap.zone)
        and may_spring(trap)
        and traps.matches(trap, fits)
    end
  )
  while waiting[1] and victim.at do
    local trap = next_to_spring(waiting)
    if not trap then return end
    waiting = lists.without(waiting, trap)
    traps.spring(trap, victim)
  end
end

rule "A Beast that is revealed springs every trap that matches, in the order that their team chooses" {
  after = reveal,
  run = function(it)
    spring_all(lists.filter(game.traps, function(trap) return not trap.waits_for end), it.of, it.at)
  end,
}

---Has a trap spring on whoever acts in one of these events, in the open on its zone and habitat.
---@param name string
---@param timing "before"|"after"
---@param moments Pattern[]
function traps.add_trigger(name, timing, moments)
  for _, moment in ipairs(moments) do
    if not moment.subject.actor then
      checks.fail("Nobody acts in `%s`, so nobody could spring a trap.", moment.subject.name)
    end
  end
  local sentence = name .. " springs"
  rules.define(sentence, {
    [timing] = lists.map(moments, function(moment) return moment.subject end),
    when = function(_, victim) return game.traps[1] and victim and not victim.hidden and victim.at end,
    run = function(it, victim)
      local moment = assert(lists.find(moments, function(one)
        return is(it, one.subject --[[@as Event]])
      end))
      local armed = lists.filter(
        game.traps,
        function(trap) return trap.waits_for == name and moment.test(it, trap.setter) end
      )
      spring_all(armed, victim, victim.at)
    end,
  })
  rules.keep_off_the_card(sentence)
end

---The zones in which a trap can be set now.
---@return string[]
function traps.open_zones() return traps.zones_with_room(zones.all()) end

return traps
