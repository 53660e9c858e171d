//! Stars, the catcher, free balls, trick shots, the finale and the awards.

use pegnova::content::board::Shape;
use pegnova::sim::pegs::Awards;
use pegnova::sim::{Outcome, Setup};
use serde_json::{Value, json};

use crate::common::*;

#[test]
fn stars_are_dealt_from_the_seed_among_the_pegs_that_allow_it() {
    let row = |y: u32, keys: Value| {
        merged(
            json!({"line": {"from": [100, y], "to": [700, y]}, "count": 10}),
            keys,
        )
    };
    let pegs = json!([row(200, json!({"star": "never"})), row(300, json!({"grants": "triple"})), row(400, json!({})), {"at": [9, 9], "star": "always"}]);
    let setup = setup_of(&json!({"format": 1, "mode": "pegs", "stars": 4, "pegs": pegs}));
    let deal = |seed| -> Vec<usize> {
        let play = Play::new(&Setup {
            seed,
            ..setup.clone()
        });
        (0..31)
            .filter(|peg| play.board().pegs()[*peg].star)
            .collect()
    };
    let deals: Vec<_> = (0..40).map(deal).collect();
    assert!(
        deals
            .iter()
            .all(|stars| stars.len() == 4 && stars[0] >= 20 && stars[3] == 30),
        "{deals:?}"
    );
    assert!((20..30).all(|peg| deals.iter().any(|stars| stars.contains(&peg))));
    assert_eq!(deal(7), deals[7]);
}

#[test]
fn a_star_can_take_more_hits_than_its_peg() {
    let play = board(
        json!({"stars": 1, "star_hits": 3, "pegs": [{"at": [99, 99]}, {"at": [9, 9], "star": "never"}]}),
    );
    assert_eq!(
        play.board()
            .pegs()
            .iter()
            .map(|peg| peg.hits_left)
            .collect::<Vec<_>>(),
        [3, 1]
    );
}

#[test]
fn a_shot_is_a_chain() {
    let slide = json!({"line": {"from": [100, 300], "to": [220, 360]}, "bricks": true, "count": 3, "bounce": 0});
    let mut play =
        board(json!({"rules": "nebula", "pegs": [slide, {"at": [402, 200]}, {"at": [20, 20]}]}));
    play.launch(80.0)
        .drop_at(115.0, 280.0)
        .until("turn_end", idle())
        .turn(0.0);
    assert_eq!(play.numbers("peg_hit", "points"), [10.0, 20.0, 30.0, 10.0]);
}

#[test]
fn the_last_star_brings_a_nova_bonus_buckets_spare_balls_and_awards() {
    let prizes = json!({"star_score": 90, "finale_buckets": [7000], "spare_ball": 500});
    for (par, other, awards) in [(9_099, 1, (true, false)), (9_100, 0, (false, true))] {
        let pegs = [
            json!({"at": [402, 200], "star": "always"}),
            json!({"at": [20, 20]}),
        ];
        let mut play = board(
            json!({"stars": 1, "par": par, "prizes": prizes, "catcher": {"width": 800}, "pegs": pegs[..=other]}),
        );
        assert_eq!(play.board().bucket_value(0), 100);
        assert_eq!(
            (
                play.turn(0.0).game.outcome(),
                play.count("nova"),
                play.count("catch")
            ),
            (Outcome::Won, 1, 0)
        );
        assert_eq!(
            ["peg_hit", "bucket", "spare_balls"].map(|name| play.numbers(name, "points")[0]),
            [100.0, 7_000.0, 2_000.0]
        );
        assert_eq!(
            play.board().awards(),
            Some(Awards {
                beat_par: awards.0,
                swept: awards.1
            })
        );
    }
}

#[test]
fn the_catcher_moves_and_gives_back_one_ball_a_shot() {
    let keys = json!({"catcher": {"width": 100, "period": 8}});
    let place = |seconds: f64| {
        board(keys.clone())
            .board()
            .catcher(120.0 * seconds)
            .unwrap()
            .x
            .round()
    };
    assert_eq!([0.0, 2.0, 6.0].map(place), [400.0, 750.0, 50.0]);
    assert_eq!(board(keys).turn(0.0).board().player().balls_left, 4);
    let mut play = board(json!({"catcher": {"width": 800, "limit": 2}}));
    assert_eq!(
        (
            play.turn(0.0).turn(0.0).turn(0.0).count("catch"),
            play.board().catcher(0.0)
        ),
        (2, None)
    );
    let mut play = armed_board(&["triple"], json!({"balls": 1, "catcher": {"width": 800}}));
    assert_eq!(
        (
            play.turn(0.0).count("catch"),
            play.count("bucket"),
            play.board().is_ready()
        ),
        (1, 2, true)
    );
}

