contract { game = "beast", number = 37, title = "Pool Party", map = "Northern Expanse", beast = "Bolgin" }

local ground = require "beast.shared.ground_icons"

local guests = require "guests"
local help = require "help"
local pool = require "pool"

ground.show { { on = pool, glyph = "°", name = "the Pool" } }
look "the Pool" { icon = "waves" }

setup { beast = { summon(3), grudges(3), buy_upgrade(2) }, each_hunter = { grudges(1), items(1) } }

beast_wins { at_least(5, number_of(guests.guest)) }
hunters_win { dead(the_beast) }

rule "The Pool is the centre and every swamp joined to it. When a day ends, all requests are checked, then the satisfied guests join it, and then each guest helps" {
  after = day_end,
  run = function() guests.receive(the_beast:first()) end,
}

local pool_swamp = pool:except(the_centre):called("swamp in the Pool", "swamps in the Pool")
local bather =
  either(being:except(watchtower), guests.guest):at(pool):called("bather in the Pool", "bathers in the Pool")
local TRIBUTE = "Esmeria's tribute: once, after a dawn, Bolgin takes a random action card from each hunter"

guests.invite("Fangrir", { glyph = "1", request = killed(2, sheep), help = help.take_a_sheep })
guests.invite("Raaga", { glyph = "2", request = at_least(9, number_of(pool_swamp)), help = help.stall })
guests.invite("Mara", {
  glyph = "3",
  request = at(pool, 1, settler),
  help = one_of(help.draw_in(1, settler, "a settler"), help.draw_in(2, animal, "2 animals")),
})

rule "If Hogbad lacks just one bather, Bolgin says whether she is in the Pool" {
  before = guests.invitation { with = "Guest Hogbad" },
  when = function() return #bather:except(beast):all() == 6 end,
  run = function(_, bolgin)
    local is_in = disclose(bolgin, function(spot) return is(spot, pool) end)
    announce(is_in and "Bolgin is in the Pool." or "Bolgin is not in the Pool.")
  end,
}
guests.invite("Hogbad", { glyph = "4", request = at_least(7, number_of(bather)), help = help.push })

local claim_tribute = effect("claim her tribute after the next dawn", switch_on(TRIBUTE).run)
guests.invite("Esmeria", { glyph = "5", request = dead(1, hunter), help = claim_tribute })
rule(TRIBUTE) { switched = true, once = true, after = dawn, gets = { help.take_tribute } }

first_night {
  beast = { needs = at_least(1, number_of(guests.guest)), gets = { summon(2), grudges(1) } },
  each_hunter = { needs = at_least(2, deaths(polyp)), gets = { grudges(1), items(1) } },
}
second_night {
  beast = { needs = at_least(3, number_of(guests.guest)), gets = { summon(3), talents(1) } },
  each_hunter = { needs = dealt(2, the_beast), gets = { items(1), free_upgrade(1), heal(1) } },
}
final_night { winner = hunters }

ruling "A guest stays for good, and helps every evening. Mara asks for a settler who is alive in the Pool as the day ends, however it got there."
ruling "The centre is in the Pool whatever its habitat, and is not one of Raaga's 9 swamps."
ruling "A bather is any settler, animal, hunter, polyp or guest, or Bolgin. The direction of a push is one compass exit."
ruling "The sheep that Fangrir removes is not killed. A polyp that bursts counts as dead on night 1."
