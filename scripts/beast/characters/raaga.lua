-- Raaga, of the swamp, and her basilisks.

local effects = require "stdlib.effects"
local pieces = require "beast.words.pieces"
local questions = require "stdlib.questions"
local summoning = require "beast.rules.summoning"

local gaze = attack(pieces.quarry:nearby())

---Raaga's summon.
basilisk = summoning.kind(
  "Raaga",
  "Petrify",
  effects.new {
    text = "attack a nearby hunter, who loses their next turn",
    gist = gaze.gist,
    asks = true,
    possible = gaze.possible,
    run = function(me, cause, chosen)
      local target = gaze.run(me, cause, chosen)
      if target and target.hand and not target.dead then lose_next_turn.run(target, cause) end
    end,
  }
)

local first_head, other_head = attack(), attack(being:nearby())

card "Hydra" {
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

card "Slither" { gets = move_while(swamp, 2) }

card "Flood" { gets = transform_up_to(2, nearby) }

for _, name in ipairs { "Wrath of Eirtir", "Mendr's Fury" } do
  upgrade(name) {
    text = "Hydra may attack one more nearby target",
    how_many { by = you, with = "Hydra", what = "pieces", plus = 1 },
  }
end

upgrade "Drowner" {
  text = "after dawn, you may transform a nearby location",
  after = dawn,
  gets = transform_up_to(1, nearby),
}

upgrade "Torrential" { text = "after you transform, move 1", after = transform { by = you }, gets = move(1) }

upgrade "Devourer" {
  text = "a kill with Hydra takes Slither back",
  after = kill { by = you, with = "Hydra" },
  gets = take_back "Slither",
}

upgrade "Fatal Gaze" { text = "Petrify deals 2 damage", attack_damage { by = your_summons, with = "Petrify", is = 2 } }
