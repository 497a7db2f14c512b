-- Rolling the dice, and rolling them again.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local core = require "stdlib.core"
local data = require "joan.data"
local events = require "stdlib.events"
local lists = require "stdlib.lists"
local means = require "joan.rules.means"
local questions = require "stdlib.questions"
local text = require "stdlib.text"

local dice = {}

dice.COLOURS = { R = "red", B = "black", W = "white", Y = "yellow" }

---One unit's roll, or with no unit the dice that a whole side adds.
---@class Throw
---@field by Piece|false
---@field dice string
---@field faces string[]
---@field attacking boolean
---@field attack table
---@field rerolls integer The free rerolls that its unit has.
---@field unblockable string[] Results that no Shield cancels.

---@param letters any
---@param what string
---@return string
function dice.check(letters, what)
  if not checks.sort(letters, "string", what):find "^[RBWY]+$" then
    checks.fail("%s needs dice such as \"RRW\", from R, B, W and Y, but got '%s'.", what, letters)
  end
  return letters
end

---"2 red dice and a white die".
---@param letters string
---@return string
function dice.describe(letters)
  local parts = {}
  for _, letter in ipairs { "R", "B", "W", "Y" } do
    local _, count = letters:gsub(letter, "")
    local colour = dice.COLOURS[letter]
    parts[#parts + 1] = count > 0 and text.some(count, colour .. " die", colour .. " dice") or nil
  end
  return text.list(parts)
end

---@param letters string
---@return string[]
function dice.roll(letters)
  local faces = {}
  for nth = 1, #letters do
    local letter = letters:sub(nth, nth)
    local printed = data.rules.dice[letter]
    faces[nth] = printed[core.roll(dice.COLOURS[letter] .. " die", #printed, true)]
  end
  return faces
end

---Inside a function, rolls one die, "R", "B", "W" or "Y", and gives its face, such as "shield".
---@param letter string
---@return string
function roll_die(letter)
  local face = dice.roll(dice.check(letter, "`roll_die`"))[1]
  core.log("The {1} die shows {2}.", dice.COLOURS[letter:sub(1, 1)], face)
  return face
end

---An even chance.
---@return boolean
function dice.is_lucky() return core.roll("coin", 2, true) == 1 end

---@param faces string[]
---@param face string
---@return integer
function dice.count(faces, face)
  return lists.sum(faces, function(it) return it == face end)
end

function throw.happens(it)
  it.faces = dice.roll(it.dice)
  if it.faces[1] then core.log("{1}: {2}.", it.by or "More dice", table.concat(it.faces, ", ")) end
end

---@param by Piece|false
---@param letters string
---@param fight table
---@param attacking boolean
---@param rerolls integer?
---@return Throw
function dice.throw(by, letters, fight, attacking, rerolls)
  local it = { by = by, dice = letters, faces = {}, attack = fight, attacking = attacking }
  it.rerolls, it.unblockable = rerolls or 0, {}
  events.raise(throw, it)
  return it
end

---@param it Throw
---@param nth integer
function dice.reroll(it, nth)
  local old = it.faces[nth]
  it.faces[nth] = dice.roll(it.dice:sub(nth, nth))[1]
  core.log("The {1} is rerolled: {2}.", old, it.faces[nth])
end

---@param option Option
---@return string
local function reroll_label(option)
  local by = option.throw.by
  return ("The %s %s%s (%s)"):format(
    dice.COLOURS[option.die],
    option.face,
    by and " of " .. by.name or "",
    option.price
  )
end

---@alias RerollPrice { field: string?, cost: integer?, words: string }

---@param player Piece
---@param has_bought boolean They have paid Legend tokens for a die of this roll.
---@return RerollPrice[]
local function reroll_prices(player, has_bought)
  local prices = { player.rerolls > 0 and { field = "rerolls", cost = 1, words = means.words(1, "rerolls") } or nil }
  local cost = not has_bought and questions.answer(reroll_price, { of = player })
  if cost and player.legend >= cost then
    table.insert(prices, { field = "legend", cost = cost, words = means.words(cost, "legend") })
  end
  return prices
end

---@param throws Throw[]
---@param prices RerollPrice[] For a unit with no reroll of its own.
---@param rerolled table<Throw, table<integer, boolean>>
---@return Option[]
local function reroll_options(throws, prices, rerolled)
  local options, seen = {}, {}
  for _, it in ipairs(throws) do
    for _, price in ipairs(it.rerolls > 0 and { { words = it.attacking and "Feint" or "Parry" } } or prices) do
      for nth, face in ipairs(it.faces) do
        local die = it.dice:sub(nth, nth)
        local id = text.slug(("%s %s %s"):format(it.by and it.by.name or "more", dice.COLOURS[die], face))
        if not rerolled[it][nth] and not seen[id .. price.words] then
          local option = { id = id, verb = "reroll", throw = it, nth = nth, die = die, face = face }
          option.price, option.field, option.cost, option.label = price.words, price.field, price.cost, reroll_label
          option.piece = it.by
          option.brief = ("%s: %s %s (%s)"):format(
            it.by and it.by.name or "Extra die",
            dice.COLOURS[die],
            face,
            price.words
          )
          options[#options + 1], seen[id .. price.words] = option, true
        end
      end
    end
  end
  return options
end

local KEEP = { id = "keep", verb = "keep", label = "Keep the roll", declines = true }

---Lets a player reroll dice, each at most once, and then has the rules read each unit's roll.
---@param player Piece
---@param throws Throw[]
function dice.settle(player, throws)
  local has_bought, rerolled = false, {}
  for _, it in ipairs(throws) do
    rerolled[it] = {}
  end
  while true do
    local options = lists.with(reroll_options(throws, reroll_prices(player, has_bought), rerolled), KEEP)
    local chosen = asking.ask(player, { kind = "reroll", text = "Reroll a die?", options = options, public = true })
    if chosen == KEEP then break end
    local it = chosen.throw
    if chosen.field then means.add(player, -chosen.cost, chosen.field) end
    has_bought = has_bought or chosen.field == "legend"
    it.rerolls, rerolled[it][chosen.nth] = math.max(0, it.rerolls - 1), true
    dice.reroll(it, chosen.nth)
  end
  for _, it in ipairs(throws) do
    if it.by then events.raise(throw_result, it) end
  end
end

return dice
