//! A level's own goal in words, and the rows that show how near it is.

use pegnova::content::goal::{GradedBy, Grades, Measure};
use pegnova::language::{decimal, grouped, in_context, joined, tr, tr_count};
use pegnova::math::TICKS_PER_SECOND;
use pegnova::sim::{LevelView, Task};

use crate::app::gfx::Color;
use crate::app::skin::{CYAN, GOLD, GREEN, PINK, RED};
use crate::app::ui::hud::Row;
use crate::app::ui::minutes;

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
            caption: tr!("Slips {made}/{allowed}", made, allowed),
            share: made as f32 / allowed as f32,
            color: PINK,
        });
    }

    if let Some(limit) = terms.time_limit_ticks {
        let left = limit.saturating_sub(goal.met_tick().unwrap_or(level.tick()));
        let color = if left < LAST_TICKS { RED } else { CYAN };
        rows.push(clock(left, limit, color));
    } else if let LevelView::Stage(stage) = level
        && let Some(left) = goal.ticks_left(stage.timeline_tick())
    {
        rows.push(clock(left, left + stage.timeline_tick(), CYAN));
    }
    rows
}

fn clock(ticks_left: u32, ticks_in_all: u32, color: Color) -> Row {
    let rounded_up = ticks_left + TICKS_PER_SECOND - 1;
    Row::Meter {
        caption: tr!("Time {time}", time = minutes(rounded_up)),
        share: ticks_left as f32 / ticks_in_all.max(1) as f32,
        color,
    }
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
            return tr!(
                "Survive {time}",
                time = minutes(left + TICKS_PER_SECOND - 1)
            );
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
    tr!("{name} {done}/{wanted}", name, done, wanted)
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
            LevelView::Board(board) if board.quota().stars_only => tr("light every star"),
            LevelView::Board(_) => tr("clear every peg"),
            LevelView::Stage(stage) if stage.def().boss_cue().is_some() => tr("beat the boss"),
            LevelView::Stage(_) => tr("reach the end"),
        };
        parts.insert(0, usual.into());
    }

    let asked = joined(parts, in_context!("between the parts of a goal", " and "));
    Some(match terms.time_limit_ticks {
        Some(limit) => tr!("Goal: {asked} within {time}.", asked, time = minutes(limit)),
        None => tr!("Goal: {asked}.", asked),
    })
}

fn task_in_words(task: &Task) -> String {
    let wanted = task.wanted;
    match &task.measure {
        Measure::Score => tr!("score {points}", points = grouped(wanted)),
        Measure::Chain => tr!("reach a chain of {length}", length = grouped(wanted)),
        Measure::PegsInAShot => tr_count!(
            wanted,
            "light {count} peg with one shot",
            "light {count} pegs with one shot"
        ),
        Measure::Pegs => tr_count!(wanted, "light {count} peg", "light {count} pegs"),
        Measure::Stars => tr_count!(wanted, "light {count} star", "light {count} stars"),
        Measure::Catches => tr_count!(wanted, "catch {count} ball", "catch {count} balls"),
        Measure::Trick(trick) => tr!("make {count} × {trick}", count = grouped(wanted), trick),
        Measure::Kills => tr_count!(wanted, "destroy {count} enemy", "destroy {count} enemies"),
        Measure::Grazes => tr_count!(wanted, "graze {count} bullet", "graze {count} bullets"),
        Measure::Medals => tr_count!(wanted, "collect a medal", "collect {count} medals"),
        Measure::Ticks => tr!("survive for {time}", time = minutes(wanted as u32)),
    }
}

/// A figure that grades go by, such as "12.5 s" or "3 shots".
pub fn graded_figure(grades: &Grades, figure: f32) -> String {
    match grades.by {
        GradedBy::Seconds => tr!(
            "{seconds} s",
            seconds = decimal((figure * 10.0).ceil() / 10.0)
        ),
        GradedBy::Score => tr_count!(figure, "{count} point", "{count} points"),
        GradedBy::Shots => tr_count!(figure, "{count} shot", "{count} shots"),
        GradedBy::Pegs => tr_count!(figure, "{count} peg", "{count} pegs"),
        GradedBy::Kills => tr_count!(figure, "{count} kill", "{count} kills"),
        GradedBy::Grazes => tr_count!(figure, "{count} grazed", "{count} grazed"),
    }
}
