-- Ancient powers that buy range and stealth, and no damage.

local asking = require "stdlib.asking"
local attacks = require "beast.rules.attacks"
local choosing = require "beast.rules.choosing"
local core = require "stdlib.core"
local lists = require "stdlib.lists"
local text = require "stdlib.text"

---@param option Option
---@param query Query
---@return string
local function label(option, query)
  local it = query.attack
  local targets = attacks.targets_within(it.by, it.which or nil, it.range + option.count, { name = it.with or nil })
  local places = core.distinct(lists.map(targets, function(target) return target.at end))
  return ("%s (%s)"):format(
    option.count == 0 and "None" or text.count(option.count, "ancient power"),
    places[2] and "targets on " .. text.list(places) or places[1] and choosing.names(targets) or "nothing in range"
  )
end

---@param it table The attack that is being declared.
local function spend(it)
  local me, options = it.by, {}
  if me.powers == 0 then return end
  for count = 0, me.powers do
    options[count + 1] = { id = "spend-" .. count, count = count, declines = count == 0 }
  end
  local words = "Spend ancient powers, for 1 more step of range each?"
  local spent = asking.ask(me, { kind = "power", text = words, options = options, label = label, attack = it }).count
  if spent == 0 then return end
  me.powers, it.range = me.powers - spent, it.range + spent
  announce("{1} spends {2}.", me, text.some(spent, "ancient power"))
  it.unseen = me.hidden and confirm(me, "stay hidden for this attack?")
end

rule "Each ancient power that the Beast spends adds 1 step of range and no damage, and lets it attack unrevealed" {
  forbid(attacks.empowering { by = the_beast }),
  attacks.spare_range { by = the_beast, is = function(it, others) return others + it.by.powers end },
  before = attack_start { by = the_beast },
  run = spend,
}

upgrade "Infestation" {
  text = "a kill with Engorge places a polyp where the victim fell",
  after = kill { by = you, with = "Engorge" },
  run = function(it, me) give(me, may(place_summons(1, it.at)), "Infestation") end,
}
