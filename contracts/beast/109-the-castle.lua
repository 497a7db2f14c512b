contract { game = "beast", number = 109, title = "The Castle", map = "Drenched Lands", beast = "Bolgin" }

local prizes = require "beast.shared.prizes"

local castle = named "Vintervik"
local rampart = location_with(watchtower)
local sentry = hunter:at(rampart)

---@param it Piece
local function is_manning(it) return answer_to(manning, { by = it, of = the_beast:first() }) end
local lookout = either(hunter, settler):at(rampart):that("mans a watchtower", is_manning)
local in_sight = within(1, lookout)
local open_land = any_place:except(settlement):called "location that is no settlement"

setup {
  board = { remove_every(farmer), turn_every(noble, farmer), add(3, noble, "Vintervik") },
  beast = { summon(2), grudges(2) },
  each_hunter = { grudges(2), random_items(1) },
}
step "First ramparts" {
  after = "Place the hunters",
  text = "once all are placed, each hunter may place a watchtower up to 1 step away",
  to = hunter,
  gets = { may(prizes.watchtower_within(1, open_land)):titled "Setup" },
}

local castle_is_swamp = there_is(swamp:at(castle)):called "Vintervik is a swamp"

beast_wins { all_of(dead(3, noble:from(castle)), there_is_no(settler:at(castle)), castle_is_swamp) }
hunters_win { dead(the_beast) }

rule "The Beast cannot enter a location with a watchtower" { forbid(arrival { of = beast, at = rampart }) }
rule "Whoever mans a watchtower reveals the Beast if it is nearby" {
  after = { move { by = beast }, arrival { of = lookout }, placement { of = watchtower }, purchase },
  run = function(it)
    local quarry = the_beast:hidden():first()
    if not quarry or not lookout:first() then return end
    local is_seen = disclose(quarry, function(spot) return is(spot, in_sight) end)
    if is_seen then give(quarry, reveal(), is(it, purchase) and it.upgrade or it.with) end
  end,
}
rule "A hunter on a watchtower attacks 1 step further" { extra_range { by = sentry, plus = 1 } }
rule "Nobody attacks into Vintervik from a watchtower" {
  forbid(attack { by = sentry:except(hunter:at(castle)), at = castle }),
}

local build_outside = effect("place a watchtower (not on a settlement)", function(me, cause)
  if is(me.at, open_land) then give(me, build_watchtower, cause) end
end):skippable()
card "Outpost" { gets = build_outside }
card "Cleaver" { gets = { build_outside, transform(your_location) } }

local other_town = either("Tiveden", "Ghastvik Fjord")
local take_shelter = order_one(farmer:at(settlement:except(castle):called "settlement"), jump_to(castle))

first_night {
  beast = { needs = killed(1, settler), gets = { grudges(3), talents(2) } },
  each_hunter = { needs = dealt(1, the_beast), gets = { prizes.watchtower_within(2, open_land) } },
}
second_night {
  beast = { needs = killed(1, noble), gets = { summon(3), talents(2) } },
  each_hunter = {
    needs = either(at(other_town, 1, farmer), dealt(3, the_beast)),
    team_gets = { one_of(take_shelter, each(hunter, items(1))) },
  },
}
final_night { winner = hunters }

ruling "The Beast needs both of its goals at once, or one Burst would win. Until then the castle, Vintervik, stands."
ruling "The castle's 3 nobles must die, wherever they have been moved, and so must any settler who has come to stay there."
ruling "Setup's watchtower is one for each hunter. Cards still build on the hunter's own location."
ruling "Not passing through means not entering, so it takes a polyp to destroy a watchtower. Bolgin may leave one that was built over her."
ruling "A watchtower reveals as far as it uncovers trails. It does so when a move of hers ends, not as she passes."
ruling "A watchtower stays if its location becomes a settlement later, as with Cleaver."
ruling "Both lines on night 2 mean “or”: either condition lets the team choose one of the rewards."
