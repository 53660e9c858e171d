//! What the simulation reports. Sound, particles, pop-ups, tests and `pegnova sim` all read these.

use serde::Serialize;

use crate::content::voyage::{Goods, StopKind};
use crate::math::Vec2;

/// Something that happened during a tick. Positions are in field units.
#[derive(Clone, Debug, PartialEq, Serialize, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    // On a board.
    /// One for each ball. A shot's volleys are numbered from 0.
    Launch {
        angle: f32,
        at: Vec2,
        volley: u32,
    },
    /// `points` are awarded by the last hit, when `hits_left` is 0.
    PegHit {
        peg: usize,
        at: Vec2,
        hits_left: u32,
        points: u64,
        star: bool,
    },
    PegRemoved {
        peg: usize,
        at: Vec2,
    },
    /// A peg with a `blast` sent out its shockwave.
    Blast {
        at: Vec2,
        radius: f32,
    },
    /// The ball met something unbreakable.
    WallHit {
        at: Vec2,
        speed: f32,
    },
    Bumper {
        at: Vec2,
    },
    GateOpen {
        gate: String,
        at: Vec2,
    },
    Pickup {
        at: Vec2,
        points: u64,
        balls: u32,
    },
    Checkpoint {
        checkpoint: usize,
        at: Vec2,
    },
    CheckpointsReset {
        at: Vec2,
    },
    CheckpointsDone {
        at: Vec2,
        points: u64,
        balls: u32,
    },
    Portal {
        from: Vec2,
        to: Vec2,
    },
    Missile {
        at: Vec2,
        angle: f32,
    },
    MissileHit {
        at: Vec2,
    },
    Laser {
        at: Vec2,
        ends: [Vec2; 4],
    },
    /// Lindslay Mode moved the ball.
    Teleport {
        from: Vec2,
        to: Vec2,
    },
    /// A ball that had stopped was given a push.
    Nudge {
        at: Vec2,
    },
    /// A ball that was getting nowhere was lifted out and set over a bucket.
    Rescue {
        from: Vec2,
        to: Vec2,
    },
    Bucket {
        bucket: usize,
        at: Vec2,
        points: u64,
    },
    /// A bouncy ball sprang back from a bucket's mouth.
    Rebound {
        at: Vec2,
    },
    /// The catcher gave a ball back.
    Catch {
        at: Vec2,
    },
    /// A shot scored enough to earn a ball.
    FreeBall,
    Trick {
        name: String,
        at: Vec2,
        points: u64,
    },
    /// The last star was lit.
    Nova {
        at: Vec2,
    },
    SpareBalls {
        balls: u32,
        points: u64,
    },
    TurnEnd,
    /// In a duel, `player` is to shoot. The first is 0.
    #[non_exhaustive]
    TurnStart {
        player: usize,
    },
    /// In a duel, a shot lit no star and lost these points.
    #[non_exhaustive]
    Forfeit {
        player: usize,
        points: u64,
    },
    /// A peg has grown back, or its shift has come.
    #[non_exhaustive]
    PegReturned {
        peg: usize,
        at: Vec2,
    },

    // In a stage.
    Shot {
        angle: f32,
        damage: f32,
        radius: f32,
    },
    Charge {
        level: u32,
    },
    /// A wall reflected a shot.
    Bounce {
        at: Vec2,
    },
    /// A wall stopped a shot.
    ShotStopped {
        at: Vec2,
    },
    Hit {
        at: Vec2,
        damage: f32,
        armoured: bool,
    },
    ArmourBreak {
        at: Vec2,
        radius: f32,
    },
    Lightning {
        from: Vec2,
        to: Vec2,
    },
    Kill {
        at: Vec2,
        radius: f32,
        points: u64,
        effect: String,
    },
    EnemyFire {
        at: Vec2,
    },
    BeamWarning {
        at: Vec2,
    },
    BeamFire {
        at: Vec2,
    },
    Graze {
        at: Vec2,
        points: u64,
    },
    /// The ship was hit. Unless a bomb or practice saves it, `Death` follows.
    ShipHit {
        at: Vec2,
    },
    Death {
        at: Vec2,
    },
    Continue,
    /// Enemy bullets vanished.
    Cancel {
        places: Vec<Vec2>,
        effect: Option<String>,
        sound: Option<String>,
    },
    Prompt {
        text: String,
    },
    BossAppears {
        name: String,
    },
    /// The timeline waits until its last phase ends.
    #[non_exhaustive]
    MidbossAppears {
        name: String,
    },
    /// A mid-boss was beaten quickly enough to earn what follows.
    BonusWave,
    /// Sections are numbered from 0.
    #[non_exhaustive]
    SectionStart {
        section: usize,
        name: String,
    },
    #[non_exhaustive]
    SecretFound {
        at: Vec2,
    },
    /// The bullets of the `Cancel` before it paid points.
    #[non_exhaustive]
    CancelScore {
        at: Vec2,
        bullets: usize,
        points: u64,
    },
    /// The ship's beam dealt a volley's worth of damage.
    #[non_exhaustive]
    BeamPulse {
        damage: f32,
    },
    /// A shield took a hit in the ship's place.
    #[non_exhaustive]
    ShieldBreak {
        at: Vec2,
    },
    ShieldReady,
    PhaseStart {
        phase: usize,
    },
    PhaseEnd {
        phase: usize,
        at: Vec2,
        beaten: bool,
        bonus: u64,
    },

    // On a voyage.
    StopStart {
        step: usize,
        row: usize,
        kind: StopKind,
    },
    /// A bucket paid the ship.
    Payout {
        at: Vec2,
        goods: Goods,
    },
    StopEnd {
        won: bool,
        goods: Goods,
    },
    Offer {
        powerups: Vec<String>,
    },
    Pick {
        powerup: String,
    },
    /// A powerup was given up to free its slot.
    #[non_exhaustive]
    Discard {
        powerup: String,
    },
    #[non_exhaustive]
    Fuse {
        fusion: String,
        from: [String; 2],
    },
    /// A relic came aboard.
    #[non_exhaustive]
    Relic {
        relic: String,
    },
    #[non_exhaustive]
    RelicActs {
        relic: String,
        at: Vec2,
    },
    /// `deal` is `buy`, `sell`, `reroll` or `repair`. `credits` is below 0 for what was spent.
    #[non_exhaustive]
    Trade {
        deal: &'static str,
        item: Option<String>,
        credits: i64,
    },
    /// Answers are numbered from 0. `lucky` is false only where a gamble was lost.
    #[non_exhaustive]
    Signal {
        signal: String,
        answer: usize,
        lucky: bool,
    },

    // Anywhere.
    /// A powerup made a hit reach further.
    Splash {
        at: Vec2,
        radius: f32,
    },
    /// A powerup set an enemy or a peg alight.
    #[non_exhaustive]
    Ignite {
        at: Vec2,
    },
    #[non_exhaustive]
    Freeze {
        at: Vec2,
        radius: f32,
    },
    #[non_exhaustive]
    Vortex {
        at: Vec2,
        radius: f32,
    },
    #[non_exhaustive]
    Mark {
        at: Vec2,
    },
    /// A moon caught a bullet, or hit a peg.
    #[non_exhaustive]
    MoonStrike {
        at: Vec2,
    },
    Medal {
        at: Vec2,
        points: u64,
    },
    MedalMissed,
    /// An item other than a medal or a powerup was collected.
    Item {
        item: &'static str,
        at: Vec2,
    },
    Powerup {
        powerup: String,
        at: Vec2,
    },
    WeaponSet {
        weapon_set: usize,
        effect: Option<String>,
    },
    ChainEnd {
        chain: u32,
    },
    Extend {
        effect: Option<String>,
        sound: Option<String>,
    },
    Bomb {
        effect: Option<String>,
    },
    HyperStart,
    HyperEnd,
    /// A forbidden peg was lit, or an ally destroyed.
    #[non_exhaustive]
    Mistake {
        at: Vec2,
    },
}
