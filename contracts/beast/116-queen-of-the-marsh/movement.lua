-- Movement cards, trails and watchtowers.

local barring_towers = require "beast.shared.barring_towers"
local row = require "row"

local fighter = either(beast, summons)

---@param me Piece
---@param cause Cause
local function transform_chosen(me, cause)
  local chosen = choose_one(me, nearby, "transform which location?", cause)
  if chosen then give(me, transform(chosen), cause.name) end
end

-- With `transform_up_to`, the player could choose none.
local transform_one =
  effect("transform a nearby location", transform_chosen):skippable():like(transform_up_to(1, nearby))

step "Make the opening move" { gets = move_up_to(2):titled "Opening move" }
action "Flee" { discards = any_card, gets = in_any_order(move(1), transform_one) }

rule "Each Beast owns 3 movement cards of each direction, and 2 of No Movement" {
  laying { is = function(it, allowed) return allowed and row.cards_left(it.by, it.exit) > 0 end },
  after = hidden_step,
  run = function(it) row.note_limits(it.by) end,
}
rule "A Beast with 8 movement cards in its row cannot move" { supply { of = "movement card", is = 8 } }
rule "Revealed Beasts and summons uncover their rivals' trails" {
  allow(finding_trails { by = either(beast:revealed(), summons), of = rival }),
}
rule "A search that finds only a rival's trail brings its marker there. Its cards up to the last step onto that location come back to it, and their trails go" {
  after = search,
  gets = row.follow_trails,
}

rule "Beasts and summons cannot enter a location with a watchtower" {
  forbid(arrival { of = fighter, at = location_with(watchtower) }),
}
rule "Settlers on a watchtower uncover the trails nearby" { allow(manning { by = settler }) }
rule "Transforming a location with a watchtower destroys one watchtower instead. Nothing else harms them" {
  forbid(attack { target = watchtower }),
  instead_of = habitat_change { by = fighter, at = location_with(watchtower) },
  run = barring_towers.topple,
}

local strongholds = number_of(settlement) + number_of(watchtower)
hint "A settlement falls only after its watchtowers" { by = beast, wants = at_most(0, strongholds), worth = 200 }

ruling "The Beasts start on the centre, and in turn order each moves up to 2 steps. One that takes none starts revealed."
ruling "Fleeing transforms exactly one nearby location, which may be your own. A move ends early when no card can be laid."
ruling "Vintervik takes three transformations: one for each watchtower, and one for the settlement."
ruling "When a marker is brought up, No Movement cards that were laid after the last step onto its location stay in the row."
