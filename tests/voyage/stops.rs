//! The map, what each game gives the other, and the cards.

use std::collections::BTreeSet;

use pegnova::content::voyage::StopKind;
use pegnova::math::vec2;
use pegnova::sim::voyage::JourneyState;
use pegnova::sim::{Button, Game, Outcome};
use serde_json::json;

use crate::common::*;
use crate::short::*;

#[test]
fn a_thousand_seeds_give_connected_maps_with_real_choices() {
    let mut setup = on_seed(0);
    let mut different_maps = BTreeSet::new();

    for seed in 0..1_000 {
        setup.seed = seed;
        let game = Game::new(&setup);
        let map = game.voyage().unwrap().map();

        let boss_steps: Vec<_> = (0..map.len())
            .filter(|step| map[*step].stops[0].kind == StopKind::Boss)
            .collect();
        assert_eq!(map[0].stops.len(), 1, "seed {seed}");
        assert_eq!(boss_steps, [6, 14, 22], "seed {seed}");

        for (step, next) in map.iter().zip(&map[1..]) {
            let mut led_to: Vec<usize> = Vec::new();
            for stop in &step.stops {
                assert!(!stop.lanes.is_empty(), "seed {seed} has a dead end");
                led_to.extend(stop.lanes.clone());
            }
            assert!(led_to.is_sorted(), "seed {seed} has lanes that cross");

            // Between them, the lanes lead to every stop of the next step and to no other.
            led_to.dedup();
            let every_row: Vec<_> = (0..next.stops.len()).collect();
            assert_eq!(led_to, every_row, "seed {seed}");
        }

        for step in map {
            let offers: BTreeSet<_> = step
                .stops
                .iter()
                .map(|stop| json!([stop.kind, stop.reward, stop.family]).to_string())
                .collect();
            assert_eq!(
                offers.len(),
                step.stops.len(),
                "seed {seed} has twins side by side"
            );
        }

        different_maps.insert(json!(map).to_string());
    }

    assert_eq!(different_maps.len(), 1_000);
}

#[test]
fn medals_buy_balls_for_the_next_board_only() {
    for (most_balls, balls) in [(9, 3), (1, 2)] {
        let trade = json!({"medals": {"per_ball": 2, "most_balls": most_balls}});
        let mut play = short(&["skirmish", "board", "board"], trade, json!({}));

        move_on(&mut play);
        assert_eq!(play.board().player().balls_left, balls);

        shoot_out(&mut play, HIT);
        move_on(&mut play);
        assert_eq!(play.board().player().balls_left, 1);
    }
}

#[test]
fn buckets_stars_and_the_reward_pay_the_ship_and_the_score_is_one() {
    let keys = json!({
        "cards": ["triple"],
        "boards": {
            "buckets": [{"score": 100, "gives": {"bombs": 1, "gauge": 15}}],
            "star": {"power": 0.5},
        },
        "rewards": [{"power": 1}],
    });
    let mut play = short(&["skirmish", "board", "skirmish"], keys, json!({}));
    move_on(&mut play);
    let skirmish_score = play.ledger().score();
    assert!(skirmish_score > 0);

    shoot_out(&mut play, HIT);
    move_on(&mut play);

    let player = play.stage().player();
    let ledger = &player.ledger;
    assert_eq!(play.count("bucket"), 3);
    assert_eq!(ledger.bombs(), 3, "only the first of three balls pays");
    assert_eq!(ledger.gauge(), 15.0);
    assert_eq!(ledger.power(), 2.5);
    assert_eq!(ledger.score(), skirmish_score + 10 + 300);
    assert_eq!(
        player.gun().muzzles.len(),
        3 + 4,
        "the trident, and two copies of triple"
    );
}

#[test]
fn a_failed_board_costs_a_life_and_its_reward_and_the_last_life_ends_the_run() {
    let keys = json!({"rules": {"lives": {"start": 2}}, "rewards": [{"bombs": 1}]});
    let mut play = short(&["board", "board"], keys, json!({}));

    shoot_out(&mut play, MISS);
    let journey = voyage(&play).journey();
    assert_eq!(journey.state, JourneyState::Picking);
    assert_eq!(journey.carry.lives, 1);
    assert_eq!(journey.carry.bombs, 0);
    assert!(!journey.route[0].won);

    move_on(&mut play);
    shoot_out(&mut play, MISS);
    assert_eq!(play.game.outcome(), Outcome::Lost);
}

#[test]
fn a_repair_gives_a_life_and_a_card_without_play() {
    let mut play = short(&["skirmish", "repair"], json!({}), json!({}));

    move_on(&mut play);

    let journey = voyage(&play).journey();
    assert_eq!(journey.state, JourneyState::Picking);
    assert_eq!(journey.carry.lives, 4);
}

#[test]
fn an_elite_stop_is_harder_and_pays_from_its_own_rewards() {
    let keys = json!({
        "boards": {"pieces": [["one"]]},
        "elite": {"toughness": 2, "stars": 1, "rewards": [{"lives": 2}]},
    });
    let sector = json!({"toughness": 1.5, "elites": ["fierce"]});

    let mut play = short(&["elite_skirmish", "elite_board"], keys, sector);
    assert_eq!(play.game.level().name(), "Fierce");
    assert_eq!(play.stage().def().toughness.0, 3.0);

    move_on(&mut play);
    assert_eq!(play.board().stars_left(), Some(2));
    assert_eq!(play.ledger().lives(), 5);
}

#[test]
fn the_cards_differ_leave_out_full_stacks_and_wait_for_a_real_choice() {
    let mut play = short(&["skirmish", "skirmish"], json!({}), json!({}));

    play.until("offer", idle());
    let cards = voyage(&play).cards();
    assert_eq!(BTreeSet::from_iter(&cards).len(), 3);

    // There is no fourth card.
    play.run(1.0, idle().choosing(3));
    assert_eq!(voyage(&play).journey().state, JourneyState::Picking);

    // One copy of this card fills its stack. After it, there is no second lane.
    let charged = cards.iter().position(|id| id == "charged").unwrap();
    play.step(idle().choosing(charged as u8));
    play.run(1.0, idle().choosing(1));
    assert_eq!(voyage(&play).journey().state, JourneyState::Routing);

    move_on(&mut play);
    play.until("offer", idle());
    let mut cards = voyage(&play).cards();
    cards.sort();
    assert_eq!(cards, ["magnet", "pierce"]);
}

#[test]
fn the_last_boss_is_a_board_until_its_armour_breaks_and_then_a_stage() {
    let sector = json!({"armour": "shell"});
    let mut play = short(&["skirmish"], json!({"cards": []}), sector);

    move_on(&mut play);
    assert_eq!(play.game.level().name(), "Shell");

    shoot_out(&mut play, MISS);
    play.step(idle().choosing(0));
    assert_eq!(play.game.level().name(), "Shell");
    assert_eq!(play.ledger().lives(), 2);

    shoot_out(&mut play, HIT);
    play.step(idle().choosing(0));
    assert_eq!(play.game.level().name(), "Paper");

    play.until("stop_end", hold(Button::Fire));
    assert_eq!(play.game.outcome(), Outcome::Won);
}

#[test]
fn lindslay_mode_is_off() {
    let mut play = short(&["board"], json!({}), json!({}));

    play.launch(MISS);
    play.step(hold(Button::Teleport).pointing(vec2(400.0, 150.0)));

    assert_eq!(play.count("teleport"), 0);
    assert!(!play.board().player().tally.assisted);
}
