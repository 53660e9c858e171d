//! A level together with everything that it refers to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::audit::Audited;
use super::json::Segment;
use super::rules::Rules;
use super::{Level, Pack};

/// Self-contained content for one game. A replay stores it, so later changes to a level never break one.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Bundle {
    pub id: String,
    #[doc(hidden)]
    pub level: Level,
    /// The rules in force, which need not be the ones that the level names.
    #[doc(hidden)]
    pub rules: Arc<Rules>,
    #[doc(hidden)]
    pub pack: Arc<Pack>,
}

impl Bundle {
    /// Makes the checks that loading into a library would. A fault comes with its path within the bundle.
    pub(crate) fn check(&self) -> Result<(), (Vec<Segment>, String)> {
        let kind = match self.level {
            Level::Board(_) => "board",
            Level::Stage(_) => "stage",
            Level::Voyage(_) => "voyage",
        };
        let under = |keys: &[&str], (path, message): (Vec<Segment>, String)| {
            (
                keys.iter()
                    .map(|key| Segment::from(*key))
                    .chain(path)
                    .collect(),
                message,
            )
        };
        let parts: [(&[&str], &dyn Audited); 3] = [
            (&["level", kind], &self.level),
            (&["rules"], &self.rules),
            (&["pack"], &self.pack),
        ];
        for (keys, part) in parts {
            self.pack
                .check(part, &[])
                .map_err(|fault| under(keys, fault))?;
        }
        self.pack
            .check_cycles(&self.pack)
            .map_err(|fault| under(&["pack"], fault))
    }
}
