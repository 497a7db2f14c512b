-- Amounts and conditions. `dead` and `wounds` read the present; `killed` and `dealt` read the past.

local checks = require "stdlib.checks"
local conditions = require "stdlib.conditions"
local core = require "stdlib.core"
local figures = require "beast.rules.figures"
local filters = require "stdlib.filters"
local questions = require "stdlib.questions"
local text = require "stdlib.text"

---@param which Filter
---@param what string
---@return Filter
local function pieces_from(which, what) return filters.from(which, "piece", what) end

---@param which Filter
---@return Amount
local function corpses(which)
  return conditions.amount {
    one = "dead " .. which.one,
    many = "dead " .. which.many,
    of = function(you) return #which:keep(core.all_pieces "dead", you) end,
    changes_on = { death },
  }
end

---A condition: so many are dead now, as in `dead(2, settler)`. Without a number, one is enough.
---@param count integer|Filter
---@param which Filter?
---@return Condition
function dead(count, which)
  if which then return at_least(checks.count(count, "`dead`"), corpses(pieces_from(which, "`dead`"))) end
  local one = pieces_from(count --[[@as Filter]], "`dead`")
  local condition = at_least(1, corpses(one))
  condition.text = text.a(one.one) .. " is dead"
  condition.progress = function() return condition.text end
  return condition
end

---A condition: none of these is dead now.
---@param which Filter
---@return Condition
function none_dead(which)
  local counted = corpses(pieces_from(which, "`none_dead`"))
  local now = counted.of
  -- It speaks only of the present, so nothing that needs it is noted as met for a later night.
  counted.of = function(you) return game.is_noting_requirements and 1 or now(you) end
  return at_most(0, counted)
end

---An amount: how many of these have died, whoever killed them and even if they came back.
---@param which Filter
---@return Amount
function deaths(which)
  which = pieces_from(which, "`deaths`")
  local function counts(entry, you) return which.test(entry.of, you) end
  return conditions.tally(death, which.one .. " that died", which.many .. " that died", counts)
end

---@param doer Filter?
---@return string
local function by_whom(doer)
  if not doer then return "" end
  return doer == you and " in person" or " by " .. text.a(doer.one)
end

---An amount: how many of these your team has killed, its summons included. With a killer, such as `you` or `hunter`,
---only the blows of such pieces count, whatever their team.
---@param which Filter
---@param killer Filter?
---@return Amount
function kills(which, killer)
  which, killer = pieces_from(which, "`kills`"), killer and pieces_from(killer, "`kills`")
  local function counts(entry, you)
    local is_theirs = killer and killer.test(entry.by, you) or not killer and entry.team == you.team
    return is_theirs and which.test(entry.victim, you)
  end
  local words = " killed" .. by_whom(killer)
  return conditions.tally(kill, which.one .. words, which.many .. words, counts)
end

---An amount: the damage that these have taken, from anything or from such dealers. Healing does not lessen it.
---@param which Filter
---@param dealer Filter?
---@return Amount
function damage_taken(which, dealer)
  which, dealer = pieces_from(which, "`damage_taken`"), dealer and pieces_from(dealer, "`damage_taken`")
  local words = (which == you and "damage taken" or "damage dealt to " .. text.a(which.one)) .. by_whom(dealer)
  return conditions.tally(damage, words, words, function(entry, you)
    local is_theirs = not dealer or entry.by and dealer.test(entry.by, you)
    return is_theirs and which.test(entry.to, you) and entry.amount
  end)
end

---A condition: your team has killed so many of these.
---@param count integer
---@param which Filter
---@return Condition
function killed(count, which) return at_least(checks.count(count, "`killed`"), kills(pieces_from(which, "`killed`"))) end

---A condition: your team has dealt so much damage to these, all told. Healing does not lessen it.
---@param count integer
---@param which Filter
---@return Condition
function dealt(count, which)
  which = pieces_from(which, "`dealt`")
  local words = "damage dealt to " .. text.a(which.one)
  local function weigh(entry, you) return entry.team == you.team and which.test(entry.to, you) and entry.amount end
  return at_least(checks.count(count, "`dealt`"), conditions.tally(damage, words, words, weigh))
end

---An amount: how many trails anyone has found.
trails_found = conditions.tally(trail_found, "trail found", "trails found", function() return true end)

---Limits an amount of past events to this day: `today(kills(sheep))`.
---@param amount Amount
---@return Amount
function today(amount)
  checks.sort(amount, "amount", "`today`")
  return conditions.amount {
    one = amount.one .. " today",
    many = amount.many .. " today",
    of = function(you) return game.is_noting_requirements and 0 or amount.of(you, game.round) end,
    changes_on = amount.changes_on,
  }
end

---A condition: so many of these stand on such a location, as in `at("Tiveden", 1, settler)`.
---@param where Filter|string|integer
---@param count integer
---@param which Filter
---@return Condition
function at(where, count, which)
  local there = pieces_from(which, "`at`"):at(filters.from(where, "place", "`at`"))
  return at_least(checks.count(count, "`at`"), number_of(there))
end

---A condition: you stand on such a location.
---@param where Filter|string|integer
---@return Condition
function standing_on(where)
  local there = filters.from(where, "place", "`standing_on`")
  return condition("you stand on " .. text.a(there.one), function(you) return you.at and there.test(you.at, you) end)
end

---An amount: the wounds that you have now.
wounds = conditions.amount { one = "wound", many = "wounds", of = function(you) return you.wounds end }

---An amount: how many more wounds would kill you.
health_left = conditions.amount {
  one = "health left",
  many = "health left",
  of = function(you) return questions.answer(health, { of = you }) - assert(you).wounds end,
}

---An amount: the cards in your hand, of any kind.
cards_held = conditions.amount { one = "card held", many = "cards held", of = function(you) return you.hand.size end }

---An amount: the action cards in your hand.
action_cards_held = conditions.amount {
  one = "action card held",
  many = "action cards held",
  of = function(you) return core.count(you.hand, "action") end,
}

---An amount: the movement cards that you have laid since you were last seen.
movement_cards_laid = conditions.amount {
  one = "movement card laid",
  many = "movement cards laid",
  of = function(you) return core.hidden_steps(assert(you)) end,
}

---A condition: it is this day, or its night.
---@param number integer
---@return Condition
function on_day(number)
  return condition("it is day " .. checks.count(number, "`on_day`"), function() return game.round == number end)
end

---An amount: the grudges that you have now.
grudges_held = conditions.amount { one = "grudge held", many = "grudges held", of = figures.grudges }

---An amount: the grudges that you have paid for upgrades.
grudges_invested = conditions.amount {
  one = "grudge spent on upgrades",
  many = "grudges spent on upgrades",
  of = function(you) return you.invested end,
}
