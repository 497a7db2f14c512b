-- What the hunter does with the Beast's cards, and to the Beast with any card.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local display = require "stdlib.display"
local lists = require "stdlib.lists"
local things = require "stdlib.things"
local wording = require "beast.rules.wording"

---@class Piece
---@field half string? The half that it chose of the action card that it is playing.

things.fields("piece", { half = false })

rule "The hunter may play either half of an action card, and so gain talents" {
  card_half { by = hunter, is = function(it, usual) return it.by.half or usual end },
  before = play { by = hunter, card = action_card },
  run = function(it, me)
    local options = lists.map({ "hunter", "beast" }, function(half)
      local brief = ("The %s half"):format(half)
      return { id = half, brief = brief, label = ("%s: %s"):format(brief, it.card[half].text) }
    end)
    me.half = asking.ask(me, { kind = "choice", text = "Play which half?", options = options }).id
  end,
}
rule "The hunter chooses the half anew for each card" {
  after = play { by = hunter, card = action_card },
  run = function(it) it.by.half = nil end,
}

display.panel("Beast halves", function()
  local me = hunters:all()[1]
  if not me or not core.can_see(me.hand) then return {} end
  return lists.map(core.cards(me.hand, "action"), function(held)
    local title = wording.title(held.name, held)
    return { lead = title .. ":", brief = title, text = wording.effect(held, "beast") }
  end)
end, "wide")

rule "What the hunter or their summons can aim at a hunter, they can aim at the Beast" {
  allow(counts_as_hunter { by = either(hunter, summons:of(hunter)), piece = beast }),
  forbid(secret_move { by = function(it) return it.controller end }),
}

rule "The hunter transforms into a settlement or into the Beast's habitat" {
  before = transform { by = either(hunter, summons:of(hunter)) },
  run = function(it)
    local me, wild = hunter:all()[1], the_beast:all()[1].habitat
    me.habitat = it.by == me and ask(me, "Transform into what?", { "settlement", wild }) or wild
  end,
}

card "Hidden Passage" { hunter = one_of(jump_to(watchtower), build_watchtower) }

-- These upgrades name their hunter in ways of their own, which the rule above does not reach.

upgrade "Tactical Manoeuvre" { now = { move(1), order_one(the_beast:revealed(), move(1)) } }

rule "The hunter's Resonance copies the Beast" {
  after = dawn,
  when = function() return holds(has_upgrade "Resonance", hunter:all()[1]) end,
  run = function() hunter:all()[1].echoes = the_beast:all()[1] end,
}

ruling "A card that helps “each hunter” aims at nobody, and does not help the Beast. A hidden Beast is no target. Abilities are not in the text's list, so Command does not move the Beast."
