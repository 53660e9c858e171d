//! The options: sound, display, play, language, controls, and the save file.

mod language_picker;

use pegnova::content::units::Fraction;
use pegnova::input::{BindingSet, Rebindable};
use pegnova::language::percent;
use pegnova::save::{Quality, SaveStore, Settings};

use self::language_picker::LanguagePicker;
use super::route::Transition;
use super::{draw_menu_sky, export_everything};
use crate::app::gfx::Rect;
use crate::app::platform;
use crate::app::skin::{CYAN, TARGET};
use crate::app::ui::{Dialog, Frontend, Item, Menu, OnPage, Page};

/// The place of the first tab among a page's items, after Back.
const FIRST_TAB_ITEM: usize = 1;
const LEAST_ROW_HEIGHT: f32 = TARGET + 2.0;
const MOST_ROW_HEIGHT: f32 = 54.0;

/// How many notches a slider has from 0% to 100%.
const SLIDER_NOTCHES: f32 = 20.0;
/// How long the game waits for a new key or button.
const LISTEN_SECONDS: f32 = 5.0;

struct Tab {
    name: &'static str,
    /// A few words under the tabs.
    line: &'static str,
    rows: fn() -> Vec<Row>,
}

const TABS: [Tab; 5] = [
    Tab {
        name: "Game",
        line: "Records made below full speed are marked.",
        rows: game_rows,
    },
    Tab {
        name: "Display",
        line: "Automatic quality drops when frames run long.",
        rows: display_rows,
    },
    Tab {
        name: "Keys",
        line: "Choose an action, then press its new key.",
        rows: || binding_rows(BindingSet::Keys),
    },
    Tab {
        name: "Gamepad",
        line: "Choose an action, then press its new button or push its axis.",
        rows: gamepad_rows,
    },
    Tab {
        name: "Save",
        line: "Progress and options save themselves.",
        rows: save_rows,
    },
];

fn game_rows() -> Vec<Row> {
    let speed = Choice::Slider {
        value: |settings| &mut settings.speed,
        least: Settings::SLOWEST,
        most: 1.0,
    };
    let aim = Choice::Switch {
        value: |settings| &mut settings.straight_aim,
        off: "Arc through the cursor",
        on: "Straight at the cursor",
    };

    vec![
        Row::slider("Music", |settings| &mut settings.music),
        Row::slider("Sound", |settings| &mut settings.sound),
        Row::new("Game speed", speed),
        Row::new("Aim", aim),
        Row::switch("Always fire", |settings| &mut settings.always_fire),
        Row::switch("Mouse flies the ship", |settings| &mut settings.mouse_flies),
        Row::switch("Press, don’t hold", |settings| {
            &mut settings.toggles_holds
        }),
        Row::new("Language", Choice::Language),
    ]
}

fn display_rows() -> Vec<Row> {
    let mut rows = vec![
        Row::slider("Shake", |settings| &mut settings.shake),
        Row::slider("Flashes", |settings| &mut settings.flash),
        Row::slider("Backdrop dimming", |settings| &mut settings.dimming),
        Row::switch("High contrast", |settings| &mut settings.high_contrast),
        Row::new("Reduced motion", Choice::ReducedMotion),
        Row::new("Quality", Choice::Quality),
    ];
    if platform::has_fullscreen() {
        rows.push(Row::new("Fullscreen", Choice::Fullscreen));
    }
    rows
}

fn gamepad_rows() -> Vec<Row> {
    let dead_zone = Choice::Slider {
        value: |settings| &mut settings.dead_zone,
        least: 0.0,
        most: Settings::WIDEST_DEAD_ZONE,
    };

    let mut rows = binding_rows(BindingSet::Buttons);
    rows.push(Row::slider("Rumble", |settings| &mut settings.rumble));
    rows.push(Row::new("Dead zone", dead_zone));
    rows
}

