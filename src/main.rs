//! The `pegnova` program: the game in a window or a page, and on the desktop the headless commands.

#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(not(target_arch = "wasm32"))]
use std::process::ExitCode;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> ExitCode {
    #[cfg(windows)]
    app::use_parent_console();

    match cli::run() {
        Ok(Some(launch)) => app::start(launch),
        // A headless command has done its work.
        Ok(None) => {}
        Err(failure) => return failure.report(),
    }
    ExitCode::SUCCESS
}

#[cfg(target_arch = "wasm32")]
fn main() {
    app::start(app::launch_from_page());
}
