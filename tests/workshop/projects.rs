//! Projects: making one, keeping it, taking files in, and sending it out.

use pegnova::content::media::MediaKind;
use pegnova::content::{Library, Section, Source, archive};
use pegnova::editor::{
    Added, Draft, Kind, Project, Projects, Template, Trial, export_game, has_showcase, showcase,
};
use pegnova::media::decode_text;
use pegnova::sim::{Command, Game};
use serde_json::{Value, json};

use crate::common::MemoryStorage;
use crate::media::sample;

const ENEMY: Kind = Kind::Definition(Section::Enemy);

fn shooter() -> Project {
    Project::from_template(Template::Shooter, "game-1")
}

fn take_in(project: &mut Project, name: &str, bytes: impl Into<Vec<u8>>) -> Added {
    let source = Source::new(name, bytes);
    match MediaKind::of_name(name) {
        Some(_) => project.take_in_media(&source, 1.0).unwrap(),
        None => project.take_in(&source, decode_text).unwrap(),
    }
}

fn edit(project: &mut Project, path: &str, change: impl FnOnce(&mut Value)) {
    let mut piece = project.piece(path).unwrap().clone();
    let body = piece.draft.body();
    change(piece.draft.value.pointer_mut(&body).unwrap());
    project.replace(&piece.id, &piece.draft);
}

fn body<'a>(project: &'a Project, path: &str) -> &'a Value {
    project.piece(path).unwrap().body()
}

fn fault(project: &Project) -> Option<String> {
    project
        .first_fault()
        .map(|(piece, fault)| format!("{}: {fault}", piece.name()))
}

fn files(project: &Project) -> Vec<(&str, &[u8])> {
    project.files().collect()
}

/// With a moth, which has a picture of its own and flies in the stage.
fn with_moth() -> Project {
    let mut project = shooter();
    take_in(&mut project, "Wings.png", sample("palette.png"));
    let path = project.add("Moth", &Draft::new(ENEMY));

    edit(&mut project, &path, |moth| moth["sprite"] = "wings".into());
    edit(&mut project, "levels/first-flight.json", |stage| {
        stage["timeline"][0]["enemy"] = "moth".into()
    });
    assert_eq!(fault(&project), None);
    project
}

#[test]
fn each_template_is_a_game_with_nothing_of_ours_on_its_title() {
    for template in [Template::Shooter, Template::Pegs] {
        let project = Project::from_template(template, "game-1");
        assert_eq!(fault(&project), None);

        let campaigns = project.library().campaigns();
        assert_eq!(
            Vec::from_iter(campaigns.iter().map(|campaign| &campaign.id)),
            ["main"]
        );
        assert_eq!(project.library().voyages().count(), 0);
    }
}

#[test]
fn a_blank_of_every_kind_works_and_plays_in_its_showcase() {
    use Section::*;
    let sections = [
        Enemy, Boss, Pattern, Path, Formation, ShipModel, WeaponSet, Relic, Sprite, Backdrop,
        World, Effect, Sound, Track,
    ];
    let others = [Kind::Stage, Kind::Voyage, Kind::Rules, Kind::Powerup];

    let mut project = shooter();
    for kind in sections.map(Kind::Definition).into_iter().chain(others) {
        let path = project.add_blank(kind);
        assert_eq!(fault(&project), None, "{kind:?}");

        if has_showcase(kind) {
            let id = &project.piece(&path).unwrap().id;
            let setup = showcase(project.library(), kind.section(), id, Trial::default()).unwrap();
            assert!(setup.content.pack.has(kind.section(), id), "{kind:?}");

            let mut game = Game::new(&setup);
            for _ in 0..200 {
                game.step(Command::default());
            }
            assert_eq!(game.tick(), 200, "{kind:?}");
        }
    }

    assert_eq!(
        body(&project, "campaigns/main.json")["levels"],
        json!(["first-flight", "stage"])
    );
    assert_eq!(body(&project, "levels/stage.json")["rules"], "house-rules");
    assert_eq!(body(&project, "game.json")["voyages"], json!(["voyage-2"]));
}

#[test]
fn a_voyage_starts_with_its_starting_relics() {
    let setup = showcase(
        Library::stock(),
        Section::Relic,
        Library::stock().pack().ids(Section::Relic)[0],
        Trial::default(),
    );
    assert_eq!(
        Game::new(&setup.unwrap()).voyage().unwrap().relics().len(),
        1
    );
}

