contract {
  game = "beast",
  number = 50,
  title = "Four Hunters and Ruins",
  map = "Northern Expanse",
  players = { 3, 5 },
}

local choosing = require "beast.rules.choosing"
local conditions = require "stdlib.conditions"
local display = require "stdlib.display"
local effects = require "stdlib.effects"
local lists = require "stdlib.lists"
local team_draft = require "beast.shared.team_draft"

local beast_seat, one, two = seat "beast" { beast }, { hunter, team = "hunters" }, { hunter, hunter, team = "hunters" }
seating { beast_seat, seat "pair1"(two), seat "pair2"(two) }
seating { beast_seat, seat "hunter1"(one), seat "hunter2"(one), seat "hunter3"(one), seat "hunter4"(one) }

local ruin = piece "ruin" { glyph = "R", icon = "ancient-ruins" }
local ruins_held =
  number_of(ruin:that("", function(it, me) return it.team == assert(me).team end):called "controlled ruin")
local held_two = mark("has held 2 ruins"):unlisted()
local two_ruins = condition("2 ruins controlled at any one time", function(me) return is(me, held_two.pieces) end)
display.panel("Ruins", function()
  return lists.map(
    ruin:all(),
    function(it) return { lead = ("ruin on %d:"):format(it.at.number), text = it.team or "nobody" } end
  )
end)

setup {
  board = { add(1, ruin, 65), add(1, ruin, 70), add(1, ruin, 77), add(1, ruin, 83) },
  beast = { grudges(2) },
  each_hunter = { grudges(1) },
}

beast_wins { dead(2, settler) }
hunters_win { dead(the_beast) }

draft { deal = 6, pick = 2 }
team_draft.groups { { 1 }, { 2, 3 }, { 4, 5 } }
card "Dash" { copies = 2 }
card "Haste" { copies = 2 }
require "cards"

rule "The turns go to the Beast, the first pair of hunters, the Beast again, and the second pair" {
  turn_order {
    is = function(_, order) return { order[1], order[2], order[3], order[1], order[4], order[5] } end,
  },
}
rule "Our addition: whoever ends a turn on a ruin, in the open, controls it for their side until the other side does so" {
  after = turn_end,
  run = function(_, me)
    for _, it in ipairs(me.hidden and {} or ruin:here():all(me)) do
      if it.team ~= me.team then announce("{1} takes control of {2} on {3}.", me, it, it.at) end
      it.team = me.team
    end
    for _, it in ipairs(ruins_held.of(me) >= 2 and friend:keep(game.order, me) or {}) do
      held_two:set(it, true)
    end
  end,
}

local HEAD_START = "After night 1's reward, one hunter may take an extra turn ahead of the Beast's first of day 2"
rule(HEAD_START) {
  switched = true,
  once = true,
  after = dawn,
  run = function(_, me)
    local chosen = choosing.one(me, hunter:all(), "who takes the day's first turn?", { optional = true })
    if chosen then schedule("Early turn", chosen) end
  end,
}
step "Early turn" {
  ---@param player Piece
  run = function(player)
    game.phase = "day"
    schedule("Turn", player)
  end,
}

local head_start = effects.new {
  text = "one hunter may go first tomorrow",
  gain = true,
  run = function(me) give(me, switch_on(HEAD_START)) end,
}
local grudges_gained = conditions.tally(
  earning,
  "grudge gained",
  "grudges gained",
  function(entry, you) return entry.round > 0 and entry.by.team == assert(you).team and entry.amount end
)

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
ruling "Our addition: the four ruins, one in each zone. The hunters control theirs together."
ruling "The day ends after six passes in a row. The limit of 2 hunters holds for cards, and not for upgrades."
ruling "The 3 grudges are those gained after setup, even if spent. On night 2 only the Beast's healing goes by its ruins."
ruling "What night 2 pays for each ruin goes by those that are controlled then."
ruling "To go first is to take a whole turn, and the fixed order then follows in full. The first hunter rewarded picks who."
