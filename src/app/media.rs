//! An author's pictures and recordings, each decoded when it is first asked for.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use pegnova::content::media::{Media, MediaFile};
use pegnova::language::tr;
use pegnova::media::{Clip, Decoded, Picture};

/// A longer recording than this is let go while nothing is playing it.
const LONGEST_KEPT_SECONDS: f64 = 10.0;

/// Gives what a file holds or what is wrong with it, once that is known.
pub type Decoding = Box<dyn Fn() -> Option<Result<Decoded, String>>>;

enum State {
    Decoding(Decoding),
    Ready(Decoded),
    /// It was decoded well, and has been let go.
    Released,
    Broken(String),
}

#[derive(Default)]
struct Shared {
    /// With none, nothing is ever decoded.
    start_decoding: Option<fn(&Arc<MediaFile>) -> Decoding>,
    media: Media,
    /// What each name that has been asked for leads to.
    found: HashMap<String, Option<Arc<MediaFile>>>,
    /// By the checksum of the file.
    states: HashMap<u32, State>,
    notices: Vec<String>,
}

/// The canvas and the speaker each hold a clone.
#[derive(Clone, Default)]
pub struct MediaCache(Rc<RefCell<Shared>>);

impl MediaCache {
    pub fn new(start_decoding: fn(&Arc<MediaFile>) -> Decoding) -> Self {
        let shared = Shared {
            start_decoding: Some(start_decoding),
            ..Shared::default()
        };
        Self(Rc::new(RefCell::new(shared)))
    }

    /// Returns whether any file differs from before.
    pub fn use_media(&self, media: &Media) -> bool {
        let shared = &mut *self.0.borrow_mut();
        if shared
            .media
            .files()
            .map(Arc::as_ptr)
            .eq(media.files().map(Arc::as_ptr))
        {
            return false;
        }

        shared.media = media.clone();
        shared.found.clear();
        shared
            .states
            .retain(|checksum, _| media.files().any(|file| file.checksum == *checksum));
        true
    }

    pub fn is_empty(&self) -> bool {
        self.0.borrow().media.is_empty()
    }

    pub fn picture(&self, name: &str) -> Option<Arc<Picture>> {
        self.0.borrow_mut().decoded(name)?.ok()?.picture()
    }

    pub fn clip(&self, name: &str) -> Option<Arc<Clip>> {
        self.0.borrow_mut().decoded(name)?.ok()?.clip()
    }

    /// Whether a file can be used, or why not. `None` until that is known.
    pub fn verdict(&self, name: &str) -> Option<Result<(), String>> {
        let shared = &mut *self.0.borrow_mut();
        let state = shared
            .find(name)
            .and_then(|file| shared.states.get(&file.checksum));
        if let Some(State::Released) = state {
            return Some(Ok(()));
        }
        Some(shared.decoded(name)?.map(drop))
    }

    /// Whether decoding has been tried, and has failed.
    pub fn is_known_broken(&self, file: &MediaFile) -> bool {
        matches!(
            self.0.borrow().states.get(&file.checksum),
            Some(State::Broken(_))
        )
    }

    /// A line on each file that has turned out to be broken.
    pub fn take_notices(&self) -> Vec<String> {
        std::mem::take(&mut self.0.borrow_mut().notices)
    }
}

impl Shared {
    fn find(&mut self, name: &str) -> Option<Arc<MediaFile>> {
        if !self.found.contains_key(name) {
            self.found
                .insert(name.into(), self.media.find(name).cloned());
        }
        self.found[name].clone()
    }

    /// `None` while it is being decoded.
    fn decoded(&mut self, name: &str) -> Option<Result<Decoded, String>> {
        let Some(file) = self.find(name) else {
            return Some(Err("it is missing".into()));
        };
        if let Some(fault) = &file.fault {
            return Some(Err(fault.clone()));
        }

        let result = match self.states.get(&file.checksum) {
            Some(State::Ready(decoded)) => return Some(Ok(decoded.clone())),
            Some(State::Broken(reason)) => return Some(Err(reason.clone())),
            Some(State::Decoding(decoding)) => decoding()?,
            Some(State::Released) | None => {
                self.release_idle_clips();
                self.states
                    .insert(file.checksum, State::Decoding(self.start_decoding?(&file)));
                return None;
            }
        };

        let state = match result.clone() {
            Ok(decoded) => State::Ready(decoded),
            Err(reason) => {
                self.notices.push(tr!(
                    "Cannot use {file}: {reason}",
                    file = file.name(),
                    reason
                ));
                State::Broken(reason)
            }
        };
        self.states.insert(file.checksum, state);
        Some(result)
    }

    fn release_idle_clips(&mut self) {
        for state in self.states.values_mut() {
            if let State::Ready(Decoded::Clip(clip)) = state
                && Arc::strong_count(clip) == 1
                && clip.seconds() > LONGEST_KEPT_SECONDS
            {
                *state = State::Released;
            }
        }
    }
}
