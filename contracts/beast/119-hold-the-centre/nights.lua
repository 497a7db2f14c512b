-- What the ground that a Beast stands on gives it at night: summons, a talent, or the win.

local choosing = require "beast.rules.choosing"
local decks = require "stdlib.decks"
local figures = require "beast.rules.figures"
local last_alive = require "beast.shared.last_alive"
local piles = require "beast.rules.piles"
local summoning = require "beast.rules.summoning"
local things = require "stdlib.things"

local COST = 2
local OFFER = ("pay %d grudges to turn a settler here into a summon?"):format(COST)

local function convert()
  for _, me in ipairs(last_alive.players()) do
    while figures.grudges(me) >= COST do
      local recruit = choosing.one(me, settler:here():all(me), OFFER, { optional = true })
      if not recruit then break end
      figures.pay(me, COST)
      remove_from_game(recruit)
      summoning.place(me, me.at, {})
    end
  end
end

-- An upgrade can move its buyer, so converting is offered both before and after upgrades are bought.
step "Convert settlers" { before = "Upgrades", run = convert }
rule "While upgrades are bought, a Beast may turn settlers on its location into its summons, for 2 grudges each" {
  before = night_end,
  run = convert,
}
rule "As a night ends, each Beast on a settlement gains a random talent, the last in turn order first" {
  after = night_end,
  run = function()
    local takers = {}
    for _, it in ipairs(beast:at(settlement):keep(game.order)) do
      table.insert(takers, 1, it)
    end
    if not takers[1] then return end
    decks.move_all(piles.market "talent", piles.deck "talent")
    decks.move_all(piles.discards "talent", piles.deck "talent")
    give(takers, random_talents(1))
    give(takers[1], refill "talent")
  end,
}

---@class Piece
---@field nights_held integer

things.fields("piece", { nights_held = 0 })

rule "A Beast holds the centre by standing on it as a night ends" {
  after = night_end,
  run = function()
    for _, it in ipairs(game.order) do
      it.nights_held = holds(standing_on(the_centre), it) and it.nights_held + 1 or 0
      if it.nights_held > 0 then announce("{1} holds the centre.", it) end
    end
  end,
}

local nights_held = amount("nights in a row ended on the centre", function(me) return me.nights_held end)
you_win { at_least(2, nights_held), checked = night_end }
