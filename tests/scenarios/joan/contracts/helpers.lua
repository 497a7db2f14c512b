-- What the tests of the scenarios share.

function at(verb, area) return ("%s-at-%d"):format(verb, place(area).number) end

function offers(area) return offered("at-" .. place(area).number) end

function can_move(area) return offered("move-at-" .. place(area).number) end

function fell(who, ...)
  perform(function() destroy(who) end, ...)
end

function costs(player, id, price)
  player.xp, player.legend = 9, price - 1
  take_turn(player)
  expect(offered(id), false)
  decline_the_rest()
  player.legend = price
  take_turn(player, id)
  expect(player.legend, 0)
end
