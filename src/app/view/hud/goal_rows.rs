//! A level's own goal in words, and the rows that show how near it is.

use pegnova::content::goal::{GradedBy, Grades, Measure};
use pegnova::math::TICKS_PER_SECOND;
use pegnova::sim::{LevelView, Task};

use crate::app::skin::{CYAN, GOLD, GREEN, PINK, RED};
use crate::app::ui::hud::Row;
use crate::app::ui::{grouped, minutes};

/// The clock turns red with this much left.
const LAST_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// A meter for each task, for the mistakes that are allowed, and for the time.
pub fn rows(level: LevelView) -> Vec<Row> {
    let goal = level.goal();
    let terms = goal.terms();
    let mut rows: Vec<Row> = terms.tasks.iter().map(task_meter).collect();

    let allowed = terms.mistakes_allowed;
    if (1..u32::MAX).contains(&allowed) {
        let made = level.player().tally.mistakes;
        rows.push(Row::Meter {
            caption: format!("Slips {made}/{allowed}"),
            share: made as f32 / allowed as f32,
            color: PINK,
        });
    }

    if let Some(limit) = terms.time_limit_ticks {
        let left = limit.saturating_sub(goal.met_tick().unwrap_or(level.tick()));
        rows.push(Row::Meter {
            caption: format!("Time {}", minutes(left + TICKS_PER_SECOND - 1)),
            share: left as f32 / limit as f32,
            color: if left < LAST_TICKS { RED } else { CYAN },
        });
    }
    rows
}

fn task_meter(task: &Task) -> Row {
    Row::Meter {
        caption: progress(task),
        share: task.share_done(),
        color: if task.is_done() { GREEN } else { GOLD },
    }
}

/// Such as "Kills 12/40".
pub fn progress(task: &Task) -> String {
    let Task { done, wanted, .. } = *task;
    let name = match &task.measure {
        Measure::Score => return format!("{}/{}", grouped(done), grouped(wanted)),
        Measure::Ticks => {
            let left = wanted.saturating_sub(done) as u32;
            return format!("Survive {}", minutes(left + TICKS_PER_SECOND - 1));
        }
        Measure::Chain => "Chain",
        Measure::PegsInAShot => "One shot",
        Measure::Pegs => "Pegs",
        Measure::Stars => "Stars",
        Measure::Catches => "Catches",
        Measure::Trick(name) => name,
        Measure::Kills => "Kills",
        Measure::Grazes => "Grazes",
        Measure::Medals => "Medals",
    };
    format!("{name} {done}/{wanted}")
}

/// Such as "Goal: destroy 40 enemies, within 0:45.", unless the goal is the usual one.
pub fn in_words(level: LevelView) -> Option<String> {
    let terms = level.goal().terms();
    if terms.tasks.is_empty() && terms.time_limit_ticks.is_none() {
        return None;
    }

    let mut parts: Vec<String> = terms.tasks.iter().map(task_in_words).collect();
    if terms.needs_clearing {
        let usual = match level {
            LevelView::Board(board) if board.quota().stars_only => "light every star",
            LevelView::Board(_) => "clear every peg",
            LevelView::Stage(stage) if stage.def().boss_cue().is_some() => "beat the boss",
            LevelView::Stage(_) => "reach the end",
        };
        parts.insert(0, usual.into());
    }

    let asked = parts.join(" and ");
    Some(match terms.time_limit_ticks {
        Some(limit) => format!("Goal: {asked} within {}.", minutes(limit)),
        None => format!("Goal: {asked}."),
    })
}

fn task_in_words(task: &Task) -> String {
    let count = grouped(task.wanted);
    let some = |one: &str, many: &str| match task.wanted {
        1 => format!("1 {one}"),
        _ => format!("{count} {many}"),
    };

    match &task.measure {
        Measure::Score => format!("score {count}"),
        Measure::Chain => format!("reach a chain of {count}"),
        Measure::PegsInAShot => format!("light {} with one shot", some("peg", "pegs")),
        Measure::Pegs => format!("light {}", some("peg", "pegs")),
        Measure::Stars => format!("light {}", some("star", "stars")),
        Measure::Catches => format!("catch {}", some("ball", "balls")),
        Measure::Trick(name) => format!("make {count} × {name}"),
        Measure::Kills => format!("destroy {}", some("enemy", "enemies")),
        Measure::Grazes => format!("graze {}", some("bullet", "bullets")),
        Measure::Medals if task.wanted == 1 => "collect a medal".into(),
        Measure::Medals => format!("collect {count} medals"),
        Measure::Ticks => format!("survive for {}", minutes(task.wanted as u32)),
    }
}

/// A figure that grades go by, such as "12.5 s" or "3 shots".
pub fn graded_figure(grades: &Grades, figure: f32) -> String {
    let unit = match grades.by {
        GradedBy::Seconds => return format!("{} s", (figure * 10.0).ceil() / 10.0),
        GradedBy::Score => "point",
        GradedBy::Shots => "shot",
        GradedBy::Pegs => "peg",
        GradedBy::Kills => "kill",
        GradedBy::Grazes => return format!("{figure} grazed"),
    };
    let plural = if figure == 1.0 { "" } else { "s" };
    format!("{} {unit}{plural}", grouped(figure as u64))
}
