-- An empty field for the tests of the base rules and of the units.

contract { game = "joan", title = "Drill", map = "drill.toml", rounds = { 2, 1 } }

side "Reds" { rally = "Camp" }
side "Blues" { rally = "Edge" }

rewards { troop, [3] = character }

-- A loaded die takes any colour, so the Camp's marks keep what the latest battle rolled, and what came of it.
local function note(name, words) mark(place "Camp", name, words) end

rule "A battle wipes the notes" {
  before = attack,
  run = function()
    note("attack", nil)
    note("defence", nil)
  end,
}

rule "Each roll's dice are noted" {
  after = throw,
  run = function(it)
    local name = it.attacking and "attack" or "defence"
    local earlier = marked(place "Camp", name)
    note(name, earlier and earlier .. " " .. it.dice or it.dice)
  end,
}

rule "The results that got through, and the Retaliation, are noted" {
  after = allocation_end,
  run = function(it)
    note("results", table.concat(it.battle.results, " "))
    note("retaliation", it.battle.ranged and "" or table.concat(it.battle.ripostes, " "))
  end,
}

rule "Who destroyed a unit is noted" {
  after = destruction { dealers = function(units) return units[1] end },
  run = function(it) note("dealers", it.dealers[1].name .. (it.dealers[2] and " and others" or "")) end,
}
