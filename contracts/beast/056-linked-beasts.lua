contract { game = "beast", number = 56, title = "Linked Beasts", map = "Northern Expanse" }

local recruit = recruit_partner(hunters):called "get a second Beast of the hunters' choice"
local take_over = effect("take over your partner's turns", function(me)
  local order = table.clone(game.order)
  order[table.find(order, beast:keep(order)[1])] = me
  game.order = order
end)

setup { beast = { recruit, grudges(3), talents(3) }, each_hunter = { grudges(1) } }

beast_wins { dead(5, settler) }
hunters_win { dead(2, beast) }

local beast_turns = tally("Beast turns", turn_start { by = beast })
local latecomer = beast:anywhere():where(function(it) return not it.at and not it.dead end)
local present_partner = partner:at(any_place)

rule "Both Beasts have 4 health" { health { of = beast, is = 4 } }

rule "After the hunters' first turns, the second Beast appears, revealed, on a bear's location" {
  before = turn_start { by = beast },
  when = at_least(1, beast_turns),
  to = latecomer,
  gets = jump_to(bear):titled "The second Beast",
}
rule "Each turn is played by one Beast. Switching wounds the one that is left idle" {
  before = turn_start { by = beast },
  run = function(it)
    local idle, other = it.by, present_partner:first(it.by)
    if other and confirm(idle, ("switch to %s, at the price of a wound?"):format(other.name)) then
      it.by = other
      give(other, take_over)
      give(idle, suffer(1))
    end
  end,
}
rule "When one Beast dies, the other takes its turns" { after = death { of = beast }, to = partner, gets = { take_over } }
rule "When one Beast goes into hiding, the other is revealed" {
  after = hidden_step { by = beast },
  to = present_partner,
  gets = { reveal() },
}

local shopping = mark("buying the night's upgrades"):unlisted()
local bill = counter("bill"):per_piece():unlisted()
local close_bill = { shopping:off(), per(bill.amount, bill:down(1)) }

step "Upgrades" {
  run = function()
    give(beast, { shopping:on(), buy_upgrade() }, "Night")
    give(beast, close_bill)
    give(hunter, buy_upgrade(), "Night")
  end,
}

---What the other Beast has paid and this one has not yet matched.
---@param me Piece
---@return number
local function unmatched(me) return math.max(0, bill:value(partner:first(me)) - bill:value(me)) end

rule "At night a grudge pays for an upgrade of each Beast at once, so the purse loses only the greater of their two bills" {
  price { by = shopping.pieces, card = false, is = function(it, usual) return usual - unmatched(it.by) end },
  before = purchase { by = shopping.pieces },
  run = function(it, me) bill:add(printed_cost(it.upgrade), me) end,
}

local hunters_reward = { grudges(1), ancient_power(1) }

first_night {
  beast = { needs = dead(1, settler), gets = { grudges(3), talents(2) } },
  each_hunter = { needs = none_dead(settler), gets = hunters_reward },
}
second_night {
  beast = { needs = dead(2, settler), gets = { grudges(2), talents(2) } },
  each_hunter = { needs = at_least(1, damage_taken(beast:called "the Beasts")), gets = hunters_reward },
}
third_night {
  beast = { needs = dead(5, settler), gets = { grudges(2), talents(2) } },
  each_hunter = { needs = dead(1, beast), gets = hunters_reward },
}
final_night { winner = nobody }

ruling "The Beasts share one hand and one purse. An upgrade that is bought by day, with Evolve, is paid in full."
ruling "Each Beast has its own abilities, summons and ancient powers."
ruling "The Beast player chooses the bear. The wound for switching can kill."
ruling "A reward goes to the Beast that played last. Night 3's cannot be earned, since 5 dead settlers have won by then."
ruling "Any wound on a Beast counts for night 2, even once healed."
ruling "The final night names no winner, so it is a draw."
