-- The ability of another hunter, which the Juggernaut can earn.

local core = require "stdlib.core"
local data = require "beast.data"
local figures = require "beast.rules.figures"

local armoury = {}

local TO_LEARN = "abilities of absent characters"

armoury.lay_out_abilities = effect("lay out the other characters' abilities", function(me)
  local laid = core.add_pile(TO_LEARN, true)
  for _, character in ipairs(figures.characters.hunter) do
    for _, ability in ipairs(character ~= me.kind and data.characters.hunter[character].abilities or {}) do
      if not cards_of(laid, ability)[1] then core.add_card(ability, "ability", laid, me) end
    end
  end
end)

armoury.learn_ability = effect("gain an ability card of another character", function(me, cause)
  local learnt = choose_one(me, cards_of(TO_LEARN), "gain which?", cause)
  if not learnt then return false end
  move_card(learnt, me.hand, "openly")
  announce("{1} gains {2}.", me, learnt)
end):skippable()

return armoury
