contract { game = "beast", number = 50, title = "Four Hunters and Ruins", map = "Northern Expanse", players = { 3, 5 } }

local team_draft = require "beast.shared.team_draft"

local lone_beast, pair = seat "beast" { beast }, { hunter, hunter, team = "hunters" }
seating { lone_beast, seat "pair1"(pair), seat "pair2"(pair) }
seating { lone_beast, hunter_seat(1), hunter_seat(2), hunter_seat(3), hunter_seat(4) }

local ruins = claimable "ruin" { on = either(65, 70, 77, 83), glyph = "R", icon = "ancient-ruins" }
local ruins_held = number_of(ruins.yours:called "controlled ruin")

setup { beast = { grudges(2) }, each_hunter = { grudges(1) } }

beast_wins { dead(2, settler) }
hunters_win { dead(the_beast) }

draft { deal = 6, pick = 2 }
team_draft.groups { { 1 }, { 2, 3 }, { 4, 5 } }
card "Dash" { copies = 2 }
card "Haste" { copies = 2 }
require "cards"

rule "The turns go to the Beast, the first pair of hunters, the Beast again, and the second pair" {
  turn_order { is = function(_, order) return { order[1], order[2], order[3], order[1], order[4], order[5] } end },
}

local HEAD_START = "After night 1's reward, one hunter may take an extra turn ahead of the Beast's first of day 2"
local early_turn = effect("take the day's first turn", function(me) schedule("Early turn", me) end)

rule(HEAD_START) {
  switched = true,
  once = true,
  after = dawn,
  gets = may(pick(1, hunter, early_turn)):titled "Head start",
}
step "Early turn" {
  ---@param player Piece
  run = function(player)
    game.phase = "day"
    schedule("Turn", player)
  end,
}

local head_start = switch_on(HEAD_START):called("one hunter may go first tomorrow"):unasked()
local grudges_gained = tally("grudges gained", earning { by = friend:where(opposite(on_day(0))) }, "amount")
local second_ruins = tally("second ruins claimed", claim { by = friend:where(at_least(2, ruins_held)) })
local two_ruins = at_least(1, second_ruins):called "2 ruins controlled at any one time"

first_night {
  beast = { needs = at_least(3, grudges_gained), gets = { talents(1), move(1) } },
  each_hunter = { needs = dealt(1, the_beast), team_gets = { head_start } },
}
second_night {
  beast = { needs = either(dead(1, settler), two_ruins), gets = { grudges(2), per(ruins_held, heal(1)) } },
  each_hunter = {
    needs = either(dealt(3, the_beast), two_ruins),
    gets = { move_up_to(2), only_if(at_least(2, ruins_held), grudges(1)), only_if(at_least(4, ruins_held), grudges(1)) },
  },
}
final_night { winner = the_beast }

ruling "Each pair of hunters shares one pack, and keeps one card for each of the two. One player may run a whole pair."
ruling "Our addition: the draft needs 18 action cards, so there is a second Dash and a second Haste. None is unused."
ruling "Our addition: the four ruins, one in each zone, and how a side claims control of one. The hunters control theirs together."
ruling "The day ends after six passes in a row. The limit of 2 hunters holds for cards, and not for upgrades."
ruling "The 3 grudges are those gained after setup, even if spent. On night 2 only the Beast's healing goes by its ruins."
ruling "What night 2 pays for each ruin goes by those that are controlled then."
ruling "To go first is to take a whole turn, and the fixed order then follows in full. The first hunter rewarded picks who."
