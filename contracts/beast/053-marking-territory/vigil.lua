-- The Beast wins by holding a town for several turns, perhaps in hiding. What is stored is public: the count is worked
-- out from footsteps, so only those who know the way know the count.

local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local footsteps = require "footsteps"

local TURNS = 3
local WORDS = TURNS .. " turns in a row begun undisturbed on one named location"

---@alias Moment { footstep: Footstep, company: Place[], starts_turn: boolean }

---@class (partial) Piece
---@field moments Moment[] Its latest turn starts, and each change of position since the first of them.

things.fields("piece", { moments = {} })

---@param moments Moment[]
---@return Moment[] latest Those from the start of the earliest turn that can still count.
local function latest(moments)
  local turns = TURNS
  for nth = #moments, 1, -1 do
    turns = turns - (moments[nth].starts_turn and 1 or 0)
    if turns == 0 then return table.move(moments, nth, #moments, 1, {}) end
  end
  return moments
end

---@param keeper Piece
---@return integer? turns Nil if the viewer cannot know.
local function turns_kept(keeper)
  local count, held = 0, nil
  for _, moment in ipairs(keeper.moments) do
    local spot = footsteps.place(keeper, moment.footstep)
    if not spot then return nil end
    if table.find(moment.company, spot) or moment.starts_turn and not is(spot, town) then
      count = 0
    elseif moment.starts_turn then
      count, held = spot == held and count + 1 or 1, spot
    end
  end
  return count
end

local is_kept = conditions.new {
  text = WORDS,
  holds = function(me) return (turns_kept(assert(me)) or 0) >= TURNS end,
  progress = function(me) return ("%s of %s"):format(turns_kept(assert(me)) or "?", WORDS) end,
}

---Records a clue. The game has not ended, so the Beast did not begin all of its latest turns undisturbed on this town.
---@param keeper Piece
---@param held Place
local function rule_out(keeper, held)
  local cards, places = {}, {}
  for _, moment in ipairs(keeper.moments) do
    local needed = lists.filter(
      moment.starts_turn and { held } or core.places(),
      function(spot) return not table.find(moment.company, spot) end
    )
    local card = footsteps.card(keeper, moment.footstep)
    if card then
      cards[#cards + 1], places[#places + 1] = card, needed
    elseif not table.find(needed, footsteps.place(keeper, moment.footstep)) then
      return
    end
  end
  if cards[1] then core.not_all(keeper, cards, places) end
end

local comings = arrival { of = either(the_beast, hunter) }

rule "A hunter on the Beast's location disturbs it, hidden or not, and its count of turns starts again" {
  -- Check before each arrival too, since an earlier rule may move the hunter away again before this one runs.
  before = comings,
  after = { turn_start { by = the_beast }, comings, hidden_step, reveal },
  run = function(it)
    local keeper = the_beast:first()
    if not keeper then return end
    local company, starts_turn = lists.map(hunter:all(), function(other) return other.at end), is(it, turn_start)
    local moment = { footstep = footsteps.now(keeper), company = company, starts_turn = starts_turn }
    keeper.moments = latest(lists.with(keeper.moments, moment))
    if starts_turn and holds(is_kept, keeper) then
      announce("{1} has held {2}.", keeper, disclose(keeper, function(spot) return spot end))
    elseif starts_turn and lists.sum(keeper.moments, function(past) return past.starts_turn end) == TURNS then
      for _, held in ipairs(town:all()) do
        rule_out(keeper, held)
      end
    end
  end,
}

return { is_kept = is_kept }
