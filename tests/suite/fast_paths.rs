//! What the engine does for speed changes no answer and no game.

use huntmaster::unstable::{Bots, Match, Viewer};
use huntmaster::{Bot, BotKind, Game, Library, Setup};

use crate::common::step;
use crate::common::workshop::{Workshop, option_ids};

#[test]
fn the_quick_way_of_a_simulation_plays_the_same_games_as_a_table() {
    let library = Library::bundled();
    for id in ["1", "shipwreck", "13", "26", "101", "siege/1", "hunger/1", "joan/4"] {
        let contract = library.load(id).unwrap();
        for seed in 0..3 {
            let cast = Match { setup: Setup::seeded(seed), bots: Bots::all(BotKind::Random) };
            let mut game = Game::new(&contract, &cast.setup).unwrap();
            let (quick, answers) = cast.play_quickly(&contract).unwrap();
            for position in answers {
                game.choose(&option_ids(&game)[position]).unwrap();
            }
            assert!(game.ending().is_some() && game.ending() == quick.ending(), "{id}, seed {seed}");
            for seat in game.seats() {
                let [mut plain, mut quick] = [&game, &quick].map(|it| it.view(Some(&seat.name)).unwrap());
                assert!(std::mem::take(&mut plain.log).len() > std::mem::take(&mut quick.log).len());
                assert_eq!(plain, quick, "{id}, seed {seed}");
            }
        }
    }
}

/// Plays at random with an undo now and then. After each move the rules run `compare`, which calls `same`.
fn compare_all_game(rules: &str) {
    let workshop = Workshop::with(&format!(
        "local core, lists = require 'stdlib.core', require 'stdlib.lists'
        local function same(fast, plain, what)
          for nth = 1, math.max(#fast, #plain) do
            if fast[nth] ~= plain[nth] then error(what .. ' differs') end
          end
        end
        {rules}
        rule 'Compare' {{ after = move, run = function() compare() announce('They agree.') end }}"
    ));
    let (mut game, mut bot) = (workshop.game(""), Bot::random(1));
    for nth in 1.. {
        step(&mut game, &mut bot);
        if game.ending().is_some() {
            break;
        } else if nth % 5 == 0 {
            game.undo().unwrap();
        }
    }
    assert!(game.log(Viewer::Referee).iter().filter(|line| line.contains("They agree.")).count() > 10);
}

/// There are more tags here than the core remembers.
#[test]
fn remembered_tags_follow_each_change_to_a_piece_and_each_undo() {
    compare_all_game(
        "local tags, fields = { 'settler', 'animal', 'hunter', 'being' }, {}
        for nth = 1, 70 do
          tags[#tags + 1], fields['tag' .. nth] = 'tag' .. nth, nth % 2 == 0
        end
        local kind = require('beast.words.pieces').kind
        kind('pebble', table.clone(fields))
        fields.tag1, fields.tag2, fields.tag70 = true, false, false
        kind('stone', table.clone(fields))
        local function look()
          for _, tag in ipairs(tags) do
            same(core.all_pieces(tag), lists.filter(core.all_pieces(), function(it) return core.is(it, tag) end), tag)
          end
        end
        local function compare()
          local made = { core.add_piece 'pebble', core.add_piece 'pebble', core.add_piece 'pebble' }
          look()
          made[1]['tag' .. core.roll('tag', 70, true)] = core.roll('coin', 2, true) == 1
          core.set_kind(made[2], 'stone')
          core.destroy(made[3])
          look()
        end",
    );
}

#[test]
fn a_filter_picks_from_a_list_what_it_would_pick_one_by_one() {
    compare_all_game(
        "local all = {
          settler,
          either(settler, animal),
          either(hunter, beast:revealed(), sheep, boar),
          either(either(farmer, noble), animal):except(farmer),
          either(hunter, animal):except(sheep):at(forest),
        }
        local function compare()
          local pieces = core.pieces 'being'
          for nth, filter in ipairs(all) do
            same(filter:keep(pieces), lists.filter(pieces, function(it) return filter.test(it) end), 'filter ' .. nth)
          end
          local either_one = lists.filter(pieces, function(it) return core.is(it, 'settler') or core.is(it, 'animal') end)
          same(all[2]:keep(pieces), either_one, 'either')
        end",
    );
}

#[test]
fn a_question_about_a_list_has_the_answers_that_it_has_one_by_one() {
    for rule in [
        "",
        "rule 'Sheep look too' { allow(finding_trails { by = sheep }) }",
        "rule 'Farmers are blind' { forbid(finding_trails { by = farmer }) }",
    ] {
        compare_all_game(&format!(
            "{rule}
            local questions = require 'stdlib.questions'
            local function compare()
              local pieces, quarry = core.pieces 'being', the_beast:first()
              local function finds(it) return questions.answer(finding_trails, {{ by = it, of = quarry }}) end
              same(questions.keep(finding_trails, 'by', pieces, {{ of = quarry }}), lists.filter(pieces, finds), 'finders')
            end"
        ));
    }
}
