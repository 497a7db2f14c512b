-- Raaga, of the swamp, and her basilisks.

local effects = require "stdlib.effects"
local pieces = require "beast.words.pieces"
local questions = require "stdlib.questions"

local raaga = character "Raaga" { role = beast, health = 5, habitat = swamp, icon = "hydra" }

local petrify =
  on_hit(attack(pieces.quarry:nearby()), lose_next_turn):called "attack a nearby hunter, who loses their next turn"

---Raaga's summon.
basilisk = summon_kind "basilisk" { of = raaga, count = 2, icon = "snake", action = "Petrify", gets = petrify }

card "Summon Basilisk" { of = raaga, colour = "blue", icon = "snake", gets = in_any_order(summon(1), move(1)) }

local first_head, other_head = attack(), attack(being:nearby())

card "Hydra" {
  of = raaga,
  colour = "red",
  habitat = swamp,
  icon = "hydra",
  gets = effects.new {
    text = "attack",
    gist = first_head.gist,
    asks = true,
    run = function(me, cause)
      for head = 1, questions.use(how_many, { by = me, with = cause.name, what = "pieces", printed = 1 }) do
        effects.perform(head == 1 and first_head or other_head, me, cause)
      end
    end,
  },
}

card "Slither" { of = raaga, colour = "blue", habitat = swamp, icon = "sand-snake", gets = move_while(swamp, 2) }

card "Flood" { of = raaga, colour = "red", icon = "big-wave", gets = transform_up_to(2, nearby) }

upgrade "Leviathan" { of = raaga, cost = 5, text = "your attacks deal 2 damage", attack_damage { by = you, is = 2 } }

for name, cost in pairs { ["Wrath of Eirtir"] = 2, ["Mendr's Fury"] = 3 } do
  upgrade(name) {
    of = raaga,
    cost = cost,
    text = "Hydra may attack one more nearby target",
    how_many { by = you, with = "Hydra", what = "pieces", plus = 1 },
  }
end

upgrade "Drowner" {
  of = raaga,
  cost = 0,
  text = "after dawn, you may transform a nearby location",
  after = dawn,
  gets = transform_up_to(1, nearby),
}

upgrade "Torrential" {
  of = raaga,
  cost = 2,
  text = "after you transform, move 1",
  after = transform { by = you },
  gets = move(1),
}

upgrade "Devourer" {
  of = raaga,
  cost = 2,
  text = "a kill with Hydra takes Slither back",
  after = kill { by = you, with = "Hydra" },
  gets = take_back "Slither",
}

upgrade "Fatal Gaze" {
  of = raaga,
  cost = 3,
  text = "Petrify deals 2 damage",
  attack_damage { by = your_summons, with = "Petrify", is = 2 },
}
