//! A program written against the first release, using all that its documentation shows.
//!
//! Add to this file, and never change it to make it compile: an error here is an error in
//! somebody's program. Matches and struct literals are exhaustive wherever the release let them be.

use std::error::Error as StdError;
use std::fmt::{Debug, Display};
use std::str::FromStr;

use pegnova::bot::{self, Bot, Rating, Skill};
use pegnova::content::{Bundle, Error, Library, MAX_FILE_BYTES, Source};
use pegnova::math::{TICK_SECONDS, TICKS_PER_SECOND, Vec2, seconds, ticks, vec2};
use pegnova::replay::{
    Divergence, MAX_REPLAY_BYTES, MAX_TICKS, Playback, Recording, Replay, Script,
};
use pegnova::sim::{
    self, Button, Command, Difficulty, Event, Game, Outcome, Setup, StateHash, Summary,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

const BOARD: &str = r#"{"format": 1, "mode": "pegs", "pegs": [{"at": [404, 200], "score": 70}]}"#;

fn board_setup() -> Setup {
    let source = Source {
        name: String::from("levels/one-peg.json"),
        bytes: Vec::from(BOARD),
    };
    let mut library = Library::built_in();
    let id: String = library.add_level(&source).unwrap();
    let content: Bundle = library.bundle(&id, None, &[]).unwrap();

    Setup {
        content,
        seed: 7u64,
        difficulty: Difficulty::Hard,
        powerups: None::<Vec<String>>,
        carry: None,
        drill: None,
    }
}

#[test]
fn the_types_keep_their_traits() {
    fn is_value<T: Clone + Debug + PartialEq + Send + Sync + 'static>() {}
    fn is_small<T: Copy + Debug + Eq + Send + Sync>() {}
    fn is_written<T: Serialize>() {}
    fn is_stored<T: Serialize + DeserializeOwned>() {}
    fn is_error<T: StdError + Clone + PartialEq + Send + Sync>() {}
    fn is_shared<T: Clone + Send + Sync>() {}
    fn has_default<T: Default>() {}
    fn has_schema<T: schemars::JsonSchema>() {}
    fn is_parsed<T: FromStr<Err = String>>() {}
    fn is_ordered<T: Ord>() {}
    fn is_text<T: Display + Into<String> + TryFrom<String>>() {}

    is_value::<(Bundle, Setup, Summary, Event, Replay, Script, Rating)>();
    is_small::<(Button, Command, Difficulty, Outcome, StateHash, Skill)>();
    is_written::<(Event, Rating)>();
    is_stored::<(Bundle, Setup, Summary, Replay, Script)>();
    is_stored::<(Button, Difficulty, Outcome, StateHash)>();
    is_error::<Error>();
    is_error::<Divergence>();
    is_shared::<(Library, Source, Game, Recording, Playback)>();
    has_default::<(Library, Command, Difficulty, Script)>();
    has_schema::<(Button, Script)>();
    is_parsed::<Difficulty>();
    is_parsed::<Skill>();
    is_ordered::<Difficulty>();
    is_text::<StateHash>();
}

#[test]
fn the_constants_keep_their_values() {
    const ONE_SECOND: u32 = ticks(1.0);

    assert_eq!((TICKS_PER_SECOND, ONE_SECOND), (120u32, 120));
    assert_eq!((TICK_SECONDS, seconds(60)), (1.0f32 / 120.0, 0.5));
    assert_eq!(
        (MAX_FILE_BYTES, MAX_REPLAY_BYTES),
        (4usize << 20, 64usize << 20)
    );
    assert_eq!(MAX_TICKS, 1_728_000u32);
}

#[test]
fn the_exhaustive_enums_have_no_new_variants() {
    let button_name = |button| match button {
        Button::Fire => "fire",
        Button::Autofire => "autofire",
        Button::Focus => "focus",
        Button::Bomb => "bomb",
        Button::Hyper => "hyper",
        Button::Teleport => "teleport",
        Button::Cancel => "cancel",
        Button::Continue => "continue",
    };
    let buttons: [Button; 8] = Button::ALL;
    for button in buttons {
        assert_eq!(serde_json::json!(button), button_name(button));
    }

    let difficulty_name = |difficulty| match difficulty {
        Difficulty::Easy => "easy",
        Difficulty::Normal => "normal",
        Difficulty::Hard => "hard",
    };
    let difficulties: [Difficulty; 3] = Difficulty::ALL;
    for difficulty in difficulties {
        let name: &'static str = difficulty.name();
        assert_eq!(name, difficulty_name(difficulty));
        assert_eq!(name.parse(), Ok(difficulty));
    }

    let outcome_name = |outcome| match outcome {
        Outcome::Running => "running",
        Outcome::Won => "won",
        Outcome::Lost => "lost",
    };
    for outcome in [Outcome::Running, Outcome::Won, Outcome::Lost] {
        assert_eq!(serde_json::json!(outcome), outcome_name(outcome));
    }

    let skill_name = |skill| match skill {
        Skill::Best => "best",
        Skill::Casual => "casual",
    };
    for skill in [Skill::Best, Skill::Casual] {
        assert_eq!(skill_name(skill).parse(), Ok(skill));
    }
}

/// A struct literal names every field, so a new one, or a changed type, stops this compiling.
#[test]
#[rustfmt::skip]
fn each_event_keeps_its_name_and_its_fields() {
    let at = Vec2::ZERO;
    let text = String::new;
    let goods = Default::default();
    let kind = serde_json::from_str("\"board\"").unwrap();

    let events = [
        ("launch", Event::Launch { angle: 0f32, at, volley: 0u32 }),
        ("peg_hit", Event::PegHit { peg: 0usize, at, hits_left: 0u32, points: 0u64, star: true }),
        ("peg_removed", Event::PegRemoved { peg: 0usize, at }),
        ("blast", Event::Blast { at, radius: 0f32 }),
        ("wall_hit", Event::WallHit { at, speed: 0f32 }),
        ("bumper", Event::Bumper { at }),
        ("gate_open", Event::GateOpen { gate: text(), at }),
        ("pickup", Event::Pickup { at, points: 0u64, balls: 0u32 }),
        ("checkpoint", Event::Checkpoint { checkpoint: 0usize, at }),
        ("checkpoints_reset", Event::CheckpointsReset { at }),
        ("checkpoints_done", Event::CheckpointsDone { at, points: 0u64, balls: 0u32 }),
        ("portal", Event::Portal { from: at, to: at }),
        ("missile", Event::Missile { at, angle: 0f32 }),
        ("missile_hit", Event::MissileHit { at }),
        ("laser", Event::Laser { at, ends: [at; 4] }),
        ("teleport", Event::Teleport { from: at, to: at }),
        ("nudge", Event::Nudge { at }),
        ("rescue", Event::Rescue { from: at, to: at }),
        ("bucket", Event::Bucket { bucket: 0usize, at, points: 0u64 }),
        ("rebound", Event::Rebound { at }),
        ("catch", Event::Catch { at }),
        ("free_ball", Event::FreeBall),
        ("trick", Event::Trick { name: text(), at, points: 0u64 }),
        ("nova", Event::Nova { at }),
        ("spare_balls", Event::SpareBalls { balls: 0u32, points: 0u64 }),
        ("turn_end", Event::TurnEnd),
        ("shot", Event::Shot { angle: 0f32, damage: 0f32, radius: 0f32 }),
        ("charge", Event::Charge { level: 0u32 }),
        ("bounce", Event::Bounce { at }),
        ("shot_stopped", Event::ShotStopped { at }),
        ("hit", Event::Hit { at, damage: 0f32, armoured: true }),
        ("armour_break", Event::ArmourBreak { at, radius: 0f32 }),
        ("lightning", Event::Lightning { from: at, to: at }),
        ("kill", Event::Kill { at, radius: 0f32, points: 0u64, effect: text() }),
        ("enemy_fire", Event::EnemyFire { at }),
        ("beam_warning", Event::BeamWarning { at }),
        ("beam_fire", Event::BeamFire { at }),
        ("graze", Event::Graze { at, points: 0u64 }),
        ("ship_hit", Event::ShipHit { at }),
        ("death", Event::Death { at }),
        ("continue", Event::Continue),
        ("cancel", Event::Cancel { places: vec![at], effect: Some(text()), sound: Some(text()) }),
        ("prompt", Event::Prompt { text: text() }),
        ("boss_appears", Event::BossAppears { name: text() }),
        ("phase_start", Event::PhaseStart { phase: 0usize }),
        ("phase_end", Event::PhaseEnd { phase: 0usize, at, beaten: true, bonus: 0u64 }),
        ("stop_start", Event::StopStart { step: 0usize, row: 0usize, kind }),
        ("payout", Event::Payout { at, goods }),
        ("stop_end", Event::StopEnd { won: true, goods }),
        ("offer", Event::Offer { powerups: vec![text()] }),
        ("pick", Event::Pick { powerup: text() }),
        ("splash", Event::Splash { at, radius: 0f32 }),
        ("medal", Event::Medal { at, points: 0u64 }),
        ("medal_missed", Event::MedalMissed),
        ("item", Event::Item { item: "bomb", at }),
        ("powerup", Event::Powerup { powerup: text(), at }),
        ("weapon_set", Event::WeaponSet { weapon_set: 0usize, effect: Some(text()) }),
        ("chain_end", Event::ChainEnd { chain: 0u32 }),
        ("extend", Event::Extend { effect: Some(text()), sound: Some(text()) }),
        ("bomb", Event::Bomb { effect: Some(text()) }),
        ("hyper_start", Event::HyperStart),
        ("hyper_end", Event::HyperEnd),
    ];

    for (name, event) in events {
        assert_eq!(serde_json::json!(event)["event"], name);
    }
}

#[test]
fn a_command_gives_back_what_it_was_given() {
    let command = Command::default()
        .with(Button::Fire)
        .holding(Button::Focus, true)
        .moving(vec2(0.5, -1.0))
        .aimed(12.5)
        .pointing(vec2(3.0, 4.0))
        .choosing(2u8);

    assert!(command.holds(Button::Fire) && command.holds(Button::Focus));
    assert_eq!(command.movement(), vec2(0.5, -1.0));
    assert_eq!(command.angle(), Some(12.5f32));
    assert_eq!(command.cursor(), Some(vec2(3.0, 4.0)));
    assert_eq!(command.choice(), Some(2usize));

    let cleared = command.aimed(None).pointing(None).choosing(None);
    assert_eq!(
        (cleared.angle(), cleared.cursor(), cleared.choice()),
        (None, None, None)
    );
}

#[test]
fn content_is_loaded_and_bad_content_is_explained() {
    let source = Source::new("folder/mine.json", BOARD);
    assert_eq!(source.id(), "mine");

    let mut library: Library = Library::built_in().overlaid(&[source]).unwrap();
    assert!(library.level_ids().any(|id: &str| id == "mine"));

    let rules = Source::new("plain.json", r#"{"format": 1, "name": "Plain"}"#);
    let preset: String = library.add_rules(&rules).unwrap();
    let bundle = library.bundle("mine", Some(&preset), &[String::from("triple")]);
    let Bundle {
        id,
        level: _,
        rules: _,
        pack: _,
    } = bundle.unwrap();
    assert_eq!(id, "mine");

    let misspelt = Source::new("bad.json", BOARD.replace("score", "scor"));
    let errors: Vec<Error> = library.overlaid(&[misspelt]).unwrap_err();
    let Error {
        file,
        line,
        path,
        message,
        ..
    } = errors[0].clone();
    assert_eq!((file.as_str(), line), ("bad.json", Some(1usize)));
    assert_eq!(path, "pegs[0].scor");
    assert!(message.contains("`score`"));

    assert_eq!(Error::new("a.json", "is bad").to_string(), "a.json: is bad");
    assert!(
        Error::unknown("fruit", "aple", ["apple"])
            .message
            .contains("`apple`")
    );
}

#[test]
fn a_game_is_stepped_and_summed_up() {
    let setup = board_setup();
    assert_eq!(Setup::new(setup.content.clone()).seed, 0);

    let mut game = Game::new(&setup);
    game.step(Command::default().with(Button::Fire));
    let events: &[Event] = game.step(Command::default());
    assert!(matches!(events[0], Event::Launch { .. }));
    while game.outcome() == Outcome::Running {
        game.step(Command::default());
    }

    let end: Summary = game.summary();
    assert_eq!((end.tick, end.hash), (game.tick(), game.hash()));
    assert_eq!(
        (end.outcome, end.score, end.multiplier),
        (Outcome::Won, 70u64, 1u64)
    );
    assert_eq!((end.balls, end.pegs_left), (Some(4u32), Some(0u32)));
    assert_eq!((end.stars_left, end.assisted), (None::<u32>, Some(false)));
    assert_eq!([end.lives, end.bombs, end.continues], [None::<u32>; 3]);
    assert_eq!([end.weapon_set, end.stops], [None::<usize>; 2]);
    assert_eq!(
        (end.power, end.powerups),
        (None::<f64>, None::<Vec<String>>)
    );
}

#[test]
fn a_script_is_played_recorded_and_verified() {
    let text = br#"[{"tick": 0, "hold": ["fire"]}, {"tick": 1, "hold": []}]"#;
    assert!(Script::recognises(text));
    let mut playback: Playback = Script::read("input.json", text).unwrap().play();

    let mut recording = Recording::new(board_setup());
    let mut event_count = 0;
    while !recording.is_over() {
        let command = playback.command(recording.game().tick());
        let events: Vec<Event> = recording.step(command);
        event_count += events.len();
    }
    assert!(playback.is_spent());

    let bytes: Vec<u8> = recording.replay().to_bytes();
    assert!(Replay::recognises(&bytes));
    let mut replay = Replay::read("game.replay", &bytes).unwrap();
    assert_eq!(replay.simulation, sim::VERSION);
    assert_eq!(replay.setup.seed, recording.setup().seed);
    assert_eq!(replay.verify(), Ok(replay.end.clone()));

    let mut watched = 0;
    replay
        .verify_watching(|_tick: u32, _event: &Event| watched += 1)
        .unwrap();
    assert_eq!(watched, event_count);

    replay.input = Script::default();
    let Divergence {
        tick, recorded_on, ..
    } = replay.verify().unwrap_err();
    assert_eq!((tick, recorded_on), (120u32, None::<u32>));
}

#[test]
fn bots_play_and_rate() {
    let setup = board_setup();
    let mut bot = Bot::new(Skill::Casual, setup.seed);
    let mut game = Game::new(&setup);
    while game.outcome() == Outcome::Running {
        let command: Command = bot.command(&game);
        game.step(command);
    }
    let recording: Recording = bot::play(setup.clone(), Skill::Casual);
    assert_eq!(recording.game().hash(), game.hash());

    let mut games_done = Vec::<u32>::new();
    let rating: Rating = bot::rate(&setup, Skill::Best, 2u32, |done| games_done.push(done));
    assert_eq!(games_done, [1, 2]);
    assert_eq!(rating.level, "one-peg");
    assert_eq!(
        (rating.games, rating.wins, rating.win_rate),
        (2u32, 2u32, 1f64)
    );
    assert_eq!(
        (rating.median_score, rating.median_winning_score),
        (70u64, Some(70u64))
    );
    assert_eq!(
        rating.median_winning_seconds,
        Some::<f32>(rating.median_seconds)
    );
    assert_eq!(
        (rating.pegs, rating.mean_pegs_left),
        (Some(1usize), Some(0f64))
    );
    assert_eq!(rating.hardest_pegs, Some(Vec::<usize>::new()));
    assert_eq!([rating.mean_deaths, rating.mean_stops], [None::<f64>; 2]);
}
