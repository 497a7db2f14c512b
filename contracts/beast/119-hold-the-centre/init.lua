contract {
  game = "beast",
  number = 119,
  title = "Hold the Centre",
  map = "Northern Expanse",
  kind = "rival beasts",
  players = { 2, 3, 4 },
}

local columns = require "beast.shared.rival_columns"
local ground = require "rival_ground"
local last_alive = require "beast.shared.last_alive"
local lists = require "stdlib.lists"
local moves = require "beast.shared.rival_moves"
local starts = require "beast.shared.rival_starts"

local function player(number) return seat("beast" .. number) { beast } end

seating { player(1), player(2) }
seating { player(1), player(2), player(3) }
seating { player(1), player(2), player(3), player(4) }
draft { players = 4, deal = 3 }

setup { each_beast = { random_talents(1), ancient_power(1) } }
step "Place the Beasts" {
  text = "the second to choose a Beast is placed first, and the last to choose may go first. There are no opening moves",
  run = function()
    for _, it in ipairs(lists.starting_at(game.order, game.order[2])) do
      schedule("Enter the map", it)
    end
  end,
}
step "Opening moves" { run = function() give(game.order[#game.order], may(go_first)) end }

local nights_held, count_the_night = ground.hold(the_centre)
local corner = any_place:that("is a corner", function(it) return table.find({ 7, 14, 23, 30 }, it.number) end)

you_win { last_alive.is_you }
you_win { at_least(2, nights_held), checked = night_end }

rule "Each Beast starts on a corner of the map" { start_place { of = beast, is = corner } }
rule "There are 3 ancient powers, or 4 for 4 players" {
  supply { of = "ancient power", is = function() return math.max(3, game.players) end },
}
rule "Beasts are always revealed" { forbid(secret_move), after = move { by = beast }, run = moves.count }
rule "A Beast cannot enter another Beast's location" {
  forbid(arrival { of = beast, at = any_place:except(starts.unclaimed) }),
}
rule "A Beast can attack nearby enemies" {
  ground.targets {
    by = beast,
    is = being:nearby():that("", function(it, me) return it.at == me.at or is(it, enemy, me) end),
  },
}
rule "On cards, “hunter” means any other Beast or its summon" { allow(counts_as_hunter { piece = enemy }) }
rule "A Beast gains a grudge for killing an enemy summon" { bounty { by = beast, victim = summons, is = 1 } }
rule "A Beast gains an ancient power for killing a Beast" {
  after = kill { by = beast, victim = beast },
  gets = { ancient_power(1) },
}
rule "A dead Beast is out of the game, with its summons" { after = death { of = beast }, gets = { last_alive.drop_out } }
rule "A talent that is taken is replaced at once" { after = gain { face_up = true }, gets = { refill "talent" } }

local function convert() give(last_alive.players(), ground.convert(settler, 2)) end

-- An upgrade can move its buyer, so the offer comes on both sides of the buying.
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
    ground.deal_talents(takers)
  end,
}
rule "A Beast holds the centre by standing on it as a night ends" {
  after = night_end,
  run = count_the_night,
}

columns.more { "also", "and_also" }

first_night {
  each_beast = { needs = killed(3, sheep), gets = { grudges(1) } },
  also = { needs = at_least(5, moves.steps_taken), gets = { grudges(1) } },
  and_also = { needs = standing_on(settlement), gets = { grudges(1) } },
}
second_night {
  each_beast = { needs = at_least(1, today(damage_taken(rival, you))), gets = { grudges(1), summon(1) } },
  also = { needs = at_most(0, today(damage_taken(you))), gets = { grudges(1), summon(1) } },
}
every_night {
  each_beast = {
    needs = standing_on(the_centre),
    gets = { one_of(in_any_order(summon(1), ancient_power(1)), in_any_order(random_talents(1), grudges(2)), heal(2)) },
  },
}
no_final_night { draw_on = 50 }

ruling "Our addition: so that aimless play ends too, night 50 is a draw. Set night_limit to 0 for the printed game, which has no limit."
ruling "Our addition: the box has 3 ancient powers, so a fourth is added when 4 Beasts each start with one."
ruling "Four corners seat 2 to 4 players. The draft deals 6, 4 or 3 cards each, as 2, 3 or 4 Beasts are alive."
ruling "A Beast cannot even pass through another. With no movement cards, there is no No Movement."
ruling "Enemies stand in for hunters on cards, so summons can attack them too, on their own location."
ruling "A summon's kills count for night 1, but its damage not for night 2, which looks at day 2 alone."
ruling "The text does not say what a dead Beast leaves behind, so all of it goes."
ruling "A converted settler is swapped for an ordinary summon. If all are out, one is taken up first."
ruling "The talents that are shuffled are all that nobody holds, so the market is then laid out anew."
ruling "Rewards go by where a Beast stands when they are given. It is night 3 that repeats."
