-- What Missions count at the end of the night. By then, all of a vampire's cards lie open.

local core = require "stdlib.core"
local data = require "hunger.data"
local decks = require "stdlib.decks"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

local measures = {}

---@class Piece
---@field wild string? The faction that the wild token counts for.
---@field points_before_missions integer
---@field scoring_missions integer

things.fields("piece", { wild = false, points_before_missions = 0, scoring_missions = 0 })

---@param me Piece
---@return Card[]
function measures.cards_of(me) return lists.extend(core.cards(me.discards), core.cards(me.digest)) end

---@param test fun(card: Card): any
---@return fun(me: Piece): integer
local function cards_that(test)
  return function(me) return #lists.filter(measures.cards_of(me), test) end
end

---@param low integer
---@param high number
---@return fun(me: Piece): integer
local function humans_worth(low, high)
  return cards_that(function(card) return card.human and card.points >= low and card.points <= high end)
end

---@param tag string
---@return fun(me: Piece): integer
local function tagged(tag)
  return cards_that(function(card) return card[tag] end)
end

---@param tag string
---@return fun(me: Piece): integer
local function distinct(tag)
  return function(me)
    local names = {}
    for _, card in ipairs(measures.cards_of(me)) do
      names[card.name] = card[tag] or nil
    end
    return #lists.keys(names)
  end
end

---A vampire's Humans of a faction, with the tokens that count as one.
---@param me Piece
---@param faction string
---@return integer
function measures.kin(me, faction)
  return lists.sum(
    lists.extend(measures.cards_of(me), core.cards(me.tokens)),
    function(card) return (card.faction == "wild" and me.wild or card.faction) == faction end
  )
end

---@param me Piece
---@return integer ...
local function faction_sizes(me)
  return table.unpack(lists.map(data.FACTIONS, function(faction) return measures.kin(me, faction) end))
end

---@param me Piece
---@return integer
local function smallest_faction(me) return math.min(faction_sizes(me)) end

---@param me Piece
---@return integer
local function homecoming(me)
  if not me.home then return 0 end
  return 1 + lists.sum(core.pieces "vampire", function(other) return not other.home or other.home > me.home end)
end

---@type table<string, { one: string, many: string, of: fun(me: Piece): integer }>
measures.all = {}

---@param name string
---@param words string With `(s)` where the plural has an s.
---@param of fun(me: Piece): integer
local function measure(name, words, of)
  measures.all[name] = { one = (words:gsub("%(s%)", "")), many = (words:gsub("%(s%)", "s")), of = of }
end

for _, faction in ipairs(data.FACTIONS) do
  measure(faction, faction .. " Human(s)", function(me) return measures.kin(me, faction) end)
end
measure("humans", "Human(s)", function(me)
  return lists.sum({ faction_sizes(me) }, function(size) return size end)
end)
measure("largest_faction", "Human(s) of your largest faction", function(me) return math.max(faction_sizes(me)) end)
measure("smallest_faction", "Human(s) of your smallest faction", smallest_faction)
measure("sets", "set(s) of all four factions", smallest_faction)
measure("worth_1_or_2", "Human(s) worth 1 or 2", humans_worth(1, 2))
measure("worth_3", "Human(s) worth 3", humans_worth(3, 3))
measure("worth_4_or_more", "Human(s) worth 4 or more", humans_worth(4, math.huge))
measure("worth_5", "Human(s) worth 5", humans_worth(5, 5))
measure("digested_humans", "digested Human(s)", function(me) return #decks.tagged(me.digest, "human") end)
measure("confusing", "confusing Human(s)", tagged "confuse")
measure(
  "troublesome",
  "confusing, spicy or holy Human(s)",
  cards_that(function(card) return card.confuse or card.spicy or card.holy_water end)
)
measure("familiars", "Familiar(s)", tagged "familiar")
measure("distinct_familiars", "different Familiar(s)", distinct "familiar")
measure("distinct_powers", "different Power(s)", distinct "power")
measure("roses", "Rose(s)", tagged "rose")
measure("tokens", "Bonus token(s)", function(me) return me.tokens.size end)
measure("werewolves", "defeated Werewolf card(s)", tagged "werewolf")
measure("vampire_hunters", "defeated Vampire Hunter(s)", tagged "hunter")
measure("first_home", "return(s) to the Castle before anyone else", function(me) return me.home == 1 and 1 or 0 end)
measure("homecoming", "rival(s) whom you beat to the Castle, and as much for getting there", homecoming)
measure("score", "point(s) before Missions", function(me) return me.points_before_missions end)
measure(
  "scoring_missions",
  "scoring Mission(s) in the same set, this one too",
  function(me) return me.scoring_missions end
)

return measures
