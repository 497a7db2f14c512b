-- A Beast's menu.

local answers = require "beast.companion.answers"
local cards = require "beast.rules.cards"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local deeds = require "beast.companion.deeds"
local effects = require "stdlib.effects"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local summoning = require "beast.rules.summoning"
local things = require "stdlib.things"
local upgrades = require "beast.rules.upgrades"
local walking = require "beast.rules.walking"

local FREELY = deeds.FREELY

---The cards whose moves or answers hang on where the Beast truly is. All others come down to the plain deeds.
local SPECIAL_CARDS = {
  "Leap",
  "Beastly Tongue",
  "Stalk",
  "Gather the Pack",
  "Stampede",
  "Shadow Step",
  "Slither",
  "Flood",
  "Dash",
  "Rush",
  "Abrupt Decay",
}
local SPECIAL_UPGRADES = { "Sinister Act", "Song of Temptation", "Vanish" }

local MOVING = { move = true, jump = true, pull = true, transform = true }

---Whether an effect only moves and transforms. A companion knows no wounds, cards or grudges.
---@param it Effect
---@return boolean
local function is_only_moving(it)
  local gist = it.gist or {}
  if not gist.parts or gist.deed == "each" then return MOVING[gist.deed] or false end
  return not lists.find(gist.parts, function(part) return not is_only_moving(part) end)
end

-- A card that the contract or house rules have written is offered too, if the companion can resolve all of it.
for _, name in ipairs(table.move(cards.written, cards.of_the_box + 1, #cards.written, 1, {})) do
  local printed = assert(things.defaults("card", name))
  local effect = printed.deck ~= "item" and printed.colour ~= "reaction" and (printed.gets or printed.beast)
  if effect and is_only_moving(effect) and not table.find(SPECIAL_CARDS, name) then
    table.insert(SPECIAL_CARDS, name)
  end
end

---@param me Piece
---@param habitat string?
---@return any
local function stands_on(me, habitat) return not habitat or core.is(me.at, habitat) end

---@param me Piece
---@param habitat string
local function show_habitat(me, habitat)
  hiding.is_on(me, core.places(habitat))
  core.log("{1} stands on {2}.", me, habitat)
end

---@param name string
---@return Deed
local function special_card(name)
  local printed = assert(things.defaults("card", name))
  local effect, habitat = printed.gets or printed.beast, printed.habitat or nil
  local function is_open(me)
    return (printed.deck ~= "ability" or table.find(deeds.printed(me).abilities, name)) and stands_on(me, habitat)
  end
  return deeds.new(name, (habitat and ("(on %s) "):format(habitat) or "") .. effect.text, function(me)
    core.log("{1} plays {2}.", me, name)
    if habitat then show_habitat(me, habitat) end
    effects.perform(effect, me, { name = name, optional = true })
  end, is_open)
end

---@param name string
---@return Deed
local function special_upgrade(name)
  local bought = upgrades.by_name[name]
  return deeds.new(name, bought.text, function(me)
    core.log("{1} unlocks {2}.", me, name)
    bought.now.run(me, { name = name })
  end, function(me) return bought.now and deeds.printed(me).upgrades[name] end)
end

local walk = deeds.new("Move", "tap your secret path", function(me) walking.go(me, deeds.ANY_DISTANCE, FREELY) end)
walk.leads_on = true

---@param me Piece
local function strike(me)
  core.log("{1} attacks.", me)
  local traps_set = #game.traps
  hiding.reveal(me)
  if #game.traps < traps_set then
    return answers.give "The attack waits for the trap. After it, choose Attack again."
  end
  deeds.name_the_dead(me, lists.without(core.pieces_in(me.at, "being"), me), me)
end

---@param me Piece
local function place_a_summon(me)
  local sites = lists.map(summoning.sites(me), function(it) return it.place end)
  local where = choosing.one(me, sites, "place a summon where?", FREELY, summoning.RANGE)
  if where then summoning.place(me, where, FREELY) end
end

---@type Deed[]
local menu = {
  walk,
  deeds.new("Attack", "it reveals you", strike),
  deeds.new("Summon", "place one within 2 steps", place_a_summon, function(me) return me.summon_kind end),
  deeds.new(
    "Show your habitat",
    "for a card that needs it",
    function(me) show_habitat(me, me.habitat) end,
    function(me) return stands_on(me, me.habitat) end
  ),
}
lists.extend(menu, lists.map(SPECIAL_CARDS, special_card))
lists.extend(menu, {
  deeds.transform,
  deeds.new("Transform nearby", "that shows where you are", function(me) transform(nearby).run(me, FREELY) end),
  deeds.jump,
  deeds.unlocking "Fear the Night",
})
lists.extend(menu, lists.map(SPECIAL_UPGRADES, special_upgrade))
return lists.extend(menu, deeds.for_anyone)
