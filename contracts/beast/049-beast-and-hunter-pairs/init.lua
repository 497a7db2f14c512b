contract { game = "beast", number = 49, title = "Beast and Hunter Pairs", kind = "teams", players = { 3, 4 } }

local partisan = require "beast.shared.partisan"
local prizes = require "beast.shared.prizes"
local team_draft = require "beast.shared.team_draft"
local teams = require "beast.shared.teams"

local beast2, hunter2 = seat "beast2" { beast, team = "moon" }, seat "hunter2" { hunter, team = "moon" }
seating { seat "pair1" { beast, hunter, team = "sun" }, beast2, hunter2 }
seating { seat "beast1" { beast, team = "sun" }, seat "hunter1" { hunter, team = "sun" }, beast2, hunter2 }

step "Choose characters" {
  text = "a random team picks its Beast first, and the other team picks its hunter first",
  run = function()
    local lucky = roll(2) == 1 and "sun" or "moon"
    teams.choose_characters(function(slot)
      local ranks = slot.seat.team == lucky and { beast = 1, hunter = 4 } or { beast = 2, hunter = 3 }
      return ranks[slot.role]
    end)
  end,
}

local ally, opposing_hunter = teams.own(figure), teams.opposing(hunter)

setup { each_beast = { grudges(2) }, each_hunter = { grudges(3) } }

---@param leader Piece A team's Beast, which chooses for it.
local function settle(leader) give(friend:keep(game.order, leader), jump_to(ask(leader, "start where?", settlement))) end

step "Place the Beasts" {
  text = "a random team goes first. The other starts its pair on one settlement and gives one of them a grudge. "
    .. "Then the first team starts its pair likewise, with no grudge. Nobody makes an opening move",
  run = function()
    if roll(2) == 2 then give(game.order[1], teams.next_beast_leads) end
    local first, second = game.order[1], game.order[3]
    settle(second)
    give(second, prizes.divide_grudges(ally, 1))
    settle(first)
  end,
}
drop_step "Opening moves"

you_win { dead(rival) }

draft { deal = 4 }
team_draft.groups { { 1 }, { 2 }, { 3 }, { 4 } }
require "turns"

local open = mark("moving openly"):unlisted()

rule "A revealed Beast may lay its movement cards face up, and so stay revealed" {
  before = move { by = beast },
  run = function(it)
    it.from_hiding = it.by.hidden
    open:set(it.by, not it.by.hidden and confirm(it.by, "lay this move's cards face up?"))
  end,
  forbid(secret_move { by = open.pieces }),
}
rule "A hidden Beast may lay its movement cards face up, and is then revealed where the move ends" {
  after = move { by = beast },
  run = function(it)
    if it.from_hiding and it.by.hidden and confirm(it.by, "show this move, and be revealed?") then
      announce("{1} moves face up.", it.by)
      give(it.by, reveal(), it.with)
    end
  end,
}

rule "A revealed Beast uncovers trails as a hunter does" {
  allow(finding_trails { by = beast:revealed() }),
  allow(manning { by = beast }),
}
rule "Nobody uncovers their own team's trails" { forbid(finding_trails { of = friend }) }
rule "A Beast searches its location before each attack" {
  after = attack_start { by = beast },
  gets = { search() },
  allow(blind_attack { by = beast }),
}
rule "A hunter may also attack the opposing hunter" { allow(attack { by = hunter, target = opposing_hunter }) }
partisan.spare_friends()
require "cards"
partisan.upgrades { settlers = settler }

local own_points = counter("victory points"):per_piece()
local points = total(own_points.amount, ally:anywhere()):called "victory points"
local point = own_points:up(1):called "gain a victory point"
local curse = effect("deal 1 damage to the rival Beast", function(me) give(rival:all(me), suffer(1)) end)

first_night {
  each_beast = { needs = dealt(1, opposing_hunter), gets = { ancient_power(1), point } },
  each_hunter = { needs = dealt(1, rival), gets = { point, move_up_to(2) } },
}
second_night {
  each_beast = { needs = killed(1, bear), gets = { point, curse } },
  each_hunter = { needs = dealt(2, rival), gets = { point, prizes.draw_and_discard(2, "item") } },
}
teams.show_score(points)
final_night { winner = ranked { most(points) } }

ruling "Our addition: the map, and that the unused trail token of each reward is a victory point. Equal points are a draw."
ruling "Rewards count the deeds of the whole team. Night 2's damage reaches a hidden Beast, and can kill it."
ruling "A hunter who is dead at night gets no reward, and so no point. Reactions are played only on an opponent's turn."
ruling "The Beast's player decides for a team. The first team starts every day, with all its figures standing."
ruling "The day ends once every living figure has passed since the last action. A dead hunter's Beast takes every turn."
ruling "Upgrades are no cards, so their “hunter” is never a Beast. A Beast that Hidden Passage moves is revealed there."
ruling "No card gives a hunter a talent, and only Bolster gives a Beast an item, which is then a talent."
ruling "Settlers belong to neither team, and uncover both Beasts' trails."
ruling "Our addition: a hunter's cards and upgrades help only their own team, and aim only at the other."
