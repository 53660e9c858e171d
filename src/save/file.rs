//! The save file, and how as much as possible is read from a damaged one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use smart_default::SmartDefault;

use super::settings::Settings;
use crate::content::json::{Json, Limits};
use crate::content::{Error, Format};
use crate::run::{Logbook, Progress, Runs};

/// The parts of a save whose entries each stand alone.
const LISTS: [&str; 4] = ["progress", "logbook", "settings", "files"];

/// The save file.
#[derive(Clone, Debug, PartialEq, SmartDefault, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Save {
    #[default(Format::SAVE.0)]
    format: u32,
    pub progress: Progress,
    pub runs: Runs,
    #[serde(skip_serializing_if = "Logbook::is_empty")]
    pub logbook: Logbook,
    pub settings: Settings,
    /// Only in an export: everything else that was stored, by its key and in base64.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub(super) files: BTreeMap<String, String>,
}

/// What could be read of a save.
pub struct Salvage {
    pub save: Save,
    /// The options that could not be, and so have their defaults.
    pub reset_options: Vec<String>,
    /// What is wrong, if anything else was left out.
    pub damage: Option<Error>,
}

impl Save {
    /// Whether a file is meant as a save.
    pub fn recognises(bytes: &[u8]) -> bool {
        Json::has_keys(bytes, Limits::SAVE, &["format", "progress"])
    }

    /// Whether a file was written by a later version of the game.
    pub(super) fn is_from_newer_game(bytes: &[u8]) -> bool {
        Json::read("", bytes, Limits::SAVE).is_ok_and(|json| json.is_newer_than(Format::SAVE))
    }

    /// Reads a save in which nothing is wrong. Each format only adds to the one before.
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self, Error> {
        let json = Json::read(file, bytes, Limits::SAVE)?;
        json.header(Format::SAVE)?;

        Ok(Self {
            format: Format::SAVE.0,
            ..json.parse()?
        })
    }

    /// Reads every record and option that is sound, from a file that is at least JSON.
    pub fn salvage(file: &str, bytes: &[u8]) -> Result<Salvage, Error> {
        let error = match Self::read(file, bytes) {
            Ok(save) => {
                return Ok(Salvage {
                    save,
                    reset_options: Vec::new(),
                    damage: None,
                });
            }
            Err(error) => error,
        };
        let json = Json::read(file, bytes, Limits::SAVE)?;
        json.header(Format::SAVE)?;

        let mut parts: Value = serde_json::from_str(json.text()).map_err(|_| error.clone())?;
        let dropped = drop_unsound(&mut parts);
        let save = Self::read(file, parts.to_string().as_bytes())?;

        let options = dropped
            .iter()
            .filter_map(|path| path.strip_prefix("settings."));
        let reset_options: Vec<String> = options.map(String::from).collect();
        let damage = (reset_options.len() < dropped.len()).then_some(error);
        Ok(Salvage {
            save,
            reset_options,
            damage,
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec_pretty(self).expect("a save is plain data")
    }

    /// Takes in all that another copy has earned.
    pub(super) fn merge(&mut self, other: &Self) {
        self.progress.merge(&other.progress);
        self.runs.merge(&other.runs);
        self.logbook.merge(&other.logbook);
    }
}

/// Takes out whatever a save could not hold by itself, and returns the key path of each.
fn drop_unsound(file: &mut Value) -> Vec<String> {
    let mut dropped = Vec::new();
    let Value::Object(parts) = file else {
        return dropped;
    };

    parts.retain(|part, value| {
        if let Value::Object(entries) = value
            && LISTS.contains(&part.as_str())
        {
            entries.retain(|key, entry| {
                let is_sound = is_sound(part, &json!({ key: entry }));
                if !is_sound {
                    dropped.push(format!("{part}.{key}"));
                }
                is_sound
            });
        }

        let is_sound = is_sound(part, value);
        if !is_sound {
            dropped.push(part.clone());
        }
        is_sound
    });
    dropped
}

fn is_sound(part: &str, value: &Value) -> bool {
    let mut file = json!({ "format": Format::SAVE.0 });
    file[part] = value.clone();
    Save::read("", file.to_string().as_bytes()).is_ok()
}
