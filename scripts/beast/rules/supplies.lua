-- How many of each component there are.

local checks = require "stdlib.checks"
local data = require "beast.data"
local questions = require "stdlib.questions"

local supplies = {}

checks.declare("component", "summon")
for component in pairs(data.pieces.supply) do
  checks.declare("component", component)
end

---How many more of a component can come into play.
---@param component string
---@param in_use fun(subject: any): integer Called only if there is a limit.
---@param owner Piece? Whose supply it is.
---@param subject any What `in_use` is given, if not the owner.
---@return number
function supplies.left(component, in_use, owner, subject)
  local limit = questions.answer(supply, { of = component, owner = owner })
  if limit == math.huge then return limit end
  return math.max(0, limit - in_use(subject or owner))
end

rule "Grudges, wounds, trails, habitat tokens and upgrade markers never run out" {
  supply { of = "grudge", is = math.huge },
  supply { of = "wound", is = math.huge },
  supply { of = "trail", is = math.huge },
  supply { of = "habitat token", is = math.huge },
  supply { of = "upgrade marker", is = math.huge },
}

rule "Movement cards never run out" { supply { of = "movement card", is = math.huge } }

rule "A zone holds any number of traps" { supply { of = "trap in one zone", is = math.huge } }

return supplies
