//! Two tabs do things at random: win, leave, reload, edit, fill the store, export and import.
//! Whatever either has earned must still be there at the end.

use std::collections::{BTreeMap, BTreeSet};

use pegnova::editor::DraftSlot;
use pegnova::play::Attempt;
use pegnova::replay::RunId;
use pegnova::save::Slot;
use pegnova::sim::Rng;
use proptest::prelude::*;
use serde_json::json;

use crate::common::*;

/// All that must not be lost.
#[derive(Default)]
struct Earned {
    /// The level of each win, and whether it was slowed.
    wins: BTreeSet<(String, bool)>,
    /// How many levels each run through the campaign has got past.
    runs: BTreeMap<RunId, usize>,
    /// The names of the drafts that no edit has knowingly replaced.
    drafts: BTreeSet<String>,
    /// The tick that each voyage was last saved at, or `None` once it is given up.
    voyages: BTreeMap<RunId, Option<u32>>,
}

/// A tab, and what is open in it.
struct Session {
    tab: Tab,
    voyage: Option<Attempt>,
    /// The draft being edited, and its name.
    editing: Option<(DraftSlot, String)>,
}

impl Session {
    fn open(storage: &MemoryStorage) -> Self {
        Self {
            tab: Tab::open(storage),
            voyage: None,
            editing: None,
        }
    }
}

struct World {
    storage: MemoryStorage,
    sessions: [Session; 2],
    exports: Vec<Vec<u8>>,
    earned: Earned,
    rng: Rng,
}

impl World {
    fn new(seed: u64) -> Self {
        let storage = MemoryStorage::default();
        Self {
            sessions: [Session::open(&storage), Session::open(&storage)],
            storage,
            exports: Vec::new(),
            earned: Earned::default(),
            rng: Rng::new(seed),
        }
    }

    fn roll(&mut self, sides: usize) -> usize {
        self.rng.bits() as usize % sides
    }

    fn act(&mut self) {
        let which = self.roll(2);

        match self.roll(12) {
            0..=2 => self.win(which),
            3 | 4 => self.edit(which),
            5 | 6 => self.sail(which),
            7 => self.reload(which),
            8 => {
                let room = [Some(0), Some(3_000), None][self.roll(3)];
                let used = self.storage.bytes_used();
                self.storage.capacity.replace(room.map(|room| used + room));
            }
            9 => self.exports.push(self.sessions[which].tab.store.export()),
            10 if !self.exports.is_empty() => {
                let old = self.roll(self.exports.len());
                self.sessions[which]
                    .tab
                    .store
                    .import("old", &self.exports[old])
                    .unwrap();
            }
            _ => self.sessions[which].tab.store.retry(),
        }
    }

    /// Half of the wins are left at the winning hit.
    fn win(&mut self, which: usize) {
        let index = self.roll(3);
        let level = format!("quick-{}", index + 1);
        let is_slowed = self.roll(3) == 0;
        let is_watched = self.roll(2) == 0;

        let tab = &mut self.sessions[which].tab;
        let mut attempt = tab.start(&level);
        let run = attempt.run.id.unwrap();
        if is_slowed {
            attempt.mark_slowed();
        }
        if is_watched {
            tab.win(attempt);
        } else {
            tab.play_to_winning_hit(&mut attempt);
        }

        self.earned.wins.insert((level, is_slowed));
        let passed = self.earned.runs.entry(run).or_default();
        *passed = (index + 1).max(*passed);
    }

    /// Goes on with the open draft, or opens the oldest, or starts one.
    fn edit(&mut self, which: usize) {
        let name = format!("Version {}", self.rng.bits());
        let opens_oldest = self.roll(2) == 0;
        let Session { tab, editing, .. } = &mut self.sessions[which];
        tab.catalog.refresh(&tab.store);

        let (mut slot, old_name) =
            editing
                .take()
                .unwrap_or_else(|| match tab.catalog.drafts.readable().next() {
                    Some((id, draft)) if opens_oldest => {
                        (tab.catalog.drafts.slot(id), draft.name().into())
                    }
                    _ => (DraftSlot::new(&tab.store, NOW), String::new()),
                });
        tab.keep_draft(&mut slot, &merged(quick_board(1), json!({"name": name})));

        self.earned.drafts.remove(&old_name);
        self.earned.drafts.insert(name.clone());
        *editing = Some((slot, name));
    }

