-- The caves of Vildmark are joined below ground, and Mara's abilities use them.

local lists = require "stdlib.lists"
local menus = require "stdlib.menus"
local questions = require "stdlib.questions"
local walking = require "beast.rules.walking"

---Whether one step of a move can lead `from` a place to the place `at` without a road. No movement card can show
---such a step, so it is taken in the open.
local shortcut = questions.new("shortcut", {
  fields = { by = "piece", from = "place", at = "place", with = "cause" },
  actor = "by",
  usually = false,
})

---@param option Option
---@return string
local function label(option) return "Shortcut, in the open, to " .. menus.labels.place(option.place) end

---@param it table The move.
---@param to Place
---@return boolean
local function take(it, to)
  announce("{1} takes a shortcut.", it.by)
  send(it.by, to, it.cause)
  return true
end

---@param it table The move.
---@param roads Option[]
---@return Leap[]
local function shortcuts_open(it, roads)
  local mover, from, found = it.by, it.by.at, {}
  for _, to in ipairs(any_place:all()) do
    if
      to ~= from
      and answer_to(shortcut, { by = mover, from = from, at = to, with = it.with })
      and answer_to(arrival, { of = mover, from = from, at = to, with = it.with })
      and not lists.find(roads, function(road) return road.place == to end)
    then
      table.insert(found, { verb = "shortcut", place = to, label = label, seen_by = true, take = take })
    end
  end
  return found
end
walking.add_leaps(shortcuts_open)

local deep_cave = caves:at "Vildmark"

card "Shadow Step" { gets = one_of(move(1), jump_to(your_summons), jump_to(deep_cave)) }

rule "For Mara's moves by Obscure Talent and Flicker, all caves in Vildmark are adjacent. A step that no road allows reveals her" {
  allow(shortcut { by = the_beast, with = "Obscure Talent", from = deep_cave, at = deep_cave }),
  allow(shortcut { by = the_beast, with = "Flicker", from = deep_cave, at = deep_cave }),
}

ruling "Shadow Step's jump to a cave, like a step between caves, reveals Mara where she lands. A later step by road hides her again."
ruling "The centre is a cave in Vildmark, as in the base game."
