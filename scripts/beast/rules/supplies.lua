-- How many of each component there are.

local checks = require "stdlib.checks"
local data = require "beast.data"
local questions = require "stdlib.questions"

local supplies = {}

checks.declare("component", "summon")
for component in pairs(data.pieces.supply) do
  checks.declare("component", component)
end

local RETAIL, SUMMARY = data.pieces.supply, data.pieces.summary

option "supplies" {
  text = (
    "whose counts apply: the retail box has %d ancient powers and %d watchtowers; the rules summary has %d and %d, "
    .. "%d summons for each Beast, and one more item, for which a copy of %s stands in"
  ):format(
    RETAIL["ancient power"],
    RETAIL.watchtower,
    SUMMARY.supply["ancient power"],
    SUMMARY.supply.watchtower,
    SUMMARY.summons_each,
    checks.name("card", SUMMARY.stand_in_item)
  ),
  choices = { "retail", "summary" },
  default = "retail",
}

---Inside a function, how many copies of a card its deck has.
---@param name string
---@param printed integer
---@return integer
function supplies.copies(name, printed)
  local has_one_more = name == SUMMARY.stand_in_item and printed > 0 and game.options.supplies == "summary"
  return has_one_more and printed + 1 or printed
end

---Inside a function, gives a new figure the summons that the game's counts allow it.
---@param figure Piece
function supplies.allot_summons(figure)
  if game.options.supplies == "summary" and figure.summon_count > 0 then
    figure.summon_count = math.max(figure.summon_count, SUMMARY.summons_each)
  end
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
