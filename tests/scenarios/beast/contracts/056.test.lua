testing "beast/56"

local HUNTERS = { "hunter1", "hunter2", "hunter3" }

---Fangrir is the main Beast. Bolgin, the first on the hunters' menu, has yet to come.
local function begin()
  local fangrir, helga, assar, iona, bolgin = start { "Fangrir", "Helga", "Assar", "Iona" }
  return fangrir, bolgin, helga, assar, iona
end

---Plays on until Bolgin stands on 7, and Fangrir has had two turns.
local function begin_with_both()
  local fangrir, bolgin, helga, assar, iona = begin()
  take_turn(fangrir, "pass")
  take_turn(fangrir, place(7), "no", "pass")
  return fangrir, bolgin, helga, assar, iona
end

local function kill_settlers(killer, count)
  for _ = 1, count do
    slay(killer, settler:all()[1])
  end
end

test("the Beast starts with 3 grudges and 3 talents, and each hunter with a grudge", function()
  local fangrir, bolgin, helga, assar, iona = begin()
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card), fangrir.at, bolgin.at }, { 3, 3, 87, nil })
  expect({ helga.grudges, assar.grudges, iona.grudges }, { 1, 1, 1 })
end)

test("the hunters choose the second Beast from the five others", function()
  new_game { options = { beast = "Fangrir", hunter1 = "Helga", hunter2 = "Assar", hunter3 = "Iona" } }
  play_until "Round"
  expect({ seat_asked(), options() }, { "hunter1", { "bolgin", "esmeria", "hogbad", "mara", "raaga" } })
end)