fn binding_rows(set: BindingSet) -> Vec<Row> {
    set.rebindables()
        .map(|rebindable| Row::new(rebindable.label, Choice::Rebind(set, rebindable)))
        .chain([Row::new("Reset all", Choice::Reset(set))])
        .collect()
}

fn save_rows() -> Vec<Row> {
    vec![
        Row::new("Export", Choice::Export),
        Row::new("Import", Choice::Import),
    ]
}

/// The way to one of the settings.
type Setting<T> = fn(&mut Settings) -> &mut T;

#[derive(Clone, Copy)]
enum Choice {
    Slider {
        value: Setting<Fraction>,
        /// The values at the slider's two ends.
        least: f32,
        most: f32,
    },
    Switch {
        value: Setting<bool>,
        /// The words for each of its positions.
        off: &'static str,
        on: &'static str,
    },
    Fullscreen,
    ReducedMotion,
    Quality,
    Language,
    Rebind(BindingSet, &'static Rebindable),
    Reset(BindingSet),
    Export,
    Import,
}

struct Row {
    label: &'static str,
    choice: Choice,
}

impl Row {
    fn new(label: &'static str, choice: Choice) -> Self {
        Self { label, choice }
    }

    fn slider(label: &'static str, value: Setting<Fraction>) -> Self {
        Self::new(
            label,
            Choice::Slider {
                value,
                least: 0.0,
                most: 1.0,
            },
        )
    }

    fn switch(label: &'static str, value: Setting<bool>) -> Self {
        let choice = Choice::Switch {
            value,
            off: "Off",
            on: "On",
        };
        Self::new(label, choice)
    }

    fn item(
        &self,
        frontend: &Frontend,
        settings: &mut Settings,
        area: Rect,
    ) -> Item<OnPage<Choice>> {
        let mut item = Item::new(OnPage::Own(self.choice), area, self.label);
        item.hint = Some(self.hint(frontend, settings));

        if let Choice::Slider { value, least, most } = self.choice {
            let range = most - least;
            item.value = Some((value(settings).0.clamp(least, most) - least) / range);
            item.steps = SLIDER_NOTCHES * range;
        }
        item
    }

    /// How it is set, or what it does.
    fn hint(&self, frontend: &Frontend, settings: &mut Settings) -> String {
        match self.choice {
            Choice::Slider { value, least, most } => percent(value(settings).0.clamp(least, most)),
            Choice::Switch { value, on, .. } if *value(settings) => on.into(),
            Choice::Switch { off, .. } => off.into(),
            Choice::Fullscreen if platform::is_fullscreen(settings.fullscreen) => "On".into(),
            Choice::Fullscreen => "Off".into(),
            Choice::ReducedMotion => match settings.reduced_motion {
                None => "Automatic".into(),
                Some(true) => "On".into(),
                Some(false) => "Off".into(),
            },
            Choice::Quality => match settings.quality {
                None => "Automatic".into(),
                Some(Quality::Low) => "Low".into(),
                Some(Quality::Medium) => "Medium".into(),
                Some(Quality::High) => "High".into(),
            },
            Choice::Rebind(set, rebindable) => set
                .controls(settings, rebindable)
                .first()
                .map_or_else(String::new, |control| frontend.input.label(*control)),
            Choice::Language => frontend.languages.name(),
            Choice::Reset(_) => "To the defaults".into(),
            Choice::Export => "All that you have, to one file".into(),
            Choice::Import => "A save, a replay or a level".into(),
        }
    }
}

/// An action that is waiting for its new key or button.
#[derive(Clone, Copy)]
struct Listening {
    set: BindingSet,
    rebindable: &'static Rebindable,
    age: f32,
}

#[derive(Default)]
pub struct OptionsScene {
    tab: usize,
    menu: Menu,
    listening: Option<Listening>,
    /// The menu of the dialog that shows while it listens.
    prompt: Menu,
    /// It takes the place of the tabs while a language is picked.
    picker: Option<LanguagePicker>,
}

impl OptionsScene {
    pub fn frame(&mut self, frontend: &mut Frontend, store: &mut SaveStore) -> Option<Transition> {
        frontend.status.scene = "options";
        draw_menu_sky(frontend);
        if let Some(listening) = self.listening {
            self.listen(frontend, &mut store.save.settings, listening);
            return None;
        }

        if let Some(picker) = &mut self.picker {
            if picker.frame(frontend, &mut store.save.settings) {
                self.picker = None;
            }
            return None;
        }

        let tab = &TABS[self.tab];
        let names = TABS.map(|tab| tab.name);
        let mut page = Page::new(&mut frontend.canvas, &names, self.tab, tab.line);

        let rows = (tab.rows)();
        let cells = page.cells(rows.len(), [LEAST_ROW_HEIGHT, MOST_ROW_HEIGHT]);
        for (row, area) in rows.iter().zip(cells) {
            page.items
                .push(row.item(frontend, &mut store.save.settings, area));
        }

        self.menu.focus.get_or_insert(FIRST_TAB_ITEM);
        match page.run(frontend, &mut self.menu)? {
            OnPage::Back => return Some(Transition::Back),
            OnPage::Tab(tab) => self.tab = tab,
            OnPage::Own(choice) => self.choose(frontend, store, choice),
        }
        None
    }

