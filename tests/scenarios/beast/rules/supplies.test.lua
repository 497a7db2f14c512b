testing "beast/1"

local function counts(supplies)
  local mara, helga = start { "Mara", "Helga", "Assar", options = { supplies = supplies } }
  grant(mara, { ancient_power(9), place_summons(9, caves) })
  decline_the_rest()
  for where = 2, 10 do
    put(helga, where)
    grant(helga, build_watchtower)
    decline_the_rest()
  end
  return { mara.powers, #watchtower:all(), #cards_in "item deck" + #cards_in "item market", #summons:all() }
end

test(
  "the retail box has 3 powers, 6 towers and 25 items, and Mara has 2 summons",
  function() expect(counts(nil), { 3, 6, 25, 2 }) end
)

test(
  "the summary has 4 powers, 4 towers and 26 items, and each Beast has 3 summons",
  function() expect(counts "summary", { 4, 4, 26, 3 }) end
)
