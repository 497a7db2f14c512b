-- What bots strive for, as numbers. It all comes from the conditions that the rules enforce. A win is worth 100.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local endings = require "stdlib.endings"
local lists = require "stdlib.lists"

local aims = {}

local WIN = 100

---Private.
---@class Aim
---@field is_an_ending boolean?
---@field zeal number? Its own team values each step more by this share.

---One way to meet a condition, for one team.
---@class Aim
---@field team string
---@field you Piece
---@field text string What is wanted, in the words of the card.
---@field lacks fun(you: Piece): number
---@field start number What it lacked when it was gathered.
---@field unit number The worth of lacking one less.
---@field is_own boolean? The other teams have no reason to stand in its way.
---@field is_score boolean? Each point is worth the same, however many there are.
---@field changes_on Event[]? Without these, anything might change it, even where a piece stands.

---@type (fun(to: Aim[]))[]
local sources = {}

---Gives the bots aims besides the endings, such as the coming rewards. The function calls `aims.add` for each.
---@param source fun(to: Aim[])
function aims.add_source(source) table.insert(sources, source) end

---@param wanted Condition
---@param you Piece
---@return number
local function margin(wanted, you)
  local it = wanted.measure(you)
  return it.is_limit and it.need - it.have or it.have - it.need
end

---A condition that holds with room to spare is lost step by step, so that each step counts for a share.
---@param wanted Condition
---@param you Piece
---@return (fun(you: Piece): number)[] ways
---@return number? steps
local function ways_of(wanted, you)
  local spare = #wanted.ways == 1 and wanted.ways[1](you) == 0 and margin(wanted, you) or 0
  if spare <= 0 then return wanted.ways end
  return { function(reader) return math.max(-spare, math.min(1, -margin(wanted, reader))) end }, spare + 1
end

---Adds a condition. What it still lacks shares its worth, so the nearer it is, the more each step counts.
---@param to Aim[]
---@param you Piece
---@param wanted Condition
---@param worth number
---@param is_own boolean?
function aims.add(to, you, wanted, worth, is_own)
  local team, changes_on = asking.seat_of(you).team, wanted.changes_on
  local ways, steps = ways_of(wanted, you)
  for _, lacks in ipairs(ways) do
    local start = lacks(you)
    local unit = worth / (steps or math.max(1, start))
    to[#to + 1] = {
      team = team,
      you = you,
      text = wanted.text,
      lacks = lacks,
      start = start,
      unit = unit,
      changes_on = changes_on,
      is_own = is_own,
    }
  end
end

---Adds a condition that is only a means to an end. It may read a secret, and is then one step away for who cannot see that.
---@param to Aim[]
---@param you Piece
---@param wanted Condition
---@param worth number
function aims.add_means(to, you, wanted, worth)
  local guarded = table.clone(wanted)
  guarded.ways = lists.map(wanted.ways, function(lacks)
    return function(reader)
      local is_known, steps = core.coroutine.resume(core.coroutine.create(lacks), reader)
      return is_known and steps or 1
    end
  end)
  aims.add(to, you, guarded, worth, true)
end

---Adds a ranking. Each criterion counts for less than the one whose ties it breaks.
---@param to Aim[]
---@param you Piece
---@param ranking Ranking
---@param worth number That of one point of the first.
function aims.add_ranking(to, you, ranking, worth)
  for nth, criterion in ipairs(ranking) do
    local amount, sign = criterion.amount, criterion.sign
    local function lacks(reader) return -sign * amount.of(reader) end
    to[#to + 1] = {
      team = asking.seat_of(you).team,
      you = you,
      text = tostring(criterion),
      lacks = lacks,
      start = lacks(you),
      unit = worth / (nth * nth),
      is_score = true,
      changes_on = amount.changes_on,
    }
  end
end

---All that the teams strive for just now.
---@return Aim[]
function aims.gather()
  local gathered = {}
  for _, ending in ipairs(endings.all) do
    for _, you in ipairs(ending.contenders()) do
      aims.add(gathered, you, ending.condition, WIN)
    end
  end
  for _, aim in ipairs(gathered) do
    aim.is_an_ending = true
  end
  for _, source in ipairs(sources) do
    source(gathered)
  end
  return gathered
end

---@param aim Aim
---@return number
local function gain_on(aim)
  local steps = aim.start - aim.lacks(aim.you)
  -- Losing a condition that held counts as one step back, however far away it is now.
  if aim.start == 0 and steps < -1 and not aim.is_score then steps = -1 end
  return aim.unit * steps
end

---What each aim has gained a team since they were gathered, by words that follow "It can".
---@param gathered Aim[]
---@param team string
---@return table<string, number>
function aims.merits(gathered, team)
  local merits = {}
  for _, aim in ipairs(gathered) do
    local is_its_own = aim.team == team
    if is_its_own or not aim.is_own then
      local words = is_its_own and ("bring “%s” nearer"):format(aim.text)
        or ("keep %s from “%s”"):format(aim.team, aim.text)
      merits[words] = (merits[words] or 0) + (is_its_own and 1 or -1) * gain_on(aim)
    end
  end
  return merits
end

---@alias Progress { contested: table<string, number>, own: table<string, number> }

---How far each team has come since the aims were gathered.
---@param gathered Aim[]
---@return Progress
function aims.progress(gathered)
  local progress = { contested = {}, own = {} }
  for _, aim in ipairs(gathered) do
    local sums, gain = aim.is_own and progress.own or progress.contested, gain_on(aim)
    sums[aim.team] = (sums[aim.team] or 0) + gain
    if aim.zeal then progress.own[aim.team] = (progress.own[aim.team] or 0) + gain * aim.zeal end
  end
  return progress
end

---A team's progress, less the mean of the other teams'.
---@param progress Progress
---@param team string
---@return number
function aims.lead(progress, team)
  local sum, rivals = 0, 0
  for other, made in pairs(progress.contested) do
    if other ~= team then
      sum, rivals = sum + made, rivals + 1
    end
  end
  return (progress.contested[team] or 0) + (progress.own[team] or 0) - sum / math.max(1, rivals)
end

---A number that changes when any of the aims comes nearer or moves away.
---@param gathered Aim[]
---@return number
function aims.signature(gathered)
  local signature = #gathered
  for _, aim in ipairs(gathered) do
    if not aim.is_score then signature = (signature * 31 + aim.lacks(aim.you)) % 1000003 end
  end
  return signature
end

return aims
