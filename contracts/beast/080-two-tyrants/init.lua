contract {
  game = "beast",
  number = 80,
  title = "Two Tyrants",
  map = "Northern Expanse",
  kind = "rival beasts",
  players = { 4, 5, 6 },
}

local secrecy = require "secrecy"

local first, second = beast_seat(1), beast_seat(2)

seating { first, second, hunter_seat(1), hunter_seat(2) }
seating { first, second, hunter_seat(1), hunter_seat(2), hunter_seat(3) }
seating { first, second, hunter_seat(1), hunter_seat(2), hunter_seat(3), hunter_seat(4) }
draft { players = 5, deal = 3 }
draft { players = 6, deal = 2, aside = 1 }

setup {
  board = { secrecy.share_items },
  each_beast = { take_face_up "talent", refill "talent", grudges(1) },
  each_hunter = { grudges(2) },
}
step "Close the hands" {
  text = "a hunter's cards are secret from the other hunters too",
  after = "Choose characters",
  run = secrecy.close_hands,
}
rule "No hunter sees what another draws" { forbid(sharing_draws { by = hunter }) }

beast_wins { all_of(there_is_no(settler), dead(rival)) }
hunters_win { dead(2, beast) }

local other_zone = any_place:that("is in no rival's zone", function(spot, me)
  local other = rival:first(me)
  for _, zone in ipairs(other and zones_of(other.last_seen) or {}) do
    if spot[zone] then return false end
  end
  return true
end)
local respawn = effect("return unhurt to your habitat", function(me, cause)
  local spot = choose_one(me, your_habitat, "return to where?", cause.name)
  if not spot then return false end
  me.dead, me.wounds = false, 0
  send(me, spot, cause)
end)

rule "Each Beast starts on its own habitat, and the two in different zones" {
  start_place { of = beast, is = your_habitat:at(other_zone) },
}
require "haste"
rule "A dead Beast returns to any location of its habitat as the next day begins, and may move up to 2" {
  before = dawn,
  run = function()
    for _, player in ipairs(beast:keep(game.order)) do
      if player.dead then give(player, { respawn, move_up_to(2) }, "Return") end
    end
  end,
}

local drew_blood = either(at_least(1, damage_taken(rival, you)), at_least(1, kills(farmer, you)))

first_night {
  each_beast = { needs = drew_blood, gets = { grudges(2) } },
  each_hunter = { needs = dealt(1, beast:called "enemy Beast"), gets = { grudges(2), ancient_power(1) } },
}
second_night {
  each_beast = { needs = at_most(2, number_of(settler)), gets = { talents(1), ancient_power(1) } },
  each_hunter = {
    needs = at_least(1, deaths(beast)),
    gets = { grudges(1), ancient_power(1), heal(1), random_items(1) },
  },
}
final_night { winner = hunters }

ruling "A “sword” is an ancient power, a “villager” a farmer, and the face-up “beastly upgrade” a talent."
ruling "A “movement card” is a card that moves its player. Fleeing, upgrades and the opening move have no extra step."
ruling "The extra step is optional, and takes any road."
ruling "The hunters need both Beasts dead at once. The centre counts as each zone that it touches."
ruling "A dead Beast keeps its cards, grudges, upgrades and summons, and drafts. It returns unhurt, after the draft."
ruling "A Beast that is dead at night gets no reward and buys no upgrade. What its summons do is not its own deed."
ruling "A Beast can attack its rival while that is revealed. Summons cannot, and no Beast uncovers trails."
ruling "The first hunter says who takes an item next. All hunters see those four items, and every trap that is set."
ruling "Our addition: no player count is printed, so there are 2 to 4 hunters, with drafts for 5 and 6 players."
