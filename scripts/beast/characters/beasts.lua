-- What all Beasts have in common.

for _, name in ipairs { "Summon Polyp", "Summon Changeling", "Summon Wolf", "Summon Warhog", "Summon Basilisk" } do
  card(name) { gets = in_any_order(summon(1), move(1)) }
end

for _, name in ipairs { "Withering Maw", "Accursed Wrath", "Enraged", "Infernal Tusks", "Soul Harvest", "Leviathan" } do
  upgrade(name) { text = "your attacks deal 2 damage", attack_damage { by = you, is = 2 } }
end