    fn choose(&mut self, frontend: &mut Frontend, store: &mut SaveStore, choice: Choice) {
        let settings = &mut store.save.settings;
        match choice {
            Choice::Slider { value, least, most } => {
                value(settings).0 = least + (most - least) * self.menu.value;
            }
            Choice::Switch { value, .. } => {
                let is_on = value(settings);
                *is_on = !*is_on;
            }
            Choice::Fullscreen => {
                settings.fullscreen = !platform::is_fullscreen(settings.fullscreen);
                platform::set_fullscreen(settings.fullscreen);
            }
            Choice::ReducedMotion => {
                settings.reduced_motion = match settings.reduced_motion {
                    None => Some(true),
                    Some(true) => Some(false),
                    Some(false) => None,
                };
            }
            Choice::Quality => {
                settings.quality = match settings.quality {
                    None => Some(Quality::High),
                    Some(Quality::High) => Some(Quality::Medium),
                    Some(Quality::Medium) => Some(Quality::Low),
                    Some(Quality::Low) => None,
                };
            }
            Choice::Rebind(set, rebindable) => {
                self.listening = Some(Listening {
                    set,
                    rebindable,
                    age: 0.0,
                });
            }
            Choice::Reset(set) => {
                set.choices_mut(settings).clear();
                frontend.input.rebind(settings);
            }
            Choice::Language => self.picker = Some(LanguagePicker::default()),
            Choice::Export => export_everything(frontend, store),
            Choice::Import => frontend.imports.ask(),
        }
    }

    /// Waits for an action's new key or button.
    fn listen(&mut self, frontend: &mut Frontend, settings: &mut Settings, listening: Listening) {
        let Listening {
            set,
            rebindable,
            age,
        } = listening;

        let input = &mut frontend.input;
        let pressed = input.presses().find(|control| set.accepts(*control));
        if let Some(control) = pressed {
            set.rebind(settings, rebindable, control);
            input.rebind(settings);
        }

        let text = match set {
            BindingSet::Keys => "Press its new key.",
            BindingSet::Buttons => "Press its new gamepad button, or push its axis.",
        };
        let dialog = Dialog {
            text,
            ..Dialog::new(rebindable.label, CYAN, vec![((), "Cancel".into())])
        };
        let chosen = dialog.run(frontend, &mut self.prompt, age);

        let is_cancelled = chosen.is_some() || frontend.input.backs_out();
        if pressed.is_some() || is_cancelled || age > LISTEN_SECONDS {
            self.listening = None;
        } else {
            let age = age + frontend.seconds;
            self.listening = Some(Listening { age, ..listening });
        }
    }
}
