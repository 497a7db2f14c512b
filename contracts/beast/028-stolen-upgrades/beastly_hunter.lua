-- A hunter who borrows the Beast's arts: its half of the action cards, its summons and its upgrades.

local asking = require "stdlib.asking"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local display = require "stdlib.display"
local habitats = require "beast.rules.habitats"
local lists = require "stdlib.lists"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"
local wording = require "beast.rules.wording"

local beastly = {}

---@class Piece
---@field half string? The half that it chose of the action card that it is playing.

things.fields("piece", { half = false })

---@return Piece
local function quarry() return core.all_pieces "beast"[1] end

---@return Upgrade[]
local function beasts_upgrades() return upgrades.of[quarry().kind] end

---A question: the upgrades that a figure may choose from.
beastly.upgrade_stock = upgrades.stock

---For `upgrade_stock`: the Beast's upgrades as well.
---@param _ table
---@param own Upgrade[]
---@return Upgrade[]
function beastly.with_the_beasts(_, own) return lists.extend(table.clone(own), beasts_upgrades()) end

---@param me Piece
---@return Upgrade[]
local function missing(me)
  return lists.filter(beasts_upgrades(), function(it) return not table.find(me.upgrades, it.name) end)
end

---A condition: you have every upgrade of the Beast.
beastly.has_every_upgrade = conditions.new {
  text = "all of the Beast's upgrades",
  changes_on = { purchase },
  holds = function(me) return not missing(assert(me))[1] end,
  ways = { function(me) return #missing(assert(me)) end },
  progress = function(me)
    local all = #beasts_upgrades()
    return ("%d of the Beast's %d upgrades"):format(all - #missing(assert(me)), all)
  end,
}

---An effect for the `board` of `setup`: each such location becomes the Beast's habitat.
---@param where Filter
---@return Effect
function beastly.overgrow(where)
  return effect(
    ("every %s becomes the Beast's habitat"):format(where.one),
    function(_, cause) habitats.transform(quarry(), where:all(), cause) end
  )
end

---An effect for `setup`: you can summon the Beast's kind of summon.
beastly.learn_to_summon = effect("share the Beast's summons", function(me)
  me.summon_kind, me.summon_count = quarry().summon_kind, quarry().summon_count
end)

---Inside a function, every summon obeys this figure, and is of its team, until another takes them.
---@param me Piece
function beastly.command(me)
  for _, it in ipairs(core.pieces "summon") do
    it.owner, it.team = me, me.team
  end
end

---For a rule before `play`: the player chooses a half of the card.
---@param it { by: Piece, card: Card }
function beastly.choose_half(it)
  local options = lists.map(
    { "hunter", "beast" },
    function(half) return { id = half, label = ("The %s half: %s"):format(half, it.card[half].text) } end
  )
  it.by.half = asking.ask(it.by, { kind = "choice", text = "Play which half?", options = options }).id
end

display.panel("Beast halves", function()
  local me = core.all_pieces "hunter"[1]
  if not me or not core.can_see(me.hand) then return {} end
  return lists.map(
    core.cards(me.hand, "action"),
    function(card) return { lead = wording.title(card.name, card) .. ":", text = wording.effect(card, "beast") } end
  )
end, "wide")

display.panel("Still to buy", function()
  local me = core.all_pieces "hunter"[1]
  local left = lists.map(me and missing(me) or {}, function(it) return ("%s (%d)"):format(it.name, it.cost) end)
  return left[1] and { { text = table.concat(left, ", ") } } or {}
end)

return beastly
