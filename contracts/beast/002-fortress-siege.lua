contract { game = "beast", number = 2, title = "Fortress Siege", map = "Drenched Lands", beast = "Bolgin" }

local display = require "stdlib.display"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local text = require "stdlib.text"
local things = require "stdlib.things"

---@class (partial) Piece
---@field base integer The grudges under it. The first comes from the supply.

things.fields("piece", { base = 1 })

local TALLEST = 3
local keeps = either(any_place:at "Ghastvik Fjord", any_place:at "Tiveden"):called "Ghastvik Fjord or Tiveden"

setup {
  board = { add(1, watchtower, "Ghastvik Fjord"), add(1, watchtower, "Tiveden") },
  beast = { grudges(2), random_talents(2), buy_upgrade(1) },
  each_hunter = { grudges(1), random_items(1) },
}

local creep = { move(1), may(transform(nearby)) }
step "Make the opening move" {
  text = "after each of her two steps, Bolgin may transform every nearby location",
  run = function(bolgin) give(bolgin, { creep, creep }, { name = "Opening move" }) end,
}

beast_wins { all_of(dead(1, noble:from "Ghastvik Fjord"), dead(1, noble:from "Tiveden")) }
hunters_win { dead(the_beast) }

rule "Last stand: a noble never leaves its town" { forbid(move { by = noble }), forbid(arrival { of = noble }) }

local stacked = either(watchtower, polyp)

---@param it Piece
local function raise(it)
  it.base = it.base + 1
  announce("{1} on {2} now stands on {3} grudges.", it, it.at, it.base)
end

rule "Each watchtower and polyp is placed on 1 grudge, and its health is the grudges under it" {
  health { of = stacked, is = function(it) return it.of.base end },
}
rule "Sturdy walls: each damage takes a grudge from under a watchtower" {
  after = damage { to = watchtower },
  run = function(_, tower)
    if not tower.at then return end
    tower.base, tower.wounds = tower.base - tower.wounds, 0
  end,
}
display.panel("Bases", function()
  return lists.map(
    stacked:all(),
    function(it) return { lead = ("%s on %d:"):format(it.name, it.at.number), text = text.count(it.base, "grudge") } end
  )
end)

local townsfolk = either(hunter, settler)
local fortress = either(town, settlement):at(location_with(watchtower))
local walled_out = mark("walled out"):unlisted()

rule "Fortress: hunters and settlers in a town with a watchtower take no damage" {
  forbid(attack { target = townsfolk, at = fortress }),
  forbid(damage { to = townsfolk, at = fortress }),
}
rule "A watchtower that falls to a Burst still shelters them from it" {
  forbid(damage { to = townsfolk, by = walled_out.pieces }),
  after = death { of = polyp, with = "Burst", at = fortress },
  run = function(it) walled_out:set(it.of, true) end,
}

local completed = counter("watchtowers raised to 3 grudges"):unlisted()
local low_tower = watchtower:here():that("has room", function(it) return it.base < TALLEST end)

rule "Fortify: a hunter may begin a turn by discarding a card to pay a grudge under a watchtower there, up to 3" {
  after = turn_start { by = hunter },
  when = function(_, me) return me.grudges > 0 and me.hand.size > 0 and low_tower:all(me)[1] end,
  run = function(_, me)
    if not confirm(me, "fortify a watchtower, for a card and a grudge?") then return end
    give(me, discard(1), { name = "Fortify" })
    local tower = ask(me, "Which watchtower?", low_tower)
    figures.pay(me, 1)
    raise(tower)
    if tower.base == TALLEST then completed:add(1) end
  end,
}
rule "Slimy loot: polyps are worth a grudge to the hunters" { bounty { by = hunter, victim = polyp, is = 1 } }

action "Rampant Growth" {
  who = the_beast,
  when = condition("you hold 2 cards", function(me) return me.hand.size >= 2 end),
  gets = { discard(2), may(summon(2)) },
}

local other_polyp = polyp:nearby():except(you)
local fusion = effect("Fusion: destroy another nearby polyp, and gain a grudge under this one", function(me)
  local absorbed = ask(me, "Destroy which polyp?", other_polyp:all(me))
  give(absorbed, suffer(absorbed.base), { name = "Fusion" })
  raise(me)
end)
fusion.possible = function(me) return other_polyp:all(me)[1] end
local burst = assert(things.defaults("piece", "polyp")).special
things.kind("piece", "polyp", { activation = one_of(move(1), attack(), burst, fusion) })

rule "Fusion: a polyp may act by destroying another nearby, for 1 more grudge under it. Burst deals 1 per grudge" {
  before = damage { by = polyp, with = "Burst" },
  run = function(it) it.amount = it.by.base end,
}
rule "Hive mind: a kill by Burst pays Bolgin its bounty" { bounty { by = polyp, with = "Burst", is = printed_bounty } }

local original = mark("original"):unlisted()

rule "Night 1 asks about the two watchtowers of the setup, and not about any that is built beside them" {
  after = placement { of = watchtower, with = "Setup" },
  run = function(it) original:set(it.of, true) end,
}

local first_tower = original.pieces:called("starting watchtower", "starting watchtowers")
local tall_tower = watchtower:that("stands on 3 grudges", function(it) return it.base == TALLEST end)
local has_stood_tall = condition(
  "a watchtower has stood on 3 grudges",
  function() return completed:value() > 0 or tall_tower:all()[1] end
)

first_night {
  beast = { needs = killed(1, settler), gets = { summon(3), talents(2) } },
  each_hunter = {
    needs = at_most(0, deaths(first_tower)),
    gets = { grudges(2), items(1) },
    team_gets = { pick(1, hunter, ancient_power(1)) },
  },
}
second_night {
  beast = { needs = killed(1, noble), gets = { grudges(2), talents(1), summon(2) } },
  each_hunter = { needs = has_stood_tall, gets = { ancient_power(1), items(1) } },
}
final_night { winner = hunters }

hint "The towers must fall before the nobles can" {
  by = beast,
  wants = at_most(0, number_of(watchtower:at(keeps))),
  worth = 50,
}

ruling "The two starting watchtowers stand on 1 grudge each. A hunter fortifies at most once a turn."
ruling "Watchtowers on one location each have their own grudges, and any of them shelters a town."
ruling "A town is a settlement, or was printed as one. Fortress also stops the wounds that hunters give themselves."
ruling "Fusion adds one grudge, whatever the other polyp had. A polyp's stack can pass 3, and damage does not lower it."
ruling "Rampant Growth takes the whole turn, but is no pass, so it cannot end the day."
