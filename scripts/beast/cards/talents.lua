-- The Beast's talents.

local asking = require "stdlib.asking"
local core = require "stdlib.core"
local data = require "beast.data"
local traps = require "beast.rules.traps"
local zones = require "beast.rules.zones"

local decay = effect("name a zone and a habitat, and remove the traps that match both", function(me, cause)
  local zone = asking.ask(me, { kind = "zone", text = "Name a zone", options = zones.all(), public = true })
  local habitat = asking.ask(me, { kind = "habitat", text = "Name a habitat", options = data.HABITATS })
  core.log("{1} names {2} in {3}.", me, habitat, zone)
  for _, trap in ipairs(traps.in_zone(zone)) do
    if traps.matches(trap, function(other) return other == habitat end) then traps.remove(trap, cause.name) end
  end
end)
decay.gist = { deed = "disarm" }

card "Abrupt Decay" { gets = decay }

card "Brutality" { gets = in_any_order(attack(), move(1)) }

card "Disappear" { only_when = condition("you are revealed", function(me) return not me.hidden end), gets = move(2) }

card "Disperse" { gets = move(2) }

card "Evolve" { gets = in_any_order(move(1), buy_upgrade(1)) }

card "Hatred" { gets = ancient_power(1) }

card "Insidious Growth" { gets = transform(nearby) }

card "Intuition" { trigger = "a hunter plays Hunt", before = play { by = hunter, card = "Hunt" }, gets = move(1) }

card "Rage" { gets = attack() }

card "Roam" { gets = in_any_order(move(1), lead_every(your_summons, 1)) }

card "Sprawl" { gets = in_any_order(transform(your_location), move(1)) }

card "Strange Summons" { gets = in_any_order(summon(1), move(1)) }

card "Unbending Will" { gets = take_back() }
