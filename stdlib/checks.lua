-- Catches a script's mistakes as it loads, and words them for someone who is no programmer.

local arguments = require "stdlib.guards.arguments"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local modules = require "stdlib.engine.modules"
local text = require "stdlib.text"

local checks = {}

---The names that exist, by what they name: "card", "place" and so on.
---@type table<string, table<string, boolean>>
local names = {}

---@type table<string, string>
local declarations = {}

---Checks that wait until every file has loaded.
---@type fun()[]
local waiting = {}

---Whether slips are refused. Rules that were stored under edition 1 keep the meaning that they had.
checks.is_strict = core.edition > 1

---For each thing that may be declared only once: where it was declared, and in which contract or house rules.
---@type table<string, { place: string, script: integer }>
local declared = {}

---What house rules have done to the contract, in words.
---@type string[]
checks.replaced = {}

---The classes whose values have methods.
---@type table[]
local classes = {}

---Stops with an error, which is worded as by `string.format`.
---@param template string
---@param ... any
---@return any never
function checks.fail(template, ...)
  -- A fault that is found after every file has loaded has no line, so the error points at the contract's header.
  local is_about_the_whole = checks.is_loading() and not modules.loading[1]
  return checks.fail_at(is_about_the_whole and modules.header_place or nil, template, ...)
end

---Stops with an error about a line that `checks.here` gave earlier.
---@param place string? A "file:line".
---@param template string
---@param ... any
function checks.fail_at(place, template, ...) error((place and place .. ": " or "") .. template:format(...), 0) end

---Whether the scripts are still loading, so that play has not begun.
---@return boolean
function checks.is_loading() return not table.isfrozen(waiting) end

