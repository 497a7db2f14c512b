-- The modes, who sits at the table, and the draft for each number of players.

local fallen_beasts = require "beast.shared.fallen_beasts"
local last_alive = require "beast.shared.last_alive"
local mixing = require "team_mixing"
local solo_draft = require "beast.shared.solo_draft"

option "mode" {
  text = "each for themselves, Beasts against hunters, all together, one day of eating, or as the animals",
  choices = { "race", "sides", "coop", "sheep-race", "animals" },
  default = "race",
}
option "banned" {
  text = "a Beast that nobody can choose, though `--set` can still give it to a beginner",
  choices = { "Fangrir", "nobody" },
  default = "Fangrir",
}

mixing.seat_anyone {
  most = 8,
  team = function(role, options)
    if options.mode == "sides" then return role .. "s" end
    return (options.mode == "coop" or options.mode == "animals") and "everyone" or nil
  end,
  required = function(players, options) return not (players == 1 and options.beast == "Fangrir") and "Bolgin" or nil end,
}

setup { each_beast = { grudges(12), ancient_power(1) }, each_hunter = { grudges(6), ancient_power(2) } }
rule "Ancient powers never run out" { supply { of = "ancient power", is = math.huge } }

rule "The dead stay dead" { return_place { of = figure, is = false } }
rule "A dead Beast's summons and cards go with it" {
  after = death { of = beast },
  gets = { fallen_beasts.lose_everything },
}

draft { deal = 2 }
for players, deal in ipairs { 0, 4, 4, 4, 3 } do
  draft { players = players, deal = deal }
end

local function keep_one_each(piles) return solo_draft.keep_one_each { piles = piles } end
local lone_draft = { keep_one_each { 5, 4, 3 }, keep_one_each { 2 }, keep_one_each { 1 } }

step "Fill the hands" {
  text = "a lone player keeps one card each of 5, 4 and 3, and then one of 2 and of 1 from all the rest, shuffled. "
    .. "With 6 players or more, a hunter adds a random item to the draft's 2 cards, and a Beast 2 random talents",
  after = "Draft",
  run = function()
    local living = last_alive.players()
    if #living == 1 then give(living, lone_draft) end
    for _, me in ipairs(#living >= 6 and living or {}) do
      give(me, me.role == "beast" and random_talents(2) or random_items(1))
    end
  end,
}

ruling "If there are Beasts, one is Bolgin, except in a lone hunt for a high score with Fangrir."
ruling "The draft goes by the number of players who are alive. Our addition: its sizes for 2 to 5 players."
