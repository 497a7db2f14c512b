-- `require`, and the globals that each kind of script sees.

---@type Core
local core = ...

local modules = {}

---What each module returned, by its name.
---@type table<string, any>
local loaded = { ["stdlib.core"] = core }

---The public members of each module that has been required from outside its layer.
---@type table<string, table>
local faces = {}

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

---The names of the files of the contract and of house rules.
---@type table<string, true>
modules.own_files = {}

---The game's name, once it has loaded. From then on, what loads is the user's own.
---@type string?
modules.game = nil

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
    if path:find "^%./" and loading == modules.loading then modules.own_files[core.frame(script, "s")] = true end
    cache[name] = false
    table.insert(loading, script)
    cache[name] = script() or true
    table.remove(loading)
  end
  return cache[name]
end

---@param name string
---@return any
local function load_base(name) return loaded[name] or load_once(name, modules.path_of(name), loaded) end

---@param record table
---@return string[]
local function names_in(record)
  local names = {}
  for name in pairs(record) do
    if type(name) == "string" and not name:find "^__" then table.insert(names, name) end
  end
  table.sort(names)
  return names
end

---What the stdlib or a game offers, by its `public.lua`: the names of each module's members, with spaces between.
---@param owner string "stdlib", or a game's name.
---@return table<string, string>
function modules.offered_by(owner)
  local list = owner .. ".public"
  return (loaded[list] or not table.isfrozen(loaded) and core.exists(modules.path_of(list))) and load_base(list) or {}
end

---A module with nothing but these members. Asking for another is an error, and so is changing one.
---@param name string
---@param whole table
---@param members string[]
---@return table
local function face_of(name, whole, members)
  local face = {}
  for _, member in ipairs(members) do
    face[member] = whole[member]
  end
  local function unknown(_, member)
    error(("'%s' has no word '%s'.%s"):format(name, tostring(member), core.hint(tostring(member), members)), 0)
  end
  return table.freeze(setmetatable(face, { __index = unknown }))
end

---The part of a module that other layers may use. All that a game's folder `shared` returns is public.
---@param name string
---@param load fun(name: string): any
---@return any
local function public_part(name, load)
  if faces[name] then return faces[name] end
  local offered = modules.offered_by(name:match "^[^.]*")
  if not offered[name] and not name:find "^[^.]+%.shared%.[^.]+$" then
    local near = core.near(name, names_in(offered))
    error(
      ("'%s' is not open to this script.%s"):format(name, near or " `huntmaster reference --toolkit` lists what is."),
      0
    )
  end
  local whole, members = load(name), {}
  if type(whole) ~= "table" then return whole end
  for member in (offered[name] or ""):gmatch "%S+" do
    table.insert(members, member)
  end
  local face = face_of(name, whole, offered[name] and members or names_in(whole))
  if not table.isfrozen(faces) then faces[name] = face end
  load_base("stdlib.guards.arguments").note(face, name:match "[^.]*$" .. ".")
  return face
end

---The `require` of the stdlib and of games. A game sees only the stdlib's public part.
---@param load fun(name: string): any
---@return fun(name: string): any
local function require_for_base(load)
  return function(name)
    local is_outsider = name:find "^stdlib%." and not core.frame(2, "s"):find "^stdlib/"
    if is_outsider then return public_part(name, load) end
    return load(name)
  end
end

core.globals.require = require_for_base(load_base)
loaded["stdlib.engine.modules"] = modules

---@param globals table
---@param word any
local function unknown_word(globals, word)
  if core.compiling() then return end
  if modules.withdrawn[word] then error(modules.withdrawn[word], 0) end
  if #modules.loading == 1 and not modules.game and not core.near(tostring(word), { "contract" }) then
    local advice = 'A contract begins with a line such as `contract { game = "GAME", title = "My Hunt" }`.'
    error(
      ("There is no word '%s' yet. %s House rules have none, and go after `--with`."):format(tostring(word), advice),
      0
    )
  end
  local advice = modules.advice_on and modules.advice_on(tostring(word)) or core.hint(tostring(word), names_in(globals))
  error(("There is no word '%s'.%s"):format(tostring(word), advice), 0)
end

setmetatable(core.globals, { __index = unknown_word })

---The `require` of a contract or a test. It reaches its own folder, and what the stdlib and its game offer.
---@param environment table
---@param cache table<string, any>
---@param load fun(name: string): any
---@return fun(name: string): any
local function require_for_users(environment, cache, load)
  return function(name)
    if type(name) ~= "string" then error("`require` needs the name of a file, in quotes.", 0) end
    local own, owner = name:gsub("^%./", ""), name:match "^([^.]+)%."
    if own:find "^[./]" or own:find "[\\:]" or own:find "%.%." then
      error(("A contract cannot reach '%s', but only the files in its own folder."):format(name), 0)
    end
    if owner and not name:find "%.lua$" and (owner == "stdlib" or core.exists(modules.path_of(owner .. ".init"))) then
      if not modules.game then error("`require` belongs below the line that begins with `contract`.", 0) end
      if owner ~= "stdlib" and owner ~= modules.game then
        error(("'%s' belongs to another game than this contract's."):format(name), 0)
      end
      return public_part(name, load)
    end
    local path = "./" .. own:gsub("%.lua$", ""):gsub("%.", "/") .. ".lua"
    return load_once(path, path, cache, environment)
  end
end

---Globals for a contract or a file of house rules.
---@return table
function modules.environment()
  local environment = setmetatable({}, { __index = core.globals })
  environment.require = require_for_users(environment, loaded, load_base)
  table.insert(modules.environments, environment)
  return environment
end

---Globals for a test file. Test words load after the rules are frozen, since they keep track of a game.
---@param natives table
---@return table environment
---@return table suite
function modules.test_environment(natives)
  local environment, cache = setmetatable({}, { __index = core.globals }), table.clone(loaded)
  local function load(name) return load_once(name, modules.path_of(name), cache, environment) end
  cache["stdlib.testing.natives"] = natives
  environment.require = require_for_base(load)
  local suite, game_words = load "stdlib.testing.suite", modules.game .. ".testing"
  load "stdlib.testing.words"
  local staging = core.exists(modules.path_of(game_words)) and load(game_words)
  suite.stage = load "stdlib.testing.stage"(environment, type(staging) == "table" and staging or {})
  environment.require = require_for_users(environment, cache, load)
  local arguments = load "stdlib.guards.arguments"
  local limits = table.clone(arguments.limits)
  arguments.note(environment, "", limits)
  environment.__call = arguments.call_guard(limits)
  return environment, suite
end

return modules
