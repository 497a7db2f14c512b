contract { game = "beast", number = 107, title = "The Hunters' Vote", map = "Northern Expanse", beast = "Bolgin" }

local prizes = require "beast.shared.prizes"
local voting = require "voting"

setup { board = { prizes.divide_grudges(hunters, 4) }, beast = { grudges(2) } }

step "Head start" {
  after = "Place the hunters",
  text = "once the hunters are placed, Bolgin may move up to 2",
  to = the_beast,
  gets = move_up_to(2):titled "Setup",
}

beast_wins { dead(2, noble) }
hunters_win { dead(the_beast) }

rule "Nobles man watchtowers as hunters do" { allow(manning { by = noble }) }

---A noble builds a watchtower where it stands. Once all are out, you need not move one.
---@param me Piece
---@param builder Piece
---@param cause Cause
local function build_tower(me, builder, cause)
  builder.controller = me
  give(builder, build_watchtower:unasked(), { name = cause.name, optional = true })
  builder.controller = nil
end

local guard_nobles = effect("place a watchtower on each location that has a noble", function(me, cause)
  for _, site in ipairs(location_with(noble):all()) do
    build_tower(me, pieces_on(site, noble)[1], cause)
  end
end):unasked()

local escort = effect("move a noble to a settler's location and place a watchtower there", function(me, cause)
  local escorted = ask(me, "Which noble gets safe passage?", noble)
  local refuge = escorted and ask(me, "To which settler's location?", location_with(settler))
  if not refuge then return end
  give(escorted, jump_to(refuge), cause)
  build_tower(me, escorted, cause)
end)

local elect = effect(
  "heal one hunter fully and give them 2 ancient powers",
  function(me, cause) give(ask(me, "Who is the hero?", hunter), { heal_fully, ancient_power(2) }, cause) end
)

first_night {
  beast = { needs = killed(1, bear), gets = { move_up_to(2), turn_one(farmer, noble) } },
  each_hunter = {
    needs = dealt(1, the_beast),
    team_gets = voting.between(
      voting.motion "Stay Vigilant" { guard_nobles },
      voting.motion "Seek Strength" { prizes.divide_grudges(hunter, 4) }
    ),
  },
}
second_night {
  beast = {
    needs = either(killed(1, bear), killed(1, noble)),
    gets = { summon(2), prizes.draw_and_discard(3, "talent") },
  },
  each_hunter = {
    needs = none_dead(settler:from "Fort Bleakmoore"),
    team_gets = voting.between(
      voting.motion "Impeach Fool" { must(turn_one(noble, farmer)), each(hunter, grudges(1)) },
      voting.motion "Arm Ourselves" { each(hunter, prizes.draw_and_discard(2, "item")) }
    ),
  },
}
third_night {
  beast = {
    needs = either(killed(1, noble), killed(1, hunter)),
    gets = { in_any_order(move_up_to(2), transform(nearby), ancient_power(1)) },
  },
  each_hunter = {
    needs = at_most(0, today(deaths(hunter))),
    team_gets = voting.between(
      voting.motion "Safe Passage" { must(escort) },
      voting.motion "Elect Hero" { must(elect) }
    ),
  },
}
final_night { winner = hunters }

ruling "Setup ends once the hunters are placed, and Bolgin's head start comes on top of her opening move."
ruling "The living hunters may talk, and vote at the same time, within the same 30 seconds. The votes are shown once all are in."
ruling "If time runs out before the last vote, the Beast chooses, whatever was cast. What is chosen cannot be turned down."
ruling "Both sides' conditions are judged at nightfall. The Beast takes its whole reward before the vote begins."
ruling "A settler counts as what it was when it died: a promoted farmer as a noble, and an impeached noble as a farmer."
ruling "Safe Passage prints the icon of a settler, not of a settlement. The noble is one too, and so may stay where it is."
ruling "The first living hunter makes the choices that a motion leaves open, such as which noble or whose grudges."
