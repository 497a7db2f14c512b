-- What the tests of the units share.

function noted(name) return note_on(place "Camp", name) end

function melee(...)
  dice_show(...)
  order_attack("West", "East")
end

function attack_dice_of(attackers, defenders)
  line_up("West", attackers, "East", defenders)
  order_attack("West", "East")
  decline_the_rest()
  return noted "attack"
end

function results(act, from, attacker, ...)
  line_up(from, { attacker }, "West", { "War Wagon" })
  dice_show(...)
  dice_show("B disrupt", "B disrupt")
  act(from, "West")
  return noted "results"
end
