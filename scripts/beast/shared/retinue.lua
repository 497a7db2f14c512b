-- Animals, settlers and other pieces that a player gives orders to, as a Beast does to its summons.

local pieces = require "beast.words.pieces"
local things = require "stdlib.things"

local retinue = {}

---Makes a kind of piece one of the `summons`, so that the hunters' cards can hit it. It is no Beast's own.
---@param kind Filter
function retinue.count_as_summon(kind)
  things.kind("piece", pieces.kind_of(kind, "`count_as_summon`"), { summon = true })
end

---Gives a kind of summon one more thing that it can do when it acts.
---@param kind Filter
---@param deed Effect
function retinue.teach(kind, deed)
  local name = pieces.kind_of(kind, "`teach`")
  local special = assert(things.defaults("piece", name)).special
  things.kind("piece", name, { activation = one_of(move(1), attack(), special, deed) })
end

return retinue
