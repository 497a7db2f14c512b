contract {
  game = "beast",
  number = 12,
  title = "East against West",
  map = "Northern Expanse",
  kind = "teams",
  players = 6,
}

local homelands = require "homelands"
local partisan = require "beast.shared.partisan"
local teams = require "beast.shared.teams"

seating {
  seat "beast1" { beast, team = "first" },
  seat "hunter1" { hunter, team = "second" },
  seat "hunter2" { hunter, team = "second" },
  seat "beast2" { beast, team = "second" },
  seat "hunter3" { hunter, team = "first" },
  seat "hunter4" { hunter, team = "first" },
}

local CHOOSING_ORDER = { "beast2", "beast1", "hunter1", "hunter3", "hunter2", "hunter4" }
step "Choose characters" {
  run = function()
    teams.choose_characters(function(slot) return assert(table.find(CHOOSING_ORDER, slot.seat.name)) end)
  end,
}

setup {
  board = { homelands.found_settlement, homelands.enlist_settlers },
  each_beast = { grudges(2) },
  each_hunter = { grudges(1) },
}

local opposing_settler = teams.opposing(settler)
local opposing_person = teams.opposing(either(hunter, settler))
local watched = location_with(opposing_person)
local home_town = settlement:at(homelands.yours)
local old_home_town = homelands.yours:at(town)
local prowler = either(beast:revealed(), summons)

you_win { dead(rival), dead(3, opposing_settler) }

rule "The first team's Beast starts day 1, and from then on the Beasts take turns to go first" {
  before = dawn,
  when = function() return game.round > 1 end,
  gets = { teams.next_beast_leads },
}
rule "Hunters start and return only in their team's half" {
  start_place { of = hunter, is = home_town },
  return_place { of = hunter, is = function(it) return home_town:first(it.of) and home_town or old_home_town end },
}

draft { deal = 3 }
rule "The hunters draft among themselves, and so do the Beasts" { draft_circle { of = beast, is = "Beasts" } }
rule "A Beast's pack is 2 action cards and 2 random talents, in place of 3 action cards" {
  pack_size { of = beast, deck = "action", is = 2 },
  pack_size { of = beast, deck = "talent", is = 2 },
}
rule "An item or talent that is taken from the market is replaced at once" {
  after = gain { face_up = true },
  gets = { refill "item", refill "talent" },
}

rule "Besides its usual targets, a Beast may attack summons, and the opposing Beast while that is revealed" {
  allow(attack { by = beast, target = either(rival, summons) }),
}
rule "Hunters attack the opposing Beast and not their own, and may also attack opposing hunters and settlers" {
  allow(attack { by = hunter, target = opposing_person }),
  forbid(
    attack { by = hunter:that("is not mesmerised", function(it) return not it.controller end), target = teams.own(beast) }
  ),
}

rule "Summons and revealed Beasts uncover the opposing Beast's trails, as hunters do" {
  allow(finding_trails { by = prowler, of = rival }),
  allow(manning { by = prowler }),
}
rule "Hunters and settlers do not uncover their own Beast's trails" { forbid(finding_trails { of = friend }) }

option "truce" {
  text = "our addition: whether a team's pieces leave each other alone",
  choices = { "off", "on" },
  default = "off",
}
local truce = option_is("truce", "on")

rule "Nobody attacks a piece of the team that they act for" {
  forbid(attack),
  when = function(it) return holds(truce) and is(it.target, friend, it.by.controller or it.by) end,
}
rule "A Beast's own hunters and settlers do not bar No Movement" {
  no_standing { is = watched },
  when = truce,
}

require "copying"

rule "On a Beast's cards, “hunter” means an opposing one" { forbid(counts_as_hunter { piece = friend }) }
-- Otherwise a hunter could answer their own Beast's deeds.
drop_rule "Reactions may be played on either side's turn"
partisan.cards()
partisan.upgrades()

first_night {
  each_beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { ancient_power(1), summon(1) } },
  each_hunter = { needs = dealt(1, rival), gets = { grudges(1), move_up_to(1) } },
}
second_night {
  each_beast = { needs = dealt(2, rival), gets = { grudges(3), summon(1) } },
  each_hunter = {
    needs = killed(1, settler),
    gets = { grudges(2) },
    team_gets = { turn_one(teams.own(farmer), noble) },
  },
}
third_night {
  each_beast = { needs = killed(2, settler), gets = { summon(1), talents(2) } },
  each_hunter = { needs = dealt(3, rival), gets = { free_upgrade(1) } },
}

local slain = amount(
  "health of settlers killed",
  function(me) return 2 * value_of(kills(farmer), me) + 3 * value_of(kills(noble), me) end
)
local score = slain + total(wounds, rival):called "wounds on the rival Beast"
teams.show_score(score)
final_night { winner = ranked { most(score) } }

ruling "Each team is a Beast and two hunters, and each Beast is followed in turn by the two opposing hunters."
ruling "The first team picks the West (Barum, New Elda) or the East (Vildmark, Jarlland). The centre is in neither."
ruling "The teams then choose characters by turns, the second team first: the Beasts, and then the hunters."
ruling "A choice for a whole team falls to its first player who takes part. Both Beasts start on the centre."
ruling "A settler stays with its team wherever it goes. Any death counts towards the 3, whoever caused it."
ruling "A hunter whose half has no settlement left returns to where one was printed in it."
ruling "Rewards count the deeds of the whole team. For them and for the score, any settler that it has killed counts."
ruling "The score adds 2 for a farmer and 3 for a noble to the wounds. Equal scores are a draw."
ruling "Talents are drafted like the action cards beside them. A copied card stays in hand, and cannot copy itself."
ruling "Watchtowers serve both teams, Beasts and summons included. Track and Prowl follow either Beast's trail."
ruling "Reactions are played only on an opponent's turn. Night 2 makes one noble for a team, of one of its own farmers."
ruling "A hunter's cards and upgrades were written for one team, so here they help only their own, and aim only at the other."
