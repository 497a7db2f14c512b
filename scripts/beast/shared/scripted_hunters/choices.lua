-- What scripted hunters choose within a card. Whatever no rule here decides is random, and is never declined.

local automata = require "beast.shared.automata"
local chasing = require "beast.shared.scripted_hunters.chasing"
local core = require "stdlib.core"
local dice = require "beast.shared.scripted_hunters.dice"
local leads = require "beast.shared.scripted_hunters.leads"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local uses = require "beast.shared.scripted_hunters.uses"

local offers, refusal = chasing.offers, automata.refusal

---A test for a decision whose options are places, or pieces with this tag.
---@param class string
---@param tag string?
---@return fun(it: table): boolean
local function among(class, tag)
  return function(it) return core.class_of(it.options[1]) == class and (not tag or core.is(it.options[1], tag)) end
end

rule "The player picks which hunters to face" {
  before = decision { kind = "character" },
  run = function(it)
    local player = lists.find(core.seats(), function(chair) return not chair.scripted end)
    automata.hand_over(it, assert(player))
  end,
}

---How much it would hurt the Beast if this part of a card were resolved next.
---@param part Option
---@param it table The decision.
---@return number
local function threat(part, it)
  local words, me, name = part.effect.text, it.by, it.with
  if words:find "^search" then return uses.on_lead(me) and not (me.chases and name == "Pursuit") and 6 or 0 end
  if words:find "^attack" then
    local gains_by_moving = it.kind == "order" and uses.hits_beast(me, name, 1) and not uses.hits_beast(me, name, 0)
    return gains_by_moving and 0 or 5
  end
  if words:find "^gain" then return 4 end
  if words:find "heal" then return uses.wounded_nearby(me) and 3 or 0 end
  return words:find "move" and 2 or 1
end

rule(
  "Where a card leaves its order or a choice open, hunters do what is worst for the Beast: search a lead, then attack, "
    .. "gain, heal and move, but move first if that brings the Beast within reach"
) {
  before = { decision { kind = "order" }, decision { kind = "effect" } },
  run = function(it)
    it.choice = dice.best(offers(it), function(part) return threat(part, it) end)
  end,
}

rule "Our addition: hunters attack the Beast rather than a summon, and spend ancient powers only on the Beast" {
  before = { decision { kind = "nearby" }, decision { kind = "power" } },
  run = function(it)
    if it.kind == "nearby" then
      it.choice = lists.find(offers(it), function(target) return is(target, beast) end)
    else
      local arrow = lists.find(core.cards(piles.in_play()), function(card) return card.name == "Silver Arrow" end)
      it.choice = uses.hits_beast(it.by, arrow and arrow.name, 0) and it.options[#it.options] or refusal(it)
    end
  end,
}

rule "Our addition: a hunter never takes a wound that would kill it" {
  before = decision { kind = "confirm" },
  when = function(it) return (it.query.words or ""):find "^suffer" and not uses.can_bleed(it.by) end,
  run = function(it) it.choice = refusal(it) end,
}

rule "Our addition: a hunter jumps or returns to where most leads are nearby, or else closest to one, or stays" {
  before = decision,
  when = among "place",
  -- The start is random, and Hidden Passage has a rule of its own.
  unless = function(it) return game.phase == "setup" or it.with == "Hidden Passage" end,
  run = function(it)
    local all, stay = leads.all(), refusal(it)
    if stay and not uses.better_place(it.by, offers(it)) then
      it.choice = stay
    else
      it.choice = dice.best(offers(it), function(place) return uses.promise(place, all) end)
    end
  end,
}

---How much a hunter needs what a card gives.
---@param other Piece
---@param it table The decision.
---@return number
local function need(other, it)
  if it.with == "Hunter's Bell" then return other.wounds end
  if it.with == "Hidden Passage" then return automata.distance(other.at, leads.all()) end
  return not chasing.would_move(other) and 0 or other == it.by and 2 or 1
end

rule(
  "Our addition: Hidden Passage moves the hunter who is furthest from a lead, Hunter's Bell heals the most wounded, "
    .. "and Command moves Varja if she has somewhere to go"
) {
  before = decision,
  when = among("piece", "hunter"),
  run = function(it)
    it.choice = dice.best(offers(it), function(other) return need(other, it) end)
  end,
}

rule "Our addition: Hidden Passage leads to the hunter who is closest to a lead" {
  before = decision { with = "Hidden Passage" },
  when = among "place",
  run = function(it)
    local all = leads.all()
    it.choice = dice.best(offers(it), function(place) return -automata.distance(place, all) end)
  end,
}

rule "Our addition: of the settlers, hunters help the one closest to a lead" {
  before = decision,
  when = among("piece", "settler"),
  run = function(it)
    local all, event = leads.all(), it.query.cause and it.query.cause.event
    -- A Flare is for the settler by whom the trail appeared.
    local danger = event and it.with == "Flare" and { event.at } or all
    it.choice = dice.best(offers(it), function(other) return -automata.distance(other.at, danger) end)
  end,
}
