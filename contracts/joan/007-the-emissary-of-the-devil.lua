contract {
  game = "joan",
  number = 7,
  title = "The Emissary of the Devil",
  map = "Paris",
  rounds = { 2, 2, 1 },
  currency = "legend",
  author = "Mythic Games",
}

local boards = require "stdlib.boards"
local display = require "stdlib.display"

local holy = side "Holy" {
  forces = {
    ["Inn"] = { "Hero", "Sergeants-at-Arms", "Peasants" },
    ["Barracks"] = { "Hero", "Sergeants-at-Arms" },
    ["Cloister"] = { "Sergeants-at-Arms" },
    ["Square"] = { "Priest" },
    ["Alley"] = { "Beggar" },
    ["Market"] = { "Peasants" },
    ["South Gate"] = { "Peasants" },
    ["Slum"] = { "Peasants" },
    ["East Street"] = { "Provincial Militia" },
    ["Well Street"] = { "Provincial Militia" },
  },
  reserve = { "Glorious Angel" },
}
local unholy = side "Unholy" { reserve = { "The Succubus", "6 Rat Swarm" } }

local succubus, angel, rats, beggar = named "The Succubus", named "Glorious Angel", named "Rat Swarm", named "Beggar"
local garments = face_down "Garment" { Blank = 2, Jewelry = 1, Balm = 2, ["Noble Clothes"] = 3 }
local replies = face_down "Beggar's reply" { Mumbling = 8 }
display.look("sewer entry", { icon = "hole" })

local WEAKNESSES = {
  ["Hero"] = { garment = "Jewelry", points = 3 },
  ["Provincial Militia"] = { garment = "Balm", points = 2 },
  ["Sergeants-at-Arms"] = { garment = "Balm", points = 2 },
  ["Peasants"] = { garment = "Noble Clothes", points = 1 },
}

---@param area Place
---@return Place[] across The areas that it touches on the other level.
local function passages_of(area)
  return (area.underground and any_area:except(underground) or underground):keep(neighbours(area))
end

local open_below = underground:that("is open", function(area) return passages_of(area)[1] end)
local sewer_entry = any_area:at("sewer entry"):that("is open", function(area) return passages_of(area)[1] end)

step "Haunt the city" {
  after = "Shuffle the face-down tokens",
  text = "each sewer, and each building but the Church, hides a Garment; the Unholy start below, one to an area",
  run = function()
    for _, area in ipairs(either(underground, building):except("Church"):all()) do
      if area.underground ~= "crypt" then garments:lay(area) end
    end
    for _, it in ipairs(waiting_in("reserve", unholy)) do
      send(it, ask(player_of(it), ("Where does %s start?"):format(it.name), underground:at(free_area)))
    end
  end,
}

rule "A Disrupted unit is destroyed" { instead_of = disruption, run = function(it) destroy(it.victim, it) end }

rule "Only Rat Swarms, the Beggar, the Succubus and the Angel go below" {
  forbid(arrival { of = unit:except(either(rats, beggar, succubus, angel)), at = underground }),
}

rule "The Succubus picks up the Garment where she ends a move or is activated, and discards a blank" {
  after = { arrival { of = succubus, how = "move" }, activation { of = succubus } },
  run = function(it, me) garments:take(it.at, me, "Blank") end,
}

---@param me Piece
---@return Piece[]
local function mortals_near(me)
  return holy
    :that("can be tempted", function(it) return WEAKNESSES[it.kind] and (areas_between(me.at, it.at) or 3) <= 2 end)
    :all()
end

rule "Activated above ground, she may spend a Garment to corrupt a unit within 2 areas" {
  after = activation { of = succubus },
  when = function(_, me) return garments:held_by(me) > 0 end,
  run = function(_, me)
    local victim = offer(me, "Corrupt whom?", mortals_near(me))
    if not victim then return end
    local weakness = WEAKNESSES[victim.kind]
    if
      garments:spend(me, "With which Garment?") ~= weakness.garment
      and roll_die(from_the_map "corruption") ~= "shield"
    then
      announce("{1} resists.", victim)
      return give(holy.player, resources(1))
    end
    remove_from_game(victim)
    give(me, { resources(1), points(weakness.points) })
  end,
}

