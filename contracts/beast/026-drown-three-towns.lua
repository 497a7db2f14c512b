contract { game = "beast", number = 26, title = "Drown Three Towns", map = "Drenched Lands", beast = "Bolgin" }

local sunk_town, dry_town = town:at(swamp):called "sunk town", town:at(settlement):called "dry town"

setup { beast = { grudges(2) }, each_hunter = { grudges(1) } }

option "passages" {
  text = "whether Hunter's Passage starts in the top half of the item deck, if Assar, Grimgeir and Krim are all absent",
  choices = { "anywhere", "high" },
  default = "anywhere",
}

local aside = card_pile("set aside", "face down")

local function shuffle_passages_high()
  local half = math.floor(#cards_of "item deck" / 2)
  local passages = cards_of("item deck", "Hunter's Passage")
  for _, it in ipairs(passages) do
    move_card(it, aside, "openly")
  end
  -- A deck has no order until cards are stacked, so it is enough to fix the bottom half.
  local bottom = {}
  for nth = 1, half do
    bottom[nth] = draw_card("item deck", aside)
  end
  for _, it in ipairs(bottom) do
    move_card(it, "item deck", "bottom")
  end
  move_cards(aside, "item deck")
  announce "Hunter's Passage is shuffled into the top half of its deck."
end

local builder = hunters:where(either("Assar", "Grimgeir", "Krim"))
step "Stack the item deck" {
  after = "Choose characters",
  run = function()
    if game.options.passages == "high" and not builder:first() then shuffle_passages_high() end
  end,
}

beast_wins { at_least(3, number_of(sunk_town)) }
hunters_win { dead(the_beast) }

rule "Each hunter gains a grudge for every settlement that sinks into swamp" {
  before = habitat_change { at = settlement, into = "swamp" },
  to = hunters,
  gets = { grudges(1) },
}
rule "Hunters can make a settlement only on a town, which is a location printed as one" {
  forbid(habitat_change { into = "settlement", at = any_place:except(town) }),
}

first_night {
  beast = { needs = at_least(1, number_of(sunk_town:at "Barum")), gets = { grudges(1) } },
  each_hunter = { needs = at_least(3, number_of(dry_town)), gets = { grudges(1) } },
}
second_night {
  beast = { needs = at_least(1, number_of(sunk_town:at "Vildmark")), gets = { summon(1), ancient_power(1) } },
  each_hunter = {
    needs = at_least(1, number_of(dry_town:at "Vildmark")),
    gets = { transform_up_to(1, sunk_town:nearby()), grudges(2) },
  },
}
final_night { winner = hunters }

ruling "A town is sunk while it is swamp, and dry while it is a settlement, even one that was turned back."
ruling "A settlement that a polyp's Burst sinks pays the hunters too."
ruling "On night 2 each hunter turns a town back, “close” means nearby, and the 2 grudges are a gain, not a price."
