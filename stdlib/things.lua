-- Kinds of pieces, cards, and the fields that things have. Reading or writing any other field is an error.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local lists = require "stdlib.lists"

local things = {}

---@class Piece
---@field seat Seat The seat that answers for it. Without one, its owner's seat does.
---@field owner Piece?
---@field controller Piece? For a while, its questions go to this piece's seat.
---@field origin Place Where it started the game.
---@field glyph string
---@field colour string
---@field common boolean Others share its name, so a menu also says where it stands. A lower-case name does the same.

---@class Seat
---@field scripted boolean No player sits in it. Rules answer for it, through the event `decision`.

---@class Game
---@field players integer
---@field round integer Stamped on each event in the ledger.
---@field options table<string, any>

---The default fields of each class.
---@type table<string, table<string, any>>
local classes = {
  game = { players = 0, round = 0, options = {} },
  seat = { scripted = false },
  place = {},
  piece = {
    name = false,
    origin = false,
    seat = false,
    owner = false,
    controller = false,
    glyph = false,
    colour = false,
    common = false,
  },
  card = {},
  pile = {},
  secret = {},
}

---The default fields of each kind of piece and of each card, by name.
---@type table<string, table<string, table<string, any>>>
local kinds = { piece = {}, card = {} }

---@type table<string, string[]>
local final_names = {}

---Declares fields with their defaults, or methods, for a whole class.
---@param class "game"|"seat"|"place"|"piece"|"card"|"pile"
---@param defaults table<string, any>
function things.fields(class, defaults)
  checks.at_top "fields"
  for name, default in pairs(defaults) do
    classes[class][name] = default
  end
end

---Declares a kind of piece or a card, or changes the given fields of one. A field that is true is a tag.
---@param class "piece"|"card"
---@param name string
---@param defaults table<string, any>
function things.kind(class, name, defaults)
  checks.at_top(class)
  checks.declare(class, name)
  local kind = kinds[class][name] or {}
  kinds[class][name] = kind
  local is_users = checks.is_users_declaration()
  for field, default in pairs(defaults) do
    if is_users then checks.once(("the `%s` of '%s'"):format(field, name), nil, "repeats") end
    kind[field] = default
    if classes[class][field] == nil then classes[class][field] = false end
  end
end

---The default fields of a kind of piece or of a card, or nil if there is none of that name.
---@param class "piece"|"card"
---@param name string
---@return table<string, any>?
function things.defaults(class, name) return kinds[class][name] end

---Whether the things of a class have a field or a tag of this name.
---@param class "place"|"piece"|"card"
---@param name string
---@return boolean
function things.has_field(class, name) return classes[class][name] ~= nil end

---The names of all kinds of pieces, or of all cards, in alphabetical order.
---@param class "piece"|"card"
---@return string[]
function things.names(class) return final_names[class] or lists.keys(kinds[class]) end

function things.finish()
  for class, defaults in pairs(classes) do
    core.define(class, nil, defaults)
    final_names[class] = kinds[class] and lists.keys(kinds[class])
    for name, kind in pairs(kinds[class] or {}) do
      for field, default in pairs(defaults) do
        if kind[field] == nil then kind[field] = default end
      end
      core.define(class, name, kind)
    end
  end
end

return things
