-- The first player, the rewards and the endings.

local last_alive = require "beast.shared.last_alive"
local rivals = require "beast.shared.rivals"
local ties = require "ties"
local unplayed_side = require "beast.shared.unplayed_side"

local settlers = unplayed_side.side "settlers"
local weakest = fewest(health_left)
local wilds = any_place:except(settlement)

local new_town = effect(
  "the player with the least health picks any location, which becomes a settlement and gets a watchtower and a farmer",
  function(_, cause)
    local where = ask(ties.best(weakest), "where do the settlers build?", any_place)
    unplayed_side.settle(where, { watchtower, farmer }, cause)
  end
)

rule "From day 2, the player with the least health goes first" {
  after = ties.daybreak,
  when = function() return game.round > 1 end,
  run = function() give(ties.best(weakest), go_first) end,
}
rule "Any tie goes to the player who is not part of it, if there is one" {
  before = ties.tie,
  run = function(it)
    if #it.others == 1 then it.winner = it.others[1] end
  end,
}
rule "A dead Beast is out of the game, with its summons, cards and ancient powers" {
  after = death { of = beast },
  gets = rivals.lose_everything,
}

first_night { each_beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = place_summons(1, wilds) } }
settlers.reward(1, { needs = at_least(2, number_of(settler)), gets = new_town })

second_night { each_beast = { needs = killed(1, settler), gets = place_summons(2, wilds) } }
settlers.reward(2, { needs = at_least(1, number_of(settler)), gets = new_town })

you_win { last_alive.is_you }
settlers.wins { at_least(1, number_of(settlement)), checked = ties.final_night }
final_night { winner = ranked { most(health_left), fewest(grudges_held + grudges_invested) } }

ruling "The last survivor wins at once, even with settlements left. On the final night, the players are ranked only if the settlers have not won."
ruling "While the players stay tied on both counts, further days are played without rewards, and each night is a final one."
ruling "Only the living count in a tie, so on 3, 3 and 1 health the player on 1 wins. A die settles a tie that is left for going first, or for where the settlers build."
ruling "Each player earns rewards by their own kills. The settlers' reward comes last, and needs at least so many on the map."
ruling "The settlers may build on top of a Beast or a summon, which can still leave."
ruling "The dead do not draft, and two survivors are dealt 6 cards each."
ruling "If the last Beasts die in the same Evening, that night is the final one: the settlers win, or with no settlement left it is a draw."
