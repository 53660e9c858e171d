//! A web page: its parameters, `window.pegnova`, and panics. The other half is `web/bridge.js`.

use std::cell::RefCell;

use pegnova::content::{Error, Library};
use pegnova::replay::{Recording, Replay};
use pegnova::run::Options;
use pegnova::sim::Drill;
use pegnova::sim::shooter::MAX_BULLETS;
use serde_json::json;

use crate::app::{Launch, Start, Status};

/// A page has no window of its own to close.
pub const CAN_QUIT: bool = false;

#[link(wasm_import_module = "pegnova")]
unsafe extern "C" {
    safe fn page_seconds() -> f64;
    safe fn page_pixel_ratio() -> f32;
    /// Puts the value of a query parameter in the inbox, and returns whether there is one.
    fn page_parameter(name: *const u8, length: usize) -> bool;
    fn page_reply(json: *const u8, length: usize);
    fn page_panic(message: *const u8, length: usize);
}

thread_local! {
    /// Bytes on their way from the page.
    static INBOX: RefCell<Vec<u8>> = RefCell::default();
    static STATUS: RefCell<Status> = RefCell::default();
}

pub fn seconds() -> f64 {
    page_seconds()
}

/// Pixels in a CSS pixel. miniquad reads this only once, and zooming changes it.
pub fn pixel_ratio() -> f32 {
    page_pixel_ratio()
}

pub fn publish_status(_: &mut Launch, status: &Status) {
    STATUS.with_borrow_mut(|latest| latest.clone_from(status));
}

/// A page has no file to record to.
pub fn keep_replay(_: &Launch, _: &Recording) {}

fn parameter(name: &str) -> Option<String> {
    // SAFETY: the page only reads `name`, and writes through `pegnova_inbox`.
    let found = unsafe { page_parameter(name.as_ptr(), name.len()) };
    found.then(|| String::from_utf8_lossy(&INBOX.take()).into_owned())
}

fn reply(value: &impl serde::Serialize) {
    let json = serde_json::to_vec(value).expect("a reply is plain data");
    // SAFETY: the page copies the bytes before it returns.
    unsafe { page_reply(json.as_ptr(), json.len()) };
}

/// Has panics shown on the page. miniquad puts in a hook of its own as it starts, so call this after that too.
pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        // SAFETY: the page copies the bytes before it returns.
        unsafe { page_panic(message.as_ptr(), message.len()) };
    }));
}

/// Reads what to open from the page's address.
pub fn launch_from_page() -> Launch {
    report_panics();
    let mut launch = Launch::new(Library::built_in());
    if let Err(message) = read_parameters(&mut launch) {
        launch.start = Start::Problem(vec![Error::new("the page's address", message)]);
    }
    launch
}

fn read_parameters(launch: &mut Launch) -> Result<(), String> {
    let number = |name: &str| {
        let parse = |text: String| {
            text.parse::<u64>().map_err(|_| format!("found `{text}` for `{name}`, expected a whole number"))
        };
        parameter(name).map(parse).transpose()
    };
    launch.seed = number("seed")?;
    launch.bot = parameter("bot").map(|name| name.parse()).transpose()?;
    let drill =
        number("stress")?.map(|bullets| Drill::Stress { bullets: bullets.min(MAX_BULLETS as u64) as usize });
    let library = &launch.library;
    let first_stage =
        || library.level_ids().find(|id| matches!(library.level(id), Ok(pegnova::content::Level::Stage(_))));
    if let Some(level) = parameter("level").or_else(|| drill.and(first_stage()).map(Into::into)) {
        let options = Options { drill, ..Options::default() };
        options.setup(library, &level, 0).map_err(|error| error.message)?;
        launch.start = Start::Level(level, options);
    }
    Ok(())
}

/// Makes room for `length` bytes from the page.
#[unsafe(no_mangle)]
extern "C" fn pegnova_inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        *inbox = vec![0; length];
        inbox.as_mut_ptr()
    })
}

#[unsafe(no_mangle)]
extern "C" fn pegnova_status() {
    STATUS.with_borrow(reply);
}

/// Verifies the replay in the inbox.
#[unsafe(no_mangle)]
extern "C" fn pegnova_verify() {
    reply(&match Replay::read("replay", &INBOX.take()).map(|replay| replay.verify()) {
        Ok(Ok(end)) => json!({ "end": end }),
        Ok(Err(divergence)) => json!({ "error": divergence.to_string(), "tick": divergence.tick }),
        Err(error) => json!({ "error": error.to_string() }),
    });
}
