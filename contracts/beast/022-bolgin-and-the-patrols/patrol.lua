-- A hunter's turn.

local automata = require "beast.shared.automata"
local handless_hunters = require "beast.shared.handless_hunters"
local movement_deck = require "beast.shared.movement_deck"
local open_trail = require "open_trail"

local way_back = memory "way back"

local NO_MOVEMENT_CARDS = 8

local in_reach, hunt = either(beast:revealed(), summons):nearby(), handless_hunters.play "Hunt"

local strike_all = effect("attack every nearby summon and revealed Beast", function(me, cause)
  local targets = in_reach:all(me)
  -- The Beast comes last, since attacking her can kill the hunter.
  for _, kind in ipairs { summons, beast } do
    for _, target in ipairs(kind:keep(targets)) do
      strike(me, target, cause)
    end
  end
end)

card "Hunt" { gets = { open_trail.search_nearby, strike_all } }

---Where a direction card sends a hunter, or nil if it must be drawn again.
---@param me Piece
---@param exit string
---@param cause Cause
---@return Place?
local function destination(me, exit, cause)
  local quarry = game.order[1]
  if quarry.hidden then
    local ahead = road_from(me.at, exit)
    return open_trail.onward(quarry, me.at) or ahead ~= way_back:value(me) and ahead or nil
  end
  local ways = automata.steps_towards(me.at, { quarry })
  return choose_one(quarry, ways, ("which way does %s take?"):format(me.name), cause.name) or me.at
end

---Draws until the hunter has had one step.
---@param me Piece
---@param cause Cause
---@return boolean goes_on Whether its turn does.
local function advance(me, cause)
  local quarry, deck, has_stood = game.order[1], movement_deck.left, false
  while me.at and deck:size() > deck:size "stay" do
    local exit = movement_deck.draw(me)
    if exit == "stay" then
      local is_near = disclose(quarry, function(spot) return steps_between(me.at, spot) <= 1 end)
      if not is_near then open_trail.catch_up(quarry, me.at) end
      if has_stood and not is_near then return false end
      hunt.run(me, cause)
    else
      local to = destination(me, exit, cause)
      if to then
        send(me, to, cause)
        return true
      end
    end
    has_stood = exit == "stay"
  end
  if me.at then hunt.run(me, cause) end
  return false
end

action "Patrol" {
  who = hunter,
  gets = effect(
    "twice, draw a movement card and step that way, drawing again if there is no road or it leads straight back. "
      .. "Whatever the direction, step towards the revealed Beast, or on along a single trail. On No Movement, play "
      .. "Hunt and draw again; if the Beast is not nearby, a trail here also brings her marker here, and a second such "
      .. "card in a row ends the turn. With no direction left in the deck, only play Hunt",
    function(me, cause) return advance(me, cause) and advance(me, cause) end
  ),
}

rule "Before cards are drawn for a hunter, the player says which of those that have yet to move it is" {
  after = turn_start { by = hunter },
  run = function(it)
    local order = table.clone(game.order)
    local position = assert(table.find(order, it.by))
    local waiting = hunter:at(any_place):keep(table.move(order, position, #order, 1, {}))
    local chosen = choose_one(order[1], waiting, "which hunter moves next?")
    -- The two swap places, so that each hunter still has one turn.
    order[assert(table.find(order, chosen))] = it.by
    order[position] = chosen
    game.order, game.active = order, chosen
  end,
}
rule "A hunter's way back is to the location that it last left, even if it was pulled" {
  after = arrival { of = hunter },
  run = function(it) way_back:set(it.from, it.of) end,
}
rule "Once the hunters have moved, the No Movement cards return to the deck. The directions return only at dawn" {
  after = { turn_start { by = beast }, dawn },
  run = function()
    if game.phase == "dawn" then return movement_deck.shuffle() end
    for _ = movement_deck.left:size "stay" + 1, NO_MOVEMENT_CARDS do
      movement_deck.left:add "stay"
    end
  end,
}

ruling "A hunter remembers from turn to turn where it came from, but turns back for a single trail or the revealed Beast. On the last trail, or on the revealed Beast, it stays."
ruling "On several trails a hunter follows its card as if there were none, and No Movement brings the marker to the latest of them."
ruling "The second No Movement that ends a turn brings no Hunt. A hunter that finds the directions gone hunts once."
