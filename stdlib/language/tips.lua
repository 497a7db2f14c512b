-- Tips: advice that each player is shown once, when it first matters.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local peering = require "stdlib.peering"
local things = require "stdlib.things"

---Private.
---@class Game
---@field tips_given table<string, { titles: string[], is_open: boolean }> By seat. Only the last can be open.
---@field tips_ruled_out integer How many tips there were when the options were found to rule out all of them.

---@class TipParts
---@field text string What the player reads.
---@field on string The kind of question that it goes with, as `play --json` shows it, such as "turn".
---@field when Condition? It waits until this holds. Everyone could tell that it does, so it must be no secret.

---@class Tip: TipParts
---@field title string

---@type Tip[]
local all = {}

---@type table<string, Tip>
local by_title = {}

local NONE = { titles = {}, is_open = false }

---@param seat Seat
---@param titles string[]
---@param is_open boolean
local function remember(seat, titles, is_open)
  local given = table.clone(game.tips_given)
  given[seat.name] = { titles = titles, is_open = is_open }
  game.tips_given = given
end

---@param it Tip
---@return boolean
local function can_come(it) return not peering.is_ruled_out(it.when and it.when.holds) end

---A tip stays until a question of another kind is asked.
---@param seat Seat
---@param query Query
local function guide(seat, query)
  -- Most games of a contract with tips have none, and should not pay for them at each question.
  if game.tips_ruled_out == #all then return end
  if not lists.find(all, can_come) then game.tips_ruled_out = #all end
  local own = game.tips_given[seat.name] or NONE
  local titles, you = own.titles, core.class_of(query.who) == "piece" and query.who or nil
  local open = own.is_open and by_title[titles[#titles]]
  if open and open.on == query.kind then return end
  for _, it in ipairs(all) do
    if it.on == query.kind and not table.find(titles, it.title) and (not it.when or it.when.holds(you)) then
      query.is_guided = true
      return remember(seat, lists.with(titles, it.title), true)
    end
  end
  if own.is_open then remember(seat, titles, false) end
end

---@return Section?
local function note()
  local viewer = core.viewer()
  local own = core.class_of(viewer) == "seat" and not core.winners() and game.tips_given[assert(viewer).name] or NONE
  local open = own.is_open and by_title[own.titles[#own.titles]]
  return open and { title = open.title, lines = { { text = open.text } } } or nil
end

---Adds a tip, which each player is shown once: `tip "Fleeing" { on = "turn", text = "Any card can be one step." }`.
---@param title string
---@return fun(parts: TipParts)
function tip(title)
  checks.at_top "tip"
  checks.sort(title, "string", "`tip`")
  return function(parts)
    checks.fields(parts, { text = "string", on = "string", when = "condition" }, "A tip")
    checks.sort(parts.text, "string", "A tip's `text`")
    checks.sort(parts.on, "string", "A tip's `on`")
    if by_title[title] then checks.fail("There is a tip '%s' already. Give this one another title.", title) end
    if not all[1] then
      things.fields("game", { tips_given = {}, tips_ruled_out = 0 })
      table.insert(asking.guides, guide)
      display.note(note)
    end
    local added = table.clone(parts) --[[@as Tip]]
    added.title = title
    table.insert(all, added)
    by_title[title] = added
  end
end
