-- A game that goes on after a Beast's death: what it leaves behind, and its player's return as a hunter.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local decks = require "stdlib.decks"
local figures = require "beast.rules.figures"
local jumping = require "beast.rules.jumping"
local lineup = require "beast.rules.lineup"
local lists = require "stdlib.lists"
local piles = require "beast.rules.piles"
local preparing = require "beast.rules.preparing"
local questions = require "stdlib.questions"
local rules = require "stdlib.rules"
local summoning = require "beast.rules.summoning"

local fallen_beasts = {}

local RESERVE, LOST = "hunters in reserve", "abilities of dead Beasts"

---An effect for a dead Beast: its summons leave the map, and it loses its cards, grudges, powers and upgrades.
fallen_beasts.lose_everything = effect("lose everything", function(me)
  for _, it in ipairs(summoning.of(me)) do
    remove_from_game(it)
  end
  for _, name in ipairs(me.upgrades) do
    rules.switch(name, me, false)
  end
  for _, card in ipairs(core.cards(me.hand)) do
    piles.discard(card)
  end
  decks.move_all(me.spent, decks.pile(LOST, true))
  me.grudges, me.powers = 0, 0
end)

---Inside a function during setup, sets every free hunter aside with its abilities, for `return_as_hunter`.
function fallen_beasts.reserve_hunters()
  local reserve = core.add_pile(RESERVE, true)
  for _, character in ipairs(lineup.allowed "hunter" or figures.characters.hunter) do
    if not core.all_pieces(character)[1] then
      local added = core.add_piece(character, reserve)
      added.spent = core.add_pile(character .. "'s spent abilities", true)
      for _, ability in ipairs(figures.printed(added).abilities) do
        core.add_card(ability, "ability", added.spent, added)
      end
    end
  end
end

---@param chair Seat
---@return Piece?
local function recruit(chair)
  local reserve = core.pile(RESERVE)
  local options = reserve and core.pieces_in(reserve) or {}
  local chosen = asking.ask(chair, { kind = "choice", text = "Choose your hunter", options = options, public = true })
  if not chosen then return nil end
  chosen.seat, chosen.team, chosen.hand = chair, chair.team, core.add_pile(chosen.kind .. "'s hand", chair.team)
  decks.move_all(chosen.spent, chosen.hand)
  core.log("The seat {1} now plays {2}.", chair, chosen)
  return chosen
end

---An effect for a dead Beast: its player chooses a hunter from the reserve, who takes over its turns and its
---action cards, enters where a dead hunter would return, and gets what `setup` gives each hunter.
fallen_beasts.return_as_hunter = effect("return as a hunter", function(me)
  local heir = recruit(me.seat)
  if not heir then return false end
  decks.move_all(me.hand, heir.hand, "action")
  game.order = lists.map(game.order, function(player) return player == me and heir or player end)
  local where = questions.answer(return_place, { of = heir })
  heir.dead = not (where and jumping.choose(heir, where:all(heir), "start where?", {}))
  heir.origin = heir.at
  preparing.equip(heir)
end)

return fallen_beasts