#[test]
fn renaming_follows_every_use_and_nothing_else() {
    let mut project = with_moth();
    edit(&mut project, "levels/first-flight.json", |stage| {
        stage["idea"] = "moth".into()
    });

    assert_eq!(
        project.rename("enemies/moth.json", "Big Moth!"),
        Ok("enemies/big-moth.json".into())
    );
    assert_eq!(
        project.rename("levels/first-flight.json", "Dusk"),
        Ok("levels/dusk.json".into())
    );

    let stage = body(&project, "levels/dusk.json");
    assert_eq!(
        [
            &stage["timeline"][0]["enemy"],
            &stage["idea"],
            &stage["name"]
        ],
        ["big-moth", "moth", "Dusk"]
    );
    assert_eq!(
        body(&project, "campaigns/main.json")["story"][0]["before"],
        "dusk"
    );
    assert_eq!(fault(&project), None);

    let other = project.add_blank(ENEMY);
    assert_eq!(
        project.rename(&other, "big moth").unwrap_err(),
        "That would be the same as the enemy “Big moth”"
    );
    assert!(project.rename(&other, "../..").is_err());
}

#[test]
fn discarding_names_the_users_and_can_be_undone() {
    let mut project = with_moth();
    let before = project.clone();
    assert!(
        project
            .warning_before_discard("media/Wings.png")
            .starts_with("It is used by the sprite “Wings”,")
    );
    assert!(
        project
            .warning_before_discard("enemies/moth.json")
            .starts_with("It is used by the stage “First flight”,")
    );

    project.discard("enemies/moth.json");
    assert_eq!(
        fault(&project).unwrap(),
        "First flight: Timeline 1, Enemy: there is no enemy called “moth”"
    );
    project.undo_discard().unwrap();
    assert_eq!(files(&project), files(&before));
}

#[test]
fn the_fault_that_is_named_is_the_cause_and_not_its_echoes() {
    let mut project = with_moth();
    edit(&mut project, "enemies/moth.json", |moth| {
        moth["hp"] = 0.into()
    });

    assert_eq!(fault(&project).unwrap(), "Moth: Hp: it needs more than 0");
    assert!(project.is_held_up(project.piece("levels/first-flight.json").unwrap()));
    assert!(project.library().pack().sprites.contains_key("wings"));
}

#[test]
fn a_zip_is_plain_content_and_comes_back_the_same() {
    let project = with_moth();
    let zip = Source::new("moth.zip", project.to_zip());

    let as_content = Library::stock()
        .overlaid(&archive::unpack(&zip).unwrap())
        .unwrap();
    assert_eq!(as_content.pack(), project.library().pack());
    assert_eq!(
        files(&Project::from_zip(&zip, "game-2").unwrap()),
        files(&project)
    );
}

#[test]
fn a_folder_zipped_as_people_do_opens_whole() {
    let pack = json!({"format": 1, "sprites": {"A/b": {"image": "héros.png"}, "a/B": {"image": "HÉROS.PNG"}}});
    let zip = archive::pack(&[
        Source::new(
            "My Game/levels\\Moon 1.JSON",
            format!(
                "\u{feff}// mine\n{}",
                include_str!("../fixtures/format-1/two-pegs.json")
            ),
        ),
        Source::new("My Game/all.json", pack.to_string()),
        Source::new("My Game/He\u{301}ros.png", sample("palette.png")),
        Source::new("My Game/LICENCE.txt", "mine"),
        Source::new("My Game/.DS_Store", "x"),
        Source::new("__MACOSX/My Game/._all.json", "x"),
    ]);

    let project = Project::from_zip(&Source::new("Moon.zip", zip), "game-2").unwrap();
    assert_eq!(fault(&project), None);
    assert_eq!(project.title(), "Moon");
    assert_eq!(project.library().campaigns()[0].levels, ["Moon 1"]);
    assert_eq!(project.files().count(), 7);
    assert!(
        project
            .files()
            .any(|file| file == ("My Game/LICENCE.txt", b"mine"))
    );
}

