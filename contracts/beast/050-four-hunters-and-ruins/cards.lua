-- A card that reaches several hunters reaches at most two of the four.

local choosing = require "beast.rules.choosing"
local effects = require "stdlib.effects"
local lists = require "stdlib.lists"

local LIMIT = 2

---Like `each`, but if the filter picks too many, the player first chooses among them.
---@param who Filter
---@param what Effect|Effect[]
---@return Effect
local function capped(who, what)
  local given = effects.from(what, "`capped`")
  return effects.new {
    text = ("up to %d %s: %s"):format(LIMIT, who.many, given.text),
    asks = true,
    possible = function(me) return who:all(me)[1] end,
    run = function(me, cause)
      local left = who:all(me)
      local chosen = #left <= LIMIT and left or {}
      while chosen ~= left and #chosen < LIMIT do
        local one = choosing.one(me, left, "for which hunter?", { name = cause.name })
        chosen, left = lists.with(chosen, one), lists.without(left, one)
      end
      for _, recipient in ipairs(chosen) do
        if recipient.at then effects.perform(given, recipient, cause) end
      end
    end,
  }
end

card "Avarice" { hunter = capped(hunter:nearby(), may(one_of(move(1), attack()))) }
card "Bolster" { hunter = capped(hunter:here(), { grudges(1), items(1) }) }
card "Dark Rituals" { hunter = at_the_price_of(suffer(1), capped(hunter:nearby(), take_back())) }
card "Incite" { hunter = in_any_order(grudges(1), in_your_zone(capped(hunter:at(your_zone), may(move(1))))) }
card "Hunter's Rest" { gets = { grudges(1), capped(hunter:nearby(), heal(1)), each(settler:nearby(), heal(1)) } }
card "Shrieker Trap" { gets = capped(hunter, may(move_up_to(2))) }