rule "A Kill or a Disrupt that is not the Angel's does not harm her: the Holy gain a Legend token, and banish her below" {
  instead_of = { hit { of = succubus, face = "kill" }, hit { of = succubus, face = "disrupt" } },
  unless = function(it) return not it.retaliating and angel:keep(it.dealers)[1] end,
  run = function(it, her)
    give(it.by, resources(1))
    local to = ask(
      it.by,
      "Banish the Succubus where?",
      underground:that("has room", function(area) return can_enter(her, area) end)
    )
    if to then send(her, to) end
  end,
}

---@param area Place Above ground.
---@return Place[]
local function closable_from(area) return underground:except(area_of(succubus)):keep(passages_of(area)) end

---@param below Place
---@param entrances Place[]
local function close(below, entrances)
  for _, entrance in ipairs(entrances) do
    boards.join(entrance, below, false)
    announce("The way between {1} and {2} is closed.", entrance, below)
  end
  for _, swarm in ipairs(units_in(below, rats)) do
    local refuges = open_below:that("has room", function(area) return can_enter(swarm, area) end)
    local to = ask(player_of(swarm), "Where does the Rat Swarm flee?", refuges)
    if to then send(swarm, to) end
  end
end

action "Close the way down" {
  who = unit:except(unit:at(underground)):called "surface unit",
  gets = pick(
    "close your area's sewer entry or lock its crypt, unless the Succubus is in there",
    function(me) return closable_from(me.at) end,
    function(below, me) close(below, { me.at }) end
  ),
}

rule "The Priest's Prayer destroys a Rat Swarm next door" {
  after = act { by = named "Priest", action = "Pray" },
  run = function(_, me)
    local swarm = ask(me, "Destroy which Rat Swarm?", rats:nearby())
    if swarm then destroy(swarm) end
  end,
}

rule "A Discussion with the Beggar draws a card and pays nothing, and the Unholy put him at a sewer entry" {
  allow(discussion { by = holy, with = beggar }),
  instead_of = discussion { with = beggar },
  run = function(it)
    replies:reveal()
    local open = sewer_entry:that("takes him", function(area) return area == it.with.at or can_enter(it.with, area) end)
    local to = ask(unholy.player, "Where does the Beggar wander?", open)
    if to then send(it.with, to) end
  end,
}

intrigue "Stop the Floodgates" {
  of = holy,
  costs = 1,
  gets = pick(
    "close a sewer or a crypt",
    open_below:except(area_of(succubus)),
    function(below) close(below, passages_of(below)) end
  ),
}
intrigue "Divine Intervention" { of = holy, costs = 5, gets = deploy { angel, to = "Church", most = 1 } }

intrigue "Bottom Dwellers" { of = unholy, costs = 2, gets = shift(unit:called "friendly unit") }
intrigue "Vermin" { of = unholy, costs = "X", gets = deploy { rats, from = "graveyard", to = underground, most = 1 } }

local is_below = condition("the Succubus below ground", function() return succubus:at(underground):all()[1] end)

wins(unholy) { all_of(at_least(6, score), at_least(1, number_of(succubus:called "Succubus on the board"))) }
wins(holy) {
  destroyed(1, succubus:called "Succubus"),
  all_of(is_below, at_most(0, number_of(open_below:called("open sewer or crypt", "open sewers or crypts")))),
}
otherwise(holy)

ruling "Jewelry corrupts a Hero for 3 points, Balm a soldier for 2, and Noble Clothes Peasants for 1; each also earns a Legend token. A wrong Garment needs a Shield, or the Holy gain a Legend token."
ruling "A closed way is shut in both directions, but its area can still be reached from below. She is trapped when no way is open."
ruling "Every result of an attack that the Angel joins is the Angel's. Retaliation never is, so it banishes her."
ruling "Only a move action picks up a Garment. Brought to one in another way, she takes it when she is next activated."
ruling "The setup leaves out one unit of Peasants, which starts with a Hero."
ruling "Vermin brings back destroyed Rat Swarms, each to an area of the Unholy's choice."
stand_in "The Beggar's cards, which have no effect."

local has_garment = any_area:that("hides a Garment", function(area) return garments:lies_in(area) end)
local dressed = succubus:that("holds a Garment", function(her) return garments:held_by(her) > 0 end)

heading "She gathers Garments" { by = succubus:except(dressed), to = has_garment, worth = 4 }
heading "She goes up to tempt" { by = dressed, to = next_to(area_of(holy)):except(underground), worth = 4 }
hint "Garments are her weapons" {
  by = unholy.player,
  wants = condition("she holds a Garment", function(me) return garments:held_by(me) > 0 end),
  worth = 8,
}
heading "The Holy hunt her" { by = holy, to = area_of(succubus), worth = 0.4 }
