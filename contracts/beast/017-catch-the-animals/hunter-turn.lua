-- The hunters, who play themselves.

local movement_deck = require "beast.shared.movement_deck"
local parts = require "parts"

local DIRECTIONS = { "north", "east", "south", "west" }

---@alias Route { cards: string[], to: Place }

---The routes that one more of these cards makes, where it leads closer to the goal.
---@param routes Route[]
---@param cards string[]
---@param goal Place
---@return Route[]
local function extended(routes, cards, goal)
  local longer = {}
  for _, route in ipairs(routes) do
    local left = table.clone(cards)
    if route.cards[1] then table.remove(left, table.find(left, route.cards[1])) end
    for nth, card in ipairs(left) do
      local to = table.find(left, card) == nth and road_from(route.to, card)
      if to and steps_between(to, goal) < steps_between(route.to, goal) then
        local played = table.clone(route.cards)
        table.insert(played, card)
        table.insert(longer, { cards = played, to = to })
      end
    end
  end
  return longer
end

---The routes that pass a test, or all of them if none does.
---@param routes Route[]
---@param test fun(route: Route): any
---@return Route[]
local function favour(routes, test)
  local passed = {}
  for _, route in ipairs(routes) do
    if test(route) then table.insert(passed, route) end
  end
  return passed[1] and passed or routes
end

---@param routes Route[]
---@return Route
local function preferred(routes)
  routes = favour(routes, function(it) return not pieces_on(it.to, hunter)[1] end)
  routes = favour(routes, function(it) return pieces_on(it.to, animal)[1] end)
  for nth = 1, #routes[1].cards do
    local function going(card)
      return favour(routes, function(it) return it.cards[nth] == card end)
    end
    -- Cards are drawn until all the routes that are left agree on this step.
    while #going(routes[1].cards[nth]) < #routes do
      routes = going(movement_deck.draw())
    end
  end
  return routes[1]
end

---The directions that a hunter takes. Where no card leads closer, it discards them all for one step.
---@param me Piece
---@param goal Place
---@return string[]
local function plan(me, goal)
  local start = { { cards = {}, to = me.at } }
  local short = extended(start, movement_deck.held(), goal)
  local long = extended(short, movement_deck.held(), goal)
  if short[1] then return preferred(long[1] and long or short).cards end
  parts.discard_all()
  return preferred(extended(start, DIRECTIONS, goal)).cards
end

---@param me Piece
---@return boolean has_shot
local function shoot(me)
  local target = pieces_on(me.at, the_beast)[1]
  if target then strike(me, target, "Chase") end
  return target ~= nil
end

---@param me Piece
local function chase(me)
  movement_deck.draw_up_to(3)
  if shoot(me) then return end
  local decoy = parts.decoy:first()
  local goal = (decoy or the_beast:first()).at
  for _, card in ipairs(me.at == goal and {} or plan(me, goal)) do
    movement_deck.discard(card)
    send(me, assert(road_from(me.at, card)), "Chase")
    if shoot(me) then return end
  end
  if me.at == goal and movement_deck.held()[1] then remove_from_game(decoy) end
end

step "The hunters' turns" {
  text = "in the order that you choose, each hunter draws 3 cards and plays up to 2 that lead closer to the decoy, or "
    .. "without one to the Beast. If none does, it discards all 3 and takes one step. It prefers to end away from "
    .. "hunters, then with an animal, and then draws cards for a direction. A hunter who starts on or reaches the "
    .. "Beast shoots it for 1, and stops. One on the decoy with a card left removes it",
  ---@param waiting Piece[]?
  run = function(waiting)
    local left = table.clone(waiting or hunter:all())
    local me = choose_one(the_beast:first(), left, "which hunter goes next?", "Chase")
    chase(table.remove(left, table.find(left, me)))
    parts.discard_all()
    if left[1] then schedule("The hunters' turns", left) end
  end,
}

rule "A hunter picks up an ancient power on the way" {
  after = arrival { of = hunter },
  run = function(it)
    for _, token in ipairs(pieces_on(it.at, parts.power)) do
      remove_from_game(token)
      give(it.of, ancient_power(1))
    end
  end,
}

drop_rule "Each ancient power that is spent adds 1 damage"
rule "A hunter's next shot spends its ancient powers, for 1 more damage each" {
  before = attack { by = hunter },
  run = function(it)
    it.amount, it.by.powers = it.amount + it.by.powers, 0
  end,
}

ruling "Each step of a hunter's must lead closer. A hunter who is after the decoy still shoots a Beast that it meets, and then leaves the decoy alone."
