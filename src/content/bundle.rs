//! A level together with everything that it refers to.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::audit::Audit;
use super::json::Fault;
use super::rules::Rules;
use super::scope::Scope;
use super::{Level, Pack, budget};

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

        let mut audit = Audit::default();
        audit.id_length("id", &self.id);
        if let Some(fault) = audit.fault {
            return Err(fault);
        }

        let scope = Scope::of(pack);
        let in_level = |fault: Fault| fault.under(&["level", kind]);
        let in_pack = |fault: Fault| fault.under(&["pack"]);
        scope.check(level).map_err(in_level)?;
        scope
            .check(rules)
            .map_err(|fault| fault.under(&["rules"]))?;
        scope.check(pack).map_err(in_pack)?;
        scope.check_cycles(pack).map_err(in_pack)?;
        budget::check(level, scope).map_err(in_level)
    }
}
