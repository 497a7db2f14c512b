-- One set of summons, which serves both players.

---Every summon obeys this figure, and is of its team, until another takes them.
---@param me Piece
local function command(me)
  for _, it in ipairs(summons:all()) do
    it.owner, it.team = me, me.team
  end
end

---@param actor Filter
---@return Pattern[]
local function deeds(actor)
  return { play { by = actor }, move { by = actor }, purchase { by = actor }, reveal { of = actor } }
end

rule "The summons obey whichever player is acting" {
  before = { turn_start, summon, table.unpack(deeds(figure)) },
  run = function(_, me) command(me) end,
}

---For a rule about a summon's end: the player whom it did not obey last gets an upgrade's effect too.
---@param name string
---@param what Effect
---@param dead_one Piece
local function mourn(name, what, dead_one)
  local other = figure:except(you):all(dead_one.owner)[1]
  if other and holds(has_upgrade(name), other) then give(other, may(what), name) end
end

rule "Cascade works for both players, whoever the polyp obeyed" {
  after = death { of = polyp },
  run = function(it) mourn("Cascade", move(1), it.of) end,
}
rule "Endless Struggle works for both players, whoever the changeling obeyed" {
  after = kill { victim = changeling },
  run = function(it) mourn("Endless Struggle", summon(1), it.victim) end,
}
rule "After an interruption, the summons return to the player whose turn it is" {
  after = { spring, death { of = summons }, kill { victim = summons }, table.unpack(deeds(figure)) },
  when = function() return game.active end,
  run = function() command(game.active) end,
}

rule "The hunter places summons on the Beast's habitat" {
  summon_place { by = hunter, is = function(it) return it.at[the_beast:first().habitat] == true end },
}

local scouting = mark "scouting"

rule "A summon that the hunter moves or places looks for trails" {
  allow(finding_trails { by = scouting.pieces }),
  before = { arrival { of = summons:of(hunter) }, placement { of = summons:of(hunter) } },
  run = function(it) scouting:set(it.of, true) end,
}
rule "A summon that stands still finds no trails" {
  after = { arrival { of = scouting.pieces }, placement { of = scouting.pieces } },
  run = function(it) scouting:set(it.of, false) end,
}

ruling "There are as many summons as the Beast's board gives it. Their deeds count for the player who uses them, with that player's upgrades. The Beast does not attack them."
