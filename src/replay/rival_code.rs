//! A game as a share code. It has a replay's setup, input and end, but not its hashes.

use json_patch::{Patch, PatchOperation};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Replay, Script, baseline};
use crate::content::json::{Json, Limits};
use crate::content::{Error, Format, MAX_FILE_BYTES, Source, share_code};
use crate::sim::{Setup, Summary};

/// A longer code is no use in a message or a link, and the run goes as a file.
const MOST_LETTERS: usize = 60_000;
/// A level that differs from its baseline in more places than this is written whole.
const MOST_CHANGES: usize = 100;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
struct RivalFile {
    format: u32,
    /// The level's id.
    rival: String,
    simulation: u32,
    /// The baseline that has the level, if one does.
    baseline: Option<usize>,
    /// What turns that level's plain setup, or else `null`, into this game's.
    changes: Patch,
    input: Script,
    end: Summary,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    slowed: bool,
}

/// Whether the file in a share code is a game, and not content.
pub fn recognises(file: &[u8]) -> bool {
    Json::has_keys(file, Limits::REPLAY, &["rival"])
}

/// Nothing if it would be too long. `input` must play as the replay's own does.
pub(super) fn encode(replay: &Replay, input: &Script) -> Option<String> {
    let level = &replay.setup.content.id;
    let setup = to_json(&replay.setup);
    let changes = plain_setup(baseline::LATEST, level)
        .map(|plain| json_patch::diff(&plain, &setup))
        .filter(|changes| changes.len() <= MOST_CHANGES);

    let file = RivalFile {
        format: Format::RIVAL.0,
        rival: level.clone(),
        simulation: replay.simulation,
        baseline: changes.is_some().then_some(baseline::LATEST),
        changes: changes.unwrap_or_else(|| json_patch::diff(&Value::Null, &setup)),
        input: input.clone(),
        end: replay.end.clone(),
        slowed: replay.slowed,
    };
    let text = serde_json::to_vec(&file).expect("a game is plain data");
    if text.len() > MAX_FILE_BYTES {
        return None;
    }

    let code = share_code::encode(&text);
    (code.len() <= MOST_LETTERS).then_some(code)
}

/// The game that the file in a code claims to be. It gets every check that a replay file does.
pub(super) fn decode(source: &Source) -> Result<Replay, Error> {
    let json = Json::read(&source.name, &source.bytes, Limits::REPLAY)?;
    json.header(Format::RIVAL)?;
    let file: RivalFile = json.parse()?;

    let setup = rebuild_setup(&file).map_err(|message| Error::new(&source.name, message))?;
    let replay = json!({
        "format": Format::UNSTATED,
        "simulation": file.simulation,
        "setup": setup,
        "input": to_json(&file.input),
        "hashes": [],
        "end": file.end,
        "slowed": file.slowed,
    });
    Replay::read(&source.name, replay.to_string().as_bytes())
}

fn rebuild_setup(file: &RivalFile) -> Result<Value, String> {
    let mut setup = match file.baseline {
        Some(baseline) => plain_setup(baseline, &file.rival)
            .ok_or("its level is newer than this version of Pegnova; update the game to open it")?,
        None => Value::Null,
    };

    // Copying could double the setup at every step.
    let is_plain = |change: &PatchOperation| {
        matches!(
            change,
            PatchOperation::Add(_) | PatchOperation::Remove(_) | PatchOperation::Replace(_)
        )
    };
    if file.changes.len() > MOST_CHANGES || !file.changes.iter().all(is_plain) {
        return Err("it makes changes to its level that the game never writes".into());
    }

    json_patch::patch(&mut setup, &file.changes)
        .map_err(|error| format!("its changes do not fit its level ({error})"))?;
    Ok(setup)
}

fn plain_setup(baseline: usize, level: &str) -> Option<Value> {
    let bundle = baseline::bundle(baseline, level)?;
    Some(to_json(&Setup::new(bundle)))
}

/// By way of text, which keeps 0.3 from becoming 0.30000001192092896.
fn to_json(value: &impl Serialize) -> Value {
    let text = serde_json::to_string(value).expect("a game is plain data");
    serde_json::from_str(&text).expect("it was just written")
}