#[test]
fn a_bad_zip_is_refused_with_its_cause() {
    let zip_of = |name: &str, bytes: &[u8]| archive::pack(&[Source::new(name, bytes)]);
    for (zip, cause) in [
        (zip_of("../level.json", b"{}"), "cannot leave its project"),
        (
            zip_of("big.wav", &vec![0; archive::MAX_PROJECT_BYTES + 1]),
            "limited to 60 MB",
        ),
        (
            zip_of("a.json", b"{\"format\": 1,\n\"mode\": }"),
            "a.json:2",
        ),
        (
            zip_of("a.json", br#"{"format": 9, "mode": "pegs"}"#),
            "newer than this version",
        ),
        (
            zip_of(
                "a.json",
                br#"{"format": 1, "paths": {"a": {}}, "enemys": {"b": {}}}"#,
            ),
            "did you mean `enemies`",
        ),
        (zip_of("notes.txt", b"hello"), "no level or definition"),
        (shooter().to_zip()[..400].to_vec(), "cannot unzip it"),
    ] {
        let error = Project::from_zip(&Source::new("a.zip", zip), "game-2")
            .err()
            .unwrap()
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_dropped_file_becomes_what_it_is_likely_meant_as() {
    let mut project = shooter();

    let pattern = r#"<bulletml><action label="top"><fire><bullet/></fire></action></bulletml>"#;

    for (name, bytes, path) in [
        (
            "Drone.JPG",
            sample("progressive.jpg"),
            "sprites/drone-2.json",
        ),
        ("pew pew.ogg", sample("vorbis.ogg"), "sounds/pew-pew.json"),
        ("[Odd] name.xml", pattern.into(), "patterns/odd-name.json"),
    ] {
        assert_eq!(
            take_in(&mut project, name, bytes),
            Added::Piece(path.into())
        );
    }
    project
        .take_in_media(&Source::new("Thème.ogg", sample("vorbis.ogg")), 25.0)
        .unwrap();
    assert_eq!(body(&project, "game.json")["music"], json!(["thème"]));
    assert_eq!(
        take_in(&mut project, "drone.jpg", sample("cmyk.jpg")),
        Added::Replacement
    );
    assert_eq!(fault(&project), None);

    let before = project.clone();
    assert!(
        project
            .take_in_media(&Source::new("drone.jpg", "text"), 0.0)
            .is_err()
    );
    assert_eq!(files(&project), files(&before));
}

#[test]
fn every_kind_is_shared_with_what_it_uses_and_takes_nothings_place() {
    let mut sender = shooter();
    sender.add("Wings", &Draft::new(Kind::Definition(Section::Sprite)));
    let enemy = sender.add("Moth", &Draft::new(ENEMY));
    let relic = sender.add_blank(Kind::Definition(Section::Relic));
    let voyage = sender.add_blank(Kind::Voyage);
    let board = sender.add(
        "Board",
        &Draft::copy_of_level(Library::stock(), "classic-01").unwrap(),
    );
    sender.add_blank(Kind::Definition(Section::Track));
    edit(&mut sender, &enemy, |moth| moth["sprite"] = "wings".into());
    edit(&mut sender, &relic, |relic| relic["icon"] = "wings".into());
    edit(&mut sender, &voyage, |voyage| {
        voyage["relics"] = json!(["relic"])
    });
    edit(&mut sender, &board, |board| board["music"] = "track".into());
    edit(&mut sender, "ships/hero.json", |hero| {
        hero["sprite"] = "wings".into()
    });

    for path in [
        &enemy,
        &relic,
        &voyage,
        &board,
        "presets/house-rules.json",
        "levels/first-flight.json",
    ] {
        let portable = sender
            .piece(path)
            .unwrap()
            .draft
            .portable(sender.library(), Library::stock())
            .unwrap();
        let file = Source::new("shared.json", portable.to_text());
        assert!(
            Library::stock()
                .overlaid(std::slice::from_ref(&file))
                .is_ok(),
            "{path}"
        );

        let mut receiver = with_moth();
        let before = receiver.clone();
        assert!(
            matches!(receiver.take_in(&file, decode_text), Ok(Added::Piece(_))),
            "{path}"
        );
        assert_eq!(fault(&receiver), None, "{path}");
        for own in ["sprites/wings.json", "enemies/moth.json", "ships/hero.json"] {
            assert_eq!(body(&receiver, own), body(&before, own), "{path}");
        }
    }
}

#[test]
fn what_uses_media_is_shared_as_a_zip() {
    let sender = with_moth();
    let moth = &sender.piece("enemies/moth.json").unwrap().draft;
    let error = moth
        .portable(sender.library(), Library::stock())
        .unwrap_err();
    assert_eq!(
        error.message,
        "it uses the file `Wings.png`, which only a zip can carry"
    );

    let mut receiver = shooter();
    take_in(
        &mut receiver,
        "moth.zip",
        sender.zip_of_part("enemies/moth.json"),
    );
    assert_eq!(receiver.files().count(), shooter().files().count() + 3);
    assert_eq!(fault(&receiver), None);
}

fn opened(storage: &MemoryStorage) -> Projects {
    let mut projects = Projects::new(Box::new(storage.clone()));
    projects.open("game-1").unwrap();
    projects
}

fn stored_moth() -> MemoryStorage {
    let storage = MemoryStorage::default();
    Projects::new(Box::new(storage.clone())).create("game-1", with_moth());
    storage
}

#[test]
fn a_project_saves_itself_and_a_discarded_one_comes_back() {
    let storage = stored_moth();
    let mut projects = opened(&storage);
    projects.edit(|project| project.rename("enemies/moth.json", "Bat"));
    assert_eq!(
        files(opened(&storage).project().unwrap()),
        files(projects.project().unwrap())
    );
    assert_eq!(projects.list()[0].title, "My Shooter");

    let keys = storage.keys();
    projects.discard();
    assert_eq!(storage.keys(), [""; 0]);
    projects.undo_discard();
    assert_eq!(storage.keys(), keys);
}

#[test]
fn full_storage_loses_nothing_and_catches_up() {
    let storage = stored_moth();
    let mut projects = opened(&storage);
    storage.full.replace(true);
    projects.edit(|project| project.rename("enemies/moth.json", "Bat"));
    assert_eq!(projects.unsaved_reason(), Some("it is full"));
    assert_eq!(
        files(opened(&storage).project().unwrap()),
        files(&with_moth())
    );

    storage.full.replace(false);
    projects.retry();
    assert_eq!(projects.unsaved_reason(), None);
    assert!(
        opened(&storage)
            .project()
            .unwrap()
            .piece("enemies/bat.json")
            .is_some()
    );
}

#[test]
fn two_tabs_that_change_one_piece_keep_both_versions() {
    let storage = stored_moth();
    let mut tabs = [opened(&storage), opened(&storage)];
    for (tab, hp) in tabs.iter_mut().zip([11, 22]) {
        tab.edit(|project| edit(project, "enemies/moth.json", |moth| moth["hp"] = hp.into()));
    }

    let later = opened(&storage);
    let hp_of = |path| &body(later.project().unwrap(), path)["hp"];
    assert_eq!(
        [hp_of("enemies/moth.json"), hp_of("enemies/moth-2.json")],
        [22, 11]
    );
    assert_eq!(tabs[1].take_notices().len(), 1);
}

#[test]
fn an_export_has_the_authors_words_as_text_and_opens_again_as_a_project() {
    let mut project = with_moth();
    take_in(&mut project, "unused.png", sample("16-bit.png"));
    project.discard("sprites/unused.json");
    edit(&mut project, "game.json", |game| {
        game["title"] = "</title><b>\"M&M\"".into()
    });

    let site = vec![
        Source::new("index.html", include_str!("../../web/index.html")),
        Source::new("pegnova.wasm", "wasm"),
    ];
    let edition = project.library().pack().edition().unwrap();
    let zip = Source::new(
        "game.zip",
        export_game(edition, &project.sources_in_use(), vec![1], site).unwrap(),
    );

    let exported = archive::unpack(&zip).unwrap();
    assert_eq!(
        Vec::from_iter(exported.iter().map(|file| &file.name)),
        ["content.zip", "icon.png", "index.html", "pegnova.wasm"]
    );
    let page = str::from_utf8(&exported[2].bytes).unwrap();
    assert!(page.contains("<title>&#60;/title&#62;&#60;b&#62;&#34;M&#38;M&#34;</title>"));
    assert!(!page.contains("<b>") && !page.contains("Pegnova") && !page.contains("NOVA"));

    let reopened = Project::from_zip(&zip, "game-2").unwrap();
    assert_eq!(reopened.library().pack(), project.library().pack());
    assert_eq!(reopened.media().files().count(), 1);
}

#[test]
fn the_format_1_project_still_opens_and_plays() {
    let zip = Source::new(
        "project.zip",
        *include_bytes!("../fixtures/format-1/project.zip"),
    );
    let project = Project::from_zip(&zip, "game-2").unwrap();

    assert_eq!(fault(&project), None);
    assert_eq!(project.title(), "Moth Patrol");
    assert_eq!(project.library().campaigns()[0].story.len(), 2);
    assert_eq!(project.media_in_use().len(), 2);
}
