//! Makes a pack that came from a player safe to lay over other content: it can add, and no more.

use serde_json::Value;

use super::Definitions;
use super::audit::Audit;
use super::json::{Json, Segment};
use super::{Error, Pack, Section};

/// How every draft's id starts.
pub const DRAFT_PREFIX: &str = "my-";

impl Pack {
    /// This pack as the guest of `host`, under the id `owner`.
    ///
    /// What would change the title screen or the music is left out. A definition whose id is taken,
    /// or could come to be, gets one of its own such as `my-1/ship`, and references to it follow.
    pub(super) fn as_guest(&self, owner: &str, host: &Pack) -> Result<Pack, Error> {
        let guest = Pack {
            game: Definitions::default(),
            campaigns: Definitions::default(),
            tracks: Definitions::default(),
            ..self.clone()
        };

        let must_move = |section: Section, id: &str| {
            let is_taken = id.starts_with(DRAFT_PREFIX) || host.get(section, id).is_some();
            guest.get(section, id).is_some() && is_taken && id != owner
        };
        let mut moved = guest.entries();
        moved.retain(|(section, id)| must_move(*section, id));
        if moved.is_empty() {
            return Ok(guest);
        }

        let new_id = |id: &str| format!("{owner}/{id}");
        let text = serde_json::to_vec(&guest).expect("a pack is plain data");
        let mut file: Value = serde_json::from_slice(&text).expect("it was just written");

        for link in Audit::of(&guest).links {
            if must_move(link.section, &link.id)
                && let Some(reference) = value_at(&mut file, &link.path)
            {
                *reference = new_id(&link.id).into();
            }
        }
        for (section, id) in moved {
            if let Some(definitions) = file[section.key()].as_object_mut()
                && let Some(definition) = definitions.swap_remove(id)
            {
                definitions.insert(new_id(id), definition);
            }
        }

        Json::trusted(owner, file.to_string().as_bytes()).parse()
    }
}

fn value_at<'a>(root: &'a mut Value, path: &[Segment]) -> Option<&'a mut Value> {
    path.iter().try_fold(root, |value, segment| match segment {
        Segment::Key(key) => value.get_mut(key),
        Segment::Index(index) => value.get_mut(index),
    })
}