---The line that the loading file has reached, as "file:line".
---@return string?
function checks.here()
  local script = modules.loading[#modules.loading]
  if not script then return nil end
  local file = core.frame(script, "s")
  for level = 2, math.huge do
    local source, line = core.frame(level, "sl")
    if source == file then return file .. ":" .. line end
    if not source then return file .. ":1" end
  end
end

---Refuses to declare something once play has begun.
---@param word string
function checks.at_top(word)
  if not checks.is_loading() then checks.fail("`%s` belongs at the top of a file, not inside a rule.", word) end
end

---The line of the user's own file that is declaring something now. A shared module's declarations are only defaults.
---@return string?
local function own_place()
  -- The game's own files declare thousands of things, and no file of the user's is on the stack meanwhile.
  local script = not modules.game and modules.loading[#modules.loading]
  if script and not modules.own_files[core.frame(script, "s")] then return nil end
  for level = 3, math.huge do
    local source, line = core.frame(level, "sl")
    if modules.own_files[source] then return source .. ":" .. line end
    if not source or source:find "[/\\]shared[/\\]" then return nil end
  end
end

---Whether `once` has anything to check. A caller with many declarations asks first, to save wording each of them.
---@return boolean
function checks.is_users_declaration() return checks.is_strict and checks.is_loading() and own_place() ~= nil end

---Refuses a second declaration in one contract, or in one file of house rules, since only one could count.
---@param what string Such as "`first_night`" or "the option 'pace'".
---@param advice string? What was probably meant.
---@param manner ("adds"|"repeats")? House rules add to it, or one line may declare it twice, to fill in defaults first.
function checks.once(what, advice, manner)
  local place = checks.is_strict and checks.is_loading() and modules.loading[1] and own_place()
  if not place then return end
  local earlier, script = declared[what], #modules.environments
  if earlier and earlier.script < script then
    local news = manner ~= "adds" and ("The house rule at %s replaces %s."):format(place, what)
    checks.replaced[#checks.replaced + 1] = news or nil
  elseif earlier and not (manner == "repeats" and earlier.place == place) then
    local words = "%s is declared already, at %s, and only one would count. %s"
    checks.fail(words, text.capital(what), earlier.place, advice or "Keep one of them.")
  end
  declared[what] = { place = place, script = script }
end

---Has the card say what a house rule does to the contract.
---@param verb string Such as "replaces".
---@param what string
---@param is_news_anywhere boolean? The card says so of the contract's own files too.
function checks.note_change(verb, what, is_news_anywhere)
  local place = #modules.environments > 1 and own_place()
  local words = place and ("The house rule at %s %s %s."):format(place, verb, what)
    or is_news_anywhere and ("This contract %s %s."):format(verb, what)
  checks.replaced[#checks.replaced + 1] = words or nil
end

---Wraps a user's function whose result counts as true or false, so that it cannot be a phrase, which is always true.
---@generic F: function
---@param test F
---@return F
function checks.test(test)
  if not (checks.is_strict and modules.own_files[core.frame(test, "s")]) then return test end
  return function(...)
    local result = test(...)
    local sort = type(result) == "table" and checks.sort_of(result)
    if sort ~= "condition" and sort ~= "amount" then return result end
    local advice = sort == "amount" and "holds(at_least(1, ...), you)" or "holds(..., you)"
    local place = ("%s:%d"):format(core.frame(test, "sl"))
    checks.fail_at(place, "Lua would take '%s' as true, always. Write `return %s`.", tostring(result), advice)
  end
end

---What sort of value this is: a phrase's sort, a thing's class, or else its Lua type.
---@param value any
---@return string
function checks.sort_of(value)
  local lua_type = type(value)
  if lua_type == "userdata" then return core.class_of(value) or lua_type end
  local class = lua_type == "table" and getmetatable(value)
  if not class then return lua_type end
  if class == arguments.GAPPED then arguments.refuse_gap(value, "A list here", 1) end
  return value.sort or "table"
end

---For each text such as "filter|piece", the sorts that were found in it while loading. This saves searching it again.
---@type table<string, table<string, true>>
local found_in = {}

local SORTS_IN_WORDS = { string = "text in quotes", table = "a list in { }", boolean = "true or false" }

---Gives a value back if it is of one of these sorts, and otherwise stops with an error.
---@generic T
---@param value T
---@param sorts string Such as "number" or "filter|piece".
---@param what string Where the value was given, such as "`needs`".
---@return T
function checks.sort(value, sorts, what)
  local sort = checks.sort_of(value)
  local found = found_in[sorts]
  if sort == sorts or found and found[sort] then return value end
  if ("|" .. sorts .. "|"):find("|" .. sort .. "|", 1, true) then
    if not table.isfrozen(found_in) then
      found_in[sorts] = found or {}
      found_in[sorts][sort] = true
    end
    return value
  end
  local wanted = {}
  for name in sorts:gmatch "[^|]+" do
    if name ~= "nil" then table.insert(wanted, SORTS_IN_WORDS[name] or text.a(name)) end
  end
  local is_quoted_word = sort == "string" and rawget(core.globals, value) ~= nil
  local advice = (sort == "function" or sort == "event") and " Are its brackets missing?"
    or is_quoted_word and (" Drop the quotes: %s is a word."):format(value)
    or ""
  error(("%s needs %s, but got %s.%s"):format(what, text.list(wanted, "or"), text.describe(value), advice), 0)
end

---Gives a value back if it is a whole number from 0 up, and otherwise stops with an error.
---@param value any
---@param what string
---@return integer
function checks.count(value, what)
  if type(value) ~= "number" or value < 0 or value % 1 ~= 0 then
    checks.fail("%s needs a whole number from 0 up, but got %s.", what, text.describe(value))
  end
  return value
end

---Checks each field of a table against the sorts that it may have. The key 1 stands for unnamed items.
---@param given table
---@param sorts table<string|integer, string>
---@param what string
function checks.fields(given, sorts, what)
  checks.sort(given, "table", what)
  for key, value in pairs(given) do
    local allowed = sorts[type(key) == "number" and 1 or key]
    if allowed then
      checks.sort(value, allowed, type(key) == "number" and what or "`" .. key .. "`")
    elseif type(key) == "number" then
      checks.fail("%s takes only named fields, but got %s on its own.", what, text.describe(value))
    else
      checks.fail("%s has no field '%s'.%s", what, tostring(key), core.hint(tostring(key), lists.keys(sorts)))
    end
  end
end

---Makes it an error to ask a class's values for a method or field that they lack.
---@param class table
---@param optional string[] The fields that may be absent.
---@param advice string?
function checks.strict(class, optional, advice)
  for _, field in ipairs(optional) do
    class[field] = false
  end
  local function unknown(_, field)
    local methods = lists.filter(
      lists.keys(class),
      function(name) return type(class[name]) == "function" and not name:find "^_" end
    )
    local near = core.near(tostring(field), methods)
    checks.fail("A %s has no '%s'.%s", class.sort, tostring(field), near or advice or core.hint("", methods))
  end
  setmetatable(class, { __index = unknown })
  if checks.is_loading() then table.insert(classes, class) end
end

---Has every word and method that exists by now refuse arguments that it would ignore.
function checks.count_arguments()
  arguments.note(core.globals, "")
  for _, class in ipairs(classes) do
    arguments.note(class, ":")
  end
end

---Takes a word out of the language, with the error that using it then gives.
---@param word string
---@param reason string
function checks.withdraw(word, reason)
  core.globals[word], modules.withdrawn[word] = nil, reason
end

---The category that has a name, of those given, going by what has loaded so far.
---@param name string
---@param categories string[]
---@return string?
function checks.category_of(name, categories)
  return lists.find(categories, function(category) return names[category] and names[category][name] end)
end

---What to write where a script has used as a word what it has only declared by name.
---@param word string
---@return string?
function modules.advice_on(word)
  local declaration = declarations[word]
  if modules.locals[word] ~= nil and not checks.is_loading() then
    return (' In a test, write `from_contract "%s"`.'):format(word)
  end
  return declaration and (' To make it one, write `local %s = %s "%s" { ... }`.'):format(word, declaration, word)
end

---Makes a name known, so that `checks.name` accepts it.
---@param category string
---@param name string
---@param declaration string? The word that declares it and gives back a value, which a script may forget to keep.
function checks.declare(category, name, declaration)
  declarations[name] = declaration or declarations[name]
  names[category] = names[category] or {}
  names[category][name] = true
end

---Makes a name unknown again, or with none given every name of the category.
---@param category string
---@param name string?
function checks.forget(category, name)
  names[category] = name and names[category] or {}
  if name then names[category][name] = nil end
end

---Checks that a name exists, or will once every file has loaded. A category with no names takes any.
---@param category string
---@param name string
---@return string name
function checks.name(category, name)
  local place = checks.here()
  local function check()
    local known = names[category]
    if known and not known[name] then
      local is_a_word = checks.sort_of(rawget(core.globals, name)) == "filter"
      local hint = is_a_word and (" Drop the quotes: %s is a word."):format(name) or core.hint(name, lists.keys(known))
      checks.fail_at(place, "There is no %s '%s'.%s", category, name, hint)
    end
  end
  if checks.is_loading() then
    table.insert(waiting, check)
  else
    check()
  end
  return name
end

function checks.finish()
  local due = waiting
  waiting = {}
  for _, check in ipairs(due) do
    check()
  end
end

return checks
