-- What searches, watchtowers, traps and reactions do for a hunter who herds.

local scripted_traps = require "beast.shared.scripted_traps"

local adjacent_animal = animal:adjacent()

local call = effect("search (which brings an adjacent animal here)", function(me, cause)
  local called = ask(me, "bring which animal?", adjacent_animal)
  if called then send(called, me.at, cause) end
end):offered_if(there_is(adjacent_animal))

card "Hunt" { gets = in_any_order(call, attack()) }
card "Wolfsbane" { gets = in_any_order(call, attack()) }
card "Pursuit" { hunter = one_of({ call, attack() }, { items(1), attack(summons:nearby()) }) }
upgrade "Seeker" { text = "you may search after Track", after = play { by = you, card = "Track" }, gets = call }

local stray = adjacent_animal:except(animal:at(settlement))
local lookout = hunter:that("can call", all_of(there_is(watchtower:here()), there_is(stray)))

action "Call" {
  takes = "nothing",
  when = there_is(lookout):called "a hunter on a watchtower has an animal to call",
  gets = effect("bring a nearby animal that is in no settlement to that watchtower", function(me, cause)
    local caller = choose_one(me, lookout, "who calls?", cause.name)
    send(ask(me, "bring which animal?", stray:all(caller)), caller.at, cause)
  end),
}

rule "A trap may be sprung on an animal that moves onto its habitat in its zone" {
  after = arrival { of = animal },
  run = function(it) scripted_traps.spring_on(it.of, { optional = true }) end,
}
card "Hexing Trap" { gets = effect("nothing, since an animal has no cards", function() end) }

card "Smokebomb" { trigger = "any damage is about to be dealt", before = damage }
card "Flare" { trigger = "any damage has been dealt", after = damage }
upgrade "Ancient Bond" {
  text = "hunters may play Track as a reaction to any damage",
  before = damage,
  run = function(it) offer_reaction("Track", it) end,
}

ruling "Only the hunters' reactions answer any damage. A Beast's Intuition is unchanged."
ruling "Calling from a watchtower is free, on your turn or the farmer's. A search can take an animal out of a settlement."
