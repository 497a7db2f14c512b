-- Effects that a player gets only by taking a drawback first.

local asking = require "stdlib.asking"
local checks = require "stdlib.checks"
local choosing = require "beast.rules.choosing"
local effects = require "stdlib.effects"
local questions = require "stdlib.questions"

rule "A drawback must be taken to get what follows it" { forbid(dodging_drawback) }

---An effect: take a drawback, and then, if you are still alive, get the rest.
---@param drawback Effect
---@param what Effect|Effect[]
---@return Effect
function at_the_price_of(drawback, what)
  local gained = effects.from(what, "`at_the_price_of`")
  local words = ("%s, then %s"):format(checks.sort(drawback, "effect", "`at_the_price_of`").text, gained.text)
  local gist = { deed = "in order", parts = { drawback, gained }, is_a_bargain = true }
  return effects.new {
    text = words,
    gist = gist,
    asks = true,
    run = function(me, cause)
      local query = { text = choosing.text, words = words .. "?", cause = cause, effect = { gist = gist } }
      local taken = not cause.optional or asking.confirm(me, query)
      if taken then drawback.run(me, cause) end
      if me.dead or not taken and not questions.answer(dodging_drawback, { by = me }) then return false end
      return effects.perform(gained, me, cause)
    end,
  }
end
