local parts = require "parts"
local frost = from_contract "frost"

test("three dead settlers fill the frost track, and the Beast wins", function()
  local hrimla = start { "Hrimla", "Tove", "Helga" }
  slay(hrimla, piece_on("Eiderby", farmer))
  decline_the_rest()
  slay(hrimla, piece_on("Saltness", farmer))
  decline_the_rest()
  expect(winners(), nil)

  slay(hrimla, piece_on("Tarwick", farmer))
  expect(winners(), { "beast" })
end)

test("feeding the fires costs a grudge and lowers the frost by 1", function()
  local hrimla, tove = start { "Hrimla", "Tove", "Helga" }
  slay(hrimla, piece_on(8, parts.seal))
  expect(frost:value(), 1)

  put(tove, "Tarwick")
  take_turn(tove, "feed")
  expect(frost:value(), 0)
  expect(tove.grudges, 1)
end)

test("a seal pays 2 grudges, and with Blubber it heals 1", function()
  local hrimla, tove = start { "Hrimla", "Tove", "Helga" }
  learn(hrimla, "Blubber")
  wound(tove, hrimla, 2)
  slay(hrimla, piece_on(8, parts.seal))
  expect(hrimla.grudges, 3)
  expect(hrimla.wounds, 1)
end)

test("Icicle Teeth adds damage only on ice", function()
  local hrimla, tove, helga = start { "Hrimla", "Tove", "Helga" }
  learn(hrimla, "Icicle Teeth")
  put(hrimla, 20)
  put(tove, 20)
  grant(hrimla, attack())
  expect(tove.wounds, 2)

  put(hrimla, 7)
  put(helga, 7)
  grant(hrimla, attack())
  expect(helga.wounds, 1)
end)
