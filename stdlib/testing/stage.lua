-- Writes a test for someone who points and taps. Each thing that they can do or expect is a line of Lua.

local core = require "stdlib.core"
local driver = require "stdlib.testing.driver"
local lists = require "stdlib.lists"
local modules = require "stdlib.engine.modules"
local natives = require "stdlib.testing.natives"
local things = require "stdlib.things"

---What a game's `testing.lua` may return, for the workshop to write tests with. The workshop also uses its `start`, which
---returns the figures, and its `put`. In a line, `{who}`, `{kind}`, `{place}` and `{card}` are filled in.
---@class Staging
---@field cast (fun(figures: Piece[], options: table<string, string>): string[])? What `start` lists before its settings. It takes the options that say the same out.
---@field piece string? Finds a piece by its `{kind}` and `{place}`.
---@field kind (fun(name: string): string)? How a kind of piece is written.
---@field add (fun(kind: string): string?, Piece?)? The line that adds one of this kind, if one can be added, and its `{who}`.
---@field deal string? Gives a figure a card.
---@field hand string? The names of a figure's cards.
---@field turn string? Begins a figure's turn.
---@field acts (fun(): { label: string, line: string }[])? What else can be made to happen.
---@field numbers string[]? The fields of a figure that can be set and expected.

---@alias Fact { words: string, expression: string, value: string, otherwise: string?, is_minor: boolean? }

---@param value any
---@return string
local function literal(value)
  if core.class_of(value) == "place" then return tostring(value.number) end
  if type(value) == "table" then
    return value[1] and ("{ %s }"):format(table.concat(lists.map(value, literal), ", ")) or "{}"
  end
  if type(value) ~= "string" and not core.class_of(value) then return tostring(value) end
  return (("%q"):format(tostring(value)):gsub("\n", "n"))
end

---@param line string
---@param blanks table<string, any>
---@return string
local function filled(line, blanks) return (line:gsub("{(%a+)}", blanks)) end

---@class Stage
---@field words table The test's globals.
---@field game Staging
---@field figures Piece[] As `start` has returned them.
---@field names table<Piece, string> The local that holds each.
local Stage = {}
Stage.__index = Stage

---@param word string
---@return boolean
function Stage:has(word) return (rawget(self.words, word) or rawget(core.globals, word)) ~= nil end

---@param figures Piece[]
function Stage:take_figures(figures)
  self.figures, self.names = figures, {}
  local taken = {}
  for nth, figure in ipairs(figures) do
    local name = natives.plain(figure.name):gsub("[ -]", "_"):gsub("'", "")
    local is_free = name:find "^%a[%w_]*$" and not taken[name] and not self:has(name)
    self.names[figure], taken[name] = is_free and name or "figure" .. nth, true
  end
end

---@param players integer?
---@param settings string[][]
---@return string
function Stage:opening(players, settings)
  local options = {}
  for _, setting in ipairs(settings) do
    options[setting[1]] = setting[2]
  end
  local has_start = self:has "start"
  self:take_figures { self.words[has_start and "start" or "new_game"] { players = players, options = options } }
  local parts = lists.map(self.game.cast and self.game.cast(self.figures, options) or {}, literal)
  table.insert(parts, "players = " .. game.players)
  local set = lists.map(
    lists.keys(options),
    function(name)
      return ("%s = %s"):format(
        name:find "^%a[%w_]*$" and name or ("[%s]"):format(literal(name)),
        literal(options[name])
      )
    end
  )
  if set[1] then table.insert(parts, ("options = { %s }"):format(table.concat(set, ", "))) end
  local call = ("%s { %s }"):format(has_start and "start" or "new_game", table.concat(parts, ", "))
  local locals = lists.map(self.figures, function(it) return self.names[it] end)
  return locals[1] and ("local %s = %s"):format(table.concat(locals, ", "), call) or call
end

---@param piece Piece
---@return string?
function Stage:expression_of(piece)
  if self.names[piece] or not piece.at then return self.names[piece] end
  local here = core.pieces_in(piece.at)
  if self.game.piece and lists.find(here, function(it) return core.is(it, piece.kind) end) == piece then
    return filled(self.game.piece, { place = piece.at.number, kind = assert(self.game.kind)(piece.kind) })
  end
  return ("pieces_on(%d)[%d]"):format(piece.at.number, assert(table.find(here, piece)))
end

