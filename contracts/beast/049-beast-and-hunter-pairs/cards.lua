-- On a hunter's cards, “hunter” means either figure of their team, and that may be a hidden Beast.

local partisan = require "beast.shared.partisan"
local teams = require "beast.shared.teams"

local located = mark("located"):unlisted()
local own_hidden = teams.own(beast):hidden()
local NEED_A_PLACE =
  { "Avarice", "Bolster", "Command", "Dark Rituals", "Hidden Passage", "Hunter's Bell", "Hunter's Rest", "Incite" }

local in_sight = figure:where(function(it) return not it.hidden or is(it, located.pieces) end)

partisan.cards { hunters = teams.own(in_sight):called "team member", anywhere = teams.own(figure), settlers = settler }

rule "For a hunter's card to reach their own hidden Beast by its location, they tell everyone where it is" {
  before = play { by = hunter },
  after = play { by = hunter },
  when = function(it) return table.find(NEED_A_PLACE, it.card.name) end,
  run = function(it, me)
    local is_over = rawget(it, "asked_to_locate")
    it.asked_to_locate = true
    for _, own in ipairs(is_over and located.pieces:keep(game.order) or own_hidden:all(me)) do
      local is_told = not is_over
        and confirm(me, ("tell where %s is, so that this card can reach it?"):format(own.name))
      if is_told then announce("{1} is on {2}.", own, disclose(own, function(spot) return spot end)) end
      located:set(own, is_told)
    end
  end,
}
