-- Who plays: a Beast or a hunter, beside settlers who count as hunters.

local core = require "stdlib.core"
local fallen = require "beast.rules.fallen"
local figures = require "beast.rules.figures"
local lineup = require "beast.rules.lineup"
local lists = require "stdlib.lists"
local things = require "stdlib.things"

option "hunter" { text = "fixes this character, unless a Beast is fixed", choices = figures.characters.hunter }
step "Choose characters" {
  text = "you play either a Beast or a hunter",
  run = function()
    local chair = all_seats()[1]
    local character = game.options.beast or game.options.hunter
    if not character then
      local role = ask(chair, "Play as which?", { "beast", "hunter" })
      character = lineup.choose_character(chair, role, role == "beast" and "Choose your Beast" or "Choose a hunter")
    end
    game.order = { figures.add(character, chair) }
    announce("The seat {1} plays {2}.", chair, character)
  end,
}

for kind, takes_turns in pairs { farmer = true, noble = false } do
  things.kind("piece", kind, { hunter = true, role = "hunter", habitat = "settlement", figure = takes_turns or nil })
end

---The player decides for a settler, who gets an empty hand.
---@param me Piece
local function enlist(me)
  local chair, name = game.order[1].seat, ("%s of %s"):format(me.name, tostring(me.at))
  me.seat, me.team = chair, chair.team
  me.hand, me.spent = core.add_pile(name .. "'s hand", chair.team), core.add_pile(name .. "'s spent abilities", true)
  if is(me, figure) then game.order = lists.with(game.order, me) end
end

step "The settlers" {
  text = "they count as hunters, and turns alternate between you and the farmer. Our addition: you decide for them, "
    .. "and play the farmer's turns as a hunter's, with no abilities or upgrades",
  after = "Place the hunters",
  run = function()
    for _, it in ipairs(settler:all()) do
      enlist(it)
    end
  end,
}

rule "Like any hunter, a settler keeps its wounds overnight" { forbid(night_healing { of = settler }) }

step "Dead nobles return" {
  text = "at night, each comes back unhurt to a settlement of your choice",
  after = "Healing",
  run = function()
    for _, it in ipairs(noble:anywhere():all()) do
      if it.dead then fallen.bring_back(it) end
    end
  end,
}

rule "A farmer who becomes a noble discards its action cards, and takes no more turns" {
  after = change { of = noble },
  run = function(it)
    game.order = lists.without(game.order, it.of)
    for _, card in ipairs(cards_of(it.of.hand, action_card)) do
      discard_card(card)
    end
  end,
}
