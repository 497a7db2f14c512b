-- The monster's body: its parts, their armour and their breaks.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local events = require "stdlib.events"
local grid = require "siege.rules.grid"
local health = require "siege.rules.health"
local lists = require "stdlib.lists"
local monster_file = require "siege.monster_file"
local text = require "stdlib.text"
local things = require "stdlib.things"

local monster = {}

---@alias Part { name: string, armour: integer, breaks_at: integer, arcs: string[] }

---@class PrintedMonster
---@field name string
---@field health integer
---@field time_limit integer
---@field resistances table<string, integer>
---@field parts Part[]
---@field behaviours table<string, table>
monster.printed = nil

---@class Piece
---@field break_tokens table<string, integer> The monster's, by part.

---@class Card
---@field target "closest"|"furthest" A behaviour's.
---@field move integer
---@field retreat integer
---@field arcs string[]
---@field dodge integer
---@field damage integer
---@field element string?
---@field ailment string?
---@field part string?
---@field turns integer
---@field cards integer

things.fields("piece", { break_tokens = {}, facing = false })
things.fields("card", { move = 0, retreat = 0, element = false, ailment = false, part = false })

---@param name string
function monster.load(name)
  local printed = monster_file.read(name)
  monster.printed = printed
  for title, card in pairs(printed.behaviours) do
    things.kind("card", title, card)
    checks.declare("cause", title)
  end
  for _, part in ipairs(printed.parts) do
    checks.declare("part", part.name)
  end
  local own_rules = "siege/monsters/" .. text.slug(name)
  if core.exists(("scripts/%s.lua"):format(own_rules)) then require((own_rules:gsub("/", "."))) end
end

---@param part Part
---@return integer
function monster.tokens_on(part) return game.monster.break_tokens[part.name] or 0 end

---@param part Part
---@return boolean
function monster.is_broken(part) return monster.tokens_on(part) >= part.breaks_at end

---@param part Part
---@param count integer
local function set_tokens(part, count)
  local tokens = table.clone(game.monster.break_tokens)
  tokens[part.name] = math.max(0, math.min(count, part.breaks_at))
  game.monster.break_tokens = tokens
end

---@param part Part
---@param count integer
---@param by Piece
function monster.add_tokens(part, count, by)
  if count == 0 or monster.is_broken(part) then return end
  set_tokens(part, monster.tokens_on(part) + count)
  core.log("{1} puts {2} on the {3}.", by, text.count(count, "break token"), part.name)
  if monster.is_broken(part) then events.raise(part_break, { by = by, part = part.name }) end
end

function part_break.happens(it) core.log("That breaks the {1}!", it.part) end

---Each unbroken part loses a break token.
function monster.mend_parts()
  for _, part in ipairs(monster.printed.parts) do
    if monster.tokens_on(part) > 0 and not monster.is_broken(part) then
      set_tokens(part, monster.tokens_on(part) - 1)
      core.log("A break token comes off the {1}.", part.name)
    end
  end
end

---@param place Place
---@return Part[]
function monster.parts_towards(place)
  local at, facing = game.monster.at, game.monster.facing
  return lists.filter(monster.printed.parts, function(part) return grid.is_in_arcs(place, part.arcs, at, facing) end)
end

---@param part Part
---@return string
function monster.describe(part)
  local tokens = ("%d/%d break"):format(monster.tokens_on(part), part.breaks_at)
  return ("armour %d, %s"):format(part.armour, monster.is_broken(part) and "broken" or tokens)
end

---@param option Option
---@return string
local function part_label(option) return ("%s (%s)"):format(option.part.name, monster.describe(option.part)) end

---@param me Piece
---@param parts Part[]
---@param breaks integer How many break tokens the part will get.
---@return Part?
function monster.choose_part(me, parts, breaks)
  local options = lists.map(
    parts,
    function(part) return { id = text.slug(part.name), part = part, brief = text.capital(part.name) } end
  )
  local query = { kind = "part", text = "Which part?", options = options, label = part_label, breaks = breaks }
  query.public = true
  local chosen = asking.ask(me, query)
  return chosen and chosen.part
end

---@param part Part
---@param amount integer
---@return integer
function monster.after_armour(part, amount)
  return health.after_armour(amount, { of = game.monster, part = part.name, printed = part.armour })
end

---An attack on a part in the hunter's arc. The part is named before the cards are drawn.
---@param me Piece
---@param blow { draw: (fun(): integer), breaks: integer, with: string, ignores_armour: boolean? }
function monster.strike(me, blow)
  local part = assert(monster.choose_part(me, monster.parts_towards(me.at), blow.breaks))
  local drawn = blow.draw()
  health.lose(game.monster, blow.ignores_armour and drawn or monster.after_armour(part, drawn), me, blow.with)
  monster.add_tokens(part, blow.breaks, me)
end

---A condition: this part of the monster is broken.
---@param name string
---@return Condition
function broken(name)
  checks.name("part", checks.sort(name, "string", "`broken`"))
  return conditions.new {
    text = ("the %s is broken"):format(name),
    changes_on = { part_break },
    holds = function()
      local part = assert(lists.find(monster.printed.parts, function(it) return it.name == name end))
      return game.monster and monster.is_broken(part)
    end,
  }
end

return monster
