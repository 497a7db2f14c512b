-- Beasts and summons that a scripted seat runs in the open: who they are, what they choose, and their cards and
-- upgrades. Requiring it adds the panel "Enemies".

local board = require "beast.rules.board"
local checks = require "stdlib.checks"
local choices = require "beast.shared.scripted_beasts.choices"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local display = require "stdlib.display"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local summoning = require "beast.rules.summoning"
local text = require "stdlib.text"
local upgrades = require "beast.rules.upgrades"

local scripted_beasts = {}

---@param it Piece
---@return boolean
local function is_scripted(it) return (it.owner or it).seat.scripted end

---A Beast of a scripted seat, whether it is on the map, dead or yet to come.
scripted_beasts.beasts = beast:that("is scripted", is_scripted):called("enemy Beast", "the Beasts")
scripted_beasts.beasts.among = function() return core.all_pieces "beast" end

---A Beast or summon of a scripted seat.
scripted_beasts.enemies = either(beast, summons):that("is scripted", is_scripted):called("enemy", "enemies")

---Inside a function, how many steps lead from a place to the closest hunter.
---@param from Place
---@return number
function scripted_beasts.steps_to_hunter(from) return choices.gap(from) end

---For the `run` of a rule before `decision`. Moves go towards the closest hunter, the weaker on a tie. Attacks take a
---hunter, or else an animal. A summon is placed if one is left, and no upgrade is bought. The rest goes by lot.
---@param parts { lungers: Filter } The summons that use their own action when a hunter is one step away.
---@return fun(it: table)
function scripted_beasts.decide(parts)
  checks.fields(parts, { lungers = "filter" }, "`decide`")
  local lungers = checks.sort(parts.lungers, "filter", "`lungers`")
  return function(it) choices.decide(it, lungers) end
end

---Inside a function, the pile of a Beast's cards that have been turned up to be played. Its hand serves as its deck.
---@param me Piece
---@return Pile
function scripted_beasts.next_cards(me) return decks.pile(me.name .. "'s next cards", true) end

---Adds the panel "Next cards", which shows those piles.
function scripted_beasts.show_next_cards()
  display.panel("Next cards", function()
    local lines = {}
    for _, it in ipairs(core.pieces "beast") do
      local top = core.pile(it.name .. "'s next cards")
      if top and top.size > 0 then table.insert(lines, { lead = it.name .. ":", text = text.list(core.cards(top)) }) end
    end
    return lines
  end)
end

---Inside a function, a Beast plays one of its `next_cards`, whatever it costs and needs. One that has left the map
---discards it. A card that is no longer among them is left alone.
---@param me Piece
---@param card Card
function scripted_beasts.play(me, card)
  if card.pile ~= scripted_beasts.next_cards(me) then return end
  if not me.at then return piles.discard(card) end
  core.move_card(card, piles.in_play())
  core.log("{1} plays {2}.", me, card)
  events.raise(play, { by = me, card = card, answering = false })
end

---An effect: unlock a random upgrade that you lack.
---@param parts { lasting: boolean?, may_miss: Condition? } `lasting` leaves out upgrades that act only once. While
---`may_miss` holds, the roll may pick an upgrade that you have already, and then you get nothing.
---@return Effect
function scripted_beasts.random_upgrade(parts)
  checks.fields(parts, { lasting = "boolean", may_miss = "condition" }, "`random_upgrade`")
  return effect(parts.lasting and "unlock a random lasting upgrade" or "unlock a random upgrade", function(me)
    local may_miss = parts.may_miss and parts.may_miss.holds(me)
    local open = lists.filter(
      upgrades.of[me.kind],
      function(it) return not (parts.lasting and it.now) and (may_miss or not table.find(me.upgrades, it.name)) end
    )
    local rolled = at_random(open)
    if rolled and not upgrades.grant(me, rolled.name) then core.log("{1} has {2} already.", me, rolled.name) end
  end)
end

---An effect: draw one of all the scripted Beasts' summons that are off the map, and place it on such a location.
---@param where Filter|string|integer
---@return Effect
function scripted_beasts.random_summon(where)
  local places = filters.from(where, "place", "`random_summon`")
  return effect("place a random summon on " .. places.one, function(me, cause)
    local tokens = {}
    for _, owner in ipairs(scripted_beasts.beasts:all()) do
      for _ = #summoning.of(owner) + 1, owner.summon_count do
        table.insert(tokens, owner)
      end
    end
    local owner, spot = at_random(tokens), at_random(places:all(me))
    if owner and spot then board.add(owner.summon_kind, spot, owner, cause) end
  end)
end

---For a rule `instead_of` a reveal: the piece stops being hidden, but nothing that follows a reveal happens.
---@param it table
function scripted_beasts.reveal_quietly(it) reveal.happens(it) end

display.panel("Enemies", function()
  local lines = {}
  for _, place in ipairs(core.places()) do
    local present = lists.filter(core.pieces "being", function(it) return it.at == place end)
    local names = lists.map(
      scripted_beasts.enemies:keep(present),
      function(it) return ("%s (%s%s)"):format(it.name, (it.owner or it).habitat, it.hidden and ", hidden" or "") end
    )
    if names[1] then table.insert(lines, { lead = place.number .. ":", text = text.tally(names) }) end
  end
  return lines
end)

return scripted_beasts
