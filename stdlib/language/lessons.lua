-- Lessons: a contract that leads its player through a game, answer by answer.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local display = require "stdlib.display"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local menus = require "stdlib.menus"
local patterns = require "stdlib.patterns"
local things = require "stdlib.things"
local tracing = require "stdlib.tracing"

---Private.
---@class Game
---@field lesson_open integer Its place among the lessons, or 0 before the first.
---@field lesson_answers integer How many of its answers have been given.
---@field lesson_misses string? The answer that it awaits, if the last question lacked it.
---@field others_answered integer

---@class LessonParts
---@field text string What the player reads.
---@field answers string[]? The ids of the options to take, in order. Each is then the only one on its menu.
---@field when Condition? It opens as soon as this holds, and not before. Without it, it follows the lesson before.
---@field at_end boolean? It shows once the game is over.

---@class Lesson: LessonParts
---@field title string

---@type Lesson[]
local lessons = {}

---@type Lesson[]
local last_words = {}

---@param seat Seat
---@return Piece?
local function piece_of(seat)
  return lists.find(core.all_pieces(), function(it) return it.seat == seat end)
end

---@return string?
local function awaited_id()
  local open = lessons[game.lesson_open]
  return open and open.answers and open.answers[game.lesson_answers + 1]
end

---@param seat Seat
local function open_the_next(seat)
  local first, you = game.lesson_open + 1, piece_of(seat)
  local due = not awaited_id() and lessons[first] and not lessons[first].when and first or nil
  -- A later lesson may overtake, so that a player who has left the script is picked up again.
  for nth = #lessons, first, -1 do
    local when = lessons[nth].when
    if when and when.holds(you) then due = nth end
  end
  if due then
    game.lesson_open, game.lesson_answers = due, 0
  end
end

local function count_answer() game.lesson_answers = game.lesson_answers + 1 end

---A question without the awaited option is asked whole, so no lesson can strand its player.
---@param seat Seat
---@param query Query
---@return fun()?
local function guide(seat, query)
  open_the_next(seat)
  local id = awaited_id()
  local position = id and table.find(menus.ids(query), id)
  game.lesson_misses = not position and id or nil
  if not position then return nil end
  for nth = 1, tracing.on and #query.options or 0 do
    local label, option = menus.label(query, nth)
    if nth ~= position then tracing.barred(label, "the lesson asks for something else first", nil, option) end
  end
  query.options, query.is_guided = { query.options[position] }, true
  return count_answer
end

---@return Section?
local function note()
  local shown = core.winners() and last_words[1] or lessons[game.lesson_open]
  if not shown then return nil end
  local title = shown.at_end and shown.title or ("%s (%d of %d)"):format(shown.title, game.lesson_open, #lessons)
  local missed = not shown.at_end and game.lesson_misses
  local aside = missed
    and {
      text = ("This lesson waits for the answer '%s', which is not offered now. Play on as you like."):format(missed),
    }
  return { title = title, lines = { { text = shown.text }, aside or nil } }
end

---@param list any
---@param what string
local function check_ids(list, what)
  for _, id in ipairs(list) do
    checks.sort(id, "string", what)
  end
end

---Adds a lesson, after those so far: `lesson "Moving" { text = "Go north.", answers = { "north" } }`. The ids of
---options are those that `play --json` shows. Without `answers`, the player is free until the next lesson opens.
---@param title string
---@return fun(parts: LessonParts)
function lesson(title)
  checks.at_top "lesson"
  checks.sort(title, "string", "`lesson`")
  return function(parts)
    checks.fields(parts, { text = "string", answers = "table", when = "condition", at_end = "boolean" }, "A lesson")
    checks.sort(parts.text, "string", "A lesson's `text`")
    check_ids(parts.answers or {}, "Each of a lesson's `answers`")
    if parts.at_end and (parts.answers or parts.when) then
      checks.fail "A lesson with `at_end` shows when the game is over, so it takes no `answers` and no `when`."
    end
    if parts.at_end then checks.once "the lesson with `at_end`" end
    if not lessons[1] and not last_words[1] then
      things.fields("game", { lesson_open = 0, lesson_answers = 0, lesson_misses = false })
      table.insert(asking.guides, guide)
      display.note(note)
    end
    local added = table.clone(parts) --[[@as Lesson]]
    added.title = title
    table.insert(parts.at_end and last_words or lessons, added)
  end
end

---@type { answers: string[], usually: string[], is_in_use: boolean }
local script = { answers = {}, usually = {}, is_in_use = false }

---@param it table A decision.
local function answer_by_script(it)
  local ids = menus.ids(it.query)
  local position = table.find(ids, script.answers[game.others_answered + 1] or "")
  if position then game.others_answered = game.others_answered + 1 end
  for _, id in ipairs(script.usually) do
    position = position or table.find(ids, id)
  end
  if position then it.choice = it.options[position] end
end

---Adds to the answers that scripted seats give, in order: `others_answer { "play-dash", "north" }`. Where the next one
---is not on the menu, they take the first of `usually` that is, and otherwise any.
---@param answers { [integer]: string, usually: string[]? }
function others_answer(answers)
  checks.at_top "others_answer"
  checks.fields(answers, { "string", usually = "table" }, "`others_answer`")
  check_ids(answers.usually or {}, "Each of `usually`")
  lists.extend(script.answers, answers)
  lists.extend(script.usually, answers.usually or {})
  if script.is_in_use then return end
  script.is_in_use = true
  things.fields("game", { others_answered = 0 })
  local answerer = { name = "others_answer", run = answer_by_script, switched = false }
  events.add_trigger(decision, "before", answerer --[[@as Rule]], patterns.always)
end
