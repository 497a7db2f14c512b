rule "Everyone hears where the Beast has got to" {
  after = turn_end,
  run = function() announce("A howl comes from {1}.", the_beast:all()[1].at) end,
}
