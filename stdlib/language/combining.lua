-- The words that make one effect of others.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local effects = require "stdlib.effects"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local peering = require "stdlib.peering"
local text = require "stdlib.text"

local all_from, joined, offer, is_automatic = effects.all_from, effects.joined, effects.offer, effects.is_automatic

---@param query Query
---@return string
local function menu_text(query)
  return effects.titled(query.cause, query.kind == "order" and "which first?" or "choose one")
end

local SMALL_WORDS = { a = true, an = true, the = true, your = true, may = true }

---An option that stands for an effect. Its id is the effect's first few words.
---@param effect Effect
---@return Option
local function option_for(effect)
  local words = {}
  for word in text.slug(effect.text:match "^[^,:;]*"):gmatch "[^-]+" do
    if #words < 4 and not SMALL_WORDS[word] then table.insert(words, word) end
  end
  return { id = table.concat(words, "-"), verb = words[1], label = effects.label, effect = effect, leads_on = true }
end

---@param options Option[]
---@param me Piece
---@param cause Cause
---@return Option[]
local function possible_now(options, me, cause)
  local possible = table.create(#options + 1)
  for nth = 1, #options do
    local option = options[nth]
    local test = option.effect.possible
    if not test or test(me, cause) then possible[#possible + 1] = option end
  end
  return possible
end

---All of these happen, as for a list `{ a, b }`. Unlike a list, it can be given other words with `:called`.
---@param ... Effect|Effect[]
---@return Effect
function in_order(...) return effects.from({ ... }, "`in_order`") end

---The player chooses whether this happens.
---@param what Effect|Effect[]
---@return Effect
function may(what)
  local wanted = effects.from(what, "`may`")
  return effects.new {
    text = "may " .. effects.bare(wanted),
    asks = true,
    gist = wanted.gist,
    possible = wanted.possible,
    run = function(me, cause) return offer(wanted, me, { name = cause.name, event = cause.event, optional = true }) end,
  }
end

---The player cannot skip this, and chooses only how it happens.
---@param what Effect|Effect[]
---@return Effect
function must(what)
  local forced = effects.from(what, "`must`")
  return effects.new {
    text = "must " .. forced.text,
    gist = forced.gist,
    asks = true,
    run = function(me, cause) return forced.run(me, { name = cause.name, event = cause.event }) end,
  }
end

---@param part Effect
---@return string
local function as_one_choice(part)
  local is_a_list = part.gist and part.gist.deed == "in order" and not part.text:find ", then "
  return is_a_list and (effects.bare(part):gsub(", ", " and ")) or effects.bare(part)
end

---The player chooses one of these.
---@param ... Effect|Effect[]
---@return Effect
function one_of(...)
  local parts = all_from({ ... }, "`one_of`")
  local options = lists.map(parts, option_for)
  return effects.new {
    text = "either " .. table.concat(lists.map(parts, as_one_choice), ", or "),
    gist = { deed = "one of", parts = parts },
    asks = true,
    run = function(me, cause)
      local possible = possible_now(options, me, cause)
      local query = { kind = "effect", text = menu_text, cause = cause, options = possible, public = true }
      local chosen = asking.offer(me, query, not cause.optional)
      return chosen ~= nil and chosen.effect.run(me, cause, true)
    end,
  }
end

---All of these happen, and the player chooses their order.
---@param ... Effect|Effect[]
---@return Effect
function in_any_order(...)
  local parts = all_from({ ... }, "`in_any_order`")
  local options = lists.map(parts, option_for)
  return effects.new {
    text = joined(parts, " & "),
    gist = { deed = "in any order", parts = parts },
    asks = true,
    run = function(me, cause)
      local left = table.create(#options)
      for _, option in ipairs(options) do
        if is_automatic(me, option.effect) then
          option.effect.run(me, cause)
        else
          left[#left + 1] = option
        end
      end
      while left[1] do
        local possible = possible_now(left, me, cause)
        local chosen = possible[1]
        if possible[2] then
          local query = { kind = "order", text = menu_text, cause = cause, options = possible }
          chosen = asking.offer(me, query, not cause.optional)
          if chosen then chosen.effect.run(me, cause, true) end
        elseif chosen then
          effects.perform(chosen.effect, me, cause)
        end
        if not chosen then return end
        table.remove(left, table.find(left, chosen))
      end
    end,
  }
end

---Each piece that the filter picks gets the effects, and its own player decides for it.
---@param who Filter
---@param what Effect|Effect[]
---@return Effect
function each(who, what)
  local given = effects.from(what, "`each`")
  return effects.new {
    text = ("%s%s %s"):format(
      filters.each_of(checks.sort(who, "filter", "`each`")),
      given.text:find "^may " and "" or ":",
      given.text
    ),
    asks = true,
    gist = { deed = "each", who = who, parts = { given } },
    gain = given.gain,
    for_nobody = true,
    possible = peering.unless_secret(function(me) return who:all(me)[1] end),
    run = function(me, cause)
      for _, recipient in ipairs(peering.picked(me, who)) do
        local has_player = recipient.seat or recipient.owner
        if recipient.at then effects.perform(given, recipient, has_player and cause or { name = cause.name }) end
      end
    end,
  }
end

---The effect happens once for each of something: `per(number_of(pawn), move(1))`.
---@param amount Amount
---@param what Effect|Effect[]
---@return Effect
function per(amount, what)
  checks.sort(amount, "amount", "`per`")
  local given = effects.from(what, "`per`")
  return effects.new {
    text = ("%s per %s"):format(given.text, amount.one),
    gist = { deed = "per", amount = amount, parts = { given } },
    asks = given.asks,
    gain = given.gain,
    possible = peering.unless_secret(function(me) return amount.of(me) > 0 end),
    run = function(me, cause)
      local times = peering.openly(me, amount.of)
      if given.scaled and times > 0 then return given.scaled(times).run(me, cause) end
      for _ = 1, times do
        given.run(me, cause)
      end
    end,
  }
end

---The effects happen only if the condition holds by then.
---@param condition Condition
---@param what Effect|Effect[]
---@return Effect
function only_if(condition, what)
  checks.sort(condition, "condition", "`only_if`")
  local given = effects.from(what, "`only_if`")
  return effects.new {
    text = ("if %s, %s"):format(condition.text, given.text),
    asks = true,
    gist = { deed = "only if", condition = condition, parts = { given } },
    for_nobody = given.for_nobody,
    possible = peering.unless_secret(condition.holds),
    run = function(me, cause) return peering.openly(me, condition.holds) and effects.perform(given, me, cause) end,
  }
end
