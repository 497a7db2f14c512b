rule "A hunter names a location beside the Beast" {
  after = turn_start { by = hunter },
  run = function(it) ask(it.by, "Name a location", nearby:all(the_beast:all()[1])) end,
}
