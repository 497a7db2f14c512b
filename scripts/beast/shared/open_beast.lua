-- A Beast that never hides. Requiring it keeps the Beast revealed, and has Hogbad's Amass answer an attack.

local rules = require "stdlib.rules"

rule "The Beast is always revealed" { forbid(secret_move { by = beast }) }

ruling "A Beast that never hides lays no movement cards, so it has no No Movement to shorten a move with."

-- The printed Amass is triggered by a reveal, which never happens here.
upgrade "Amass" { text = "when you attack, nearby boars become warhogs, as far as the supply goes" }
rule "Hogbad's Amass turns nearby boars into warhogs when he attacks" {
  after = { attack { by = beast }, empty_attack { by = beast } },
  when = has_upgrade "Amass",
  run = rules.response "Amass",
}
