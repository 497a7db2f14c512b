-- For a bot's study: doing something in a made-up world, to see what would come of it.

local core = require "stdlib.core"

local create, resume, status = core.coroutine.create, core.coroutine.resume, core.coroutine.status

local MOST_ANSWERS = 30

---The doer's team goes along with whatever it is offered, and the others decline.
---@param query Query
---@param is_own boolean
---@return integer
local function answer(query, is_own)
  for nth, option in ipairs(query.options) do
    if (type(option) == "table" and option.declines or false) ~= is_own then return nth end
  end
  return 1
end

---Runs `deed`, then `measure`, and takes it all back. This can make up positions that the rules were not
---written for, so an error is not reported, and gives nil.
---@generic T
---@param team string
---@param deed fun()
---@param measure fun(): T
---@return T?
return function(team, deed, measure)
  core.suppose()
  local thread = create(deed)
  local is_sound, query, seat = resume(thread)
  for _ = 1, MOST_ANSWERS do
    if not is_sound or not query or status(thread) == "dead" then break end
    is_sound, query, seat = resume(thread, answer(query, seat.team == team))
  end
  local result = nil
  if is_sound then
    is_sound, result = resume(create(measure))
  end
  core.forget()
  return is_sound and result or nil
end
