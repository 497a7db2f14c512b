-- `require`, and the globals that each kind of script sees.

---@type Core
local core = ...

local modules = {}

---What each module returned, by its name.
---@type table<string, any>
local loaded = { ["stdlib.core"] = core }

---The script of each file that is loading now, the innermost last.
---@type function[]
modules.loading = {}

---The globals of the contract and of each file of house rules.
---@type table[]
modules.environments = {}

---The locals at the top of the contract's files, for the referee.
---@type table<string, any>
modules.locals = {}

---The "file:line" of the contract's header.
---@type string?
modules.header_place = nil

---From then on, what loads is the user's own.
modules.game_is_loaded = false

---Words that make no sense in this contract, each with the reason.
---@type table<string, string>
modules.withdrawn = {}

---@param name string Such as "stdlib.text" or "GAME.rules.turns".
---@return string
function modules.path_of(name)
  local path = name:gsub("%.", "/") .. ".lua"
  return name:find "^stdlib%." and path or "scripts/" .. path
end

---@param name string
---@param path string
---@param cache table<string, any>
---@param environment table?
---@return any
local function load_once(name, path, cache, environment)
  if cache[name] == false then error(("'%s' requires itself."):format(name), 0) end
  if cache[name] == nil then
    if table.isfrozen(cache) then error("`require` belongs at the top of a file, not inside a rule.", 0) end
    local script = core.compile(path, environment)
    local loading = table.isfrozen(modules.loading) and {} or modules.loading
    cache[name] = false
    table.insert(loading, script)
    cache[name] = script() or true
    table.remove(loading)
  end
  return cache[name]
end

---@param name string
---@return any
local function require_base(name) return load_once(name, modules.path_of(name), loaded) end

core.globals.require = require_base
loaded["stdlib.modules"] = modules

---@param globals table
---@param word any
local function unknown_word(globals, word)
  if core.compiling() then return end
  if modules.withdrawn[word] then error(modules.withdrawn[word], 0) end
  local known = {}
  for name in pairs(globals) do
    if name ~= "__guard" then table.insert(known, name) end
  end
  error(("There is no word '%s'.%s"):format(tostring(word), core.hint(tostring(word), known)), 0)
end

setmetatable(core.globals, { __index = unknown_word })

---@param name string
---@return string
local function own_path(name) return "./" .. name:gsub("%.lua$", ""):gsub("%.", "/") .. ".lua" end

---Globals for a contract. Its `require` reaches its own folder, and what its game offers under `shared`.
---@return table
function modules.environment()
  local environment = setmetatable({}, { __index = core.globals })
  ---@param name string
  function environment.require(name)
    if type(name) ~= "string" then error("`require` needs the name of a file, in quotes.", 0) end
    name = name:gsub("^%./", "")
    if name:find "^[./]" or name:find "[\\:]" or name:find "%.%." then
      error(("A contract cannot reach '%s', but only the files in its own folder."):format(name), 0)
    end
    if name:find "^[^.]+%.shared%." then return require_base(name) end
    local path = own_path(name)
    return load_once(path, path, loaded, environment)
  end
  table.insert(modules.environments, environment)
  return environment
end

---@param environment table
---@param natives table
---@return fun(name: string): any
function modules.require_for_tests(environment, natives)
  local cache = table.clone(loaded)
  cache["stdlib.testing.natives"] = natives
  return function(name)
    local own = name:match "^%./(.*)"
    return load_once(name, own and own_path(own) or modules.path_of(name), cache, environment)
  end
end

return modules
