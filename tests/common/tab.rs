//! One copy of the game, as its screens use the library.

use std::cell::Cell;
use std::sync::LazyLock;

use pegnova::content::{Error, Library, Source};
use pegnova::editor::{Catalog, Draft, DraftSlot};
use pegnova::play::{Attempt, Imported, Importer};
use pegnova::replay::{Recording, Replay, Resumption, RunId};
use pegnova::run::{Run, RunChoices};
use pegnova::save::{SaveStore, SavedVoyage};
use pegnova::sim::Button;
use serde_json::{Value, json};

use super::{LIBRARY, MemoryStorage, hold, idle};

/// 2027-01-15, in seconds.
pub const NOW: u64 = 1_800_000_000;

/// The built-in content, and the campaign `quick`: three boards that a shot straight down wins, for
/// 10, 20 and 30 points.
pub static QUICK_LIBRARY: LazyLock<Library> = LazyLock::new(|| {
    let campaign = json!({"name": "Quick", "levels": ["quick-1", "quick-2", "quick-3"]});
    let pack = json!({"format": 1, "campaigns": {"quick": campaign}});

    let mut sources = vec![Source::new("quick.json", pack.to_string())];
    for number in 1..=3 {
        sources.push(Source::new(
            format!("quick-{number}.json"),
            quick_board(10 * number).to_string(),
        ));
    }
    LIBRARY.overlaid(&sources).unwrap()
});

pub fn quick_board(score: u64) -> Value {
    json!({"format": 1, "mode": "pegs", "par": 1, "pegs": [{"at": [404, 200], "score": score}]})
}

thread_local! {
    /// Stands in for the random part of a run's id.
    static RUNS_STARTED: Cell<u64> = const { Cell::new(0) };
}

pub struct Tab {
    pub store: SaveStore,
    pub catalog: Catalog,
}

impl Tab {
    pub fn open(storage: &MemoryStorage) -> Self {
        let store = storage.open();
        let catalog = Catalog::new(QUICK_LIBRARY.clone(), &store);
        Self { store, catalog }
    }

    /// With storage of its own.
    pub fn fresh() -> Self {
        Self::open(&MemoryStorage::default())
    }

    pub fn importer(&mut self) -> Importer<'_> {
        Importer {
            catalog: &mut self.catalog,
            store: &mut self.store,
            unix_seconds: NOW,
        }
    }

    /// As a file dropped on the title screen.
    pub fn import(&mut self, source: &Source) -> Result<Imported, Error> {
        self.importer().file(source, false)
    }

    /// Stores a file as a new draft, and returns its id.
    pub fn add_draft(&mut self, file: &Value) -> String {
        let mut slot = DraftSlot::new(&self.store, NOW);
        self.keep_draft(&mut slot, file);
        slot.id
    }

    pub fn keep_draft(&mut self, slot: &mut DraftSlot, file: &Value) {
        let draft = Draft::read(&Source::new("draft.json", file.to_string())).unwrap();
        slot.keep(&mut self.store, &draft, NOW);
        self.catalog.refresh(&self.store);
    }

    pub fn draft_names(&self) -> Vec<&str> {
        self.catalog
            .drafts
            .readable()
            .map(|(_, draft)| draft.name())
            .collect()
    }

    /// A new run from a level, or the saved one that waits there.
    pub fn run_from(&self, level: &str) -> Run {
        let run = Run::from_level(self.catalog.library(), level, RunChoices::default());
        self.store.save.runs.take_up(run)
    }

    pub fn start_run(&self, run: Run, seed: u64) -> Attempt {
        RUNS_STARTED.set(RUNS_STARTED.get() + 1);
        let id = RunId::new(NOW, RUNS_STARTED.get());
        Attempt::start(run, &self.catalog, seed, id, None).unwrap()
    }

    pub fn start(&self, level: &str) -> Attempt {
        self.start_run(self.run_from(level), 0)
    }

    /// Plays frames of a tenth of a second, with no hand on the controls, until `is_done`.
    pub fn play_until(&mut self, attempt: &mut Attempt, is_done: impl Fn(&Attempt) -> bool) {
        for _ in 0..1_000 {
            if is_done(attempt) {
                return;
            }
            attempt.advance(0.1, |_, _| true);
            while attempt.secure(&mut self.store) {}
        }
        panic!("it never got there");
    }

    /// Shoots straight down on a quick board, and stops as the winning hit lands.
    pub fn play_to_winning_hit(&mut self, attempt: &mut Attempt) {
        shoot(attempt);
        self.play_until(attempt, |attempt| {
            attempt.game().level().goal().is_won_or_sure()
        });
    }

    /// Wins a quick board, and watches it to its end.
    pub fn win(&mut self, mut attempt: Attempt) -> Attempt {
        shoot(&mut attempt);
        self.play_until(&mut attempt, |attempt| attempt.recording.is_over());
        attempt.record(&mut self.store);
        attempt
    }

    pub fn resume(&self, saved: SavedVoyage) -> Attempt {
        let recording = resumed(&saved.replay).unwrap();
        Attempt::resumed(self.run_from("voyage"), recording, saved.slot)
    }

    pub fn best_score(&self, record_id: &str) -> Option<u64> {
        Some(self.store.save.progress.record(record_id)?.highest()?.score)
    }
}

pub fn shoot(attempt: &mut Attempt) {
    attempt.recording.step(hold(Button::Fire));
    attempt.recording.step(idle());
}

pub fn resumed(replay: &Replay) -> Option<Recording> {
    Some(Resumption::new(replay)?.finish().recording)
}
