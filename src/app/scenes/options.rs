//! The options: sound, picture, play, controls, and the save file.

use pegnova::content::units::Fraction;
use pegnova::save::Save;
use pegnova::save::Settings;
use pegnova::save::StoredKind;

use super::draw_menu_sky;
use super::route::Transition;
use crate::app::gfx::Rect;
use crate::app::platform;
use crate::app::skin::{CYAN, TARGET};
use crate::app::ui::Frontend;
use crate::app::ui::{Dialog, Item, Menu, OnPage, Page};
use pegnova::input::{BindingSet, Rebindable};

const TABS: [(&str, &str); 4] = [
    ("Game", "Records made below full speed are marked."),
    ("Keys", "Choose an action, then press its new key."),
    ("Gamepad", "Choose an action, then press its new button."),
    ("Save", "Progress and options save themselves."),
];
/// How long the game waits for a new key or button.
const LISTEN_SECONDS: f32 = 5.0;

#[derive(Clone, Copy)]
enum Choice {
    /// With the least that it goes down to.
    Slider(fn(&mut Settings) -> &mut Fraction, f32),
    /// With the words for off and on.
    Switch(fn(&mut Settings) -> &mut bool, [&'static str; 2]),
    Fullscreen,
    Rebind(BindingSet, &'static Rebindable),
    Reset(BindingSet),
    Export,
    Import,
}

const OFF_ON: [&str; 2] = ["Off", "On"];
const GAME: [(&str, Choice); 9] = [
    ("Music", Choice::Slider(|it| &mut it.music, 0.0)),
    ("Sound", Choice::Slider(|it| &mut it.sound, 0.0)),
    ("Shake", Choice::Slider(|it| &mut it.shake, 0.0)),
    ("Flashes", Choice::Slider(|it| &mut it.flash, 0.0)),
    (
        "Backdrop dimming",
        Choice::Slider(|it| &mut it.dimming, 0.0),
    ),
    (
        "Game speed",
        Choice::Slider(|it| &mut it.speed, Settings::SLOWEST),
    ),
    (
        "Aim",
        Choice::Switch(
            |it| &mut it.straight_aim,
            ["Arc through the cursor", "Straight at the cursor"],
        ),
    ),
    (
        "Always fire",
        Choice::Switch(|it| &mut it.always_fire, OFF_ON),
    ),
    ("Fullscreen", Choice::Fullscreen),
];

#[derive(Default)]
pub struct OptionsScene {
    tab: usize,
    menu: Menu,
    /// The control that is waiting for its new key or button, and for how long it has.
    listening: Option<(BindingSet, &'static Rebindable, f32)>,
    prompt: Menu,
}

fn rows(tab: usize) -> Vec<(&'static str, Choice)> {
    let controls = |set: BindingSet| {
        let rows = set
            .rebindables()
            .map(|rebindable| (rebindable.label, Choice::Rebind(set, rebindable)));
        rows.chain([("Reset all", Choice::Reset(set))]).collect()
    };
    match tab {
        0 => GAME.into(),
        1 => controls(BindingSet::Keys),
        2 => controls(BindingSet::Buttons),
        _ => vec![("Export", Choice::Export), ("Import", Choice::Import)],
    }
}

fn item(settings: &mut Settings, label: &str, choice: Choice, area: Rect) -> Item<OnPage<Choice>> {
    let mut item = Item::new(OnPage::Own(choice), area, label);
    item.hint = Some(match choice {
        Choice::Slider(value, least) => {
            (item.level, item.steps) = (
                Some((value(settings).0 - least).max(0.0) / (1.0 - least)),
                20.0 * (1.0 - least),
            );
            format!("{:.0}%", 100.0 * value(settings).0.max(least))
        }
        Choice::Switch(value, words) => words[usize::from(*value(settings))].into(),
        Choice::Fullscreen => {
            OFF_ON[usize::from(platform::is_fullscreen(settings.fullscreen))].into()
        }
        Choice::Rebind(set, rebindable) => set
            .controls(settings, rebindable)
            .first()
            .map_or_else(String::new, |control| control.name()),
        Choice::Reset(_) => "To the defaults".into(),
        Choice::Export => "Progress and options, to a file".into(),
        Choice::Import => "A save, a replay or a level".into(),
    });
    item
}

impl OptionsScene {
    fn choose(&mut self, frontend: &mut Frontend, save: &mut Save, choice: Choice) {
        let settings = &mut save.settings;
        match choice {
            Choice::Slider(value, least) => {
                value(settings).0 = least + (1.0 - least) * self.menu.level
            }
            Choice::Switch(value, _) => *value(settings) ^= true,
            Choice::Fullscreen => {
                settings.fullscreen = !platform::is_fullscreen(settings.fullscreen);
                platform::set_fullscreen(settings.fullscreen);
            }
            Choice::Rebind(set, rebindable) => self.listening = Some((set, rebindable, 0.0)),
            Choice::Reset(set) => {
                set.choices_mut(settings).clear();
                frontend.input.rebind(settings);
            }
            Choice::Export => frontend.toasts.show(platform::export_file(
                &StoredKind::Save.file_name("pegnova-save"),
                &save.to_bytes(),
            )),
            Choice::Import => frontend.imports.ask(),
        }
    }

    /// Waits for the new key or button of a control.
    fn listen(
        &mut self,
        frontend: &mut Frontend,
        settings: &mut Settings,
        (set, rebindable, age): (BindingSet, &'static Rebindable, f32),
    ) {
        let pressed = frontend
            .input
            .presses()
            .find(|control| set.accepts(*control));
        if let Some(control) = pressed {
            set.rebind(settings, rebindable, control);
            frontend.input.rebind(settings);
        }
        let text = format!(
            "Press its new {}.",
            if set == BindingSet::Keys {
                "key"
            } else {
                "gamepad button"
            }
        );
        let dialog = Dialog::new(rebindable.label, CYAN, vec![((), "Cancel".into())]);
        let cancelled = Dialog {
            text: &text,
            ..dialog
        }
        .run(frontend, &mut self.prompt, age)
        .is_some();
        let done =
            pressed.is_some() || cancelled || frontend.input.backs_out() || age > LISTEN_SECONDS;
        self.listening = (!done).then_some((set, rebindable, age + frontend.seconds));
    }
}

impl OptionsScene {
    pub fn frame(&mut self, frontend: &mut Frontend, save: &mut Save) -> Option<Transition> {
        frontend.status.scene = "options";
        draw_menu_sky(frontend);
        if let Some(listening) = self.listening {
            self.listen(frontend, &mut save.settings, listening);
            return None;
        }
        let mut page = Page::new(
            &mut frontend.canvas,
            &TABS.map(|(name, _)| name),
            self.tab,
            TABS[self.tab].1,
        );
        let rows = rows(self.tab);
        for (area, (label, choice)) in page
            .cells(rows.len(), [TARGET + 2.0, 54.0])
            .into_iter()
            .zip(rows)
        {
            page.items
                .push(item(&mut save.settings, label, choice, area));
        }
        self.menu.focus.get_or_insert(1);
        match page.run(frontend, &mut self.menu)? {
            OnPage::Back => return Some(Transition::Back),
            OnPage::Tab(tab) => self.tab = tab,
            OnPage::Own(choice) => self.choose(frontend, save, choice),
        }
        None
    }
}
