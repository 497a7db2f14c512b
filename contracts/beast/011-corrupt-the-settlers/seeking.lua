-- Searches and turned-up movement cards, which reach a hunter's own Beast too.

local hiding = require "beast.rules.hiding"
local teams = require "beast.shared.teams"

local own_hidden = teams.own(beast):hidden()
local turn_up_any = effect("turn up the last movement card of each Beast", function(me, cause)
  give(me, turn_up(1), cause.name)
  local cards = answer_to(how_many, { by = me, with = cause.name, what = "cards", printed = 1 })
  for _, quarry in ipairs(own_hidden:all(me)) do
    local last = value_of(movement_cards_laid, quarry)
    for nth = confirm(me, "turn up your own Beast's too?") and math.max(1, last - cards + 1) or last + 1, last do
      hiding.turn_up_card(quarry, nth)
    end
  end
end):unasked()

rule "“Hunter” and “Beast” mean those of both teams, for attacks, searches and cards alike" {
  allow(attack { by = beast, target = hunter }),
  after = search,
  run = function(it)
    for _, quarry in ipairs(own_hidden:except(you):all(it.by)) do
      if disclose(quarry, function(spot) return spot == it.at end) then give(quarry, reveal(), it.with) end
    end
  end,
}
card "Seer" { gets = turn_up_any }
card "Unearth" { hunter = in_any_order(turn_up_any, grudges(1)) }

-- The usual search is offered only while a Beast of another team is hidden.
local search_any = table.clone(search())
search_any.possible = function(me) return me.at and beast:hidden():first() end

card "Hunt" { gets = in_any_order(search_any, attack()) }
card "Wolfsbane" { gets = in_any_order(search_any, attack()) }
card "Pursuit" { hunter = one_of({ search_any, attack() }, { items(1), attack(summons:nearby()) }) }
upgrade "Seeker" { text = "you may search after Track", after = play { by = you, card = "Track" }, gets = search_any }
