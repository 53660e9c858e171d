//! Starts a game: picks its seed, and takes up any saved run or voyage.

use super::{Scene, Services};
use crate::app::platform::{self};
use crate::app::scenes::preparing::{Preparation, Preparing};
use crate::app::scenes::problem::Problem;
use crate::app::scenes::route::Route;
use crate::app::scenes::voyage::{GONE_ON_ELSEWHERE, Lobby};
use pegnova::content::{Error, Level};
use pegnova::play::{Attempt, Contest, VoyageStart};
use pegnova::replay::{Resumption, RunId};
use pegnova::run::{Run, RunChoices};
use pegnova::save::SavedVoyage;

impl Scene {
    /// The run's level, or the reason that it cannot be played.
    pub(super) fn start(run: Run, services: &mut Services) -> Self {
        let level = services.catalog.library().level(run.level());
        if matches!(level, Ok(Level::Voyage(_))) {
            return Self::start_voyage(run, services);
        }

        let run = with_saved_run(run, services);
        let new_seed = || services.frontend.rng.rand().into();
        let seed = services.overrides.seed.unwrap_or_else(new_seed);
        Self::start_on_seed(run, seed, services)
    }

    /// Goes straight into a voyage, unless that would end a different one that is saved.
    fn start_voyage(run: Run, services: &mut Services) -> Self {
        let Services {
            frontend,
            store,
            overrides,
            ..
        } = services;
        let saved = if overrides.bot.is_some() {
            Vec::new()
        } else {
            store.voyages()
        };

        match VoyageStart::decide(&saved, run.level(), overrides.seed) {
            VoyageStart::Resume(saved) => Self::take_up(run, *saved, services),
            VoyageStart::Fresh => {
                Self::start_on_seed(run, Lobby::pick_seed(frontend, overrides), services)
            }
            VoyageStart::AskFirst => Self::Lobby(Box::new(
                Lobby::new(&run, frontend, store, overrides).warning(),
            )),
        }
    }

    pub(super) fn start_on_seed(run: Run, seed: u64, services: &mut Services) -> Self {
        match new_attempt(run, seed, services) {
            Ok(attempt) => Self::build(Route::Attempt(Box::new(attempt)), services),
            Err(error) => Self::Problem(Problem::new(&[error])),
        }
    }

    pub(super) fn start_contest(contest: Contest, services: &mut Services) -> Self {
        let Services {
            frontend,
            catalog,
            overrides,
            ..
        } = services;
        let seed = overrides.seed.unwrap_or_else(|| frontend.rng.rand().into());

        match Attempt::against(contest, catalog, seed, overrides.bot) {
            Ok(attempt) => Self::build(Route::Attempt(Box::new(attempt)), services),
            Err(error) => Self::Problem(Problem::new(&[error])),
        }
    }

    pub(super) fn resume(run: Run, id: RunId, services: &mut Services) -> Self {
        let mut voyages = services.store.voyages().into_iter();
        if let Some(saved) = voyages.find(|saved| saved.replay.run_id() == id) {
            return Self::take_up(run, saved, services);
        }

        services.frontend.toasts.show(GONE_ON_ELSEWHERE.into());
        Self::build(Route::Lobby(run), services)
    }

    fn take_up(
        run: Run,
        SavedVoyage { replay, slot }: SavedVoyage,
        services: &mut Services,
    ) -> Self {
        let resumption = Resumption::new(&replay).expect("the store has checked it");
        let preparation = Preparation::Voyage {
            run: Box::new(run),
            resumption: Box::new(resumption),
            slot,
        };
        Self::prepare(preparation, services)
    }

    /// Most preparations are over within the frame, and need no scene.
    pub(super) fn prepare(mut preparation: Preparation, services: &mut Services) -> Self {
        let is_done = preparation.work();
        if !is_done {
            return Self::Preparing(Preparing::new(preparation));
        }
        Self::build(preparation.finish(&mut services.frontend), services)
    }
}

pub(super) fn new_attempt(run: Run, seed: u64, services: &Services) -> Result<Attempt, Error> {
    let id = RunId::new(
        platform::unix_seconds(),
        services.frontend.rng.rand().into(),
    );
    Attempt::start(run, &services.catalog, seed, id, services.overrides.bot)
}

/// The saved run that waits at the same level, if a person is playing and it can still be played.
fn with_saved_run(run: Run, services: &Services) -> Run {
    let run = match services.overrides.bot {
        Some(_) => run,
        None => services.store.save.runs.take_up(run),
    };

    // What it carries may be gone from the content.
    if run.total_so_far() > 0 && run.setup(services.catalog.library(), 0).is_err() {
        return Run::new(run.campaign().clone(), run.index(), RunChoices::default());
    }
    run
}
