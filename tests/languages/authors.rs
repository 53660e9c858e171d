//! An author's own game, on its way to a translator and back.

use std::fs;
use std::process::Command;

use pegnova::content::{Library, Source, archive};
use pegnova::editor::Project;
use pegnova::language::Message;

use crate::harvest::read;

fn moth_patrol() -> Vec<Source> {
    let zip = fs::read("tests/fixtures/format-1/project.zip").unwrap();
    archive::unpack(&Source::new("project.zip", zip)).unwrap()
}

fn polish() -> Source {
    Source::new("Moje słowa.po", read("tests/fixtures/format-1/pl.po"))
}

#[test]
fn the_template_has_what_a_player_reads_and_no_ids() {
    let template = Project::of_files(moth_patrol())
        .texts()
        .unwrap()
        .to_string();
    let messages = Message::read_all(&template).unwrap();
    let has = |text: &str| messages.iter().any(|message| message.english == text);

    assert!(has("Moth Patrol") && has("English"));
    assert!(!has("shooter") && !has("Play"));
}

#[test]
fn a_translation_joins_a_project_and_goes_out_with_it() {
    let mut project = Project::of_files(moth_patrol());
    assert_eq!(project.add_translation(&polish()).unwrap(), "pl-PL");

    let newer = Source::new(
        "pl.po",
        read("tests/fixtures/format-1/pl.po").replace("Graj", "Start"),
    );
    project.add_translation(&newer).unwrap();
    assert!(
        project
            .add_translation(&Source::new("pl_PL.po", "msgid"))
            .is_err()
    );

    let exported = Library::stock()
        .overlaid(&project.sources_in_use())
        .unwrap();
    for library in [&exported, project.library()] {
        let plays: Vec<_> = library
            .translations()
            .iter()
            .map(|it| it.text("Play"))
            .collect();
        assert_eq!(plays, [Some("Start")]);
    }

    project.discard("languages/pl-PL.po");
    assert!(project.library().translations().is_empty());
    project.undo_discard().unwrap();
    assert_eq!(project.library().translations().len(), 1);
}

#[test]
fn the_command_line_lists_a_folders_texts_and_checks_its_translations() {
    let folder = tempfile::tempdir().unwrap();
    for file in moth_patrol().into_iter().chain([polish()]) {
        let path = folder.path().join(&file.name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, file.bytes).unwrap();
    }
    let run = |command: &str| {
        Command::new(env!("CARGO_BIN_EXE_pegnova"))
            .arg(command)
            .arg(folder.path())
            .output()
            .unwrap()
    };

    assert!(
        String::from_utf8(run("texts").stdout)
            .unwrap()
            .contains("msgid \"Moth Patrol\"")
    );
    assert!(run("check").status.success());

    fs::write(folder.path().join("fr.po"), "msgid \"a\"\nmsgstr b").unwrap();
    let check = run("check");
    assert_eq!(check.status.code(), Some(1));
    assert!(
        String::from_utf8(check.stderr)
            .unwrap()
            .contains("fr.po:2: expected")
    );

    // The game still opens, as it did when such files meant nothing to it.
    let list = Command::new(env!("CARGO_BIN_EXE_pegnova"))
        .arg("--content")
        .arg(folder.path())
        .arg("list")
        .output()
        .unwrap();
    let warnings = String::from_utf8(list.stderr).unwrap();
    assert!(list.status.success());
    assert!(warnings.contains("left out") && warnings.contains("fr.po:2: expected"));
}
