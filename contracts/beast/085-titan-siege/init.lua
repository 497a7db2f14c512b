contract { game = "beast", number = 85, title = "Titan Siege", map = "Drenched Lands", kind = "solo", players = 1 }

local figures = require "beast.rules.figures"
local final_verdict = require "beast.shared.final_verdict"
local scripted_beasts = require "beast.shared.scripted_beasts"
local solo_cards = require "beast.shared.solo_cards"
local words = require "words"

seating {
  seat "hunter" { hunter, team = "hunters" },
  seat "beasts" { beast, beast, beast, beast, beast, scripted = true },
}

local LAIRS = { 22, 22, 7, 26, 3 }

local fortify = effect("give each watchtower 2 health", function()
  for _, tower in ipairs(watchtower:all()) do
    tower.printed_health = 2
  end
end)

local fill_the_reserve = effect("put the other Beasts into the reserve", function()
  local chair = scripted_beasts.beasts:first().seat
  for _, character in ipairs(figures.characters.beast) do
    if not named(character):anywhere():first() then words.reserve:add(figures.add(character, chair)) end
  end
end)

setup {
  board = {
    remove_every(settler),
    add(1, farmer, settlement),
    add(1, watchtower, settlement),
    fortify,
    fill_the_reserve,
  },
  each_beast = { starting_wounds(2) },
}

drop_step "Opening moves"
rule "You start on the centre. Five random Beasts start on 22, 22, 7, 26 and 3" {
  start_place { of = hunter, is = the_centre },
  start_place { of = beast, is = function(it) return LAIRS[table.find(beast:keep(game.order), it.of)] end },
}

drop_step "Deal"
drop_step "Draft"
rule "The draft: you see piles of 4, 3, 2 and 1 action cards in turn, and keep one card from each" {
  before = dawn,
  to = words.player,
  gets = solo_cards.keep_one_each { piles = { 4, 3, 2, 1 } },
}
rule "You may pass only with no action cards left" { forbid(act { action = "Pass" }), when = solo_cards.has_action }

ruling "Villages are settlements, and the farmers replace the printed settlers. The draft's other cards are unused."
ruling "A Beast's 2 wounds are damage. A watchtower's are its health, which it regains at night. One built by a card has 1."

local enemies = require "enemies"
local shifter = require "shifter"
local last_stand = require "last-stand"
require "hints"

beast_wins { dead(3, settler) }

first_night {
  beast = { needs = dead(1, settler), gets = enemies.reinforce },
  each_hunter = { needs = shifter.earned, gets = shifter.shift },
}
second_night {
  beast = { gets = { enemies.activate_all, enemies.reinforce } },
  each_hunter = { gets = { last_stand.unlock, only_if(shifter.earned, shifter.shift) } },
}
final_night { winner = final_verdict.winner_if(at_least(1, number_of(words.sheltered)), hunters, scripted_beasts.beasts) }

ruling "“None” means that a reward needs nothing. On night 2, “the beast” that may check night 1 again is you."