test("the second Beast appears, revealed, on a bear's location once every hunter has had a turn", function()
  local fangrir, bolgin = begin()
  hide(fangrir, "east")
  run_step "Day"
  expect({ offered "play-lurk", offered "play-beastly-tongue" }, { true, false })
  choose("play-lurk", "east", "end", "pass", "pass")
  expect(bolgin.at, nil)
  choose "pass"
  expect({ seat_asked(), #options() }, { "beast", 4 })
  choose(place(23))
  expect({ bolgin.at, bolgin.hidden, fangrir.hidden }, { 23, false, true })
end)

test("the second Beast still comes if the first has died by then", function()
  local fangrir, bolgin, helga = begin()
  take_turn(fangrir, "pass")
  slay(helga, fangrir)
  run_step "Day"
  choose(place(7))
  expect({ winners(), asked(), bolgin.at, bolgin.wounds }, { nil, bolgin, 7, 0 })
end)

test("a turn without a switch costs nothing, and plays only that Beast's abilities", function()
  local fangrir, bolgin = begin_with_both()
  take_turn(fangrir, "no")
  expect({ fangrir.wounds, bolgin.wounds, offered "play-lurk", offered "play-beastly-tongue" }, { 0, 0, true, false })
end)

test("each switch wounds the Beast that is left idle, and the other keeps the turns until the next", function()
  local fangrir, bolgin = begin_with_both()
  run_step "Day"
  choose "yes"
  expect({ asked(), offered "play-lurk", offered "play-beastly-tongue" }, { bolgin, false, true })
  choose("play-summon-polyp", "skip", "end", "pass", "pass", "pass")
  expect({ asked(), fangrir.wounds, bolgin.wounds }, { bolgin, 1, 0 })
  choose "yes"
  expect({ asked(), fangrir.wounds, bolgin.wounds }, { fangrir, 1, 1 })
end)

test("a switch wounds a hidden Beast too, which is revealed only when the other hides", function()
  local fangrir, bolgin, helga = begin_with_both()
  hide(fangrir, "east")
  take_turn(fangrir, "yes")
  expect({ fangrir.wounds, seen_by(helga, function() return fangrir.at end) }, { 1, 87 })
  choose("flee", "leap", "south")
  expect({ fangrir.hidden, fangrir.wounds, bolgin.hidden }, { false, 1, true })
  expect(seen_by(helga, function() return { fangrir.at, bolgin.at } end), { 88, 7 })
end)

test("No Movement is hiding too", function()
  local fangrir, bolgin = begin_with_both()
  hide(bolgin, "south")
  grant(fangrir, move(1), "stay")
  expect({ fangrir.hidden, bolgin.hidden }, { true, false })
end)

test("the wound for switching can kill", function()
  local fangrir, bolgin, helga = begin_with_both()
  wound(helga, fangrir, 3)
  take_turn(fangrir, "yes")
  expect({ fangrir.dead, asked(), winners() }, { true, bolgin, nil })
end)

test("the survivor takes the turns unhurt, and the dead Beast does not return at night", function()
  local fangrir, bolgin, helga = begin_with_both()
  slay(helga, fangrir)
  run_step "Healing"
  run_step "Day"
  expect({ fangrir.dead, asked(), bolgin.wounds, offered "pass" }, { true, bolgin, 0, true })
end)

test("either Beast's kills fill one purse, and at night each grudge of it serves both", function()
  local fangrir, bolgin = begin_with_both()
  slay(bolgin, piece_on(7, bear))
  run_step "Upgrades"
  choose("enraged", "skip", "withering-maw")
  expect({ fangrir.upgrades, bolgin.upgrades, fangrir.grudges }, { { "Enraged" }, { "Withering Maw" }, 1 })
end)

test("the purse loses the greater of the two Beasts' bills, and neither bill can pass what it held", function()
  local fangrir = begin_with_both()
  run_step "Upgrades"
  choose("hunting-grounds", "skip", "skip")
  expect({ fangrir.grudges, offered "cascade", offered "withering-maw" }, { 2, true, false })
  choose "cascade"
  expect({ fangrir.grudges, offered "infestation" }, { 0, false })
end)

test("what one Beast has spent is of no use to the other after that night's upgrades", function()
  local fangrir, bolgin = begin_with_both()
  run_step "Upgrades"
  choose "bloodlust"
  decline_the_rest()
  grant(bolgin, buy_upgrade(1))
  expect({ fangrir.grudges, options() }, { 0, {} })
end)

test("the Beast wins with the fifth dead settler, whichever Beast killed them", function()
  local fangrir, bolgin = begin_with_both()
  kill_settlers(fangrir, 4)
  expect(winners(), nil)
  kill_settlers(bolgin, 1)
  expect(winners(), { "beast" })
end)

test("the hunters win when both Beasts are dead, and even Bolgin has only 4 health", function()
  local fangrir, bolgin, helga = begin_with_both()
  wound(helga, fangrir, 4)
  wound(helga, bolgin, 3)
  expect(winners(), nil)
  wound(helga, bolgin, 1)
  expect(winners(), HUNTERS)
end)

test("night 4 is a draw", function()
  begin_with_both()
  night(3)
  expect(winners(), nil)
  night(4)
  expect(winners(), {})
end)

test("night 1: with no settler dead, each hunter gains a grudge and an ancient power", function()
  local fangrir, _, helga, assar, iona = begin_with_both()
  night(1)
  expect({ fangrir.grudges, options() }, { 3, {} })
  for _, it in ipairs { helga, assar, iona } do
    expect({ it.grudges, it.powers }, { 2, 1 })
  end
end)

test("night 1: a dead settler earns the Beasts 3 grudges and 2 talents between them", function()
  local fangrir, bolgin, helga = begin_with_both()
  kill_settlers(bolgin, 1)
  night(1)
  decline_the_rest()
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card), helga.grudges, options() }, { 3 + 1 + 3, 3 + 2, 1, {} })
end)

test("night 2: 2 dead settlers earn 2 grudges and 2 talents, and unhurt Beasts earn the hunters nothing", function()
  local fangrir, _, helga = begin_with_both()
  kill_settlers(fangrir, 1)
  night(2)
  expect({ fangrir.grudges, options() }, { 4, {} })
  kill_settlers(fangrir, 1)
  night(2)
  decline_the_rest()
  expect({ fangrir.grudges, #hand_of(fangrir, talent_card), helga.grudges, helga.powers }, { 5 + 2, 3 + 2, 1, 0 })
end)

test("night 2: a wound on either Beast, dealt or from a switch, rewards the hunters even if it has healed", function()
  for _, by_switch in ipairs { false, true } do
    local fangrir, bolgin, helga = begin_with_both()
    if by_switch then
      take_turn(fangrir, "yes", "pass")
    else
      wound(helga, bolgin, 1)
    end
    grant(by_switch and fangrir or bolgin, heal(1))
    night(2)
    expect({ helga.grudges, helga.powers }, { 2, 1 })
  end
end)

test("night 3: the hunters need a dead Beast, and 4 dead settlers earn the Beast nothing", function()
  local fangrir, bolgin, helga = begin_with_both()
  kill_settlers(fangrir, 4)
  wound(helga, bolgin, 3)
  night(3)
  expect({ fangrir.grudges, helga.grudges, helga.powers, options() }, { 7, 1, 0, {} })
  wound(helga, bolgin, 1)
  night(3)
  expect({ helga.grudges, helga.powers }, { 2, 1 })
end)