    /// Plays on in the tab's voyage, or takes up a saved one, gives that up, or starts one.
    fn sail(&mut self, which: usize) {
        let gives_up = self.roll(4) == 0;
        let seconds = self.rng.between(0.1, 1.0);
        let Session { tab, voyage, .. } = &mut self.sessions[which];

        let mut attempt = match (voyage.take(), tab.store.voyages().into_iter().next()) {
            (Some(attempt), _) => attempt,
            (None, Some(saved)) if gives_up => {
                tab.store.abandon_voyage(&saved).unwrap();
                self.earned.voyages.insert(saved.replay.run_id(), None);
                return;
            }
            (None, Some(saved)) => tab.resume(saved),
            (None, None) => tab.start("voyage"),
        };
        attempt.advance(seconds, |_, _| true);
        attempt.save_voyage(&mut tab.store);
        if attempt.is_superseded() {
            return;
        }

        let id = attempt.recording.marks.run.unwrap();
        if let Some(tick) = self.earned.voyages.entry(id).or_insert(Some(0)) {
            *tick = attempt.game().tick().max(*tick);
        }
        *voyage = Some(attempt);
    }

    /// A player who sees "Not saved" exports before closing the tab, and imports afterwards.
    fn reload(&mut self, which: usize) {
        let store = &mut self.sessions[which].tab.store;
        let rescue = store.unsaved_reason().is_some().then(|| store.export());

        self.sessions[which] = Session::open(&self.storage);
        if let Some(export) = rescue {
            self.sessions[which]
                .tab
                .store
                .import("rescue", &export)
                .unwrap();
        }
    }

    fn make_room(&mut self) {
        self.storage.capacity.replace(None);
        for session in &mut self.sessions {
            session.tab.store.retry();
            assert_eq!(session.tab.store.unsaved_reason(), None);
        }
    }
}

impl Earned {
    fn assert_all_in(&self, tab: &mut Tab) {
        self.assert_wins_in(tab);

        let campaign = &QUICK_LIBRARY.pack().campaigns["quick"];
        let save = &tab.store.save;
        for (&id, &passed) in &self.runs {
            let reached = save
                .runs
                .of(campaign)
                .find(|run| run.id == Some(id))
                .map(|run| run.index());
            let is_finished = passed == campaign.levels.len();
            assert_eq!(reached, (!is_finished).then_some(passed));
            assert!(!is_finished || save.progress.totals(campaign).is_some());
        }

        tab.catalog.refresh(&tab.store);
        for name in &self.drafts {
            assert!(tab.draft_names().contains(&name.as_str()), "{name} is lost");
        }

        let voyages = tab.store.voyages();
        for (&id, &tick) in &self.voyages {
            let saved = voyages.iter().find(|saved| saved.replay.run_id() == id);
            assert_eq!(saved.map(|saved| saved.replay.end.tick), tick);
        }
    }

    fn assert_wins_in(&self, tab: &Tab) {
        let mut replayed = BTreeSet::new();
        for (slot, key) in tab.store.replays() {
            if slot != Slot::Latest {
                let replay = tab.store.replay(&key).unwrap();
                assert!(replay.verify().is_ok());
                replayed.insert((replay.setup.content.id, replay.slowed));
            }
        }
        assert_eq!(replayed, self.wins);

        for (level, slowed) in &self.wins {
            let record = tab.store.save.progress.record(level).unwrap();
            assert!(record.won && record.beat_par && record.swept);
            assert!(record.bests().iter().any(|best| best.slowed == *slowed));
        }
    }
}

/// Each history takes over a second, so only `make test-full` has time for many.
fn history_count() -> u32 {
    if std::env::var_os("FULL_RUN").is_some() {
        100
    } else {
        12
    }
}

proptest! {
    #![proptest_config(seeded(history_count()))]

    #[test]
    fn nothing_earned_is_ever_lost(seed: u64) {
        let mut world = World::new(seed);
        for _ in 0..40 {
            world.act();
        }
        world.make_room();

        let mut later = Tab::open(&world.storage);
        world.earned.assert_all_in(&mut later);

        let mut elsewhere = Tab::fresh();
        elsewhere.store.import("export", &later.store.export()).unwrap();
        world.earned.assert_all_in(&mut elsewhere);
    }
}
