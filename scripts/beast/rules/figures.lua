-- Figures: the Beasts and hunters, with what each holds.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "beast.data"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local rules = require "stdlib.rules"
local statistics = require "stdlib.statistics"
local supplies = require "beast.rules.supplies"
local text = require "stdlib.text"
local things = require "stdlib.things"

local figures = {}

---@class Piece
---@field role "beast"|"hunter"
---@field habitat string What it transforms locations into.
---@field summon_kind string
---@field summon_count integer
---@field hand Pile
---@field spent Pile Its discarded abilities.
---@field purse Piece? The figure that holds its grudges, if not itself.
---@field grudges integer
---@field powers integer
---@field invested integer

things.fields("piece", { role = false, habitat = false, summon_kind = false, summon_count = 0 })
things.fields("piece", { hand = false, spent = false, purse = false, grudges = 0, powers = 0, invested = 0 })

---@class Game
---@field order Piece[] The figures that take turns, the first player first.

things.fields("game", { order = {} })

---The characters of each role, by name.
---@type table<string, string[]>
figures.characters = { beast = {}, hunter = {} }

---What is printed for a figure's character.
---@param figure Piece
---@return PrintedCharacter
function figures.printed(figure) return data.characters[figure.role][figure.kind] end

---Brings a character into the game, off the map, holding its abilities.
---@param character string
---@param seat Seat
---@param partner Piece? It shares this figure's hand and grudges.
---@return Piece
function figures.add(character, seat, partner)
  local added = core.add_piece(character, nil)
  statistics.played_as(character, seat)
  supplies.allot_summons(added)
  added.seat, added.team, added.purse = seat, seat.team, partner and (partner.purse or partner)
  added.hand = partner and partner.hand or core.add_pile(character .. "'s hand", seat.team)
  added.spent = core.add_pile(character .. "'s spent abilities", true)
  for _, ability in ipairs(figures.printed(added).abilities) do
    core.add_card(ability, "ability", added.hand, added)
  end
  for _, name in ipairs(figures.printed(added).traits or {}) do
    rules.switch(name, added, true)
  end
  return added
end

---Every figure, dead or alive, seat by seat from the first player's.
---@return Piece[]
function figures.all()
  local all, ordered = core.all_pieces "figure", {}
  for _, player in ipairs(game.order) do
    local hand = player.hand
    for _, other in ipairs(all) do
      if other.hand == hand and not table.find(ordered, other) then ordered[#ordered + 1] = other end
    end
  end
  return ordered
end

---The figures that take turns and have this role.
---@param role string
---@return Piece[]
function figures.players(role)
  local order = game.order
  local players = table.create(#order)
  for nth = 1, #order do
    local player = order[nth]
    if player.role == role then players[#players + 1] = player end
  end
  return players
end

---The first figure of each team.
---@param players Piece[]
---@return Piece[]
function figures.one_per_team(players)
  local seen, firsts = {}, {}
  for _, player in ipairs(players) do
    local team = player.team
    if not seen[team] then firsts[#firsts + 1] = player end
    seen[team] = true
  end
  return firsts
end

---The first living figure of each team, for what a side gets once.
team_leader = figure
  :where(function(it)
    return lists.find(game.order, function(other) return other.team == it.team and not other.dead end) == it
  end)
  :called "team"

---Who sees what a piece does in secret: its team, and whoever controls it.
---@param actor Piece
---@return Audience
function figures.confidants(actor)
  local team, controller = core.read(actor, "team", "controller")
  if not controller then return team end
  return lists.filter(core.seats(), function(seat) return seat.team == team or seat.team == controller.team end)
end

---Who sees which card a player draws.
---@param drawer Piece
---@return Audience
function figures.onlookers(drawer)
  local is_shared = drawer.controller or questions.answer(sharing_draws, { by = drawer })
  return is_shared and figures.confidants(drawer) or drawer.seat
end

---Inside a function, the grudges that a figure can spend.
---@param holder Piece
---@return integer
function figures.grudges(holder) return (holder.purse or holder).grudges end

---@param field string
---@return fun(): integer
local function total(field)
  return function()
    local sum = 0
    for _, holder in ipairs(core.all_pieces "figure") do
      sum = sum + holder[field]
    end
    return sum
  end
end

local grudges_in_use, powers_in_use = total "grudges", total "powers"

function earning.happens(it)
  it.amount = math.min(it.amount, supplies.left("grudge", grudges_in_use))
  it.cancelled = it.amount <= 0
  if it.cancelled then return end
  local purse = it.by.purse or it.by
  purse.grudges = purse.grudges + it.amount
  core.log(it.amount == 1 and "{1} gains a grudge." or "{1} gains {2} grudges.", it.by, it.amount)
end

---Inside a function, a figure gains grudges, as far as the supply goes.
---@param holder Piece
---@param amount integer
function figures.earn(holder, amount)
  if amount > 0 then events.raise(earning, { by = holder, amount = amount }) end
end

---Inside a function, a figure pays grudges that it has.
---@param holder Piece
---@param amount integer
function figures.pay(holder, amount)
  if amount <= 0 then return end
  local purse = holder.purse or holder
  purse.grudges = purse.grudges - amount
  core.log(amount == 1 and "{1} pays a grudge." or "{1} pays {2} grudges.", holder, amount)
end

---An effect: gain grudges.
---@param count integer
---@return Effect
function grudges(count)
  return effects.new {
    text = "gain " .. text.some(checks.count(count, "`grudges`"), "grudge"),
    gist = { deed = "grudges", count = count },
    gain = true,
    scaled = function(times) return grudges(count * times) end,
    run = function(me) figures.earn(me, count) end,
  }
end

---An effect: lose so many grudges, or as many as you have.
---@param count integer
---@return Effect
function lose_grudges(count)
  return effects.new {
    text = "lose " .. text.some(checks.count(count, "`lose_grudges`"), "grudge"),
    gain = true,
    run = function(me) figures.pay(me, math.min(count, figures.grudges(me))) end,
  }
end

---An effect: pay so many grudges, and get the rest. With too few, nothing happens.
---@param count integer
---@param what Effect|Effect[]
---@return Effect
function for_grudges(count, what)
  local bought = effects.from(what, "`for_grudges`")
  local function can_buy(me, cause)
    return figures.grudges(me) >= count and (not bought.possible or bought.possible(me, cause))
  end
  return effects.new {
    text = ("pay %s to %s"):format(text.some(checks.count(count, "`for_grudges`"), "grudge"), effects.bare(bought)),
    possible = can_buy,
    run = function(me, cause)
      if not can_buy(me, cause) then return false end
      figures.pay(me, count)
      bought.run(me, { name = cause.name, event = cause.event }, true)
    end,
  }
end

---An effect: gain ancient powers, as far as the supply goes.
---@param count integer
---@return Effect
function ancient_power(count)
  return effects.new {
    text = "gain " .. text.some(checks.count(count, "`ancient_power`"), "ancient power"),
    gist = { deed = "powers", count = count },
    gain = true,
    run = function(me)
      for _ = 1, count do
        if supplies.left("ancient power", powers_in_use) == 0 then
          return core.log "No ancient power is left to gain."
        end
        me.powers = me.powers + 1
        core.log("{1} gains an ancient power.", me)
      end
    end,
  }
end

rule "A plain gain is taken without asking" { forbid(refusing_gains) }

return figures
