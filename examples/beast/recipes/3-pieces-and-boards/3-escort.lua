-- An escort
--
-- The hunters must bring someone across the map alive.

local envoy = piece "Envoy" { like = noble, icon = "scroll-unfurled" }

setup { board = add(1, envoy, 19) }

rule "A hunter who plays a red card may first move the Envoy 1" {
  before = play { by = hunter, card = red_card },
  gets = may(lead(1, envoy, 1)),
}

beast_wins { dead(envoy) }
hunters_win { at("Tiveden", 1, envoy) }
