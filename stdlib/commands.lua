-- The commands that a game adds to the front end: those that only look, and the referee's overrides.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local menus = require "stdlib.menus"
local modules = require "stdlib.engine.modules"
local text = require "stdlib.text"

local commands = {}

---What a command that only looks has to show.
---@alias Report { lines: Line[], places: Place[] }

---@class Command
---@field usage string Its first word is its name.
---@field text string
---@field look (fun(): Report)? It runs as the viewing seat.
---@field overrule (fun(words: string[], rest: string))? It gets what was typed after its name.

---@type Command[]
local all = {}

---Adds a command to the prompt.
---@param command Command
function commands.add(command)
  checks.at_top "commands.add"
  table.insert(all, command)
end

---@param command Command
---@return string
local function name_of(command) return command.usage:match "%S+" end

---@return { name: string, usage: string, text: string, overrules: boolean }[]
function commands.list()
  return lists.map(
    all,
    function(it) return { name = name_of(it), usage = it.usage, text = it.text, overrules = it.overrule ~= nil } end
  )
end

---@param line string
---@param field "look"|"overrule"
---@return function run
---@return string rest
local function find(line, field)
  local name, rest = line:match "^%s*(%S*)%s*(.*)"
  local found = lists.find(all, function(it) return it[field] and name_of(it) == name:lower() end)
  return found and found[field] or checks.fail("There is no such command as '%s'.", name), rest
end

---@param line string
---@return { lines: Line[], places: integer[] }
function commands.look(line)
  local report = find(line, "look")()
  return { lines = report.lines, places = lists.map(report.places, function(it) return it.number end) }
end

---@param line string
function commands.overrule(line)
  local run, rest = find(line, "overrule")
  local words = {}
  for word in rest:gmatch "%S+" do
    table.insert(words, word)
  end
  core.log("The referee overrules: {1}", line)
  run(words, rest)
end

step "Overrule" { run = commands.overrule }

---The thing that was typed, by its id on a menu.
---@generic T
---@param typed string?
---@param among T[]
---@param what string
---@return T
function commands.thing(typed, among, what)
  local wanted = text.slug(typed or checks.fail("Say which %s.", what))
  local ids = lists.map(among, menus.id_of)
  return among[table.find(ids, wanted) or 0]
    or checks.fail("There is no %s '%s'.%s", what, typed, core.hint(wanted, ids))
end

---The place that was typed, by its number or name.
---@param typed string?
---@return Place
function commands.place(typed)
  if not typed or typed == "" then checks.fail "Say which place, by its number or name." end
  local named = lists.find(
    core.places(),
    function(it) return it.name and text.slug(it.name) == text.slug(typed or "") end
  )
  return named or core.place(tonumber(typed) or typed --[[@as any]])
end

---The whole number that was typed.
---@param typed string?
---@return integer
function commands.number(typed) return checks.count(tonumber(typed or "") or typed, "This command") end

---A line of Lua sees the contract's words, its locals, and each piece with a name of its own.
---@param _ table
---@param word string
---@return any
local function word_for_referee(_, word)
  if core.compiling() then return nil end
  local own = modules.locals[word]
  if own ~= nil then return own end
  local named = lists.find(core.all_pieces(), function(it) return it.name == word and word:find "^%u" end)
  return named or modules.environments[1][word]
end

local referee_words = setmetatable({}, { __index = word_for_referee })

commands.add {
  usage = "lua LINE",
  text = "run a line of Lua with the contract's words; a piece with a name is a word too",
  overrule = function(_, line)
    local result = core.compile_line(line, referee_words)()
    if result == nil then return end
    local is_list = type(result) == "table" and not getmetatable(result)
    core.tell(false, "It gives {1}.", is_list and text.list(result) or tostring(result))
  end,
}

return commands
