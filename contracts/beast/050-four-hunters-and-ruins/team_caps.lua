-- Reining in a large team of hunters: cards that help only so many of them.

local choosing = require "beast.rules.choosing"
local effects = require "stdlib.effects"
local lists = require "stdlib.lists"

local caps = {}

---Like `each`, but if the filter picks too many, the player first chooses among them.
---@param count integer
---@param who Filter
---@param what Effect|Effect[]
---@return Effect
local function up_to(count, who, what)
  local given = effects.from(what, "`team_caps`")
  return effects.new {
    text = ("up to %d %s: %s"):format(count, who.many, given.text),
    asks = true,
    possible = function(me) return who:all(me)[1] end,
    run = function(me, cause)
      local left = who:all(me)
      local chosen = #left <= count and left or {}
      while chosen ~= left and #chosen < count do
        local one = choosing.one(me, left, "for which hunter?", { name = cause.name })
        chosen, left = lists.with(chosen, one), lists.without(left, one)
      end
      for _, recipient in ipairs(chosen) do
        if recipient.at then effects.perform(given, recipient, cause) end
      end
    end,
  }
end

---Each hunter's card that reaches several hunters reaches at most so many.
---@param count integer
function caps.hunters_per_card(count)
  card "Avarice" { hunter = up_to(count, hunter:nearby(), may(one_of(move(1), attack()))) }
  card "Bolster" { hunter = up_to(count, hunter:here(), { grudges(1), items(1) }) }
  card "Dark Rituals" { hunter = at_the_price_of(suffer(1), up_to(count, hunter:nearby(), take_back())) }
  card "Incite" { hunter = in_any_order(grudges(1), in_your_zone(up_to(count, hunter:at(your_zone), may(move(1))))) }
  card "Hunter's Rest" { gets = { grudges(1), up_to(count, hunter:nearby(), heal(1)), each(settler:nearby(), heal(1)) } }
  card "Shrieker Trap" { gets = up_to(count, hunter, may(move_up_to(2))) }
end

return caps
