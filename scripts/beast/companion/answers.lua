-- The companion's answers, in words that say what to do on the real board.

local core = require "stdlib.core"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"

local answers = {}

---Private.
---@class Game
---@field answers string[] Those to the last deed. They are public.

things.fields("game", { answers = {} })

---@param words string
---@param ... any
function answers.give(words, ...) game.answers = lists.with(game.answers, words:format(...)) end

function answers.clear() game.answers = {} end

---@return integer
local function trails_found() return #core.recorded "trail_found" end

---Has a piece arrive somewhere, and says so if it has looked for trails and found none.
---@param lookout Piece
---@param arrive fun()
function answers.after_looking(lookout, arrive)
  local before = trails_found()
  arrive()
  if trails_found() > before or not lookout.at or not core.is(lookout, "person") or not beast:hidden():all()[1] then
    return
  end
  core.log("{1}, on {2}, finds no new trail.", lookout, lookout.at)
  answers.give("%s, on %d, finds no new trail.", text.capital(lookout.name), lookout.at.number)
end

rule "The companion tells of each trail" {
  after = trail_found,
  run = function(it) answers.give("A trail on %d: put a token there.", it.at.number) end,
}

rule "The companion tells of a search that finds nothing" {
  after = search,
  when = function(it) return core.count_in(it.at, "beast") == 0 end,
  run = function(it) answers.give("The search on %d finds nothing.", it.at.number) end,
}

rule "The companion tells of a reveal" {
  after = reveal,
  run = function(it)
    answers.give("%s is on %d: move its marker, and clear its movement cards and trails.", it.of.name, it.at.number)
  end,
}

---Runs a deed, and tells of each trap that it has taken off the map.
---@param deed fun()
function answers.watching_traps(deed)
  local before = game.traps
  deed()
  for _, trap in ipairs(before) do
    if not lists.find(game.traps, function(it) return it.serial == trap.serial end) then
      answers.give("Trap %d in %s is off the map: turn its card up.", trap.serial, trap.zone)
    end
  end
end

return answers
