//! What is particular to Windows, and what miniquad leaves undone there.

use std::cell::{Cell, RefCell};
use std::ffi::OsString;
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;
use std::ptr;

use macroquad::miniquad::window;
pub use macroquad::miniquad::window::{clipboard_get, clipboard_set};
use pegnova::input::{Layout, letter_keys};
use pegnova::math::{Vec2, vec2};
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::System::Threading::GetCurrentThreadId;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, ReleaseCapture, SetCapture,
};
use windows_sys::Win32::UI::Shell::{
    DefSubclassProc, DragFinish, DragQueryFileW, HDROP, SetWindowSubclass,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    EnumThreadWindows, GetSystemMetrics, IsWindowVisible, SM_CXFULLSCREEN, SM_CYFULLSCREEN,
    SPI_GETCLIENTAREAANIMATION, SystemParametersInfoW, WM_DROPFILES, WM_LBUTTONDOWN, WM_LBUTTONUP,
    WM_MBUTTONDOWN, WM_MBUTTONUP, WM_RBUTTONDOWN, WM_RBUTTONUP,
};

pub const NAMES_KEYS_BY_PLACE: bool = true;
pub const WHEEL_NOTCH: f32 = 120.0;

/// The longest path that Windows has, in UTF-16 units.
const LONGEST_PATH: usize = 32_768;
/// The bits of a mouse message that say which buttons are still down.
const HELD_BUTTONS: WPARAM = 0x13;

thread_local! {
    static DROPPED: RefCell<Option<PathBuf>> = RefCell::default();
    /// The window's size before it filled the screen.
    static WINDOWED_SIZE: Cell<Vec2> = Cell::default();
}

/// The program has no console of its own, so a command prints to the one that it was run from.
pub fn use_parent_console() {
    // SAFETY: it takes no pointer, and fails harmlessly where there is no such console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

pub fn prepare_window() {
    // SAFETY: this is the window's thread, and `adopt` takes no data.
    unsafe { EnumThreadWindows(GetCurrentThreadId(), Some(adopt), 0) };
    // An input method would swallow the keys that fly the ship. A text box turns it on again.
    window::set_ime_enabled(false);

    // miniquad sizes the window in pixels, which on a scaled display is small.
    // SAFETY: these only read two numbers.
    let room = unsafe { [SM_CXFULLSCREEN, SM_CYFULLSCREEN].map(|side| GetSystemMetrics(side)) };
    let size = Vec2::from(window::screen_size());
    let most_growth = (vec2(room[0] as f32, room[1] as f32) / size).min_element();

    WINDOWED_SIZE.set(size * window::dpi_scale().min(most_growth));
    if WINDOWED_SIZE.get() != size {
        restore_size();
    }
}

/// Has [`take_message`] see each message to the game's window before miniquad does.
unsafe extern "system" fn adopt(window: HWND, _: LPARAM) -> i32 {
    // SAFETY: Windows has just given this window, which belongs to this thread.
    unsafe {
        if IsWindowVisible(window) != 0 {
            SetWindowSubclass(window, Some(take_message), 0, 0);
        }
    }
    true.into()
}

unsafe extern "system" fn take_message(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    _: usize,
) -> LRESULT {
    // SAFETY: the window and the parameters are those that Windows has sent with this message.
    unsafe {
        match message {
            // miniquad would read the file and tell nobody, or for a folder would crash.
            WM_DROPFILES => {
                DROPPED.set(Some(first_path(wparam as HDROP)));
                return 0;
            }
            // With the mouse captured, a release outside the window is heard.
            WM_LBUTTONDOWN | WM_MBUTTONDOWN | WM_RBUTTONDOWN => {
                SetCapture(window);
            }
            WM_LBUTTONUP | WM_MBUTTONUP | WM_RBUTTONUP if wparam & HELD_BUTTONS == 0 => {
                ReleaseCapture();
            }
            _ => {}
        }
        DefSubclassProc(window, message, wparam, lparam)
    }
}

/// # Safety
///
/// `drop` must come from a `WM_DROPFILES` message. This frees it.
unsafe fn first_path(drop: HDROP) -> PathBuf {
    let mut path = vec![0; LONGEST_PATH];
    // SAFETY: `path` has the room that is claimed for it.
    let length = unsafe { DragQueryFileW(drop, 0, path.as_mut_ptr(), LONGEST_PATH as u32) };
    // SAFETY: nothing uses it after this.
    unsafe { DragFinish(drop) };

    OsString::from_wide(&path[..length as usize]).into()
}

pub fn take_dropped_path() -> Option<PathBuf> {
    DROPPED.take()
}

/// miniquad would leave the window as large as the screen.
pub fn set_fullscreen(on: bool) {
    window::set_fullscreen(on);
    if on {
        WINDOWED_SIZE.set(window::screen_size().into());
    } else {
        restore_size();
    }
}

fn restore_size() {
    let size = WINDOWED_SIZE.get();
    window::set_window_size(size.x as u32, size.y as u32);
}

pub fn prefers_reduced_motion() -> bool {
    let mut animates: i32 = 1;
    // SAFETY: this query writes one `BOOL`.
    unsafe {
        SystemParametersInfoW(
            SPI_GETCLIENTAREAANIMATION,
            0,
            ptr::from_mut(&mut animates).cast(),
            0,
        )
    };
    animates == 0
}

pub fn keyboard_layout() -> Layout {
    let mut layout = Layout::default();
    for (scan_code, key) in letter_keys() {
        // SAFETY: these take and give plain numbers.
        let code = unsafe {
            let virtual_key = MapVirtualKeyW(scan_code.into(), MAPVK_VSC_TO_VK);
            MapVirtualKeyW(virtual_key, MAPVK_VK_TO_CHAR)
        };
        if let Some(letter) = char::from_u32(code) {
            layout.learn(key, letter);
        }
    }
    layout
}
