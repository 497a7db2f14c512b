-- What the ground that a Beast stands on gives it at night: summons, a talent, or the win.

local last_alive = require "beast.shared.last_alive"

local COST = 2
local OFFER = ("pay %d grudges to turn a settler here into a summon?"):format(COST)

local function convert()
  for _, me in ipairs(last_alive.players()) do
    while me.grudges >= COST do
      local recruit = choose_one(me, settler:here(), OFFER, { optional = true })
      if not recruit then break end
      give(me, lose_grudges(COST))
      remove_from_game(recruit)
      give(me, place_summons(1, your_location))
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
    move_cards("talent market", "talent deck")
    move_cards("talent discards", "talent deck")
    give(takers, random_talents(1))
    give(takers[1], refill "talent")
  end,
}

local nights_held = counter("nights in a row ended on the centre"):per_piece():unlisted()

rule "A Beast holds the centre by standing on it as a night ends" {
  after = night_end,
  run = function()
    for _, it in ipairs(game.order) do
      local is_there = holds(standing_on(the_centre), it)
      nights_held:set(is_there and nights_held:value(it) + 1 or 0, it)
      if is_there then announce("{1} holds the centre.", it) end
    end
  end,
}

you_win { nights_held:reaches(2), checked = night_end }
