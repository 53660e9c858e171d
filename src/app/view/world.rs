//! Draws the world that a stage flies over: its layers of terrain, its landmarks and its weather.

use pegnova::content::world::{Terrain, Weather, World};
use pegnova::math::{Vec2, clockwise, smooth, vec2};
use pegnova::sim::shooter::{PlacedLandmark, Stage, Stretch};
use quad_rand::RandGenerator;

use super::moment::Moment;
use super::shadow::{self, Altitude};
use crate::app::gfx::{Canvas, Color, Light, OVERHANG, Rect, Strip};

/// Stands for a layer that has no start or no end.
const ENDLESS: f32 = 1e7;
/// Ground goes on for this far under the ground that follows it, while that comes in.
const OVERLAP: f32 = 260.0;
/// How long anything that is not scrolling ground takes to fade in or out.
const FADE_SECONDS: f32 = 3.0;

/// A landmark is looked at once it is this near the view, which covers the tiles baked ahead.
const LANDMARK_MARGIN: f32 = 420.0;
const MOST_LANDMARKS: usize = 96;

/// A flake is drawn out by as far as it goes in this long.
const FLAKE_BLUR_SECONDS: f32 = 0.025;

/// A run of stretches that all have the same layer.
struct LayerRun<'a> {
    terrain: &'a Terrain,
    /// Its place among the layers of its world that have its pace.
    depth: usize,
    first: &'a Stretch,
    /// The stretch that no longer has it.
    after: Option<&'a Stretch>,
}

/// A stage's world at one moment.
pub struct WorldView<'a> {
    stage: &'a Stage,
    /// Lowest first.
    runs: Vec<LayerRun<'a>>,
    /// Those in view, or nearly.
    landmarks: Vec<&'a PlacedLandmark>,
    /// The time on the timeline, and since the stage began.
    timeline_seconds: f32,
    seconds: f32,
    /// How far the ground has gone.
    pub distance: f32,
}

impl<'a> WorldView<'a> {
    pub fn new(stage: &'a Stage, moment: Moment) -> Self {
        let timeline_seconds = stage.timeline_seconds(1.0 - moment.blend);
        let distance = stage.scroll().distance_at(timeline_seconds);

        let is_near = |landmark: &&PlacedLandmark| {
            let reach = LANDMARK_MARGIN + 2.0 * landmark.def.radius.0;
            let top = landmark.from.y.min(landmark.to.y) + distance - reach;
            let bottom = landmark.from.y.max(landmark.to.y) + distance + reach;
            bottom > 0.0 && top < stage.def().size.0.y
        };
        let landmarks = stage.scroll().landmarks().iter().filter(is_near);

        Self {
            stage,
            runs: layer_runs(stage),
            landmarks: landmarks.take(MOST_LANDMARKS).collect(),
            timeline_seconds,
            seconds: moment.seconds(),
            distance,
        }
    }

    /// Whether there is anything for shadows to fall on.
    pub fn has_ground(&self) -> bool {
        self.runs
            .iter()
            .any(|run| run.terrain.is_ground() && self.is_on_show(run))
    }

    /// Whether solid ground covers the whole field.
    pub fn hides_sky(&self) -> bool {
        let covered = self
            .field()
            .inset(-OVERLAP - OVERHANG)
            .shifted(vec2(0.0, -self.distance));

        self.runs.iter().any(|run| {
            let Strip { start, end, .. } = self.strip(run);
            let spans_field = end < covered.min.y && covered.max.y < start;
            run.terrain.is_ground()
                && run.terrain.is_solid()
                && spans_field
                && self.opacity(run) == 1.0
        })
    }

    /// The ground with its landmarks, and all that is below it.
    pub fn draw_ground(&self, canvas: &mut Canvas, lights: &[Light]) {
        for run in self.runs.iter().filter(|run| run.terrain.pace.0 <= 1.0) {
            let lights = if run.terrain.is_ground() { lights } else { &[] };
            self.draw_layer(canvas, run, lights);
        }
        for landmark in &self.landmarks {
            self.draw_landmark(canvas, landmark);
        }
    }

    /// The layers over the ground, and the weather.
    pub fn draw_overhead(&self, canvas: &mut Canvas) {
        for run in self.runs.iter().filter(|run| run.terrain.pace.0 > 1.0) {
            self.draw_layer(canvas, run, &[]);
        }

        let stretches = self.stage.scroll().stretches();
        for (index, stretch) in stretches.iter().enumerate() {
            let leaving = stretches
                .get(index + 1)
                .map_or(0.0, |next| self.faded_in(next));
            let opacity = self.faded_in(stretch) - leaving;

            if let Some(weather) =
                world_of(self.stage, stretch).and_then(|world| world.weather.as_ref())
                && opacity > 0.0
            {
                canvas.faded(opacity, |canvas| {
                    draw_weather(canvas, weather, self.field(), self.seconds)
                });
            }
        }
    }

    fn field(&self) -> Rect {
        Rect::of_size(self.stage.def().size.0)
    }

    /// From 0 as a stretch starts, to 1 a little later. The first is there from the start.
    fn faded_in(&self, stretch: &Stretch) -> f32 {
        if stretch.start_seconds == 0.0 {
            return 1.0;
        }
        smooth((self.timeline_seconds - stretch.start_seconds) / FADE_SECONDS)
    }

