contract {
  game = "beast",
  number = 66,
  title = "Hidden Duel",
  map = "Drenched Lands",
  kind = "rival beasts",
  players = 2,
}

seating { beast_seat(1), beast_seat(2) }
draft { deal = 6, pick = 2 }

setup {
  board = { add(1, watchtower, settlement), pass_the_lead },
  each_beast = { grudges(1), may(summon(1)) },
}

you_win { dead(rival) }

local fighter = either(beast, summons)

rule "The first player changes every day" { before = dawn, unless = on_day(1), gets = { pass_the_lead } }
rule "Each Beast has half of the 48 movement cards" { supply { of = "movement card", is = 24 } }
rule "Talents are replaced after each turn" { after = turn_end, gets = { refill "talent" } }
rule "Settlers man the watchtowers" { allow(manning { by = settler }) }
rule "Farmers are worth 3 grudges, and nobles 4" {
  bounty { by = beast, victim = farmer, is = 3 },
  bounty { by = beast, victim = noble, is = 4 },
}
rule "On cards, “hunter” means the other Beast and its summons" { allow(counts_as_hunter { piece = enemy }) }
rule "A Beast may reveal itself after each move" { after = move { by = beast }, gets = { may(reveal()) } }
rule "Revealed Beasts and summons uncover the other Beast's trails as hunters do, from watchtowers too" {
  allow(finding_trails { by = either(beast:revealed(), summons), of = rival }),
  allow(manning { by = fighter }),
}
rule "Every attack begins with a search" {
  allow(blind_attack { by = fighter }),
  after = attack_start { by = fighter },
  gets = { search() },
}
rule "A summon's own action reaches a hidden Beast" { allow(affecting_hidden { by = summons }) }

---@param me Piece
---@param zone string
---@return integer
local function enemies_seen(me, zone) return #enemy:except(rival:hidden()):at(zone):all(me) end

-- The usual Dash counts a piece where it was last seen. A hidden rival can answer only once it is told the zone.
local dash = effect("move 1, and 1 more per rival Beast and opposing summon in your zone", function(me, cause)
  local unseen = rival:hidden():first(me)
  local extra
  if unseen then
    local zone = disclose_zone(me, tostring)
    local is_there = disclose(unseen, function(spot) return spot[zone] end)
    announce(is_there and "{1} is in {2}, and so is {3}." or "{1} is in {2}, and {3} is not.", me, zone, unseen)
    extra = enemies_seen(me, zone) + (is_there and 1 or 0)
  else
    extra = disclose_zone(me, function(zone) return enemies_seen(me, zone) end)
  end
  give(me, move(1 + extra), cause.name)
end)
card "Dash" { beast = dash:like(move(2)) }

first_night { each_beast = { needs = either(killed(2, sheep), killed(1, boar)), gets = { summon(2) } } }
second_night { each_beast = { needs = dealt(2, rival), gets = { grudges(3), ancient_power(1) } } }
final_night { winner = ranked { fewest(wounds), most(kills(settler)), most(grudges_held + grudges_invested) } }

ruling "Both Beasts start on the centre. A tie on all three counts is a draw."
ruling "The search is on the attacker's own location, even if the attack has range. It finds only the rival."
ruling "Dash does not count the Beast that plays it. That Beast names its zone to a hidden rival, who says whether it is there."
ruling "Only a summon's own action can pull or carry a hidden rival, and no card of a Beast's can."
ruling "A Beast that is pulled or pushed is revealed where it lands. So is one that is mesmerised, and it moves in the open."
ruling "The 24 movement cards can be of any direction."
