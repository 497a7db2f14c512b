-- How the scene shows locations, pieces, cards and players.

local claims = require "beast.rules.claims"
local core = require "stdlib.core"
local display = require "stdlib.display"
local figures = require "beast.rules.figures"
local lists = require "stdlib.lists"
local questions = require "stdlib.questions"
local text = require "stdlib.text"
local wording = require "beast.rules.wording"
local zones = require "beast.rules.zones"

---@type table<string, Look>
local GROUNDS = {
  swamp = { colour = "cyan" },
  centre = { icon = "stone-pile", shape = "diamond", scenery = "stones", colour = "white" },
  ["habitat token"] = { icon = "sprout" },
}

local PIECES = {
  sheep = "sheep",
  boar = "boar",
  bear = "bear-head",
  farmer = "farmer",
  noble = "crown",
  watchtower = "watchtower",
  trail = "paw-print",
}

local BADGES = {
  health = "hearts",
  grudges = "flame",
  ["ancient powers"] = "rune-stone",
  ["action cards"] = "poker-hand",
  dead = "death-skull",
  hiding = "semi-closed-eye",
}

local TEAMS = { beast = "triple-scratches", hunters = "crossed-axes" }

local VERBS = { flee = "run", pass = "hourglass", gain = "card-draw", draw = "card-draw", activate = "puppet" }

---The deed "grudges" shares the icon of the number.
local DEEDS = {
  act = "puppet",
  attack = "broadsword",
  burst = "spiky-explosion",
  cards = "card-draw",
  disarm = "broken-shield",
  ["free trap"] = "wolf-trap",
  heal = "health-normal",
  hurt = "bleeding-wound",
  jump = "jump-across",
  lead = "move",
  look = "all-seeing-eye",
  move = "leather-boot",
  powers = "rune-stone",
  prevent = "round-shield",
  pull = "grapple",
  recover = "card-pickup",
  regroup = "meeple-group",
  search = "magnifying-glass",
  suffer = "broken-heart",
  summon = "pentacle",
  tower = "watchtower",
  transform = "sprout",
  ["turn up"] = "footprint",
  upgrade = "upgrade",
}

local ACTIONS = {
  Adapt = "transform",
  Animate = "raise-zombie",
  Avarice = "grab",
  Bolster = "biceps",
  Charge = "charging-bull",
  ["Dark Dealings"] = "shaking-hands",
  ["Dark Rituals"] = "candle-skull",
  Dash = "sprint",
  Ensnare = "fishing-net",
  Haste = "wingfoot",
  ["Hidden Passage"] = "secret-door",
  Incite = "shouting",
  Prowl = "beast-eye",
  Pursuit = "footsteps",
  Rush = "run",
  Unearth = "dig-dug",
}

local ITEMS = {
  ["Aurora's Passage"] = "magic-portal",
  ["Blade of Valh"] = "rune-sword",
  ["Fire Trap"] = "fire-zone",
  Flare = "firework-rocket",
  Grapeshot = "cannon-shot",
  ["Hexing Trap"] = "cursed-star",
  ["Hunter's Bell"] = "ringing-bell",
  ["Hunter's Passage"] = "trail",
  ["Hunter's Rest"] = "campfire",
  Outpost = "watchtower",
  ["Shrieker Trap"] = "screaming",
  Smokebomb = "smoke-bomb",
  Wolfsbane = "vine-flower",
}

local TALENTS = {
  ["Abrupt Decay"] = "dead-wood",
  Brutality = "claw-slashes",
  Disappear = "invisible",
  Disperse = "split-arrows",
  Evolve = "upgrade",
  Hatred = "angry-eyes",
  ["Insidious Growth"] = "thorny-vine",
  Intuition = "third-eye",
  Rage = "enrage",
  Roam = "footprint",
  Sprawl = "tree-roots",
  ["Strange Summons"] = "pentacle",
  ["Unbending Will"] = "mighty-force",
}

for _, icons in ipairs { PIECES, BADGES, TEAMS, VERBS, DEEDS, ACTIONS, ITEMS, TALENTS } do
  for name, icon in pairs(icons) do
    display.look(name, { icon = icon })
  end
end

for name, look in pairs(GROUNDS) do
  display.look(name, look --[[@as any]])
end
for name, colour in pairs { sheep = "grey", boar = "brown", bear = "brown", farmer = "white", noble = "white" } do
  display.look(name, { colour = colour })
end
display.look("watchtower", { colour = "orange", shape = "square" })
display.look("trail", { shape = "diamond" })

---Each Beast has a colour of its own, which its summons and trails share.
local BEAST_COLOURS = { "purple", "magenta", "green", "blue", "red", "cyan" }

