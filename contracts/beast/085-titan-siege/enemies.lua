-- The enemies: what each does when it activates, and how more of them come.

local automata = require "beast.shared.automata"
local hiding = require "beast.rules.hiding"
local lists = require "stdlib.lists"
local scripted_beasts = require "beast.shared.scripted_beasts"
local words = require "words"

local player, walled = words.player, words.walled
local enemies = {}

local ACTIVATION = { name = "Activation" }
local outside, unwalled = settler:except(settler:at(settlement)), settler:except(settler:at(walled))
local strike_tower, strike_settler, strike_player =
  attack(watchtower:at(settlement):nearby()), attack(settler), attack(player)
local feed = { heal(1), scripted_beasts.random_summon(your_location) }

option "storming" {
  text = "Our addition: when on, a settler in a settlement that has no watchtower is a target, as if outside",
  choices = { "off", "on" },
  default = "off",
}

---The ways to the closest target: a settler outside a settlement, or the enemy's habitat beside one who is inside.
---@param me Piece
---@return string[] exits
local function ways_to_target(me)
  local prey, siege_spots = {}, {}
  local exposed = game.options.storming == "on" and unwalled or outside
  for _, it in ipairs(settler:all()) do
    if is(it, exposed) then
      table.insert(prey, it.at)
    else
      for _, spot in ipairs(your_habitat:keep(nearby:all(it), me)) do
        table.insert(siege_spots, spot)
      end
    end
  end
  local to_prey, prey_steps = automata.exits_towards(me, prey, your_habitat)
  local to_siege, siege_steps = automata.exits_towards(me, siege_spots, your_habitat)
  return prey_steps <= siege_steps and to_prey or to_siege
end

---An enemy activates. It is revealed first, and the rules that run `after` this say what it does, in their order.
local enemy_acts = event "enemy_acts"

step "Activate one enemy" {
  ---@param me Piece
  run = function(me)
    give(me, reveal())
    -- It may have died since it was scheduled, or just now in a trap.
    if me.at then trigger(enemy_acts, { by = me }) end
  end,
}

-- The list is fixed first, so a new summon waits for the next activation.
step "Activate the enemies" {
  run = function()
    for _, it in ipairs(scripted_beasts.enemies:keep(lists.extend(beast:all(), summons:all()))) do
      schedule("Activate one enemy", it)
    end
  end,
}

enemies.activate_all = effect("all enemies activate", function() schedule "Activate the enemies" end)

local latest_death = memory "where the latest settler died"

rule "A new Beast comes where the latest settler died" {
  after = death { of = settler },
  run = function(it) latest_death:set(it.at) end,
}
step "Bring a new Beast" {
  run = function()
    if not latest_death:value() then return end
    local newcomer = at_random(words.reserve:pieces())
    if not newcomer then return announce "No Beast is left to come." end
    newcomer.dead, newcomer.wounds = false, 0
    if not table.find(game.order, newcomer) then game.order = lists.with(game.order, newcomer) end
    send(newcomer, latest_death:value())
    schedule("Activate one enemy", newcomer)
    schedule("Activate one enemy", newcomer)
  end,
}

enemies.reinforce = effect(
  "if a settler is dead, a random Beast comes where the latest died, and activates twice",
  function() schedule "Bring a new Beast" end
)

rule "Only you take turns. After each, every enemy activates: the Beasts, then their summons" {
  turn_order { is = function() return player:keep(game.order) end },
  after = turn_end,
  gets = enemies.activate_all,
}
rule "First it steps towards the closest target, by the shortest route with most of its habitat. Its targets are settlers outside a settlement, and its habitat beside another settler's settlement" {
  after = enemy_acts,
  run = function(_, me) automata.step(me, at_random(ways_to_target(me)), ACTIVATION) end,
}
rule "Then it attacks a nearby settlement's watchtower if it stands on its habitat, a settler on its location, and you on its location. If it attacked, it heals 1 and places a random summon, which waits for the next activation" {
  after = enemy_acts,
  run = function(_, me)
    local hit_tower = is(me.at, your_habitat, me) and strike_tower.run(me, ACTIVATION)
    local hit_settler = strike_settler.run(me, ACTIVATION)
    local hit_player = strike_player.run(me, ACTIVATION)
    if hit_tower or hit_settler or hit_player then give(me, feed, ACTIVATION) end
  end,
}
rule "Then, if you are nearby, it draws a movement card and follows it if it can" {
  after = enemy_acts,
  when = there_is(player:nearby()),
  run = function(_, me) automata.random_step(me, ACTIVATION) end,
}
rule "Last, if it stands on its habitat, it is hidden there" {
  after = enemy_acts,
  when = standing_on(your_habitat),
  run = function(_, me) hiding.lurk(me) end,
}
rule "Beasts and summons move in the open, and cannot enter a settlement that has a watchtower" {
  forbid(secret_move),
  forbid(arrival { of = either(beast, summons), from = any_place, at = walled }),
}
rule "A hidden summon cannot be damaged, and springs no trap when it is revealed" {
  forbid(damage { to = summons:hidden() }),
  instead_of = reveal { of = summons },
  run = scripted_beasts.reveal_quietly,
}
drop_rule "A Beast that kills a hunter steals a random action card"
rule "Enemies gain no grudges or upgrades" {
  bounty { by = scripted_beasts.enemies, is = 0 },
  forbid(purchase { by = scripted_beasts.enemies }),
}

local leader = scripted_beasts.beasts:where(function(it) return it == scripted_beasts.beasts:first() end)

rule "The Beasts get each reward once between them, even if all are dead" {
  allow(reward { to = leader }),
  forbid(reward { to = scripted_beasts.beasts:except(leader) }),
}
rule "A dead enemy Beast joins the reserve" {
  after = death { of = scripted_beasts.beasts },
  run = function(it) words.reserve:add(it.of) end,
}

ruling "An enemy heals and summons once per activation, however often it attacked. The five movement cards are equally likely."
ruling "Everyone knows where a hidden enemy stands. A search reveals it, and so does its next activation, which can spring a trap."
ruling "Between equally close targets a settler comes first, and other ties go by lot. An enemy that is on its target, or has none, stays."
ruling "Summons are enemies too, with their own Beast's habitat. A random summon is drawn from all the enemy summons that are off the map."
ruling "A night brings one new Beast however many settlers are dead. It comes unhurt from the reserve."
ruling "Enemies hold no action cards, so you must use all yours. They activate after your pass too, and then the day ends. It also ends once you are dead, and you return at night."

return enemies
