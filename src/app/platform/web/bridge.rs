//! Calls between the game and the page. The other half is `web/bridge.js`.

use std::cell::RefCell;

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Serialize, Serializer};
use serde_json::json;

#[link(wasm_import_module = "pegnova")]
unsafe extern "C" {
    pub safe fn page_seconds() -> f64;
    pub safe fn page_pixel_ratio() -> f32;
    /// Negative while nothing can be heard.
    pub safe fn page_queued_seconds() -> f32;
    pub safe fn page_music_gain(gain: f32);
    pub safe fn page_has_file() -> bool;
    pub safe fn page_has_gamepad() -> bool;
    pub safe fn page_was_reset() -> bool;
    pub safe fn page_reduces_motion() -> bool;
    pub fn page_queue_music(frames: *const f32, count: usize);
    pub fn page_play(
        number: usize,
        samples: *const f32,
        count: usize,
        gain: f32,
        rate: f32,
        pan: f32,
    );
    /// Takes a JSON list of a function's name and its arguments, and leaves its JSON result in
    /// the inbox.
    fn page_call(request: *const u8, length: usize);
}

thread_local! {
    /// Bytes on their way from the page.
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
}

/// Makes room for `length` bytes from the page.
#[unsafe(no_mangle)]
extern "C" fn pegnova_inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        *inbox = vec![0; length];
        inbox.as_mut_ptr()
    })
}

/// Bytes in a request. Only their place is written, and the page copies them from there.
pub struct Bytes<'a>(pub &'a [u8]);

impl Serialize for Bytes<'_> {
    fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
        json!({"byteAddress": self.0.as_ptr() as usize, "byteCount": self.0.len()})
            .serialize(writer)
    }
}

/// What the page last sent.
pub fn take_inbox() -> Vec<u8> {
    INBOX.take()
}

/// Calls one of the page's less hurried functions. What that throws comes back as the error.
pub fn call<T: DeserializeOwned>(request: impl Serialize) -> Result<T, String> {
    match serde_json::from_slice::<Result<T, String>>(&call_for_bytes(request)) {
        Ok(reply) => reply,
        Err(error) => Err(error.to_string()),
    }
}

/// Calls a function that gives bytes, and cannot fail.
pub fn call_for_bytes(request: impl Serialize) -> Vec<u8> {
    let json = serde_json::to_vec(&request).expect("a request is plain data");
    // SAFETY: the page only reads the request, and answers through `pegnova_inbox`.
    unsafe { page_call(json.as_ptr(), json.len()) };

    take_inbox()
}

/// Calls a function that has no result, and whose failure the game can do nothing about.
pub fn tell(request: impl Serialize) {
    let _ = call::<IgnoredAny>(request);
}
