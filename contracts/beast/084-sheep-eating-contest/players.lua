-- The modes, who sits at the table, and the draft for each number of players.

local last_alive = require "beast.shared.last_alive"
local rivals = require "beast.shared.rivals"
local solo_cards = require "beast.shared.solo_cards"

option "mode" {
  text = "race is each for themselves, sides is Beasts against hunters, coop is all together, sheep-race is one day of "
    .. "eating, and animals begins with the revenge",
  choices = { "race", "sides", "coop", "sheep-race", "animals" },
  default = "race",
}
option "banned" {
  text = "a Beast that nobody can choose, though `--set` can still give it to a beginner",
  choices = { "Fangrir", "nobody" },
  default = "Fangrir",
}

require "seats"

setup { each_beast = { grudges(12), ancient_power(1) }, each_hunter = { grudges(6), ancient_power(2) } }
rule "Ancient powers never run out" { supply { of = "ancient power", is = math.huge } }

rule "The dead stay dead" { return_place { of = figure, is = false } }
rule "A dead Beast's summons and cards go with it" {
  after = death { of = beast },
  gets = { rivals.lose_everything },
}

draft { players = 2, deal = 4 }
draft { players = 5, deal = 3 }
for players = 6, 8 do
  draft { players = players, deal = 2 }
end
rule "A lone player is dealt no pack" {
  draft_circle { is = false },
  when = function() return #last_alive.players() == 1 end,
}

local function keep_one_each(piles) return solo_cards.keep_one_each { piles = piles } end
local lone_draft = { keep_one_each { 5, 4, 3 }, keep_one_each { 2 }, keep_one_each { 1 } }

step "Fill the hands" {
  text = "a lone player drafts by keeping one card from each of three piles, of 5, 4 and 3 cards. The rest are shuffled, "
    .. "and they keep one of 2 more, and then draw one. With 6 or more players alive, each drafts 2 cards, and then "
    .. "a hunter gains a random item and a Beast 2 random talents",
  after = "Draft",
  run = function()
    local living = last_alive.players()
    if #living == 1 then give(living, lone_draft) end
    for _, me in ipairs(#living >= 6 and living or {}) do
      give(me, me.role == "beast" and random_talents(2) or random_items(1))
    end
  end,
}

ruling "If there are Beasts, one is Bolgin. Only a lone player may be Fangrir instead, with `--set beast=Fangrir`."
ruling "The draft goes by the number of players who are alive. For 3 and 4 it is the usual one. Our addition: its sizes for 2 and 5."
