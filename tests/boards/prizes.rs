//! Stars, the catcher, free balls, trick shots, the finale and the awards.

use pegnova::content::board::Shape;
use pegnova::sim::pegs::{Awards, Board};
use pegnova::sim::{Outcome, Setup};
use serde_json::{Value, json};

use crate::common::*;

#[test]
fn stars_are_dealt_from_the_seed_among_the_pegs_that_allow_it() {
    let row = |y: u32, keys: Value| {
        let ten_pegs = json!({"line": {"from": [100, y], "to": [700, y]}, "count": 10});
        merged(ten_pegs, keys)
    };
    // Pegs 20 to 29 may be stars, and peg 30 must be.
    let pegs = json!([
        row(200, json!({"star": "never"})),
        row(300, json!({"grants": "triple"})),
        row(400, json!({})),
        {"at": [9, 9], "star": "always"},
    ]);
    let setup = setup_of(&json!({"format": 1, "mode": "pegs", "stars": 4, "pegs": pegs}));
    let deal = |seed| -> Vec<usize> {
        let play = Play::new(&Setup {
            seed,
            ..setup.clone()
        });
        let pegs = play.board().pegs();
        (0..31).filter(|index| pegs[*index].star).collect()
    };

    let deals: Vec<_> = (0..40).map(deal).collect();

    for stars in &deals {
        assert_eq!(stars.len(), 4, "{stars:?}");
        assert!(stars[0] >= 20, "{stars:?}");
        assert_eq!(stars[3], 30, "{stars:?}");
    }
    for peg in 20..30 {
        assert!(deals.iter().any(|stars| stars.contains(&peg)), "peg {peg}");
    }
    assert_eq!(deal(7), deals[7]);
}

#[test]
fn a_star_can_take_more_hits_than_its_peg() {
    let play = board(json!({
        "stars": 1,
        "star_hits": 3,
        "pegs": [{"at": [99, 99]}, {"at": [9, 9], "star": "never"}],
    }));

    let pegs = play.board().pegs();
    let hits_left: Vec<_> = pegs.iter().map(|peg| peg.hits_left).collect();
    assert_eq!(hits_left, [3, 1]);
}

#[test]
fn a_shot_is_a_chain() {
    let line = json!({"from": [100, 300], "to": [220, 360]});
    let slide = json!({"line": line, "bricks": true, "count": 3, "bounce": 0});
    let pegs = json!([slide, {"at": [402, 200]}, {"at": [20, 20]}]);
    let mut play = board(json!({"rules": "nebula", "pegs": pegs}));

    play.launch(80.0).drop_at(115.0, 280.0);
    play.until("turn_end", idle());
    play.turn(0.0);

    assert_eq!(play.numbers("peg_hit", "points"), [10.0, 20.0, 30.0, 10.0]);
}

/// Wins a board by its one star, checks what the finale pays, and returns the awards.
fn awards_after_finale(par: u32, pegs: Value) -> Option<Awards> {
    let mut play = board(json!({
        "stars": 1,
        "par": par,
        "prizes": {"star_score": 90, "finale_buckets": [7000], "spare_ball": 500},
        "catcher": {"width": 800},
        "pegs": pegs,
    }));
    assert_eq!(play.board().bucket_value(0), 100);

    play.turn(0.0);

    assert_eq!(play.game.outcome(), Outcome::Won);
    assert_eq!(play.count("nova"), 1);
    assert_eq!(play.count("catch"), 0);
    assert_eq!(play.numbers("peg_hit", "points")[0], 100.0);
    assert_eq!(play.numbers("bucket", "points")[0], 7_000.0);
    assert_eq!(play.numbers("spare_balls", "points")[0], 2_000.0);
    play.board().awards()
}

#[test]
fn the_last_star_brings_a_nova_bonus_buckets_spare_balls_and_awards() {
    let star = json!({"at": [402, 200], "star": "always"});
    let score = 9_100;

    let awards = awards_after_finale(score - 1, json!([star, {"at": [20, 20]}]));
    assert_eq!(
        awards,
        Some(Awards {
            beat_par: true,
            swept: false
        })
    );

    let awards = awards_after_finale(score, json!([star]));
    assert_eq!(
        awards,
        Some(Awards {
            beat_par: false,
            swept: true
        })
    );
}

#[test]
fn the_catcher_moves_and_gives_back_one_ball_a_shot() {
    let mut moving = board(json!({"catcher": {"width": 100, "period": 8}}));
    let x_after = |seconds: f64| moving.board().catcher(120.0 * seconds).unwrap().x.round();
    assert_eq!([0.0, 2.0, 6.0].map(x_after), [400.0, 750.0, 50.0]);
    moving.turn(0.0);
    assert_eq!(moving.balls_left(), 4);

    let mut limited = board(json!({"catcher": {"width": 800, "limit": 2}}));
    limited.turn(0.0).turn(0.0).turn(0.0);
    assert_eq!(limited.count("catch"), 2);
    assert_eq!(limited.board().catcher(0.0), None);

    let mut tripled = armed_board(&["triple"], json!({"balls": 1, "catcher": {"width": 800}}));
    tripled.turn(0.0);
    assert_eq!(tripled.count("catch"), 1);
    assert_eq!(tripled.count("bucket"), 2);
    assert!(tripled.board().is_ready());
}

#[test]
fn a_big_shot_earns_a_ball_at_each_mark_and_the_next_starts_afresh() {
    let with_marks =
        |marks: [u32; 3]| board(json!({"prizes": {"free_balls_at": marks}, "buckets": [1000]}));

    let mut play = with_marks([500, 1050, 1100]);
    play.turn(0.0).turn(0.0);
    assert_eq!(play.count("free_ball"), 2);

    let mut play = with_marks([500, 1000, 1001]);
    play.turn(0.0);
    assert_eq!(play.balls_left(), 6);
}

