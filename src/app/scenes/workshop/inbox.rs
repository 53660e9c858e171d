//! Files that have been dropped or picked, one at a time. A picture or a recording is decoded first,
//! so that a broken one is refused and a long one is known to be music.

use std::sync::Arc;

use pegnova::content::media::MediaFile;
use pegnova::content::{Error, Source};

use crate::app::media::Decoding;
use crate::app::platform::{self, Imports};

pub struct Arrival {
    pub source: Source,
    /// How long it lasts, if it is a recording.
    pub seconds: f64,
}

impl From<Source> for Arrival {
    fn from(source: Source) -> Self {
        Self {
            source,
            seconds: 0.0,
        }
    }
}

#[derive(Default)]
pub struct Inbox {
    decoding: Option<(Source, Decoding)>,
}

impl Inbox {
    /// The next file that is ready.
    pub fn take(&mut self, imports: &mut Imports) -> Option<Result<Arrival, Error>> {
        let Some((_, decoding)) = &self.decoding else {
            return imports
                .take()?
                .and_then(|source| self.receive(source))
                .transpose();
        };

        let decoded = decoding()?;
        let (source, _) = self.decoding.take()?;
        Some(match decoded {
            Ok(decoded) => Ok(Arrival {
                source,
                seconds: decoded.clip().map_or(0.0, |clip| clip.seconds()),
            }),
            Err(reason) => Err(Error::new(&source.name, reason)),
        })
    }

    /// Hands back a file that needs no decoding.
    fn receive(&mut self, source: Source) -> Result<Option<Arrival>, Error> {
        let Some(file) = MediaFile::new(&source.name, source.bytes.clone()) else {
            return Ok(Some(source.into()));
        };
        if let Some(fault) = file.fault {
            return Err(Error::new(&source.name, fault));
        }

        self.decoding = Some((source, platform::start_decoding(&Arc::new(file))));
        Ok(None)
    }
}
