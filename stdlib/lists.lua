-- Small helpers for lists.

local lists = {}

---The room that `filter` gives its list at first, so that most never have to grow.
local USUAL_LENGTH = 4

---What a function makes of each item.
---@generic T, U
---@param list T[]
---@param change fun(item: T): U
---@return U[]
function lists.map(list, change)
  local changed = {}
  for nth, item in ipairs(list) do
    changed[nth] = change(item)
  end
  return changed
end

---The items that pass a test.
---@generic T
---@param list T[]
---@param test fun(item: T): any
---@return T[]
function lists.filter(list, test)
  local kept, count = table.create(USUAL_LENGTH), 0
  for _, item in ipairs(list) do
    if test(item) then
      count = count + 1
      kept[count] = item
    end
  end
  return kept
end

---The first item that passes a test.
---@generic T
---@param list T[]
---@param test fun(item: T): any
---@return T?
function lists.find(list, test)
  for _, item in ipairs(list) do
    if test(item) then return item end
  end
  return nil
end

---A new list without any copy of an item.
---@generic T
---@param list T[]
---@param unwanted T
---@return T[]
function lists.without(list, unwanted)
  local kept = {}
  for _, item in ipairs(list) do
    if item ~= unwanted then kept[#kept + 1] = item end
  end
  return kept
end

---The total of what a function makes of each item.
---@generic T
---@param list T[]
---@param measure fun(item: T): number|boolean|nil True counts 1.
---@return number
function lists.sum(list, measure)
  local total = 0
  for _, item in ipairs(list) do
    local part = measure(item)
    total = total + (part == true and 1 or part or 0)
  end
  return total
end

---The first of the items that measure the most.
---@generic T
---@param list T[]
---@param measure fun(item: T): number
---@return T best Nil for an empty list.
---@return number most
function lists.best(list, measure)
  local best, most = nil, -math.huge
  for _, item in ipairs(list) do
    local score = measure(item)
    if best == nil or score > most then
      best, most = item, score
    end
  end
  return best, most
end

---The first of the items that measure the least.
---@generic T
---@param list T[]
---@param measure fun(item: T): number
---@return T lowest Nil for an empty list.
---@return number least
function lists.lowest(list, measure)
  local lowest, negated = lists.best(list, function(item) return -measure(item) end)
  return lowest, -negated
end

---All the items that share the lowest measure. One that has none is left out.
---@generic T
---@param list T[]
---@param measure fun(item: T): number?
---@return T[]
function lists.all_lowest(list, measure)
  local tied, least = {}, math.huge
  for _, item in ipairs(list) do
    local value = measure(item)
    if value and value < least then
      tied, least = {}, value
    end
    if value == least then table.insert(tied, item) end
  end
  return tied
end

---A new list that begins with this item, and goes round to the one before it.
---@generic T
---@param list T[]
---@param first T
---@return T[]
function lists.starting_at(list, first)
  local position = table.find(list, first) or 1
  return table.move(list, 1, position - 1, #list - position + 2, table.move(list, position, #list, 1, {}))
end

---Puts an item in the place of the first that has the same value in a field, or else at the end.
---@generic T: table
---@param list T[]
---@param item T
---@param field string
function lists.put(list, item, field)
  local value, position = item[field], #list + 1
  for nth, other in ipairs(list) do
    if other[field] == value then
      position = nth
      break
    end
  end
  list[position] = item
end

---Adds the items of `more` to `list` itself.
---@generic T
---@param list T[]
---@param more T[]
---@return T[] list
function lists.extend(list, more)
  table.move(more, 1, #more, #list + 1, list)
  return list
end

---A new list with one more item.
---@generic T
---@param list T[]
---@param item T
---@return T[]
function lists.with(list, item)
  local longer = table.clone(list)
  longer[#longer + 1] = item
  return longer
end

---A table's string keys, in alphabetical order.
---@param record table
---@return string[]
function lists.keys(record)
  local keys = {}
  for key in pairs(record) do
    if type(key) == "string" then table.insert(keys, key) end
  end
  table.sort(keys)
  return keys
end

return lists
