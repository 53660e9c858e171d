//! The limits of the bots that stand in for people. `docs/difficulty.md` gives their sources.
//!
//! Every stage is tuned to these numbers, so they do not change.

/// How well someone sees, decides and moves. Each error is a standard deviation.
#[derive(Clone, Copy, Debug)]
pub(super) struct Faculties {
    /// How old the view is that they act on.
    pub reaction_seconds: f32,
    /// The time between their decisions.
    pub decision_seconds: f32,
    /// How many bullets and enemies they keep track of.
    pub attention: usize,
    /// In where they take a bullet to be, in field units.
    pub place_error: f32,
    /// In the speed of a bullet of the usual speed, as a share of it.
    pub speed_error: f32,
    /// In its direction, in degrees.
    pub direction_error: f32,
    /// In how much too long they hold a key, in seconds.
    pub overshoot_seconds: f32,
    /// They slow down to thread a gap.
    pub focuses: bool,
    /// The chance that they think of a bomb when they see a hit coming.
    pub bomb_chance: f32,
    /// How long it then takes them to press it.
    pub bomb_seconds: f32,
    /// On a board, how many shots they weigh up.
    pub shots_considered: usize,
    /// In their aim there, in degrees.
    pub aim_error: f32,
}

impl Faculties {
    pub const NOVICE: Self = Self {
        reaction_seconds: 0.375,
        decision_seconds: 0.1875,
        attention: 4,
        place_error: 3.0,
        speed_error: 0.1,
        direction_error: 4.0,
        overshoot_seconds: 0.04,
        focuses: false,
        bomb_chance: 0.15,
        bomb_seconds: 0.25,
        shots_considered: 3,
        aim_error: 2.5,
    };

    pub const REGULAR: Self = Self {
        reaction_seconds: 0.3,
        decision_seconds: 0.15,
        attention: 6,
        place_error: 2.0,
        speed_error: 0.07,
        direction_error: 2.7,
        overshoot_seconds: 0.025,
        focuses: true,
        bomb_chance: 0.35,
        bomb_seconds: 0.2,
        shots_considered: 6,
        aim_error: 1.2,
    };

    pub const EXPERT: Self = Self {
        reaction_seconds: 0.233,
        decision_seconds: 0.117,
        attention: 8,
        place_error: 1.2,
        speed_error: 0.05,
        direction_error: 1.8,
        overshoot_seconds: 0.015,
        focuses: true,
        bomb_chance: 0.6,
        bomb_seconds: 0.15,
        shots_considered: 16,
        aim_error: 0.5,
    };
}