    /// Ground that scrolls has its two ends come into view. Any other layer fades in and out.
    fn has_ends(&self, run: &LayerRun) -> bool {
        run.terrain.is_ground() && !self.stage.def().arena
    }

    fn opacity(&self, run: &LayerRun) -> f32 {
        if self.has_ends(run) {
            return 1.0;
        }

        // What is below stays until what follows has had time to cover it.
        let gone = run.after.map_or(0.0, |after| {
            if self.stage.def().arena {
                smooth((self.timeline_seconds - after.start_seconds) / FADE_SECONDS - 1.0)
            } else if run.terrain.pace.0 < 1.0 {
                smooth((self.distance - after.start_distance - self.field().height()) / OVERLAP)
            } else {
                self.faded_in(after)
            }
        });
        self.faded_in(run.first) * (1.0 - gone)
    }

    fn is_on_show(&self, run: &LayerRun) -> bool {
        let strip = self.strip(run);
        let is_in_view =
            strip.start + self.distance > 0.0 && strip.end + self.distance < self.field().height();
        is_in_view && self.opacity(run) > 0.0
    }

    fn strip<'b>(&'b self, run: &LayerRun<'b>) -> Strip<'b> {
        let mut strip = Strip {
            terrain: run.terrain,
            start: ENDLESS,
            end: -ENDLESS,
            field_width: self.field().width(),
            landmarks: &[],
        };

        if run.terrain.is_ground() {
            strip.landmarks = &self.landmarks;
        }
        if self.has_ends(run) && run.first.start_seconds > 0.0 {
            strip.start = -run.first.start_distance;
        }
        if self.has_ends(run)
            && let Some(after) = run.after
        {
            strip.end = -after.start_distance - OVERLAP;
        }
        strip
    }

    fn draw_layer(&self, canvas: &mut Canvas, run: &LayerRun, lights: &[Light]) {
        let opacity = self.opacity(run);
        if opacity == 0.0 {
            return;
        }

        let terrain = run.terrain;
        let drifted = if terrain.is_ground() {
            0.0
        } else {
            terrain.drift.0 * self.seconds
        };
        let distance = self.distance * terrain.pace.0 + drifted;

        let seen = canvas.view();
        let field = self.field().inset(-OVERHANG);
        let view = Rect {
            min: seen.min.max(field.min),
            max: seen.max.min(field.max),
        };
        canvas.faded(opacity, |canvas| {
            canvas.terrain(&self.strip(run), distance, view, lights)
        });
    }

    fn draw_landmark(&self, canvas: &mut Canvas, landmark: &PlacedLandmark) {
        let Some(sprite) = &landmark.def.sprite else {
            return;
        };
        let at = landmark.from + vec2(0.0, self.distance);
        let radius = landmark.def.radius.0;
        let side = if landmark.flipped { -1.0 } else { 1.0 };
        let turn = clockwise(side * landmark.def.spin.0 * self.seconds);

        shadow::draw(canvas, sprite, at, radius, turn, Altitude::Ground);
        canvas.sprite_stretched(sprite, at, radius, turn, vec2(side, 1.0), Color::WHITE);
    }
}

fn world_of<'a>(stage: &'a Stage, stretch: &Stretch) -> Option<&'a World> {
    let id = stretch.world.as_ref()?;
    Some(&stage.pack().worlds[id])
}

/// A layer that one world shares with the next goes on unbroken.
fn layer_runs(stage: &Stage) -> Vec<LayerRun<'_>> {
    let mut runs: Vec<LayerRun> = Vec::new();

    for stretch in stage.scroll().stretches() {
        let layers = world_of(stage, stretch).map_or(&[][..], |world| &world.layers);
        for run in runs.iter_mut().filter(|run| run.after.is_none()) {
            if !layers.contains(run.terrain) {
                run.after = Some(stretch);
            }
        }

        for (index, terrain) in layers.iter().enumerate() {
            if !runs
                .iter()
                .any(|run| run.after.is_none() && run.terrain == terrain)
            {
                let depth = layers[..index]
                    .iter()
                    .filter(|lower| lower.pace == terrain.pace)
                    .count();
                runs.push(LayerRun {
                    terrain,
                    depth,
                    first: stretch,
                    after: None,
                });
            }
        }
    }

    runs.sort_by(|a, b| {
        a.terrain
            .pace
            .0
            .total_cmp(&b.terrain.pace.0)
            .then(a.depth.cmp(&b.depth))
    });
    runs
}

fn draw_weather(canvas: &mut Canvas, weather: &Weather, field: Rect, seconds: f32) {
    // Seeded afresh each frame, so that the same flakes come out without being stored.
    let rng = RandGenerator::new();
    rng.srand(weather.count.0.into());

    for _ in 0..weather.count.0 {
        let home = vec2(rng.gen_range(0.0, 1.0), rng.gen_range(0.0, 1.0)) * field.size();
        let nearness: f32 = rng.gen_range(0.35, 1.0);
        let flutter = 9.0 * (seconds * (1.0 + nearness) + home.y).sin();

        let velocity = weather.wind.0 * nearness;
        let at = (home + velocity * seconds + vec2(flutter, 0.0)).rem_euclid(field.size());
        let radius = weather.size.0 * nearness;
        let reach = velocity.normalize_or(Vec2::Y) * radius + velocity * FLAKE_BLUR_SECONDS;
        canvas.streak(
            at,
            reach,
            radius,
            Color::from(weather.color).light(nearness),
        );
    }
}
