-- Playing one card: whether it can be played, paying for it, resolving it and discarding it.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local effects = require "stdlib.effects"
local events = require "stdlib.events"
local figures = require "beast.rules.figures"
local hiding = require "beast.rules.hiding"
local piles = require "beast.rules.piles"
local questions = require "stdlib.questions"
local tracing = require "stdlib.tracing"
local traps = require "beast.rules.traps"

local playing = {}

local answer = questions.answer

rule "A card with a habitat is played only on that habitat" { forbid(ignoring_habitat) }

rule "An ability is played only by its own character" { forbid(borrowing) }

---@param me Piece
---@param card Card
---@param ask (fun(subject: Subject, it: table): any)? How to put the question, if not only to know.
---@return integer
local function price_of(me, card, ask)
  if questions.is_untouched(price) then return card.cost end
  return math.max(0, (ask or answer)(price, { by = me, card = card, printed = card.cost }))
end

---The habitat that a player must stand on to play a card, if any.
---@param me Piece
---@param card Card
---@return string?
local function habitat_needed(me, card)
  local habitat = card.habitat
  return habitat and not answer(ignoring_habitat, { by = me, card = card }) and habitat or nil
end

---@param card Card
---@param reason string|Question
---@param me Piece? For a question.
---@return false
local function refuse(card, reason, me)
  if tracing.on then
    tracing.barred("Playing " .. card.name, reason, me and { by = me, card = card }, { verb = "play", card = card })
  end
  return false
end

---Whether no rule bears just now on the price or the playing of any card.
---@return boolean
function playing.is_as_printed() return questions.is_untouched(price) and questions.is_untouched(play) end

---Whether a card can be played, leaving aside whose turn it is. The answer is its holder's secret.
---@param me Piece
---@param card Card
---@param is_as_printed boolean? From `playing.is_as_printed`, which a whole hand need ask only once.
---@return boolean
function playing.is_playable(me, card, is_as_printed)
  local cost, owner, only_when, habitat, colour = core.read(card, "cost", "owner", "only_when", "habitat", "colour")
  if not is_as_printed then cost = price_of(me, card) end
  habitat = habitat and habitat_needed(me, card)
  if cost > 0 and cost > figures.grudges(me) then return refuse(card, "it costs more grudges than you have") end
  if only_when and not only_when.holds(me) then return refuse(card, "it can be played only if " .. only_when.text) end
  if colour == "trap" and not traps.open_zones()[1] then return refuse(card, "no zone has room for a trap") end
  if habitat and not core.is(me.at, habitat) then return refuse(card, ignoring_habitat, me) end
  if owner and owner ~= me and not answer(borrowing, { by = me, card = card }) then
    return refuse(card, borrowing, me)
  end
  return is_as_printed or questions.is_untouched(play) or answer(play, { by = me, card = card })
end

---Runs a card's effects, each of which the player may pass over.
---@param me Piece
---@param card Card
---@param event table? What it reacts to.
function playing.resolve(me, card, event)
  local effect = card.gets or card[answer(card_half, { by = me })]
  if effect then effects.perform(effect, me, { name = card.name, optional = true, event = event }) end
end

---Inside a function, a figure gets its half of a card's effects without playing it. The card stays where it is.
---@param me Piece
---@param card Card
function resolve_card(me, card) playing.resolve(me, checks.sort(card, "card", "`resolve_card`")) end

function play.happens(it)
  local me, card = it.by, it.card
  if card.colour == "trap" then return traps.set(me, card, traps.open_zones(), traps.names(card, true)) end
  playing.resolve(me, card, it.answering or nil)
  if card.pile == piles.in_play() then piles.discard(card) end
end

---Inside a function, a figure pays for a card, resolves it and discards it.
---@param me Piece
---@param card Card
---@param event table? What it reacts to.
function playing.play(me, card, event)
  local is_trap, habitat = card.colour == "trap", habitat_needed(me, card)
  if is_trap then
    -- It stays face down where it is, but paying for it tells everyone its cost.
    core.move_card(card, card.pile, nil, traps.names(card, true))
  else
    core.move_card(card, piles.in_play())
    core.log("{1} plays {2}.", me, card)
  end
  if habitat then hiding.is_on(me, core.places(habitat)) end
  figures.pay(me, price_of(me, card, questions.use))
  local happened = events.raise(play, { by = me, card = card, answering = event or false })
  if not happened and card.pile == (is_trap and me.hand or piles.in_play()) then piles.discard(card) end
end

return playing
