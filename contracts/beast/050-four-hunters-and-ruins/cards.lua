-- A card that reaches several hunters reaches at most two of the four.

---Like `each`, but if the filter picks more than 2, the player first chooses among them.
---@param who Filter
---@param what Effect
---@return Effect
local function capped(who, what)
  local for_two = effect(("up to 2 %s: %s"):format(who.many, what.text), function(me, cause)
    if #who:all(me) <= 2 then return give(who:all(me), what, cause) end
    local first = choose_one(me, who, "for which hunter?", cause.name)
    local second = choose_one(me, who:except(first), "for which hunter?", cause.name)
    give({ first, second }, what, cause)
  end)
  return for_two:offered_if(there_is(who)):skippable()
end

card "Avarice" { hunter = capped(hunter:nearby(), may(one_of(move(1), attack()))) }
card "Bolster" { hunter = capped(hunter:here(), in_order(grudges(1), items(1))) }
card "Dark Rituals" { hunter = at_the_price_of(suffer(1), capped(hunter:nearby(), take_back())) }
card "Incite" { hunter = in_any_order(grudges(1), in_your_zone(capped(hunter:at(your_zone), may(move(1))))) }
card "Hunter's Rest" { gets = { grudges(1), capped(hunter:nearby(), heal(1)), each(settler:nearby(), heal(1)) } }
card "Shrieker Trap" { gets = capped(hunter, may(move_up_to(2))) }
