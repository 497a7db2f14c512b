-- The No Movement card, on which every summon uses its own action if that would achieve something.

local cast = require "cast"
local deck = require "deck"
local hunting = require "summons"
local lists = require "stdlib.lists"

---Announces the action if it has a target, and returns that.
---@param me Piece
---@param tied any[] Pieces or places.
---@param cause string
---@return any
local function aim(me, tied, cause)
  if not tied[1] then return nil end
  announce("{1} on {2} uses {3}.", me, me.at, cause)
  return choose_one(cast.hero(), tied, ("what does the %s on %s go for?"):format(me.name, tostring(me.at)), cause)
end

---Each kind's action. A trap or a reaction may take the summon off the map halfway through.
---@type table<string, fun(me: Piece)>
local specials = {}

function specials.wolf(me)
  local cause = "Charge"
  local target = aim(me, hunting.targets(me, cast.prey, 1), cause)
  if not target then return end
  send(me, target.at, cause)
  if target.at == me.at then strike(me, target, cause) end
end

local explode = { hurt_every(1, cast.prey:here()), suffer(1) }

function specials.polyp(me)
  local cause = "Burst"
  local target = aim(me, hunting.targets(me, cast.prey, 1), cause)
  if not target then return end
  local where = target.at
  send(me, where, cause)
  if not me.at then return end
  give(me, explode, cause)
  give(me, lay_token("swamp", where), cause)
end

function specials.changeling(me)
  local cause, targets = "Haunt", hunting.targets(me, hunter, math.huge)
  if targets[1].at == me.at and is(me.at, caves) then return end
  local where = aim(me, targets, cause).at
  send(me, where, cause)
  if me.at then give(me, lay_token("caves", where), cause) end
end

local lured = cast.prey:adjacent()

function specials.banshee(me)
  if lured:first(me) and aim(me, { me }, "Lure") then give(me, me.special) end
end

function specials.basilisk(me)
  local cause = "Petrify"
  local target = aim(me, hunting.targets(me, hunter, 1), cause)
  if not target then return end
  strike(me, target, cause)
  if target == cast.hero() then give(target, lose_next_turn, cause) end
end

---Each way of taking the same exit twice, as its start and both places entered.
---@param from Place
---@return Place[][]
local function straight_runs(from)
  local runs = {}
  for _, exit in ipairs({ "north", "east", "south", "west" }) do
    local first = road_from(from, exit)
    local second = first and road_from(first, exit)
    if second then table.insert(runs, { from, first, second }) end
  end
  return runs
end

---@param run Place[]
---@return Piece[]
local function prey_along(run)
  return cast.prey:that("is in the way", function(it) return table.find(run, it.at) end):all()
end

function specials.warhog(me)
  local cause, run_to, ends = "Push", {}, {}
  local runs = lists.all_lowest(straight_runs(me.at), function(run)
    local wanted = lists.all_lowest(prey_along(run), hunting.rank)[1]
    return wanted and hunting.rank(wanted)
  end)
  for nth, run in ipairs(runs) do
    ends[nth], run_to[run[#run]] = run[#run], run
  end
  local last = aim(me, ends, cause)
  if not last then return end
  local carried = prey_along(run_to[last])
  send(me, last, cause)
  for _, it in ipairs(carried) do
    if it.at then send(it, last, cause) end
  end
end

---A kind that house rules add uses its action as written, if it has one, and chooses by lot.
---@param me Piece
local function use_as_written(me)
  if me.special ~= false then give(me, me.special) end
end

rule "When No Movement is drawn, each summon uses its own action if that achieves something. Then another card is drawn" {
  after = deck.no_movement,
  run = function()
    for _, it in ipairs(summons:all()) do
      local use = specials[it.kind] or use_as_written
      if it.at then use(it) end
    end
  end,
}

ruling "A summon's action achieves something if it reaches a hunter, settler or animal. Summons act oldest first, and choose as at dawn, with animals last."
ruling "Charge and Burst deal their damage on top of the wound for arriving. Push wounds each victim once, where it ends. A burst polyp is no kill of the Hunter's."
ruling "Burst lays swamp and Haunt lays caves, whichever Beast is hunted. A settlement token that they cover is lost."
ruling "A turn lost to Petrify counts as a pass, as it always does, and so ends the day."
