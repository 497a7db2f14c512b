-- Who gets something at setup or at night, and in which order.

local figures = require "beast.rules.figures"

---@alias Recipient { key: string, title: string, role: string, among: Filter? }

---`beast` and `each_beast` mean the same. One or the other reads better.
---@type Recipient[]
local recipients = {
  { key = "beast", title = "The Beast", role = "beast" },
  { key = "each_beast", title = "Each Beast", role = "beast" },
  { key = "each_hunter", title = "Each hunter", role = "hunter" },
}

local rewards = {}

---Adds a key that `setup` and the nights take, so that one role can have several rewards in a night.
---@param recipient Recipient
function rewards.add_recipient(recipient) table.insert(recipients, recipient) end

---The recipients that a table names.
---@param given table<string, any>
---@return Recipient[]
function rewards.named_in(given)
  local named = {}
  for _, recipient in ipairs(recipients) do
    if given[recipient.key] then named[#named + 1] = recipient end
  end
  return named
end

---For `checks.fields`: every recipient, taking this sort of value.
---@param sort string
---@return table<string, string>
function rewards.sorts(sort)
  local sorts = {}
  for _, recipient in ipairs(recipients) do
    sorts[recipient.key] = sort
  end
  return sorts
end

---@param recipient Recipient
---@return Piece[]
function rewards.players(recipient)
  local players = figures.players(recipient.role)
  return recipient.among and recipient.among:keep(players) or players
end

return rewards
