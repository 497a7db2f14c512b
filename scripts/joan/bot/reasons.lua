-- What a hint says: the thing that the bot weighs most in each kind of question.

local BEST_AREA = "It is the area that suits this unit best, of those with room."

local BY_KIND = {
  march = "They stand better there than where they are.",
  muster = "Each attacker adds its dice.",
  allocate = "There it costs the enemy most, or your own side least.",
  guard = "This is the wound that your side can best afford.",
  push = "That is where the unit stands worst.",
  dodge = BEST_AREA,
  destination = BEST_AREA,
  reroll = "This die is likely to do better, by more than the reroll costs.",
  hauler = "It is the unit that the battle will miss least.",
  effect = "Orders come first and then resources, since they let you do most.",
}

local DECLINING = {
  act = "None of these units has a move or an attack that gains anything.",
  march = "The others stand better where they are, or would crowd the area.",
  guard = BY_KIND.guard,
  reroll = "No reroll is likely to gain what it costs.",
}

---@param option Option
---@return string?
local function for_an_activation(option)
  if option.name == "Pray" then return "This unit has no move or attack that gains more." end
  if not option.place then return nil end
  return option.verb == "move" and "It brings these units nearer to where they are needed."
    or "This attack is likely to cost the enemy most, for what it risks."
end

---@param query Query
---@param option any
---@return string?
return function(query, option)
  local kind = query.kind
  if type(option) == "table" and option.declines then return DECLINING[kind] end
  if kind == "order" then return option.order and "The units there have the best attack or advance to make." or nil end
  return kind == "act" and for_an_activation(option) or BY_KIND[kind]
end
