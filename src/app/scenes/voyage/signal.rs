//! A signal: its picture and story, and its answers or what came of one.

use pegnova::content::Pack;
use pegnova::content::signal::{Answer, Fortune, Signal};
use pegnova::language::{listed, percent, tr, tr_count};
use pegnova::math::{Vec2, vec2};
use pegnova::sim::voyage::{Choice, Voyage};

use super::offers::Offers;
use super::paragraphs::{Paragraph, draw_paragraphs};
use super::plaque::{GAP, Plaque};
use crate::app::gfx::{Canvas, Rect};
use crate::app::skin::{GOLD, GREEN, INK, ORANGE, RED, VIOLET};
use crate::app::view::voyage::{goods_in_words, losses_in_words};

const LARGEST_PAGE: Vec2 = vec2(1_000.0, 480.0);
const LARGEST_ANSWER: Vec2 = vec2(520.0, 112.0);
const STORY_HEIGHT: f32 = 84.0;

pub fn draw(
    canvas: &mut Canvas,
    voyage: &Voyage,
    signal: &Signal,
    offers: &mut Offers,
    body: Rect,
    time: f32,
) {
    let page = Rect::around(body.centre(), body.size().min(LARGEST_PAGE));
    let (scene, answers) = if page.width() > page.height() {
        page.split_left(0.44 * page.width(), 3.0 * GAP)
    } else {
        page.split_top(0.44 * page.height(), GAP)
    };

    let (picture, words) = scene.split_bottom(STORY_HEIGHT, GAP);
    let radius = 0.4 * picture.size().min_element();
    let at = picture.centre() + vec2(0.0, 0.03 * radius * time.sin());
    canvas.glow(at, 2.4 * radius, VIOLET.light(0.3));
    canvas.sprite(&signal.picture, at, radius);

    let fortune = voyage.fortune();
    let text = story(voyage).unwrap_or_default();
    draw_paragraphs(canvas, &[(text.into(), INK)], words.inset(4.0), 19.0);

    let pack = &voyage.setup().content.pack;
    let plaque_of = |choice: &Choice| match choice {
        Choice::Answer(index) => Some(answer_plaque(&signal.answers[*index], pack)),
        _ => Some(Plaque {
            title: "Move on".into(),
            paragraphs: vec![(fortune_in_words(fortune?, pack), GOLD)],
            ..Plaque::default()
        }),
    };
    offers.add_plaques(canvas, answers, LARGEST_ANSWER, plaque_of);
}

/// What the ship has found, or what came of its answer.
pub fn story(voyage: &Voyage) -> Option<&str> {
    let signal = voyage.signal()?;
    Some(
        voyage
            .fortune()
            .map_or(&signal.text, |fortune| &fortune.text),
    )
}

/// Nothing about an answer is hidden but the roll.
fn answer_plaque(answer: &Answer, pack: &Pack) -> Plaque {
    let mut paragraphs: Vec<Paragraph> = vec![(fortune_in_words(&answer.then, pack), GREEN)];

    if let Some(risk) = &answer.risk {
        let chance = percent(risk.chance.0);
        paragraphs.push((
            tr!(
                "{chance} of the time, instead: {outcome}",
                chance,
                outcome = fortune_in_words(&risk.then, pack)
            ),
            RED,
        ));
    }
    Plaque {
        title: answer.label.clone(),
        note: Some((losses_in_words(answer.costs), ORANGE)),
        paragraphs,
        ..Plaque::default()
    }
}

fn fortune_in_words(fortune: &Fortune, pack: &Pack) -> String {
    let copies = |count: u32, sign: char, whose: &str| match count {
        0 => String::new(),
        _ => tr_count!(
            count,
            "{sign}{count} copy of {whose}",
            "{sign}{count} copies of {whose}",
            sign,
            whose
        ),
    };
    let relic = fortune
        .relic
        .as_ref()
        .map(|id| &pack.relics[id])
        .map(|relic| {
            let what = if relic.drawback.is_empty() {
                &relic.description
            } else {
                &relic.drawback
            };
            tr!("{name} ({what})", name = relic.name, what)
        });

    let words = listed([
        goods_in_words(fortune.gives),
        copies(fortune.upgrades.0, '+', &tr("what you hold")),
        losses_in_words(fortune.takes),
        copies(fortune.sheds.0, '-', &tr("your newest powerup")),
        relic.unwrap_or_default(),
    ]);
    if words.is_empty() {
        tr("nothing").into()
    } else {
        words
    }
}
