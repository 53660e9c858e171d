//! Counts what the effects of a gun do, for the end of a voyage.

use strum::EnumCount;

use super::Gun;
use crate::content::powerup::Modifier;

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

    /// The words that follow a count of them.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Hit => "hits",
            Self::ExtraShot => "extra shots",
            Self::RearShot => "shots astern",
            Self::Charge => "charged volleys",
            Self::Bounce => "rebounds",
            Self::Pierce => "pierced",
            Self::Fragment => "fragments",
            Self::Blast => "blasts",
            Self::Leap => "leaps",
            Self::Fire => "fires lit",
            Self::Freeze => "frozen",
            Self::MoonStrike => "moon strikes",
            Self::Vortex => "vortices",
            Self::Mine => "mines set off",
            Self::Mark => "marked",
            Self::Return => "returns",
            Self::Pellet => "pellets",
            Self::Carom => "caroms",
            Self::Burst => "bursts",
            Self::Erase => "swept away",
            Self::Siphon => "drained",
            Self::Cull => "finished off",
            Self::Arc => "shocks",
            Self::Aftershock => "aftershocks",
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