---@param facts Fact[]
function Stage:add_counts(facts)
  for _, piece in ipairs(core.pieces()) do
    if not self.names[piece] then
      local place, kind = assert(piece.at), self.game.kind and self.game.kind(piece.kind)
      local alike = lists.filter(core.pieces_in(place), function(it) return not kind or core.is(it, piece.kind) end)
      lists.put(facts, {
        words = ("%s on %d"):format(kind and "Number of " .. piece.kind or "Pieces", place.number),
        expression = ("#pieces_on(%d%s)"):format(place.number, kind and ", " .. kind or ""),
        value = literal(#alike),
        otherwise = "0",
      }, "expression")
    end
  end
end

---@return Fact[]
function Stage:facts()
  local facts = {}
  local function add(words, expression, value)
    table.insert(facts, { words = words, expression = expression, value = literal(value) })
  end
  add("The winners", "winners()", winners())
  for _, figure in ipairs(self.figures) do
    local who = self.names[figure]
    add(figure.name .. "'s place", who .. ".at", figure.at)
    for _, field in ipairs(self.game.numbers or {}) do
      add(("%s's %s"):format(figure.name, field), who .. "." .. field, figure[field])
    end
    if self.game.hand and figure.hand then
      add(figure.name .. "'s cards", filled(self.game.hand, { who = who }), cards_in(figure.hand.name))
      facts[#facts].is_minor = true
    end
  end
  for _, name in ipairs(lists.keys(modules.locals)) do
    local it = modules.locals[name]
    -- A local may hold a module, which refuses to be asked for its sort.
    local class = type(it) == "table" and getmetatable(it)
    if class and rawget(class, "sort") == "counter" and not it.scope then
      add(it.name, ("from_contract(%s):value()"):format(literal(name)), it:value())
    end
  end
  self:add_counts(facts)
  local reader = self.figures[1]
  for _, line in ipairs(reader and seen_by(reader, natives.read_log) or {}) do
    local expression = ("was_told(%s, %s)"):format(self.names[reader], literal(line))
    local fact = { words = ("The log says “%s”"):format(line), expression = expression, value = "true" }
    fact.otherwise, fact.is_minor = "false", true
    lists.put(facts, fact, "expression")
  end
  return facts
end

---@return table[]
function Stage:acts()
  local acts = {}
  for _, figure in ipairs(self.game.turn and self.figures or {}) do
    table.insert(
      acts,
      { label = figure.name .. "'s turn", line = filled(self.game.turn, { who = self.names[figure] }) }
    )
  end
  lists.extend(acts, self.game.acts and self.game.acts() or {})
  return lists.with(acts, { label = "Play on", line = "play_until()" })
end

---@return table[]
local function answers()
  return lists.map(driver.scene_options(), function(option)
    local line = ("choose %s -- %s"):format(literal(option.id), (option.label:gsub("%c", " ")))
    return { label = option.label, line = line, place = not option.card and option.place or nil }
  end)
end

---@return table
function Stage:arrangements()
  local all = { pieces = {}, kinds = {}, figures = {}, cards = {} }
  for _, piece in ipairs(self:has "put" and core.all_pieces() or {}) do
    local it = self:expression_of(piece)
    local removal = it and not self.names[piece] and ("remove_from_game(%s)"):format(it) or nil
    all.pieces[#all.pieces + 1] = it
      and { id = core.piece_id(piece), put = ("put(%s, {place})"):format(it), removal = removal }
  end
  for _, kind in ipairs(self.game.add and things.names "piece" or {}) do
    local line, owner = self.game.add(kind)
    all.kinds[#all.kinds + 1] = line and { label = kind, line = filled(line, { who = self.names[owner or false] }) }
  end
  for _, figure in ipairs(self.figures) do
    local who = self.names[figure]
    local function number(field)
      return { name = field, value = tonumber(figure[field]) or 0, line = ("%s.%s = {number}"):format(who, field) }
    end
    local deal = self.game.deal and figure.hand and filled(self.game.deal, { who = who }) or nil
    local hand = deal and cards_in(figure.hand.name) or {}
    table.insert(
      all.figures,
      { name = figure.name, deal = deal, hand = hand, numbers = lists.map(self.game.numbers or {}, number) }
    )
  end
  all.cards = lists.map(things.names "card", function(name) return { label = name, line = literal(name) } end)
  return all
end

---@param body fun()
---@return table
function Stage:after(body)
  local plain_start = rawget(self.words, "start")
  self.words.start = plain_start
    and function(...)
      self:take_figures { plain_start(...) }
      return table.unpack(self.figures)
    end
  body()
  local prompt, all = driver.prompt(), self:arrangements()
  all.question, all.answers, all.acts, all.facts = prompt and prompt.text, answers(), self:acts(), self:facts()
  return all
end

---@param words table
---@param staging Staging
---@return { opening: function, after: function }
return function(words, staging)
  local stage = setmetatable({ words = words, game = staging, figures = {}, names = {} }, Stage)
  return {
    opening = function(players, settings) return stage:opening(players, settings) end,
    after = function(body) return stage:after(body) end,
  }
end
