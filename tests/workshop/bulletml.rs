//! BulletML plays as its specification says. Places are counted from the enemy, in its pixels, and
//! times in its frames. The ship is straight below.

use std::fs;
use std::path::{Path, PathBuf};

use pegnova::content::{Error, Library, Source, bulletml};
use pegnova::math::{Vec2, vec2};
use pegnova::media::decode_text;
use pegnova::sim::{Command, Difficulty, Drill, Game, Setup};
use serde_json::Value;

const ENEMY: Vec2 = vec2(270.0, 180.0);
/// A tick is half a frame, so a bullet may be up to a frame's flight from where whole frames put it.
const TOLERANCE: f32 = 2.0;

fn stage_of(bytes: &[u8]) -> Result<Value, Error> {
    let imported = bulletml::import(&Source::new("test.xml", bytes), "imported", decode_text)?;
    Ok(imported.into_stage("Test"))
}

fn file(elements: &str) -> String {
    format!("<bulletml>{elements}</bulletml>")
}

fn top(steps: &str) -> String {
    file(&format!(r#"<action label="top">{steps}</action>"#))
}

/// A bullet that sets off straight down at this speed, and takes these steps.
fn falling(speed: f32, steps: &str) -> String {
    let direction = r#"<direction type="absolute">180</direction>"#;
    top(&format!(
        "<fire>{direction}<speed>{speed}</speed><bullet><action>{steps}</action></bullet></fire>"
    ))
}

pub fn game_of(xml: &[u8], difficulty: Difficulty) -> Result<Game, Error> {
    let stage = Source::new("stage.json", stage_of(xml)?.to_string());
    let library = Library::stock()
        .overlaid(&[stage])
        .map_err(|mut errors| errors.remove(0))?;

    Ok(Game::new(&Setup {
        difficulty,
        drill: Some(Drill::Rehearsal {
            first_tick: 0,
            safe_ticks: u32::MAX,
        }),
        ..Setup::new(library.bundle("stage", None, &[])?)
    }))
}

fn played(xml: &str, difficulty: Difficulty, frames: u32) -> Game {
    let mut game = game_of(xml.as_bytes(), difficulty).unwrap();
    for _ in 0..2 * frames {
        game.step(Command::default());
    }
    game
}

fn bullets_after(xml: &str, frames: u32) -> Vec<Vec2> {
    places_in(&played(xml, Difficulty::Normal, frames))
}

fn places_in(game: &Game) -> Vec<Vec2> {
    game.stage()
        .unwrap()
        .bullets()
        .iter()
        .map(|bullet| bullet.at - ENEMY)
        .collect()
}

/// This far along a direction, which is clockwise from straight up.
fn along(degrees: f32, distance: f32) -> Vec2 {
    let (sine, cosine) = degrees.to_radians().sin_cos();
    vec2(sine, -cosine) * distance
}

#[track_caller]
fn assert_bullets(xml: &str, frames: u32, expected: &[Vec2]) {
    let found = bullets_after(xml, frames);
    let is_there = |place: &Vec2| found.iter().any(|at| at.distance(*place) < TOLERANCE);
    assert!(
        found.len() == expected.len() && expected.iter().all(is_there),
        "found {found:?}, expected {expected:?}"
    );
}

fn fire(direction_type: &str, degrees: &str) -> String {
    format!(r#"<fire><direction type="{direction_type}">{degrees}</direction><bullet/></fire>"#)
}

#[test]
fn each_type_of_direction_counts_clockwise_from_its_own_base() {
    let shots = [
        fire("absolute", "90"),
        fire("sequence", "30"),
        fire("aim", "45"),
        "<fire><bullet/></fire>".into(),
    ];
    assert_bullets(
        &top(&shots.concat()),
        60,
        &[90.0, 120.0, 225.0, 180.0].map(|degrees| along(degrees, 60.0)),
    );

    let turns_off = falling(
        1.0,
        &format!("<wait>40</wait>{}<vanish/>", fire("relative", "90")),
    );
    assert_bullets(&turns_off, 70, &[vec2(-30.0, 40.0)]);
}

#[test]
fn a_sequence_starts_aimed_and_at_a_speed_of_one() {
    let shot = r#"<fire><direction type="sequence">90</direction><speed type="sequence">0.5</speed><bullet/></fire>"#;
    assert_bullets(
        &top(&shot.repeat(2)),
        40,
        &[along(180.0, 40.0), along(270.0, 60.0)],
    );
}

#[test]
fn a_horizontal_pattern_is_turned_so_that_its_left_is_down() {
    let accel = "<accel><vertical>1</vertical><term>1</term></accel>";
    let drifts = format!(
        r#"<fire><direction type="absolute">270</direction><bullet><action>{accel}</action></bullet></fire>"#
    );
    let xml = top(&(fire("absolute", "0") + &drifts))
        .replace("<bulletml>", r#"<bulletml type="horizontal">"#);

    assert_bullets(&xml, 50, &[vec2(-50.0, 0.0), vec2(50.0, 50.0)]);
}

#[test]
fn each_type_of_change_of_speed_is_spread_over_its_term() {
    for (speed, distance) in [
        ("<speed>2</speed>", 30.0 + 40.0),
        (r#"<speed type="relative">1</speed>"#, 30.0 + 40.0),
        (r#"<speed type="sequence">-0.1</speed>"#, 0.0 - 20.0),
    ] {
        let change = format!("<changeSpeed>{speed}<term>20</term></changeSpeed>");
        assert_bullets(&falling(1.0, &change), 40, &[vec2(0.0, distance)]);
    }
}

#[test]
fn a_bullet_turns_the_short_way_unless_the_turn_is_a_sequence() {
    // A quarter of a circle that is 60 long has a radius of 38.2.
    for (direction, end) in [
        (
            r#"<direction type="absolute">90</direction>"#,
            vec2(38.2, 38.2),
        ),
        (
            r#"<direction type="relative">270</direction>"#,
            vec2(38.2, 38.2),
        ),
        (
            r#"<direction type="sequence">4.5</direction>"#,
            vec2(-12.7, -12.7),
        ),
    ] {
        let change = format!("<changeDirection>{direction}<term>60</term></changeDirection>");
        assert_bullets(&falling(1.0, &change), 60, &[end]);
    }
}

#[test]
fn accel_adds_a_drift_that_leaves_the_heading_alone() {
    let accel = "<accel><horizontal>2</horizontal><term>20</term></accel><wait>30</wait>";
    let xml = falling(1.0, &format!("{accel}{}<vanish/>", fire("relative", "0")));
    assert_bullets(&xml, 50, &[vec2(40.0, 50.0)]);
}

#[test]
fn references_take_parameters_and_a_fire_overrides_its_bullet() {
    let xml = file(
        r#"<action label="top"><actionRef label="pair"><param>45</param><param>+2</param></actionRef></action>
        <action label="pair">
            <fireRef label="shot"><param>$1*2</param><param>$2</param></fireRef>
            <fire><speed>$2/4</speed><bulletRef label="ball"><param>9</param></bulletRef></fire>
        </action>
        <fire label="shot"><direction type="absolute">$1</direction><bulletRef label="ball"><param>$2-$3</param></bulletRef></fire>
        <bullet label="ball"><direction type="absolute">0</direction><speed>$1</speed></bullet>"#,
    );
    assert_bullets(&xml, 30, &[along(90.0, 60.0), along(0.0, 15.0)]);
}

#[test]
fn a_random_parameter_is_drawn_once() {
    let xml = file(
        r#"<action label="top"><fire><bulletRef label="ball"><param>$rand*360</param></bulletRef></fire></action>
        <bullet label="ball"><direction type="absolute">$1</direction>
            <action><fire><direction type="absolute">$1</direction><speed>2</speed><bullet/></fire></action>
        </bullet>"#,
    );

    let [slow, fast] = bullets_after(&xml, 40)[..] else {
        panic!("expected two bullets")
    };
    assert!(
        fast.distance(2.0 * slow) < TOLERANCE && slow.x.abs() > 1.0,
        "{slow} and {fast}"
    );
}

#[test]
fn rank_follows_the_difficulty_and_fractions_of_a_count_are_dropped() {
    let xml =
        top("<repeat><times>1.9+$rank*4</times><action><fire><bullet/></fire></action></repeat>");
    let counts = Difficulty::ALL.map(|difficulty| places_in(&played(&xml, difficulty, 5)).len());
    assert_eq!(counts, [1, 3, 5]);
}

#[test]
fn top_actions_run_side_by_side() {
    let action = |label, degrees| {
        format!(
            r#"<action label="{label}"><wait>10</wait>{}<wait>99</wait></action>"#,
            fire("absolute", degrees)
        )
    };
    let xml = file(
        &[
            action("top1", "90"),
            action("top2", "270"),
            action("unused", "0"),
        ]
        .concat(),
    );
    assert_bullets(&xml, 40, &[vec2(30.0, 0.0), vec2(-30.0, 0.0)]);
}

#[test]
fn an_action_can_call_itself_for_ever_and_a_bullet_can_fire_itself() {
    let again =
        top(r#"<fire><speed>0</speed><bullet/></fire><wait>1</wait><actionRef label="top"/>"#);
    assert_eq!(bullets_after(&again, 600).len(), 600);

    let splits = file(
        r#"<action label="top"><fire><bulletRef label="cell"/></fire></action>
        <bullet label="cell"><speed>0</speed><action><wait>10</wait>
            <repeat><times>2</times><action><fire><bulletRef label="cell"/></fire></action></repeat><vanish/>
        </action></bullet>"#,
    );
    assert_eq!(bullets_after(&splits, 48).len(), 16);
}

#[test]
fn recursion_with_no_wait_stays_within_a_ticks_budget() {
    let bomb = file(
        r#"<action label="top"><fire><bulletRef label="b"/></fire><actionRef label="top"/><actionRef label="top"/></action>
        <bullet label="b"><actionRef label="top"/><actionRef label="top"/></bullet>"#,
    );
    let count = bullets_after(&bomb, 2).len();
    assert!((1_000..4 * 20_000).contains(&count), "{count} bullets");
}

#[test]
fn a_top_action_moves_its_enemy() {
    let sets_off = r#"<changeDirection><direction type="absolute">90</direction><term>1</term></changeDirection>
        <changeSpeed><speed>1</speed><term>1</term></changeSpeed><wait>50</wait>"#;
    assert_bullets(
        &top(&format!("{sets_off}{}", fire("absolute", "180"))),
        70,
        &[vec2(50.0, 20.0)],
    );
}

#[test]
fn deep_nesting_still_fits_in_a_level() {
    let wrap = |inner: String, _| {
        format!("<fire><speed>0</speed><bullet><action>{inner}</action></bullet></fire>")
    };
    let xml = top(&(0..40).fold(String::new(), wrap));
    assert_eq!(bullets_after(&xml, 40).len(), 40);
}

#[test]
fn files_as_people_save_them_give_the_same_stage() {
    let body = file(
        r#"<action label="top"><actionRef label="弾幕"/></action><action label="弾幕"><fire><bullet/></fire></action>"#,
    );
    let expected = stage_of(body.as_bytes()).unwrap();
    let declared = |encoding: &str| {
        format!("<?xml version=\"1.0\" encoding='{encoding}'?>\r\n<!-- 表 -->{body}")
    };
    let in_encoding = |name: &str| {
        let encoding = encoding_rs::Encoding::for_label(name.as_bytes()).unwrap();
        encoding.encode(&declared(name)).0.into_owned()
    };
    let utf16 = format!("\u{feff}{}", declared("UTF-16"))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();

    let variants: [Vec<u8>; 8] = [
        in_encoding("Shift_JIS"),
        in_encoding("EUC-JP"),
        in_encoding("ISO-2022-JP"),
        utf16,
        format!("\u{feff}\n  {}", declared("UTF-8")).into(),
        format!(
            "<!DOCTYPE bulletml SYSTEM \"../nowhere/bulletml.dtd\"><!------ a ---- b -->{body}"
        )
        .into(),
        body.replace(
            "<bulletml>",
            r#"<bulletml xmlns="urn:example:bulletml" type="vertical">"#,
        )
        .into(),
        format!(
            r#"<!DOCTYPE bulletml [<!ENTITY shot "<fire><bullet/></fire>">]>{}"#,
            body.replace("<fire><bullet/></fire>", "&shot;")
        )
        .into(),
    ];
    for (index, bytes) in variants.iter().enumerate() {
        assert_eq!(stage_of(bytes).as_ref(), Ok(&expected), "variant {index}");
    }
}

#[test]
fn a_fault_is_named_with_its_line() {
    for (xml, message) in [
        (
            top("\n<actionRef label=\"tpo\"/>"),
            "test.xml:2: <actionRef>: unknown action `tpo`",
        ),
        (
            top("\n\n<wait>$speed</wait>"),
            "test.xml:3: <wait>: found `$speed`",
        ),
        (top("<wait>2*(3</wait>"), "ends too soon"),
        (top("<wiat>2</wiat>"), "did you mean `wait`?"),
        (
            top("<changeSpeed><speed>1</speed></changeSpeed>"),
            "expected a <term>",
        ),
        (top(&fire("sideways", "0")), "unknown type `sideways`"),
        (top("<fire>"), "not well-formed XML"),
        (file(""), "expected an <action label=\"top\">"),
        ("<svg/>".into(), "some other XML"),
        (
            "<?xml version=\"1.0\" encoding=\"klingon\"?>".into(),
            "unknown encoding `klingon`",
        ),
        ("<action>".repeat(50_000), "nest over the limit"),
        (" ".repeat(2 << 20), "over the limit of 1 MB"),
    ] {
        let error = stage_of(xml.as_bytes()).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

fn debians_collection() -> PathBuf {
    Path::new("/usr/share/games/rrootage").into()
}

#[test]
#[ignore = "needs Debian's rrootage-data; `make test-full` installs it"]
fn all_of_debians_collection_imports_and_fires() {
    let entries = |folder: PathBuf| {
        fs::read_dir(folder)
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
    };
    let files = entries(debians_collection()).flat_map(entries);
    let files: Vec<PathBuf> = files
        .filter(|path| path.extension() == Some("xml".as_ref()))
        .collect();
    assert_eq!(files.len(), 68);

    for path in files {
        let mut game = game_of(&fs::read(&path).unwrap(), Difficulty::Normal).unwrap();
        let has_fired = (0..1_200).any(|_| {
            game.step(Command::default());
            !places_in(&game).is_empty()
        });
        assert!(has_fired, "{}", path.display());
    }
}

#[test]
#[ignore = "needs Debian's rrootage-data; `make test-full` installs it"]
fn three_of_debians_collection_are_where_the_specification_puts_them() {
    let read = |name: &str| fs::read_to_string(debians_collection().join(name)).unwrap();

    // At rank 0.5: five at once at 0.7, and seven more 12 frames later at 1.
    let five = (0..5).map(|index| along(156.0 + 12.0 * index as f32, 0.7 * 100.0));
    let seven = (0..7).map(|index| along(153.0 + 9.0 * index as f32, 88.0));
    assert_bullets(
        &read("normal/57way.xml"),
        100,
        &Vec::from_iter(five.chain(seven)),
    );

    let ring = (0..22).map(|index| along(180.0 + 360.0 / 21.0 * index as f32, 90.0));
    assert_bullets(&read("normal/allround.xml"), 90, &Vec::from_iter(ring));

    // It flies for 56 frames at 1, and takes 45 to come to -1.15.
    let distance = 56.0 + 45.0 * (1.0 - 1.15) / 2.0 - 60.0 * 1.15;
    assert_bullets(&read("morph/reverse.xml"), 161, &[vec2(0.0, distance)]);
}
