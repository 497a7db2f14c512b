-- Taking a random action card from other players.

local core = require "stdlib.core"
local filters = require "stdlib.filters"

local card_tribute = {}

---An effect: take a random action card from each such figure.
---@param whom Filter
---@return Effect
function card_tribute.from_each(whom)
  whom = filters.from(whom, "piece", "`from_each`")
  return effect("take a random action card from each " .. whom.one, function(me)
    for _, payer in ipairs(whom:all(me)) do
      local card = core.draw(payer.hand, me.hand, "action")
      if card then
        core.log("{1} takes an action card from {2}.", me, payer)
        core.tell(me.team, "It is {1}.", card)
        core.tell(payer.team, "It is {1}.", card)
      end
    end
  end)
end

return card_tribute
