-- Places given by name or number, where a question's answer is a place.

rule "Hunters start on Tiveden" { start_place { of = hunter, is = "Tiveden" } }
rule "The Beast starts on 3" { start_place { of = beast, is = function() return 3 end } }
rule "Hunters return to Vintervik or 5" { return_place { of = hunter, is = { "Vintervik", 5 } } }
rule "No Movement is barred only on 4" { no_standing { is = 4 } }
