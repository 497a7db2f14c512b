-- The tests of one file.

local checks = require "stdlib.checks"
local core = require "stdlib.core"
local driver = require "stdlib.testing.driver"
local lists = require "stdlib.lists"

local suite = {}

---@type { name: string, body: function }[]
local tests = {}

---How many expectations the running test has checked.
suite.expectations = 0

---Adds a test: `test("a capture scores 1", function() ... end)`.
---@param name string
---@param body fun()
function test(name, body)
  table.insert(tests, { name = checks.sort(name, "string", "`test`"), body = checks.sort(body, "function", "`test`") })
end

---Names the contract that a file tests, by id or by file. Without it, NAME.test.lua tests NAME.lua.
---@param contract string
function testing(contract) checks.sort(contract, "string", "`testing`") end

---Names a file of house rules to lay over the contract.
---@param file string
function with(file) checks.sort(file, "string", "`with`") end

---@return string[]
function suite.names()
  return lists.map(tests, function(it) return it.name end)
end

---@return fun()
function suite.first_test() return tests[1].body end

---@param nth integer
function suite.run(nth)
  driver.forget()
  suite.expectations = 0
  tests[nth].body()
  if suite.expectations == 0 then
    local file, line = core.frame(tests[nth].body, "sl")
    checks.fail_at(file .. ":" .. line, "This test expects nothing, so it cannot fail.")
  end
end

return suite