---Tells the sides apart by outline as well as by colour.
---@param it Piece
---@param look Look
local function show_side(it, look)
  local leader = core.is(it, "beast") and it or (core.is(it, "summon") or it.kind == "trail") and it.owner
  local nth = leader and table.find(core.all_pieces "beast", leader)
  if nth then
    look.colour, look.shape = BEAST_COLOURS[(nth - 1) % #BEAST_COLOURS + 1], it.kind ~= "trail" and "star" or nil
  elseif core.is(it, "hunter") then
    look.colour, look.shape = "orange", "shield"
  elseif core.is(it, "settler") then
    look.shape = "square"
  end
end

---@param place Place
---@param look PlaceLook
local function place_look(place, look)
  local habitats = habitats_of(place)
  look.terrain = (habitats[3] or place.centre and not habitats[1]) and "centre" or habitats[#habitats] or "out of play"
  look.marks = lists.map(habitats[2] and habitats or {}, function(habitat) return { name = habitat } end)
  if place.token then table.insert(look.marks, { name = "habitat token" }) end
  lists.extend(look.marks, claims.badges(place))
  -- A location on a border has no region, so a mark names its zones.
  local names = zones.of(place)
  if names[2] then table.insert(look.marks, { name = "in " .. text.list(names), icon = "direction-signs" }) end
end

---@param it Piece
---@return integer left
---@return integer full
local function health_of(it)
  local full = questions.answer(health, { of = it })
  return it.dead and 0 or math.max(0, full - it.wounds), full
end

---@param it Piece
---@return boolean
local function is_shown(it)
  -- As on the terminal's map, a lurker has no marker for those who do not know its path.
  if it.hidden and it.lurking and not core.walk(it) then return false end
  return (it.at or it.inside) ~= nil or core.is(it, "figure") and core.is(it, "being")
end

---@param it Piece
---@param look PieceLook
local function piece_look(it, look)
  look.is_shown = is_shown(it)
  if not look.is_shown then return end
  local badges = {}
  if it.dead then table.insert(badges, { name = "dead" }) end
  if it.lurking then table.insert(badges, { name = "hiding" }) end
  if it.controller then table.insert(badges, { name = "controlled by " .. it.controller.name, icon = "puppet" }) end
  look.badges, look.turned_up = badges, it.hidden and it.turned_up or nil
  show_side(it, look)
  if core.is(it, "being") then
    local left, full = health_of(it)
    look.health = { left = left, full = full }
  end
end

---@param printed table
---@param look CardLook
local function card_look(printed, look)
  ---@param name string
  ---@param field string
  local function half(name, field)
    return { name = name, text = text.capital(wording.effect(printed, field)), effect = printed[field] or nil }
  end
  look.colour, look.cost = wording.COLOURS[printed.colour], printed.cost
  look.halves = printed.gets and { half(text.capital(printed.deck), "gets") }
    or { half("Hunter", "hunter"), half("Beast", "beast") }
end

---@param it Piece
---@param look PlayerLook
local function player_look(it, look)
  local numbers = {}
  if core.is(it, "being") then
    local left, full = health_of(it)
    numbers[1] = { name = "health", value = left, of = full }
  end
  table.insert(numbers, { name = "grudges", value = figures.grudges(it) })
  if it.hand then table.insert(numbers, { name = "action cards", value = core.count(it.hand, "action") }) end
  if it.powers > 0 then table.insert(numbers, { name = "ancient powers", value = it.powers }) end
  for _, trap in ipairs(game.traps) do
    if trap.setter == it then table.insert(numbers, { name = "trap in " .. trap.zone, icon = "wolf-trap" }) end
  end
  local against = lists.filter(game.traps, function(trap) return trap.setter.team ~= it.team end)
  if it.role == "beast" and against[1] then
    table.insert(numbers, { name = "traps", value = #against, icon = "wolf-trap" })
  end
  look.numbers, look.upgrades, look.half = numbers, it.upgrades, text.capital(questions.answer(card_half, { by = it }))
  show_side(it, look)
  look.piles = { hand = it.hand or nil, spent = it.spent or nil }
  for _, role in ipairs { "pack", "picks" } do
    local pile = core.pile(("%s's %s"):format(it.seat.name, role))
    if pile and pile.size > 0 then look.piles[role] = pile end
  end
end

display.refine { place = place_look, piece = piece_look, card = card_look, player = player_look }

---@param name string
---@return fun(): Pile[]
local function pile_called(name)
  return function() return { core.pile(name) } end
end

display.market("Items, for hunters", pile_called "item market")
display.market("Talents, for the Beast", pile_called "talent market")
