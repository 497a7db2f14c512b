-- The cards and upgrades that read differently with no Beast on the map. They are rewritten, so that the
-- player's hand says what they do now.

local cast = require "cast"
local equipment = require "equipment"
local trails = require "trails"

---Gives an upgrade a new text, and a rule that holds while the Hunter has it, even when an ally acts.
---@param name string
---@param words string
---@param parts RuleParts
local function rewrite(name, words, parts)
  upgrade(name) { text = words }
  parts.when = cast.has(name)
  rule(name)(parts)
end

-- Searching draws from the bag, and what attacks summons attacks animals too.

local search_once = trails.search(1)
local game_nearby = either(summons, animal):nearby()

-- The usual words, "search, attack", would read as two of Pursuit's choices.
local search_then_attack = in_order(search_once, attack()):called "search and then attack"

card "Hunt" { gets = in_any_order(search_once, attack()) }
card "Wolfsbane" { gets = in_any_order(search_once, attack()) }
card "Pursuit" { hunter = one_of(search_then_attack, { items(1), attack(game_nearby) }) }
card "Silver Arrow" { gets = in_any_order(attack(game_nearby), move(1)) }
card "Grapeshot" { gets = hurt_every(1, game_nearby) }
rewrite("Seeker", "search after Track", { after = play { card = "Track" }, gets = search_once })

-- Cards that transform give a move instead.

local one_step = move(1)

-- Under the card's own name, this step would be taken for the card's jump, and be explored twice.
local step_before_jump = effect("move 1", function(me) give(me, one_step, { optional = true }) end):skippable()

card "Scout" { gets = one_of(one_step, only_if(standing_on(settlement), move_up_to(2))) }
card "Cleaver" { gets = { equipment.build_tower, one_step } }
card "Hunter's Passage" { gets = { step_before_jump, jump_to(settlement) } }
rewrite("Portable Workshop", "after you gain an item, you may move 1", {
  after = gain { deck = "item" },
  run = function(_, me)
    -- The move may find more items, so the market is made whole first.
    give(me, refill "item")
    give(me, one_step, { name = "Portable Workshop", optional = true })
  end,
})

-- Looking at cards, turning one up and discarding one are each replaced by a grudge.

card "Animate" { hunter = { grudges(1), draw_unused_action } }
card "Seer" { gets = grudges(1) }
card "Unearth" { hunter = grudges(2) }
card "Ensnare" { hunter = grudges(2) }
card "Hexing Trap" { gets = grudges(2) }
rewrite("Soothsayer", "Seer gains 1 more grudge", { after = play { card = "Seer" }, gets = grudges(1) })

-- What concerned the Beast concerns summons.

local near_a_hunter = any_place:that("is near a hunter", function(it)
  return hunter:that("is near", function(who) return is(it, nearby, who) end):first()
end)

card "Smokebomb" {
  trigger = "a summon attacks near you or an ally",
  before = attack { by = summons, at = near_a_hunter },
}

rewrite("Exceptional Tracker", "after a summon appears, take back Track", {
  after = placement { of = summons },
  to = cast.the_hunter,
  gets = take_back "Track",
})
rewrite("Ancient Bond", "Track may be played as a reaction to any attack by a summon", {
  before = attack { by = summons },
  run = function(it) offer_reaction("Track", it) end,
})
rewrite("Hunter's Bane", "gain a grudge for each attack that damages a summon", {
  after = attack { by = hunter, target = summons },
  gets = grudges(1),
})

upgrade "Defender" {
  text = "once: a summon's next attack on your location deals 1 less damage",
  once = true,
  before = attack { by = summons, at = your_location },
  run = function(it, me)
    announce("{1} wards off 1 damage.", me)
    it.amount = math.max(0, it.amount - 1)
  end,
}

ruling "Each card that would be turned up or discarded is a grudge. Animate's look is one too, so its card is taken unseen. A summon counts as revealed when it appears."
ruling "Grapeshot hunts animals as an attack would. Ballista adds nothing, since Silver Arrow hits summons already, and nor does Townswatch."
