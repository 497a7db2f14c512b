-- A prize that changes hands
--
-- A mark that is `unique` is on one piece at a time.

local crowned = mark("crowned"):unique()

setup { each_beast = crowned:on() }

rule "Whoever attacks the crowned figure takes the crown" {
  after = attack { by = figure, target = crowned.pieces },
  gets = crowned:on(),
}
step "Tribute" { before = "Rewards", to = crowned.pieces, gets = grudges(2) }
