-- The caves of Vildmark are joined below ground, and Mara's abilities use them.

local shortcuts = require "shortcuts"

local deep_cave = caves:at "Vildmark"

card "Shadow Step" { gets = one_of(move(1), jump_to(your_summons), jump_to(deep_cave)) }

rule "For Mara's moves by Obscure Talent and Flicker, all caves in Vildmark are adjacent. A step that no road allows reveals her" {
  allow(shortcuts.shortcut { by = the_beast, with = "Obscure Talent", from = deep_cave, at = deep_cave }),
  allow(shortcuts.shortcut { by = the_beast, with = "Flicker", from = deep_cave, at = deep_cave }),
}

ruling "Shadow Step's jump to a cave, like a step between caves, reveals Mara where she lands. A later step by road hides her again."
ruling "The centre is a cave in Vildmark, as in the base game."
