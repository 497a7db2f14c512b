contract {
  game = "beast",
  number = 18,
  title = "Grimgeir's Rage",
  map = "Drenched Lands",
  kind = "other game",
  players = 1,
  hunters = { "Grimgeir" },
}

local deputies = require "beast.shared.deputies"
local fence = require "beast.shared.fenced_board"
local refitting = require "beast.shared.refitting"
local wilds = require("beast.shared.unplayed_side").side "wilds"

seating { hunter_seat(1) }

local cub = piece "wolf cub" { like = wolf, glyph = "w", icon = "paw" }
local townsman = deputies.kind("town hunter", { health = 1, glyph = "H" })
look "town hunter" { icon = "bowman" }
local grimgeir = hunter:except(townsman):called("Grimgeir", "Grimgeir")

local man_the_towns = effect("put a town hunter on Tiveden and on Vintervik", function(me, cause)
  deputies.enlist(townsman, place "Tiveden", me, cause)
  deputies.enlist(townsman, place "Vintervik", me, cause)
end)

local decks = { red = card_pile("red action deck", "face down"), blue = card_pile("blue action deck", "face down") }

local sort_by_colour = effect("sort the action cards by colour", function()
  for _, it in ipairs(cards_of "action deck") do
    move_card(it, decks[it.colour], "openly")
  end
end)

---@param count integer
---@param colour "red"|"blue"
---@return Effect
local function reveal_cards(count, colour)
  return effect(("reveal %d %s action cards"):format(count, colour), function(me)
    for _ = 1, count do
      local drawn = draw_card(decks[colour], me.hand, "openly")
      if drawn then announce("{1} reveals {2}.", me, drawn) end
    end
  end):skippable()
end

local new_cards = { reveal_cards(2, "blue"), reveal_cards(3, "red") }

setup {
  board = {
    fence.keep_only "Vildmark",
    remove_every(either(animal, settler):called "animal and settler"),
    refitting.box_every(either(item_card, talent_card)),
    add(1, cub, 29),
    add(1, cub, 5),
    add(1, cub, 12),
    sort_by_colour,
  },
  each_hunter = { man_the_towns, new_cards },
}
drop_step "Deal"
drop_step "Draft"
drop_step "Upgrades"
drop_rule "Only a player with the fewest action cards may pass"
drop_rule "A dead hunter loses every card, grudge and ancient power"
drop_rule "A plain gain is taken without asking"

rule "Grimgeir starts in the forest west of Tiveden" { start_place { of = grimgeir, is = 31 } }
rule "The cubs are summons. Grimgeir can attack the town hunters too" {
  allow(attack { by = grimgeir, target = townsman }),
}

local is_beast = at_least(3, grudges_held)
local blue_cards = counter "blue cards towards the next calm"

rule "Grudges are anger, and there are 3. Each red card gives one" {
  supply { of = "grudge", is = 3 },
  after = play { card = red_card },
  gets = grudges(1),
}
rule "Every second blue card takes a grudge away, until 3 grudges have made Grimgeir a Beast" {
  after = play { card = blue_card },
  unless = is_beast,
  run = function(_, me)
    blue_cards:add(1)
    if blue_cards:value() < 2 then return end
    blue_cards:set(0)
    me.grudges = math.max(0, me.grudges - 1)
    announce("{1} calms down.", me)
  end,
}

rule "A used action card leaves the game" {
  after = { play, act },
  run = function() move_cards("action discards", "the box") end,
}

local no_ritual = effect("nothing, since an ability can be used only once a day", function() end)

-- With `gets`, the contract's card leaves out the Beast's half, which nobody plays.
card "Dark Rituals" { gets = no_ritual, hunter = no_ritual }
step "Reset" {
  text = "Grimgeir takes back his abilities, and keeps the action cards that he has not used",
  to = grimgeir,
  gets = effect("take back your abilities", function(me) move_cards(me.spent, me.hand) end),
}

local has_hunted = at_least(1, deaths(cub))
local is_spent = all_of(at_most(0, total(cards_held, grimgeir:anywhere())), none_dead(cub))

-- `beast_wins` needs a Beast's seat, and there is none: Grimgeir himself turns into the Beast.
side_wins "Beast" { who = grimgeir, all_of(is_beast, dead(2, townsman)), checked = play }
hunters_win { all_of(at_most(2, grudges_held), dead(3, cub)), checked = play }
wilds.wins { is_spent:called "Grimgeir has no card left and no cub is dead", checked = day_end }
wilds.wins { on_day(3):called "the third day is over", checked = day_end }

first_night { each_hunter = { needs = has_hunted, gets = new_cards } }
second_night { each_hunter = { needs = has_hunted, gets = new_cards } }
final_night { winner = wilds.as_winner }

ruling "The Beast is Grimgeir transformed, so the player wins by its ending or by the hunters'. Both are judged once a card has given or taken its anger. If the wilds win, Grimgeir has lost his humanity."
ruling "Rage, anger and grudges are one thing. A grudge that a card offers may be refused. The change into a Beast is for good."
ruling "A day ends when Grimgeir passes. Fleeing plays no card, and leaves anger alone."
ruling "Running out of cards loses only if the night brings no new ones. The 1 life is the town hunters', and Grimgeir keeps his printed health."
ruling "The town hunters have no character and take no turns, but cards can have them move or attack. Animals, settlers, items, upgrades and unused action cards have no part."
