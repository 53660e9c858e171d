//! The `pegnova` program: the game in a window or a page, and on the desktop the headless commands.

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    match cli::run() {
        Ok(Some(launch)) => app::start(launch),
        Ok(None) => {}
        Err(failure) => return failure.report(),
    }
    std::process::ExitCode::SUCCESS
}

#[cfg(target_arch = "wasm32")]
fn main() {
    app::start(app::launch_from_page());
}
