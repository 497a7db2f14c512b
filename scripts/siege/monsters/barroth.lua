-- What sets the Barroth apart.

local monster = require "siege.rules.monster"

stand_in "The arcs of the Barroth's parts are those of its two-star card. Two fan transcriptions differ on Steamroller, Wide Sweep, Tail Thrash and Rear Slam, and we follow the one of the quest cards."

local baths = counter("mud baths"):unlisted()

rule "With its head broken, its head behaviours move 1 less" {
  monster_move { card = function(card) return card.part == "head" end, plus = -1 },
  when = broken "head",
}

rule "With its body broken, its water behaviours take 1 less agility to dodge" {
  dodge_value { card = function(card) return card.element == "water" end, plus = -1 },
  when = broken "body",
}

rule "In the first pond that it enters, each unbroken part loses a break token" {
  after = arrival { of = the_monster, at = pond },
  unless = baths:reaches(1),
  run = function()
    baths:add(1)
    monster.mend_parts()
  end,
}
