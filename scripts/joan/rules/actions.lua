-- The actions that keywords give, and the Discussion.

local activations = require "joan.rules.activations"
local core = require "stdlib.core"
local data = require "joan.data"
local events = require "stdlib.events"
local filters = require "stdlib.filters"
local lists = require "stdlib.lists"
local means = require "joan.rules.means"
local moving = require "joan.rules.moving"
local questions = require "stdlib.questions"
local text = require "stdlib.text"

---@param keyword string
---@return Filter
local function having(keyword) return filters.tagged("piece", keyword, "unit with " .. text.capital(keyword)) end

action "Pray" { who = having "prayer", gets = one_of(xp(1), legend(1)) }

action "Heal" {
  who = having "heal",
  gets = heal(
    unit:that("is in reach", function(it, me) return table.find(core.within(me.at, me.heals_within), it.at) end)
  ),
}

action "Rally" {
  who = having "rally",
  gets = pick("bring a troop from the infirmary to your area", function(me)
    return lists.filter(
      waiting_in "infirmary",
      function(it) return activations.heeds(me, it) and can_enter(it, me.at) end
    )
  end, function(it, me) moving.send({ it }, me.at, "deployment") end),
}

---@param me Piece
---@return Piece[]
local function partners(me)
  return lists.filter(
    core.pieces_in(me.at, "civilian"),
    function(it) return questions.answer(discussion, { by = me, with = it }) end
  )
end

action "Discuss" {
  who = character,
  gets = pick(
    "talk to a Civilian in your area",
    partners,
    function(it, me) events.raise(discussion, { by = me, with = it }) end
  ),
}

rule "A Civilian who has taken a side has nothing to discuss" {
  forbid(discussion { with = function(it) return it.side end }),
}

function discussion.happens(it)
  local partner = it.with
  partner.owner, partner.side, partner.unit = player_of(it.by), it.by.side, nil
  core.log("{1} joins the {2}.", partner, partner.owner)
  means.add(it.by, data.rules.discussion.xp, "xp")
end
