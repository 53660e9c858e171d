//! A level together with everything that it refers to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::json::Fault;
use super::rules::Rules;
use super::{Level, Pack};

/// Self-contained content for one game. A replay stores it, so later changes to a level never
/// break one.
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
    /// Makes the checks that loading into a library would. A fault's path starts at the bundle.
    pub(crate) fn check(&self) -> Result<(), Fault> {
        let Self {
            level, rules, pack, ..
        } = self;
        let kind = match level {
            Level::Board(_) => "board",
            Level::Stage(_) => "stage",
            Level::Voyage(_) => "voyage",
        };

        pack.check(level, &[])
            .map_err(|fault| fault.under(&["level", kind]))?;
        pack.check(rules, &[])
            .map_err(|fault| fault.under(&["rules"]))?;
        pack.check(pack, &[])
            .map_err(|fault| fault.under(&["pack"]))?;
        pack.check_cycles(pack)
            .map_err(|fault| fault.under(&["pack"]))
    }
}
