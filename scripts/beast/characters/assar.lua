-- Assar, the scout.

local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local playing = require "beast.rules.playing"
local rules = require "stdlib.rules"
local things = require "stdlib.things"

local assar = character "Assar" { role = hunter, health = 4, icon = "cowled" }

card "Scout" {
  of = assar,
  colour = "red",
  icon = "spyglass",
  gets = one_of(transform(your_location), only_if(standing_on(settlement), move_up_to(2))),
}

---Private.
---@class Piece
---@field echoes Piece The hunter whose card it will copy.

things.fields("piece", { echoes = false })

local ECHO = "Resonance copies the chosen hunter's first red action card"
local other_hunter = hunter:except(you)

upgrade "Resonance" {
  of = assar,
  cost = 3,
  text = "after each dawn, choose another hunter; you copy the first red action card that they play that day",
  after = dawn,
  run = function(_, me)
    me.echoes = choosing.one(me, other_hunter:all(me), "copy whom today?", { name = "Resonance" })
    rules.switch(ECHO, me, true)
  end,
}

rule(ECHO) {
  switched = true,
  once = true,
  after = play { by = function(player, me) return player == me.echoes end, card = red_action_card },
  run = function(it, me)
    me.echoes = nil
    if not me.at then return end
    core.log("{1} copies {2}.", me, it.card)
    playing.resolve(me, it.card)
  end,
}

upgrade "Exceptional Tracker" {
  of = assar,
  cost = 2,
  text = "after the Beast is revealed, take back Track",
  after = reveal,
  gets = take_back "Track",
}

upgrade "Seeker" {
  of = assar,
  cost = 2,
  text = "you may search after Track",
  after = play { by = you, card = "Track" },
  gets = search(),
}

upgrade "Explore" { of = assar, cost = 1, now = in_any_order(move(1), items(1)) }
