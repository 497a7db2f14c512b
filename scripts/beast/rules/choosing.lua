-- Choosing a piece or a place for an effect, and the words that a menu has for each.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local menus = require "stdlib.menus"
local questions = require "stdlib.questions"
local text = require "stdlib.text"

local choosing = {}

---"forest", or "forest, swamp and caves".
---@param place Place
---@return string
function choosing.habitats(place) return text.list(habitats_of(place)) end

---"a sheep and Helga".
---@param pieces Piece[]
---@return string
function choosing.names(pieces)
  return text.list(lists.map(pieces, function(it) return text.a(it.name) end))
end

---"(forest: a sheep)", after its name if it has one.
---@param place Place
---@return string
function menus.captions.place(place)
  local present = core.pieces_in(place)
  local name = place.name and place.name .. " " or ""
  return ("%s(%s%s)"):format(name, choosing.habitats(place), present[1] and ": " .. choosing.names(present) or "")
end

---"Boar on 30, health 1 of 2".
---@param it Piece
---@return string
function menus.labels.piece(it)
  local where = it.at and ("%s %s"):format(it.hidden and ", hidden since" or " on", tostring(it.last_seen)) or ""
  if it.dead or not core.is(it, "being") then return it.name .. where end
  -- Two of a kind on one location are told apart by where they began.
  local has_a_twin = it.at and not it.hidden and it.origin and core.count_in(it.at, it.kind) > 1
  if has_a_twin and not it.owner then where = ("%s, from %d"):format(where, it.origin.number) end
  local full = questions.answer(health, { of = it })
  return ("%s%s, health %d of %d"):format(it.name, where, full - it.wounds, full)
end

---The words of a query that has a `cause` and `words`.
---@param query Query
---@return string
function choosing.text(query) return effects.titled(query.cause, text.fill(query.words, query)) end

---Has a player choose one of these pieces or places, in the open. If they lie within `reach` of a hidden
---chooser, the menu is secret and the choice is a clue.
---@generic T: Piece|Place
---@param me Piece
---@param choices T[]
---@param words string
---@param cause Cause
---@param reach integer?
---@param purpose Gist? What the choice is for. Without it, a bot tries each.
---@return T?
function choosing.one(me, choices, words, cause, reach, purpose)
  local tells = reach and me.hidden
  local kind = reach and "nearby" or "choice"
  local query = { kind = kind, text = choosing.text, words = words, cause = cause, public = not tells }
  query.options, query.purpose = core.distinct(choices), purpose
  local chosen = asking.offer(me, query, not cause.optional)
  local spot = chosen and tells and (core.class_of(chosen) == "place" and chosen or not chosen.hidden and chosen.at)
  if spot then hiding.is_near(me, spot, reach or 0) end
  return chosen
end

---Inside a function, has a player choose one of a list, or one of what a filter picks, for all to see:
---`choose_one(me, hunter, "heal whom?", cause)`. Unlike `ask`, it takes a lone choice without asking.
---@param me Piece
---@param choices Filter|any[] A filter such as `nearby` makes the choice of a hidden player a clue. A list must be no secret.
---@param question string
---@param cause (Cause|string)? It heads the question. If it is `optional`, the player may skip, which gives nil.
---@return any
function choose_one(me, choices, question, cause)
  checks.sort(question, "string", "`choose_one`")
  local reach = checks.sort_of(checks.sort(choices, "filter|table", "`choose_one`")) == "filter" and choices.reach
  local options = filters.members(choices, checks.sort(me, "piece", "`choose_one`"))
  if core.class_of(options[1]) == "card" then
    checks.fail "For cards, write `choose_card`, which keeps their number a secret."
  end
  return choosing.one(me, options, question, effects.cause_from(cause), reach or nil)
end

---Has a player choose up to so many different things that a filter picks, and deals with each at once.
---@param me Piece
---@param count number
---@param which Filter
---@param words string
---@param cause Cause
---@param deal_with fun(chosen: any)
---@param purpose Gist?
---@return boolean any_chosen
function choosing.several(me, count, which, words, cause, deal_with, purpose)
  count = questions.use(how_many, { by = me, with = cause.name, what = "pieces", printed = count })
  local done = {}
  while #done < count do
    local left = lists.filter(which:all(me), function(it) return not table.find(done, it) end)
    local chosen = choosing.one(me, left, words, cause, which.reach, purpose)
    if not chosen then break end
    done[#done + 1] = chosen
    deal_with(chosen)
  end
  return done[1] ~= nil
end

---For an effect's `possible`: whether the filter may pick anything, going by public facts.
---@param which Filter
---@return fun(me: Piece): any
function choosing.any(which)
  return function(me) return which.reach and me.hidden or which:all(me)[1] end
end

---An effect: choose so many different pieces, and each gets the effects, as in `pick(2, hunter, heal(1))`.
---@param count integer
---@param which Filter
---@param what Effect|Effect[]
---@return Effect
function pick(count, which, what)
  which = filters.from(which, "piece", "`pick`")
  local given = effects.from(what, "`pick`")
  local deed = effects.bare(given):gsub("%f[%w]your%f[%W]", "their")
  local words = ("who is to %s?"):format(deed)
  return effects.new {
    text = ("%s may %s"):format(text.some(checks.count(count, "`pick`"), which.one, which.many), deed),
    gist = { deed = "each", who = which, most = count, parts = { given } },
    asks = true,
    possible = choosing.any(which),
    run = function(me, cause)
      return choosing.several(me, count, which, words, cause, function(chosen) given.run(chosen, cause, true) end)
    end,
  }
end

return choosing
