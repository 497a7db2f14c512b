-- The Veteran, whom the hunters lead to Vintervik to open the secret passage.

local lair = require "lair"
local piece_marks = require "beast.shared.piece_marks"

local veteran = piece "Veteran" { like = noble }
local tired = piece_marks.new "tired"

rule "After playing a red card, a hunter may move the Veteran 1" {
  after = play { by = hunter, card = red_card },
  when = function() return veteran:except(tired.pieces):all()[1] end,
  gets = { may(lead(1, veteran, 1)) },
}
rule "Whatever moves him, the Veteran takes at most 1 step in a turn" {
  forbid(arrival { of = tired.pieces }),
  after = arrival { of = veteran },
  run = function(it) tired.set(it.of, game.phase == "day") end,
}
rule "The Veteran can move again once that turn is over" {
  after = turn_end,
  run = function()
    for _, it in ipairs(tired.pieces:all()) do
      tired.set(it, false)
    end
  end,
}
rule "The Veteran cannot enter the Lair before the hunters can" {
  forbid(arrival { of = veteran, at = lair.place }),
  unless = lair.passage.is_open,
}

local add_caves = effect("Vintervik also counts as caves", function() place("Vintervik").caves = true end)

rule "When the Veteran reaches Vintervik, the secret passage opens: Vintervik and the Lair are adjacent" {
  after = arrival { of = veteran, at = "Vintervik" },
  unless = lair.passage.is_open,
  gets = { lair.passage.open, add_caves },
}
rule "From then on Vintervik is also caves, even if it is transformed" {
  after = habitat_change { at = "Vintervik" },
  when = lair.passage.is_open,
  gets = { add_caves },
}

ruling "The Veteran is a noble in all else: he uncovers trails, and he can be killed, but he is no farmer."

return veteran