/// A board that pays for one trick. Every peg is a star, and an extra one keeps it from being won.
fn trick_board(feat: Value, keys: &Value) -> Play {
    let trick = json!({"name": "Trick", "points": 777, "for": feat});
    let base = json!({"prizes": {"tricks": [trick]}, "pegs": []});
    let mut keys = merged(base, keys.clone());

    let entries = keys["pegs"].as_array_mut().unwrap();
    entries.push(json!({"at": [20, 20]}));
    let pegs_in = |entry: &Value| entry["count"].as_u64().unwrap_or(1);
    let peg_count: u64 = entries.iter().map(pegs_in).sum();
    keys["stars"] = json!(peg_count);

    board(keys)
}

/// Plays out the turn under way on a [`trick_board`], and returns whether the trick was paid.
fn earns_trick(play: &mut Play) -> bool {
    play.until("turn_end", idle());

    let paid = play.numbers("trick", "points");
    assert!(paid.is_empty() || paid == [777.0], "{paid:?}");
    !paid.is_empty()
}

#[test]
fn tricks_of_length_pay_at_their_figure_and_not_beyond() {
    let line = json!({"from": [100, 300], "to": [300, 400]});
    let slide = json!({"pegs": [{"line": line, "bricks": true, "count": 8, "bounce": 0}]});
    let slide_earns = |feat: &str, figure: u32| {
        let mut play = trick_board(json!({feat: figure}), &slide);
        play.launch(80.0).drop_at(110.0, 280.0);
        earns_trick(&mut play)
    };
    for (feat, enough, too_much) in [
        ("slide", 6, 9),
        ("stars", 8, 9),
        ("pegs", 8, 9),
        ("hang_time", 1, 3),
    ] {
        assert!(slide_earns(feat, enough), "{feat}");
        assert!(!slide_earns(feat, too_much), "{feat}");
    }

    let far_apart = json!({"pegs": [{"at": [402, 200]}, {"at": [100, 500]}]});
    let leap_earns = |length: u32| {
        let mut play = trick_board(json!({"long_shot": length}), &far_apart);
        play.launch(0.0).until("peg_hit", idle());
        play.drop_at(99.0, 450.0);
        earns_trick(&mut play)
    };
    assert!(leap_earns(400));
    assert!(!leap_earns(450));
}

#[test]
fn tricks_of_style_need_the_wall_the_rim_or_the_catcher() {
    let floor = json!({
        "pegs": [{"line": {"from": [450, 560], "to": [800, 560]}, "bricks": true, "thickness": 30}],
    });
    let is_bank_shot = |angle: f32| {
        let mut play = trick_board(json!("bank_shot"), &floor);
        play.launch(angle);
        earns_trick(&mut play)
    };
    assert!(is_bank_shot(80.0));
    assert!(!is_bank_shot(30.0));

    let over_a_rim = json!({
        "buckets": [0, 0],
        "pegs": [{"line": {"from": [410, 560], "to": [600, 560]}, "bricks": true}],
    });
    let is_lucky_bounce = |x: f32| {
        let mut play = trick_board(json!("lucky_bounce"), &over_a_rim);
        play.launch(0.0).drop_at(x, 300.0);
        earns_trick(&mut play)
    };
    assert!(is_lucky_bounce(401.0));
    assert!(!is_lucky_bounce(450.0));

    let catcher = json!({"catcher": {"width": 800}, "pegs": [{"at": [405, 200]}]});
    let is_clean_catch = |angle: f32| {
        let mut play = trick_board(json!("clean_catch"), &catcher);
        play.launch(angle);
        earns_trick(&mut play)
    };
    assert!(is_clean_catch(0.0));
    assert!(!is_clean_catch(30.0));
}

fn brick_count(board: &Board) -> usize {
    board
        .solids()
        .iter()
        .filter(|solid| matches!(solid.placed.shape, Shape::Brick(_)))
        .count()
}

#[test]
fn the_nebula_boards_keep_to_their_plan() {
    // Each of the first boards grants one of these, and no other.
    const TAUGHT: [&str; 5] = ["triple", "charged", "repeating", "bouncy", "homing"];
    let mut backdrops = Vec::new();

    for (index, id) in level_ids("nebula").into_iter().enumerate() {
        let play = Play::new(&built_in(id));
        let def = play.board().def();
        let peg_count = play.board().pegs().len();
        let star_share = def.stars.0 as f32 / peg_count as f32;

        assert!((60..=150).contains(&peg_count), "{id}");
        assert_eq!(def.balls.0, 10, "{id}");
        assert!(def.par.is_some(), "{id}");
        assert!((0.18..0.25).contains(&star_share), "{id}");
        assert!(brick_count(play.board()) >= 16, "{id}");

        if let Some(taught) = TAUGHT.get(index) {
            let entries = def.pegs.iter();
            let granted: Vec<_> = entries.filter_map(|pegs| pegs.grants.as_deref()).collect();
            assert!(!granted.is_empty(), "{id}");
            assert!(granted.iter().all(|powerup| powerup == taught), "{id}");
        }

        backdrops.push(def.backdrop.clone());
    }

    let runs = backdrops.chunk_by(|a, b| a == b);
    let boards_per_backdrop: Vec<usize> = runs.map(|run| run.len()).collect();
    assert_eq!(boards_per_backdrop, [5; 6]);
}