#[test]
fn a_big_shot_earns_a_ball_at_each_mark_and_the_next_starts_afresh() {
    let mut play =
        board(json!({"prizes": {"free_balls_at": [500, 1050, 1100]}, "buckets": [1000]}));
    assert_eq!(play.turn(0.0).turn(0.0).count("free_ball"), 2);
    let mut play =
        board(json!({"prizes": {"free_balls_at": [500, 1000, 1001]}, "buckets": [1000]}));
    assert_eq!(play.turn(0.0).board().player().balls_left, 6);
}

/// Whether a ball dropped on these pegs earns the trick. Each of them is a star.
fn earns(feat: Value, keys: Value, shoot: impl Fn(&mut Play) -> &mut Play) -> bool {
    let mut keys = merged(
        json!({"prizes": {"tricks": [{"name": "Trick", "points": 777, "for": feat}]}, "pegs": []}),
        keys,
    );
    let pegs = keys["pegs"].as_array_mut().unwrap();
    pegs.push(json!({"at": [20, 20]}));
    keys["stars"] = json!(
        pegs.iter()
            .map(|entry| entry["count"].as_u64().unwrap_or(1))
            .sum::<u64>()
    );
    let paid = shoot(&mut board(keys))
        .until("turn_end", idle())
        .numbers("trick", "points");
    assert!(paid.is_empty() || paid == [777.0], "{paid:?}");
    !paid.is_empty()
}

#[test]
fn tricks_of_length_pay_at_their_figure_and_not_beyond() {
    let slide = json!({"pegs": [{"line": {"from": [100, 300], "to": [300, 400]}, "bricks": true, "count": 8, "bounce": 0}]});
    for (feat, enough, too_much) in [
        ("slide", 6, 9),
        ("stars", 8, 9),
        ("pegs", 8, 9),
        ("hang_time", 1, 3),
    ] {
        let earned = |figure: u32| {
            earns(json!({feat: figure}), slide.clone(), |play| {
                play.launch(80.0).drop_at(110.0, 280.0)
            })
        };
        assert_eq!((earned(enough), earned(too_much)), (true, false), "{feat}");
    }
    let apart = json!({"pegs": [{"at": [402, 200]}, {"at": [100, 500]}]});
    let leap = |length: u32| {
        earns(json!({"long_shot": length}), apart.clone(), |play| {
            play.launch(0.0)
                .until("peg_hit", idle())
                .drop_at(99.0, 450.0)
        })
    };
    assert_eq!((leap(400), leap(450)), (true, false));
}

#[test]
fn tricks_of_style_need_the_wall_the_rim_or_the_catcher() {
    let floor = json!({"pegs": [{"line": {"from": [450, 560], "to": [800, 560]}, "bricks": true, "thickness": 30}]});
    assert_eq!(
        [80.0, 30.0]
            .map(|angle| earns(json!("bank_shot"), floor.clone(), |play| play.launch(angle))),
        [true, false]
    );
    let over_a_rim = json!({"buckets": [0, 0], "pegs": [{"line": {"from": [410, 560], "to": [600, 560]}, "bricks": true}]});
    let lucky = |x, y| {
        earns(json!("lucky_bounce"), over_a_rim.clone(), |play| {
            play.launch(0.0).drop_at(x, y)
        })
    };
    assert_eq!((lucky(401.0, 300.0), lucky(450.0, 300.0)), (true, false));
    let catcher = json!({"catcher": {"width": 800}, "pegs": [{"at": [405, 200]}]});
    assert_eq!(
        [0.0, 30.0].map(
            |angle| earns(json!("clean_catch"), catcher.clone(), |play| play
                .launch(angle))
        ),
        [true, false]
    );
}

#[test]
fn the_nebula_boards_keep_to_their_plan() {
    let mut backdrops = Vec::new();
    for (index, id) in level_ids("nebula").into_iter().enumerate() {
        let play = Play::new(&built_in(id));
        let (def, pegs) = (play.board().def(), play.board().pegs().len());
        assert!(
            (60..=150).contains(&pegs) && def.balls.0 == 10 && def.par.is_some(),
            "{id}"
        );
        assert!(
            (0.18..0.25).contains(&(def.stars.0 as f32 / pegs as f32)),
            "{id}"
        );
        assert!(
            play.board()
                .solids()
                .filter(|(_, it, _)| matches!(it.placed.shape, Shape::Brick(_)))
                .count()
                >= 16,
            "{id}"
        );
        if let Some(taught) = ["triple", "charged", "repeating", "bouncy", "homing"].get(index) {
            let granted: Vec<_> = def
                .pegs
                .iter()
                .filter_map(|pegs| pegs.grants.as_deref())
                .collect();
            assert!(
                !granted.is_empty() && granted.iter().all(|it| it == taught),
                "{id}"
            );
        }
        backdrops.push(def.backdrop.clone());
    }
    assert_eq!(
        backdrops
            .chunk_by(|a, b| a == b)
            .map(<[_]>::len)
            .collect::<Vec<_>>(),
        [5; 4]
    );
}
