contract {
  game = "beast",
  number = 114,
  title = "Three Brothers",
  map = "Drenched Lands",
  kind = "solo",
  players = 1,
}

local scripted_beasts = require "beast.shared.scripted_beasts"
local words = require "words"
require "zones"

seating {
  seat "beasts" { beast, beast, beast, scripted = true },
  seat "brothers" { hunter, hunter, hunter, team = "hunters" },
}
always_play("beast1", "Bolgin")
always_play("beast2", "Hogbad")
always_play("beast3", "Mara")
always_play("hunter1", "Grimgeir")
always_play("hunter2", "Krim")
always_play("hunter3", "Assar")

option "mode" {
  choices = { "easy", "hard" },
  default = "easy",
  text = "hard rerolls an upgrade that a Beast has already",
}

local is_easy = option_is("mode", "easy")
local grow = scripted_beasts.random_upgrade { lasting = true, may_miss = is_easy }
local is_first = condition("you are Bolgin", function(me) return me == words.current() end)

local share_one_hand = effect("share one hand", function(me)
  local eldest = hunter:keep(game.order)[1]
  if me == eldest then return end
  move_cards(me.hand, eldest.hand)
  me.hand = eldest.hand
end)

setup {
  each_beast = { transform(your_location), grow, only_if(is_first, random_talents(3)) },
  each_hunter = { grudges(1), share_one_hand },
}

drop_step "Opening moves"
rule "Bolgin starts on Ghastvik Fjord, Hogbad on Vintervik, Mara on Tiveden, and the Brothers on 19" {
  start_place { of = beast, is = function(it) return words.LAIRS[table.find(game.order, it.of)].town end },
  start_place { of = hunter, is = 19 },
}

step "The Beasts grow" {
  text = "each night, every free Beast rolls for a lasting upgrade. In easy mode, one that it has already is lost",
  before = "Upgrades",
  to = beast,
  gets = grow,
}

scripted_beasts.show_next_cards()

require "brothers"
require "beasts"
require "summons"

beast_wins { dead(hunter) }
hunters_win { all_of(words.havoc, there_is_no(summons), at_least(3, number_of(words.founded))) }

---@param nth integer
---@param name string
---@return Condition
local function is_free(nth, name)
  return condition(name .. " being free", function() return value_of(words.captures) < nth end)
end

local was_founded = memory "made a settlement by the Brothers"

rule "For a night's reward, a settlement counts even if it has been transformed since" {
  after = habitat_change { into = "settlement" },
  run = function(it) was_founded:set(true, it.at) end,
}

---@param name string
---@return Condition
local function is_founded(name)
  return condition("a settlement on " .. name, function() return was_founded:value(place(name)) end)
end

first_night {
  beast = { needs = is_free(1, "Bolgin"), team_gets = ancient_power(1) },
  each_hunter = { needs = is_founded "Ghastvik Fjord", team_gets = pick(1, hunter, one_of(move(1), grudges(1))) },
}
second_night {
  beast = { needs = is_free(2, "Hogbad"), team_gets = { ancient_power(1), random_talents(1) } },
  each_hunter = { needs = is_founded "Vintervik", team_gets = pick(1, hunter, one_of(move(1), grudges(1), items(1))) },
}
third_night {
  beast = {
    needs = is_free(3, "Mara"),
    team_gets = { scripted_beasts.random_summon "Ghastvik Fjord", scripted_beasts.random_summon "Vintervik" },
  },
  each_hunter = { needs = is_founded "Tiveden", team_gets = pick(1, hunter, one_of(move(2), items(1))) },
}
final_night { winner = scripted_beasts.beasts }

ruling "Aaron is Grimgeir and Elon is Krim. A Beast is captured at 0 health, and a summon by killing it."
ruling "Bolgin's zone is Barum with the centre. Hogbad's Island is 1, 2, 3, 13, 29, 30 and 37. Mara's is the rest of Vildmark."
ruling "The Brothers also lose on the final night if one of the three settlements is missing. The mode is easy unless it is set."
