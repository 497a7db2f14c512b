local swamp_steps = counter "Swamp steps"

rule "Steps into a swamp are counted" {
  after = hidden_step,
  run = function(it)
    if is(it.by.at, swamp) then swamp_steps:add(1) end
  end,
}
