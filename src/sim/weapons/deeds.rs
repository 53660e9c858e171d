//! Counts what the effects of a gun do, for the end of a voyage.

use strum::EnumCount;

use super::Gun;
use crate::content::powerup::Modifier;
use crate::language::tr_count;

/// Something that an effect does.
#[derive(Clone, Copy, Debug, PartialEq, EnumCount)]
pub enum Deed {
    /// Stands for the effects that have no moment of their own.
    Hit,
    ExtraShot,
    RearShot,
    Charge,
    Bounce,
    Pierce,
    Fragment,
    Blast,
    Leap,
    Fire,
    Freeze,
    MoonStrike,
    Vortex,
    Mine,
    Mark,
    Return,
    Pellet,
    Carom,
    Burst,
    Erase,
    Siphon,
    Cull,
    Arc,
    Aftershock,
}

impl Deed {
    /// What best shows the work of a list of effects: that of the first.
    pub fn of(effects: &[Modifier]) -> Self {
        match effects.first() {
            Some(Modifier::ExtraShots { .. }) => Self::ExtraShot,
            Some(Modifier::RearShots { .. }) => Self::RearShot,
            Some(Modifier::ChargePower { .. } | Modifier::ChargeVolleys { .. }) => Self::Charge,
            Some(Modifier::Bounce { .. }) => Self::Bounce,
            Some(Modifier::Pierce { .. }) => Self::Pierce,
            Some(Modifier::Split { .. }) => Self::Fragment,
            Some(Modifier::Blast { .. }) => Self::Blast,
            Some(Modifier::Lightning { .. }) => Self::Leap,
            Some(Modifier::Burn { .. }) => Self::Fire,
            Some(Modifier::Freeze { .. }) => Self::Freeze,
            Some(Modifier::Moons { .. }) => Self::MoonStrike,
            Some(Modifier::Vortex { .. }) => Self::Vortex,
            Some(Modifier::Mines { .. }) => Self::Mine,
            Some(Modifier::Mark { .. }) => Self::Mark,
            Some(Modifier::Boomerang { .. }) => Self::Return,
            Some(Modifier::Pellets { .. }) => Self::Pellet,
            Some(Modifier::Carom { .. }) => Self::Carom,
            Some(Modifier::Burst { .. }) => Self::Burst,
            Some(Modifier::Erase { .. }) => Self::Erase,
            Some(Modifier::Siphon { .. }) => Self::Siphon,
            Some(Modifier::Cull { .. }) => Self::Cull,
            Some(Modifier::Arc { .. }) => Self::Arc,
            Some(Modifier::Aftershock { .. }) => Self::Aftershock,
            _ => Self::Hit,
        }
    }

    /// Such as "40 leaps".
    pub fn counted(self, count: u64) -> String {
        match self {
            Self::Hit => tr_count!(count, "{count} hit", "{count} hits"),
            Self::ExtraShot => tr_count!(count, "{count} extra shot", "{count} extra shots"),
            Self::RearShot => tr_count!(count, "{count} shot astern", "{count} shots astern"),
            Self::Charge => tr_count!(count, "{count} charged volley", "{count} charged volleys"),
            Self::Bounce => tr_count!(count, "{count} rebound", "{count} rebounds"),
            Self::Pierce => tr_count!(count, "{count} pierced", "{count} pierced"),
            Self::Fragment => tr_count!(count, "{count} fragment", "{count} fragments"),
            Self::Blast => tr_count!(count, "{count} blast", "{count} blasts"),
            Self::Leap => tr_count!(count, "{count} leap", "{count} leaps"),
            Self::Fire => tr_count!(count, "{count} fire lit", "{count} fires lit"),
            Self::Freeze => tr_count!(count, "{count} frozen", "{count} frozen"),
            Self::MoonStrike => tr_count!(count, "{count} moon strike", "{count} moon strikes"),
            Self::Vortex => tr_count!(count, "{count} vortex", "{count} vortices"),
            Self::Mine => tr_count!(count, "{count} mine set off", "{count} mines set off"),
            Self::Mark => tr_count!(count, "{count} marked", "{count} marked"),
            Self::Return => tr_count!(count, "{count} return", "{count} returns"),
            Self::Pellet => tr_count!(count, "{count} pellet", "{count} pellets"),
            Self::Carom => tr_count!(count, "{count} carom", "{count} caroms"),
            Self::Burst => tr_count!(count, "{count} burst", "{count} bursts"),
            Self::Erase => tr_count!(count, "{count} swept away", "{count} swept away"),
            Self::Siphon => tr_count!(count, "{count} drained", "{count} drained"),
            Self::Cull => tr_count!(count, "{count} finished off", "{count} finished off"),
            Self::Arc => tr_count!(count, "{count} shock", "{count} shocks"),
            Self::Aftershock => tr_count!(count, "{count} aftershock", "{count} aftershocks"),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deeds([u32; Deed::COUNT]);

impl Deeds {
    pub fn of(&self, deed: Deed) -> u32 {
        self.0[deed as usize]
    }

    pub(crate) fn add(&mut self, deed: Deed, count: u32) {
        self.0[deed as usize] = self.of(deed).saturating_add(count);
    }

    pub(crate) fn add_volley(&mut self, gun: &Gun, charge: u32) {
        self.add(Deed::ExtraShot, gun.traits.extra_shots);
        self.add(Deed::RearShot, gun.traits.rear_shots);
        self.add(Deed::Pellet, gun.traits.pellets);
        self.add(Deed::Charge, u32::from(charge > 0));
    }
}
