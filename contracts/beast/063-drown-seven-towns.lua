contract { game = "beast", number = 63, title = "Drown Seven Towns", map = "Northern Expanse", beast = "Bolgin" }

local sunk_town, dry_town = town:at(swamp):called "sunk town", town:at(settlement):called "dry town"

setup { beast = { grudges(2), summon(2) }, each_hunter = { grudges(1) } }

beast_wins { at_least(7, number_of(sunk_town)) }
hunters_win { dead(the_beast) }

rule "Each hunter gains a grudge for every settlement that sinks into swamp" {
  before = habitat_change { at = settlement, into = "swamp" },
  to = hunters, -- Burst can sink a town during setup, before they are on the map.
  gets = { grudges(1) },
}
rule "Hunters cannot make a settlement or turn a town back, except by a night's reward" {
  forbid(habitat_change { into = "settlement" }),
  unless = function(it) return it.with == "Reward" end,
}

---@param which Filter
---@param zone string
---@return Condition
local function one_in(zone, which) return at_least(1, number_of(which:at(zone))) end

first_night {
  beast = { needs = one_in("Barum", sunk_town), gets = { summon(1), grudges(1) } },
  each_hunter = {
    needs = all_of(
      one_in("Barum", dry_town),
      one_in("Vildmark", dry_town),
      one_in("New Elda", dry_town),
      one_in("Jarlland", dry_town)
    ),
    gets = { grudges(1) },
  },
}
second_night {
  beast = { needs = one_in("New Elda", sunk_town), gets = { summon(1), grudges(1) } },
  each_hunter = { needs = at_least(4, number_of(dry_town)), gets = { transform_up_to(1, sunk_town:nearby()) } },
}
third_night {
  beast = { needs = one_in("Jarlland", sunk_town), gets = { summon(1), ancient_power(1) } },
  each_hunter = { needs = at_least(2, number_of(dry_town)), gets = { grudges(1), ancient_power(1) } },
}
final_night { winner = hunters }

ruling "A town is a location printed as a settlement."
ruling "A town is sunk while it is swamp, and dry while it is a settlement, even one that was turned back."
ruling "A settlement that a polyp's Burst sinks pays the hunters too."
ruling "Night 2's reward overrides the ban on turning towns back. It goes to each hunter, and “close” means nearby."
